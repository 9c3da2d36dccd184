// Draws the dice: those that lie on the table, and those just rolled and picked up again.

import { h } from '../dom.js';

const MOST_PICKED_UP = 3;

/** The cells of a three-by-three grid that each face has a pip in. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function dice(session) {
  const { catalog, entries, view: { dice: lying = [] } } = session;
  const rolls = recentRolls(entries);
  const picked = pickedUp(rolls, lying).slice(-MOST_PICKED_UP).map(({ event: { n, seat, card, rule } }) =>
    ({ face: n, seat, for: card ? 'monster' : rule, spent: lying.length > 0 }));
  // A die that its colour does not explain is named for its seat.
  const caption = (die) => (catalog.layout.dice.includes(die.for) ? catalog.term('die', die.for) : session.nameOf(die.seat));
  const all = [...picked, ...lying];
  // A new key makes a new element, which tumbles in.
  return all.length > 0 && h('div.dice', { 'data-key': `${rolls.at(-1)?.step}` }, all.map((die) => figure(die, caption(die))));
}

/** Returns the rolls of the last two moves that did anything, since the page or a bot may follow a roll at once. */
function recentRolls(entries) {
  const since = entries.findLast(({ step }) => step < entries.at(-1).step)?.step ?? 0;
  return entries.slice(entries.findLastIndex(({ step }) => step < since) + 1).filter(({ event }) => event.kind === 'rolled');
}

function pickedUp(rolls, lying) {
  return lying.reduce((rest, { seat, face }) => {
    const own = rest.findLast(({ event }) => event.seat === seat && event.n === face);
    return rest.filter((roll) => roll !== own);
  }, rolls);
}

function figure({ face, for: purpose, spent }, caption) {
  const pips = PIPS[face - 1]?.map((cell) => h('i', { '--row': Math.floor(cell / 3) + 1, '--column': (cell % 3) + 1 }));
  return h('figure', { 'data-for': purpose, class: [spent && 'spent'] },
    h('span.die', { role: 'img', 'aria-label': face }, pips ?? h('b', {}, face)),
    h('figcaption', {}, caption));
}
