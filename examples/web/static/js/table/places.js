// Compares and finds places. The protocol leaves out a field that is zero.
//
// A spot is anything that can be clicked: `{ place, card? }`. It is a card, an
// empty slot, a whole pile (no slot) or a seat (no zone).

export const placeKey = ({ seat = 0, zone = '', slot = 0 }) => `${seat}.${zone}.${slot}`;

export const samePlace = (a, b) => Boolean(a && b) && placeKey(a) === placeKey(b);

export const pileOf = ({ seat, zone }) => ({ seat, zone });

export const sameZone = (a, b) => Boolean(a && b) && samePlace(pileOf(a), pileOf(b));

export const sameSpot = (a, b) => samePlace(a?.place, b?.place) && a.card === b.card;

export const distinct = (spots) => spots.filter((spot, i) => spots.findIndex((other) => sameSpot(spot, other)) === i);

export const isPile = ({ place, card }) => Boolean(place.zone) && !place.slot && !card;

/** Returns the card that a look is showing, if it shows just one. */
export const onlyShown = ({ shown }) => (shown?.length === 1 ? shown[0] : undefined);

export const cardsIn = (view, place) => view.zones.find((zone) => sameZone(zone, place))?.cards ?? [];

/** Returns the card in a slot, if there is one. */
export const cardAt = (view, place) =>
  place.slot ? cardsIn(view, place).find((card) => samePlace(card.place, place)) : undefined;

/** Whether a spot's card is still in its slot. */
export const isStill = (view, spot) => Boolean(spot?.card) && cardAt(view, spot.place)?.card === spot.card;
