// The chooser: the cards of a pile, a search or a look, laid out to be read and picked.

import { h } from '../dom.js';
import { say } from '../language.js';
import { dockedMoves } from './dock.js';
import { cardCount, placeName } from './names.js';
import { cardsIn, distinct, pileOf, sameSpot, sameZone } from './places.js';
import { tile } from './tile.js';

export function chooser(session) {
  const { selection, view } = session;
  const asked = view.shown ? pilesOf(view.shown) : pilesToPickFrom(session);
  const opened = selection.pile && !asked.some((pile) => sameZone(pile, selection.pile));
  return (opened ? [selection.pile] : asked).map((pile) => tray(session, pile, opened));
}

const pilesOf = (spots) => distinct(spots.map(({ place }) => ({ place: pileOf(place) }))).map(({ place }) => place);

/** Returns the piles that the decision's cards are in, unless one of those cards is laid out already. */
function pilesToPickFrom(session) {
  const { mat, moves, replay } = session;
  const docked = dockedMoves(session);
  const spots = moves.spots().filter((spot) => !moves.from(spot).every((offer) => docked.includes(offer)));
  const laidOut = Object.values(mat).flat(2).filter(({ as }) => as === 'slots' || as === 'row').map(({ zone }) => zone);
  return replay || spots.some(({ place }) => laidOut.includes(place.zone)) ? [] : pilesOf(spots);
}

function tray(session, pile, opened) {
  const { moves, selection, view } = session;
  const shown = (view.shown ?? []).filter(({ place }) => sameZone(place, pile));
  const idle = (card) => moves.at(card).length === 0;
  const cards = (shown.length > 0 ? shown : contents(session, pile)).toSorted((a, b) => idle(a) - idle(b));
  const name = placeName(session, pile);
  const tally = shown.length > 0 ? say('{n} card shown|{n} cards shown', { n: shown.length }) : cardCount(cardsIn(view, pile).length);
  const chosen = cards.some((card) => sameSpot(card, selection.spot));
  const draw = (card) => tile(session, card, {
    copies: cards.filter((other) => sameSpot(card, other)).length,
    // Tab then goes from the chosen card straight to its move.
    tabindex: chosen && !sameSpot(card, selection.spot) ? -1 : undefined,
  });
  return h('div.tray', { 'data-key': name, class: [moves.spotsIn(pile).length > 0 && 'picking'] },
    h('header', {},
      h('h2', {}, name), h('span.hint', {}, tally),
      opened && h('button.dismiss', { 'aria-label': say('Close the pile'), onclick: () => session.deselect() }, '×')),
    h('div.spread', { role: 'group', 'aria-label': name }, distinct(cards).map(draw)));
}

/** Returns a pile's cards from the top down. Of a hidden pile it has only those with a move. */
function contents({ view, moves }, pile) {
  const seen = cardsIn(view, pile).filter(({ place }) => place.slot).toReversed();
  return seen.length > 0 ? seen : moves.spotsIn(pile);
}
