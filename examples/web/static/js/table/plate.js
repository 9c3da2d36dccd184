// Draws a seat's name plate and counters.

import { inOrder } from '../cards/catalog.js';
import { h } from '../dom.js';
import { say } from '../language.js';
import { playerName, title } from '../words.js';
import { cardsIn } from './places.js';
import { spotButton } from './tile.js';

export const avatar = (seat) => h('span.avatar', { '--seat': seat, 'aria-hidden': 'true' }, seat);

export function plate(session, { seat, out, counters }) {
  const { catalog: { layout, ruleset }, result } = session;
  const player = session.players?.[seat - 1];
  const name = session.nameOf(seat);
  const who = seat === session.seat ? say('You') : player && playerName(player);
  const [state, status] = (result?.winner === seat && ['winner', say('Winner')]) || (out && ['out', say('Out')])
    || (session.prompt.seat === seat && ['deciding', say('Deciding')]) || [];
  const tallies = layout.tallies.map((zone) => [zone, cardsIn(session.view, { zone, seat }).length]);
  const numbers = [...inOrder(counters, ruleset.counters), ...tallies];
  const lead = layout.gauge?.zone && cardsIn(session.view, { zone: layout.gauge.zone, seat })[0];
  const label = [name, who, status, ...numbers.map(([counter, value]) => `${title(counter)} ${value}`)];
  const barred = ([counter]) => counter === layout.gauge?.counter || counter === layout.gauge?.of;

  return spotButton(session, { place: { seat } }, 'plate',
    { class: [state], 'aria-label': label.filter(Boolean).join(', ') },
    avatar(seat),
    h('span.who', {}, h('b', {}, h('bdi', {}, name)), h('span', {}, who)),
    h('span.status', {}, status),
    layout.gauge && gauge(layout.gauge, lead?.stats ?? counters, session.view.seats),
    h('span.counters', {}, numbers.filter((n) => !barred(n)).map(([counter, value]) => h('span', {}, `${title(counter)} `, h('b', {}, value)))));
}

function gauge({ counter, of }, numbers = {}, seats) {
  const value = numbers[counter] ?? 0;
  const full = of ? numbers[of] : seats.reduce((sum, seat) => sum + seat.counters[counter], 0);
  return h('span.gauge', { '--fill': full ? Math.min(value / full, 1) : 0 },
    h('span.label', {}, title(counter)), h('span', {}, h('b', {}, value), of && full > 0 && h('span.label', {}, ` / ${full}`)));
}
