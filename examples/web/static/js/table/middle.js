// The middle of the table: the fight, its dice, the chain, and what has just happened.

import { h } from '../dom.js';
import { title } from '../words.js';
import { worthTelling } from './journal.js';
import { piece } from './piece.js';
import { nameAt } from './tile.js';

const NEWS_LINES = 3;

/** The cells of a three-by-three grid that each face has a pip in. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function middle(session) {
  const { fight, chain } = session.view;
  return h('div.middle', {},
    session.mat.shared.map((spec) => piece(session, spec, 0, false)),
    session.result ? outcome(session) : fight && fightBanner(session, fight),
    dice(session),
    chain && !session.result ? chainList(session, chain) : news(session.entries));
}

function outcome({ result: { winner }, seat }) {
  const words = (!winner && 'No winner') || (winner === seat && 'Victory') || (seat && 'Defeat') || `Seat ${winner} wins`;
  return h('strong.outcome', { class: [seat && winner !== seat && 'lost'] }, words);
}

function fightBanner({ catalog, view }, { style, attacker, defender, stats = {} }) {
  const side = (place) => h('bdi', {}, nameAt(catalog, view, place));
  const facts = [style && title(style), ...Object.entries(stats).map(([name, value]) => `${title(name)} ${value}`)];
  return h('div.fight', {},
    h('strong', {}, side(attacker), h('span.versus', {}, ' attacks '), side(defender)),
    h('span', {}, facts.filter(Boolean).join(' · ')));
}

/** Draws the dice on the table or, once they are picked up, the latest move's last two. */
function dice({ view, entries }) {
  const rolls = entries.filter(({ event }) => event.kind === 'rolled');
  const latest = rolls.filter(({ step }) => step === entries.at(-1).step).slice(-2);
  const shown = view.dice ?? latest.map(({ event }) => ({ face: event.n }));
  // A new key makes a new element, which tumbles in.
  return shown.length > 0 && h('div.dice', { 'data-key': `${rolls.at(-1)?.step}` }, shown.map(die));
}

function die({ face, seat, for: purpose }, _, all) {
  const pips = PIPS[face - 1]?.map((cell) => h('i', { '--row': Math.floor(cell / 3) + 1, '--column': (cell % 3) + 1 }));
  const alone = purpose && all.filter((other) => other.for === purpose).length === 1;
  const caption = alone ? title(purpose) : seat && `Seat ${seat}`;
  return h('figure', { 'data-for': purpose },
    h('span.die', { role: 'img', 'aria-label': `Die showing ${face}` }, pips ?? h('b', {}, face)),
    h('figcaption', {}, caption ?? 'Rolled'));
}

function chainList({ catalog, view }, chain) {
  return h('ol.chain', { 'aria-label': 'Effects waiting to resolve' }, chain.map(({ seat, source, targets = [], text }) =>
    h('li', { title: text },
      h('b', {}, catalog.name(source.card)), ` (seat ${seat})`,
      targets.map((place) => ` → ${nameAt(catalog, view, place)}`), text && `: ${text}`)));
}

const news = (entries) => h('div.news', { 'aria-hidden': 'true' }, entries.filter(worthTelling).slice(-NEWS_LINES).map(({ text }) => h('p', {}, text)));
