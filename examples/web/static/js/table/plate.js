// Draws a seat's name plate and counters.

import { inOrder } from '../cards/catalog.js';
import { h } from '../dom.js';
import { say } from '../language.js';
import { playerName } from '../words.js';
import { cardsIn } from './places.js';
import { spotButton } from './tile.js';

export const avatar = (seat) => h('span.avatar', { '--seat': seat, 'aria-hidden': 'true' }, seat);

export function plate(session, { seat, out, counters }) {
  const { catalog, result } = session;
  const { layout, ruleset } = catalog;
  const player = session.players?.[seat - 1];
  const name = session.nameOf(seat);
  const who = seat === session.seat ? say('You') : player && playerName(player);
  const [state, status] = (result?.winner === seat && ['winner', say('Winner')]) || (out && ['out', say('Out')])
    || (session.prompt.seat === seat && ['deciding', say('Deciding')]) || [];
  const numbers = [
    ...inOrder(counters, ruleset.counters).map(([counter, value]) => ({ counter, word: catalog.term('counter', counter), value })),
    ...layout.tallies.map((zone) => ({ word: catalog.term('zone', zone), value: cardsIn(session.view, { zone, seat }).length })),
  ];
  const label = [name, who, status, ...numbers.map(({ word, value }) => `${word} ${value}`)];
  const barred = ({ counter }) => counter && [layout.gauge?.counter, layout.gauge?.of].includes(counter);

  return spotButton(session, { place: { seat } }, 'plate',
    { class: [state], 'aria-label': label.filter(Boolean).join(', ') },
    avatar(seat),
    h('span.who', {}, h('b', {}, h('bdi', {}, name)), h('span', {}, who)),
    h('span.status', {}, status),
    layout.gauge && gauge(session, seat, counters),
    h('span.counters', {}, numbers.filter((n) => !barred(n)).map(({ word, value }) => h('span', {}, `${word} `, h('b', {}, value)))));
}

function gauge({ catalog, view }, seat, counters) {
  const { counter, of, zone } = catalog.layout.gauge;
  const numbers = (zone ? cardsIn(view, { zone, seat })[0]?.stats : counters) ?? {};
  const value = numbers[counter] ?? 0;
  const full = of ? numbers[of] : view.seats.reduce((sum, each) => sum + each.counters[counter], 0);
  return h('span.gauge', { '--fill': full ? Math.min(value / full, 1) : 0 },
    h('span.label', {}, catalog.term(zone ? 'stat' : 'counter', counter)), h('span', {}, h('b', {}, value), of && full > 0 && h('span.label', {}, ` / ${full}`)));
}
