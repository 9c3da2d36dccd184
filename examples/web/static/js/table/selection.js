// What the person has picked out on the table, and what a click on a spot means.

import { aimedAt } from './moves.js';
import { isPile, isStill, pileOf, sameSpot, sameZone } from './places.js';

export class Selection {
  /** The spot that was clicked. */
  spot;
  /** The target that was clicked next, until a move to it is chosen. */
  aim;
  /** The pile that is laid out in the chooser. */
  pile;
  /** The server's answer to why the spot has no move. */
  verdict;

  clear() {
    this.spot = this.aim = this.pile = this.verdict = undefined;
  }

  /** The moves to list for what is selected. */
  offers(moves) {
    const all = this.spot ? moves.at(this.spot) : [];
    return this.aim ? aimedAt(all, this.aim) : all;
  }

  /** Takes a click, and returns the move that it completes, if any. A hidden card counts for holdsCard. */
  click(spot, moves, holdsCard) {
    const again = sameSpot(spot, this.spot);
    const aimed = this.spot && !again ? aimedAt(moves.from(this.spot), spot) : [];
    // A warning must be shown first, and a card may have been clicked only to read it.
    if (aimed.length === 1 && !aimed[0].warning && !holdsCard) return aimed[0];

    if (again && spot.card && this.pile) this.#choose({ place: this.pile });
    else if (again) this.clear();
    else if (aimed.length > 0) this.aim = sameSpot(spot, this.aim) ? undefined : spot;
    else this.#choose(spot);
  }

  #choose(spot) {
    const pile = isPile(spot) || sameZone(spot.place, this.pile) ? pileOf(spot.place) : undefined;
    this.clear();
    Object.assign(this, { spot, pile });
  }

  /** Keeps the selection across an update, unless its card has gone. */
  follow(view) {
    const { spot } = this;
    this.aim = this.verdict = undefined;
    if (spot?.card && !isStill(view, spot)) this.clear();
  }
}
