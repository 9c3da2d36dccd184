// The numbers that some events are worth showing on the table.
//
// They go by what an event means. A counter's sign would mislead: harm to a monster raises its counter.

import { say } from '../language.js';
import { samePlace } from './places.js';

/** Returns each figure's `place`, `kind`, `sign`, `amount` and `caption`. A run of like ones is summed. */
export function figuresOf(catalog, entries) {
  const figures = [];
  for (const figure of entries.map((entry) => figureOf(catalog, entry)).filter((each) => each?.place)) {
    const last = figures.at(-1);
    if (last && alike(last, figure)) last.amount += figure.amount;
    else figures.push(figure);
  }
  return figures;
}

const alike = (a, b) => samePlace(a.place, b.place) && a.kind === b.kind && a.sign === b.sign && a.caption === b.caption;

function figureOf(catalog, { event, meaning: { kind, to, amount, counter } = {} }) {
  const meant = (sign, caption) => ({ place: to.place, kind, sign, amount, caption });
  if (kind === 'damage') return meant('', say('damage'));
  if (kind === 'healing') return meant('+', say('gained'));
  // A card that pays a cost is seen to move.
  if (kind === 'cost' && (counter || !to.place?.zone)) return meant('−', say('paid'));
  if (event.kind !== 'changed' || !event.n) return undefined;
  const place = event.from?.zone ? event.from : { seat: event.seat };
  return { place, kind: 'change', sign: event.n > 0 ? '+' : '−', amount: Math.abs(event.n), caption: catalog.term('counter', event.counter) };
}
