// The lobby: chooses a game, its seats and its cards, and opens a table.

import { connect, request } from '../api.js';
import { Catalog } from '../cards/catalog.js';
import { byId, h, render } from '../dom.js';
import { download, MAX_SAVE, onFile } from '../files.js';
import { sitDown } from '../invitations.js';
import { reporting } from './faults.js';
import { gameChoice } from './games.js';
import { showLeftOut } from './left-out.js';
import { Seats } from './seats.js';

const call = connect('/api/rpc');
const pretty = (value) => JSON.stringify(value, null, 2);

let seats;
let game; // the chosen ruleset, with its setup
let cardSet = {}; // the part of a setup that a card set file gives

function chooseGame(chosen) {
  game = chosen;
  showLeftOut();
  const { 'min-seats': min, 'max-seats': max } = game.ruleset;
  const counts = Array.from({ length: max - min + 1 }, (_, i) => h('option', {}, min + i));
  byId('seat-count').replaceChildren(...counts);
  byId('seat-count').value = game.ruleset.seats;
  byId('seat-count-field').hidden = min === max;
  byId('options').value = pretty(game.setup.options ?? {});
  seats.resize(game.ruleset.seats);
  useCards({}, game.ruleset);
}

function useCards(files, ruleset) {
  cardSet = files;
  seats.offerDecks(ruleset);
  byId('drop-set').hidden = !files.cards;
  byId('drop-set').textContent = `Remove ${files['cards-file']}`;
}

const options = () => byId('options').value.trim() || undefined;

/** Keeps a set even if it has faults, because a deck list or an option may mend them. */
async function bringCardSet(text, name) {
  const files = { cards: text, 'cards-file': name };
  useCards(files, game.ruleset);
  const ruleset = await call('ruleset', { ruleset: game.ruleset.name, setup: { ...files, options: options() }, reachable: true });
  if (cardSet === files) useCards(files, ruleset);
}

/** Tries the deck lists, so that the player sees what they leave out while still in the lobby. */
async function pausesForLeftOut(setup) {
  if (!setup.decks.some((deck) => deck.list)) return showLeftOut();
  try {
    const tried = await call('ruleset', { ruleset: game.ruleset.name, setup: { ...setup, seats: setup.decks.length }, reachable: true });
    return showLeftOut(tried['left-out']);
  } catch (error) {
    showLeftOut(error.data?.['left-out']);
    throw error;
  }
}

async function deal(event) {
  event.preventDefault();
  const setup = { ...cardSet, decks: seats.decks(), options: options() };
  byId('deal').disabled = true;
  try {
    if (await pausesForLeftOut(setup)) return;
    sitDown(await request('/api/tables', JSON.stringify({ ruleset: game.ruleset.name, setup, players: seats.players() })));
  } finally {
    byId('deal').disabled = false;
  }
}

const watchSave = async (text) => sitDown(await request('/api/replays', text));

async function downloadCards() {
  const { name } = game.ruleset;
  const { cards } = await call('setup', { ruleset: name });
  download(`${name}-cards.json`, pretty(cards));
}

// The server may have a whole card database, so the lobby asks only for the cards of the usual decks.
async function loadGame({ name }) {
  const [ruleset, setup] = await Promise.all(['ruleset', 'setup'].map((method) => call(method, { ruleset: name, reachable: true })));
  return { ruleset, setup, catalog: new Catalog(ruleset) };
}

async function open() {
  const [{ levels }, { rulesets }] = await Promise.all([call('hello'), call('rulesets')]);
  const games = await Promise.all(rulesets.map(loadGame));
  seats = new Seats(byId('seats'), levels);
  render(byId('games'), games.map((each, i) => gameChoice(each.catalog, i === 0, reporting(() => chooseGame(each)))));
  chooseGame(games[0]);

  byId('seat-count').onchange = ({ target }) => seats.resize(Number(target.value));
  byId('card-set').onchange = reporting(onFile(bringCardSet));
  byId('drop-set').onclick = reporting(() => useCards({}, game.ruleset));
  byId('starter-set').onclick = reporting(downloadCards);
  byId('save').onchange = reporting(onFile(watchSave, MAX_SAVE));
  byId('new-match').onsubmit = reporting(deal);
  byId('deal').disabled = false;
}

reporting(open)();
