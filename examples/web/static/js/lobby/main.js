// The lobby: chooses a game, its seats and its cards, and opens a table.

import { persistently, request } from '../api.js';
import { byId, h, render } from '../dom.js';
import { download, MAX_SAVE, onFile, readText, takeDrops } from '../files.js';
import { languageMenu } from '../language-menu.js';
import { say, translatePage } from '../language.js';
import { ignoreRepeats } from '../repeats.js';
import { sitDown } from '../tables.js';
import { OWN_LIST, pretty } from './draft.js';
import { faultsOf, reporting, showFaults } from './faults.js';
import { gameChoice } from './games.js';
import { keep, recall } from './kept.js';
import { listOpenGames } from './open-games.js';
import { BLANK_REFUSED, clearReview, review } from './review.js';
import { seatRow } from './seats.js';
import { call, loadOffer } from './server.js';

let players; // those that a seat may have
let game;
let draft; // the chosen game's

function chooseGame(chosen) {
  game = chosen;
  ({ draft } = game);
  const { 'min-seats': min, 'max-seats': max } = draft.ruleset;
  const counts = Array.from({ length: max - min + 1 }, (_, i) => h('option', { selected: min + i === draft.count }, min + i));
  byId('seat-count').replaceChildren(...counts);
  byId('seat-count-field').hidden = min === max;
  // What changes the game must not be out of sight.
  if (draft.cardSet || draft.optionsChanged) byId('own-cards').open = true;
  return refresh();
}

/** Draws the draft afresh, and reviews it if the player has brought anything. */
async function refresh() {
  const focused = document.activeElement.id;
  byId('seats').replaceChildren(...draft.seats.map((seat) => seatRow(draft, seat, { players, bringList, edited: clearReview })));
  byId(focused)?.focus();
  byId('options').value = draft.options;
  byId('usual-options').hidden = !draft.optionsChanged;
  byId('remove-set').hidden = !draft.cardSet;
  render(byId('remove-set'), say('Remove {file}', { file: draft.cardSet?.name }));
  clearReview();
  if (hasOwnParts()) await review(draft);
}

const hasOwnParts = () => draft.cardSet || draft.optionsChanged || draft.setup().decks.some(({ list }) => list);

const showReview = () => byId('review').scrollIntoView({ block: 'nearest' });

async function bringList(seat, list) {
  draft.changeDeck(seat, { choice: OWN_LIST, list });
  await refresh();
  showReview();
}

/** Keeps a set even if it has faults, because a deck or an option may mend them. */
async function bringCardSet(text, name) {
  draft.cardSet = { text, name };
  await refresh();
  showReview();
}

/** A dropped file is a card set where those are loaded, and otherwise a deck: of the seat that it falls on, or else of the first. */
async function drop({ file, target }) {
  const text = await readText(file);
  if (!target.closest('#own-cards')) return bringList(Number(target.closest('.seat')?.dataset.seat ?? 1), text);
  byId('own-cards').open = true;
  return bringCardSet(text, file.name);
}

/** Makes a handler that changes the draft. */
const changing = (change) => reporting(({ target }) => {
  change(target);
  return refresh();
});

async function deal(event) {
  event.preventDefault();
  const seat = draft.seats.find((each) => !draft.deckList(each));
  if (seat) throw new Error(draft.deck(seat).choice === OWN_LIST ? say('Seat {seat}’s deck list is empty.', { seat }) : say('Seat {seat} has no deck. Choose one.', { seat }));
  byId('deal').disabled = true;
  try {
    if (hasOwnParts() && !await review(draft)) return showReview();
    const sitters = draft.seats.map((each) => draft.sitter(each));
    const wanted = { ruleset: game.name, setup: draft.setup(), players: sitters.map(({ player }) => player), names: sitters.map(({ name }) => name) };
    sitDown(await request('/api/tables', JSON.stringify(wanted)));
  } finally {
    byId('deal').disabled = false;
  }
}

const watchSave = async (text) => sitDown(await request('/api/replays', text));

async function downloadCards() {
  // A whole card database is no set to start from.
  const { name, hostCards } = game;
  const { cards } = await call('setup', { ruleset: name, reachable: hostCards > 0 });
  download(`${name}-cards.json`, pretty(cards));
}

function listen() {
  byId('seat-count').onchange = changing(({ value }) => { draft.count = Number(value); });
  byId('remove-set').onclick = changing(() => draft.removeCardSet());
  byId('usual-options').onclick = changing(() => { draft.options = undefined; });
  byId('blank-refused').onchange = changing(({ checked }) => { draft.options = draft.optionsWith(BLANK_REFUSED, checked); });
  byId('options').oninput = ({ target }) => {
    draft.options = target.value;
    byId('usual-options').hidden = !draft.optionsChanged;
    clearReview();
  };
  byId('card-set').onchange = reporting(onFile(bringCardSet));
  byId('starter-set').onclick = reporting(downloadCards);
  byId('save').onchange = reporting(onFile(watchSave, MAX_SAVE));
  byId('new-match').onsubmit = reporting(deal);
  takeDrops(reporting(drop));
}

async function open() {
  const offer = await persistently(loadOffer, (error) => showFaults(faultsOf(error)));
  const { games } = offer;
  ({ players } = offer);
  await listOpenGames(games);
  const first = games.find(({ name }) => name === recall('game')) ?? games.find(({ hostCards }) => hostCards > 0) ?? games[0];
  render(byId('games'), games.map((each) => gameChoice(each, each === first, reporting(() => {
    keep('game', each.name);
    return chooseGame(each);
  }))));
  listen();
  await chooseGame(first);
  byId('deal').disabled = false;
}

translatePage();
render(byId('language'), languageMenu());
ignoreRepeats();
reporting(open)();
