// The tray in the dock: the cards that a search or a look is showing this seat.

import { h } from '../dom.js';
import { placeName, plural } from '../words.js';
import { distinct, sameSpot, sameZone } from './places.js';
import { tile } from './tile.js';

export function shown(session) {
  const cards = session.view.shown ?? [];
  return distinct(cards.map(({ place }) => ({ place }))).map(({ place }) =>
    tray(session, place, cards.filter((card) => sameZone(card.place, place))));
}

function tray(session, place, cards) {
  const copies = (card) => cards.filter((other) => sameSpot(card, other)).length;
  return [
    h('p.hint', {}, `${placeName(place)} · ${plural(cards.length, 'card')} shown`),
    h('div.spread', { role: 'group', 'aria-label': placeName(place) }, distinct(cards).map((card) => tile(session, card, copies(card)))),
  ];
}
