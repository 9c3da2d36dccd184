// The list of this browser's open games.

import { NO_MATCH, persistently, request } from '../api.js';
import { askFirst } from '../dialog.js';
import { byId, h, render } from '../dom.js';
import { language, say } from '../language.js';
import { forgetTable, knownTables, tablePath } from '../tables.js';
import { playerName, sentence } from '../words.js';
import { reporting } from './faults.js';

const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });

/** The games' titles in the reader's language, by name. */
let titles;

/** Shows the list, and again whenever the page comes back from the browser's history or from behind another tab. */
export function listOpenGames(games) {
  titles = new Map(games.map(({ name, catalog }) => [name, catalog.ruleset.title]));
  document.addEventListener('visibilitychange', () => document.hidden || showOpenGames());
  return showOpenGames();
}

async function showOpenGames() {
  const tables = (await Promise.all(knownTables().map(lookUp))).filter(Boolean);
  byId('open-games').hidden = tables.length === 0;
  render(byId('tables'), tables.map(row));
}

/** Resolves to nothing for a table that is closed. One that cannot be opened is listed with the reason. */
async function lookUp(table) {
  try {
    return { table, seating: await persistently(() => request(`/api/tables/${table.key}`)) };
  } catch (error) {
    if (error.code !== NO_MATCH) return { table, seating: { title: sentence(error.message) } };
    forgetTable(table);
  }
}

function row({ table, seating }) {
  const { ruleset, title, players, names } = seating;
  const who = players?.map((player, i) => names?.[i] || (i + 1 === seating.seat ? say('You') : playerName(player))) ?? [];
  return h('li', { 'data-key': table.spectator },
    h('a', { href: tablePath(table.key) },
      h('strong', {}, titles.get(ruleset) ?? title),
      status(seating),
      h('span.hint', {}, [...who, dates.format(table.since)].map((part) => h('span', {}, h('bdi', {}, part))))),
    table.owner
      ? h('button', { onclick: () => confirmClose(table) }, say('Close'))
      : h('button', { onclick: () => confirmForget(table) }, say('Remove')));
}

function status({ seat, over, prompted }) {
  if (over) return h('span.chip', {}, say('Finished'));
  if (seat === 0) return h('span.chip', {}, say('Watching'));
  return seat > 0 && prompted === seat && h('span.chip.asked', {}, say('Your move'));
}

function confirmClose(table) {
  const words = { question: say('Close this table?'), warning: say('It ends for everyone, and its links stop working.'), yes: say('Yes, close it') };
  askFirst(words, reporting(async () => {
    await request(`/api/tables/${table.owner}`, undefined, 'DELETE').catch((error) => {
      if (error.code !== NO_MATCH) throw error;
    });
    await showOpenGames();
  }));
}

function confirmForget(table) {
  const words = { question: say('Remove this table from the list?'), warning: say('The game goes on, and its link still works.'), yes: say('Yes, remove it') };
  askFirst(words, reporting(() => {
    forgetTable(table);
    return showOpenGames();
  }));
}
