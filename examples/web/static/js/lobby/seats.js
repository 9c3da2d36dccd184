// One of the lobby's seats: who plays it, and with which deck.

import { h } from '../dom.js';
import { onFile } from '../files.js';
import { say } from '../language.js';
import { playerName } from '../words.js';
import { OWN_LIST } from './draft.js';
import { reporting } from './faults.js';

/** The server's limit, in characters. */
const MAX_NAME = 100;

/** The lobby has the `players` on offer, `edited()` for a change of deck, and `bringList(seat, text)`. */
export function seatRow(draft, seat, lobby) {
  const { player, name } = draft.sitter(seat);
  const { choice, list } = draft.deck(seat);
  const changeDeck = (changes) => {
    draft.changeDeck(seat, changes);
    text.hidden = draft.deck(seat).choice !== OWN_LIST;
    lobby.edited();
  };
  const text = h('textarea', {
    'aria-label': say('Seat {seat} deck list', { seat }),
    placeholder: say('3 Name of a card'),
    rows: 6,
    spellcheck: 'false',
    hidden: choice !== OWN_LIST,
    oninput: () => changeDeck({ list: text.value }),
  }, list);
  const option = (value, chosen, words) => h('option', { value, selected: value === chosen }, words);

  return h('div.seat', { 'data-seat': seat },
    h('span.avatar', { '--seat': seat }, seat),
    h('select', { 'aria-label': say('Seat {seat} player', { seat }), onchange: ({ target }) => draft.changeSitter(seat, { player: target.value }) },
      lobby.players.map((each) => option(each, player, playerName(each)))),
    h('input', {
      type: 'text',
      'aria-label': say('Seat {seat} name', { seat }),
      placeholder: say('Name'),
      maxlength: MAX_NAME,
      value: name,
      oninput: ({ target }) => draft.changeSitter(seat, { name: target.value }),
    }),
    h('select.deck', { 'aria-label': say('Seat {seat} deck', { seat }), onchange: ({ target }) => changeDeck({ choice: target.value }) },
      choice === undefined && h('option', { selected: true, disabled: true }, say('Choose a deck…')),
      draft.deckNames.map((deck) => option(deck, choice, say('{deck} deck', { deck: draft.deckTitle(deck) }))),
      option(OWN_LIST, choice, say('My own deck list…'))),
    h('label.file.button', {}, say('Deck file…'),
      h('input.unseen', {
        type: 'file',
        id: `deck-file-${seat}`,
        'aria-label': say('Deck file for seat {seat}', { seat }),
        onchange: reporting(onFile((loaded) => lobby.bringList(seat, loaded))),
      })),
    text);
}
