// Sorts the legal actions by where on the table they are found. It knows no rules:
// an action belongs to the card that it is from, and its target is where it is to.

import { cardAt, cardsIn, distinct, samePlace, sameZone } from './places.js';

export class Moves {
  #onCards;

  /** The `mutual` verbs are those whose two cards play the same part, so that either may be chosen first. */
  constructor(view, legal = [], mutual = []) {
    const onCard = ({ action }) => canBeClicked(view, action);
    const reversed = legal.filter(({ action }) => mutual.includes(action.verb) && action.to && cardAt(view, action.to))
      .map((offer) => ({ ...offer, ends: { card: cardAt(view, offer.action.to).card, from: offer.action.to, to: offer.action.from } }));
    this.all = legal;
    this.#onCards = [...reversed, ...legal.filter(onCard)];
    /** The moves that belong to no card on the table. */
    this.buttons = legal.filter((offer) => !onCard(offer));
  }

  /** Returns the move that takes an action, as the server wrote it. */
  find(action) {
    return this.all.find((offer) => JSON.stringify(offer.action) === JSON.stringify(action));
  }

  /** The moves of the card at a spot. A pick from a pile has no slot, and stands for any copy. */
  from(spot) {
    return this.#onCards.filter((offer) => {
      const { from, card } = endsOf(offer);
      return sameZone(from, spot.place) && (from.slot ? from.slot === spot.place.slot : card === spot.card);
    });
  }

  /** The moves to list for a spot: its own, and the buttons that are aimed at it. */
  at(spot) {
    return [...this.from(spot), ...aimedAt(this.buttons, spot)];
  }

  /** The cards in a zone that have moves, each once. */
  spotsIn(place) {
    return this.spots().filter((spot) => sameZone(spot.place, place));
  }

  /** All the cards that have moves, each once. */
  spots() {
    return distinct(this.#onCards.map(endsOf).map(({ from, card }) => ({ place: from, card })));
  }
}

/** Returns a move's `card`, `from` and `to` as the table shows them. */
const endsOf = ({ ends, action }) => ends ?? action;

export const aimedAt = (offers, spot) => offers.filter((offer) => samePlace(endsOf(offer).to, spot.place));

/** Whether an action's card is there to click. It may have left, and still have an ability to resolve. */
function canBeClicked(view, { from, card }) {
  if (!from?.zone) return false;
  return cardsIn(view, from).some((there) => {
    if (!there.place.slot) return Boolean(card); // opening a hidden pile shows what can be picked
    return from.slot ? from.slot === there.place.slot && (!card || card === there.card) : card && card === there.card;
  });
}
