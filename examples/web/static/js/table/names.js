// What the table calls its seats and places.

import { say } from '../language.js';
import { title } from '../words.js';
import { cardAt } from './places.js';

export function placeName(session, { zone, seat, slot }) {
  return [seat && session.nameOf(seat), zone && title(zone), slot && say('slot {slot}', { slot })].filter(Boolean).join(' · ');
}

/** Names what is at a place: its card if it has one. */
export function nameAt(session, place) {
  const card = cardAt(session.view, place);
  return card ? session.catalog.name(card.card) : placeName(session, place);
}

export const cardCount = (n) => say('{n} card|{n} cards', { n });
