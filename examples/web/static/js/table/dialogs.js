// The table's dialogs: links to hand out, help, and the question before conceding.

import { askFirst, showDialog } from '../dialog.js';
import { h } from '../dom.js';
import { languageMenu } from '../language-menu.js';
import { say } from '../language.js';
import { guestsOf, noteVisit, tablePath } from '../tables.js';

export function confirmConcede(session) {
  const words = { question: say('Concede the game?'), warning: say('You will be out, and it cannot be undone.'), yes: say('Yes, concede') };
  askFirst(words, () => session.concede());
}

const LOOPBACK = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/;

export function invite(session) {
  const guests = guestsOf(session);
  const advice = guests.length > 0
    ? say('Send each person their own link. Whoever has it sees that seat’s cards and plays for it.')
    : say('Anyone with this link sees what is public.');
  const hasOthers = session.players?.some((player, i) => player === 'person' && i + 1 !== session.seat);
  showDialog(say('Invite'), [
    h('p', {}, advice),
    LOOPBACK.test(location.hostname) && h('p.caution', {},
      say('These links work only on this computer. For other devices, start the server on an address that they can reach, such as:'),
      h('code', {}, '-addr 192.168.1.20:8080')),
    ...guests.map(({ seat, key }) => linkField(session.nameOf(seat), say('Seat {seat} link', { seat }), key)),
    linkField(say('Spectators'), say('Spectators link'), session.spectator),
    hasOthers && guests.length === 0 && h('p.hint', {}, say('The seats’ links are with whoever dealt, in the browser that they used.')),
  ]);
}

/** Lists the table in this browser's lobby, and shows the links when one with other people is first opened. */
export function welcome(session) {
  if (noteVisit(session) && guestsOf(session).length > 0) invite(session);
}

function linkField(name, label, key) {
  const value = location.origin + tablePath(key);
  const field = h('input', { readonly: true, value, 'aria-label': label, onfocus: () => field.select() });
  const copy = async ({ target }) => {
    await navigator.clipboard.writeText(value);
    target.textContent = say('Copied');
  };
  // Only a secure or loopback page has a clipboard.
  return h('div.link-field', {}, h('b', {}, name), field, isSecureContext && h('button', { onclick: copy }, say('Copy')));
}

const KEYS = [
  [say('Tab, arrows'), say('Move among the cards')],
  ['Enter', say('Choose a card, a target or a move')],
  ['N', say('Go to the next card or button with a move')],
  ['Esc', say('Put the card back')],
  ['U', say('Undo')],
  ['H', say('Hint')],
];

export function showHelp(session) {
  const onchange = ({ target }) => session.setAutoPass(target.checked);
  showDialog(say('How to play'), [
    h('p', {}, say('Cards that glow gold have a move. Choose one, then its move or a target that glows blue. Choose any other card to learn why it has none.')),
    h('dl.keys', {}, KEYS.map(([keys, meaning]) => [h('dt', {}, h('kbd', {}, keys)), h('dd', {}, meaning)])),
    h('label', {}, h('input', { type: 'checkbox', checked: session.autoPass, onchange }), ' ', say('Pass for me when I have no other move')),
    h('p.hint', {}, say('A person may guess from a quick pass that you had nothing to play.')),
    deckLists(session),
    languageMenu(),
  ]);
}

/** Any link can ask the server for the lists, so the page shows them too. */
function deckLists(session) {
  const { catalog, view } = session;
  const { decks = [], seating = [] } = catalog.ruleset;
  return h('div', {}, view.seats.map(({ seat }) => {
    const deck = decks.find(({ name }) => name === seating[(seat - 1) % seating.length]);
    return deck && h('details.deck-list', {},
      h('summary', {}, say('Deck list of {name}', { name: session.nameOf(seat) })),
      h('ul', {}, Object.entries(deck.cards).map(([id, copies]) => h('li', {}, `${copies} `, h('bdi', {}, catalog.name(id))))));
  }));
}
