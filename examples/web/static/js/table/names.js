// What the table calls its seats and places.

import { say } from '../language.js';
import { cardAt } from './places.js';

export function placeName(session, { zone, seat, slot }) {
  return [zone && session.catalog.term('zone', zone), slot && say('slot {slot}', { slot }), seat && session.nameOf(seat)].filter(Boolean).join(' · ');
}

/** Names what is at a place: its card if it has one. */
export function nameAt(session, place) {
  const card = cardAt(session.view, place);
  return card ? session.catalog.name(card.card) : placeName(session, place);
}

/** Returns each of a card's counters, as its word and its number. */
export const countersOn = (catalog, { counters = {} }) => Object.entries(counters).map(([name, n]) => `${catalog.term('counter', name)} ${n}`);

export const cardCount = (n) => say('{n} card|{n} cards', { n });
