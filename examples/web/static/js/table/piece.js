// Draws one piece of a layout: a zone, or some of its slots.

import { cardBack, cardFace, icon } from '../cards/face.js';
import { h } from '../dom.js';
import { plural, title } from '../words.js';
import { cardAt, cardsIn, placeKey, samePlace } from './places.js';
import { emptySlot, spotButton, tile } from './tile.js';

const TRAITS = ['roomy', 'even', 'honoured'];

const styles = { slots, row: spread, fan: spread, stack };

export function piece(session, spec, seat, far) {
  const place = { zone: spec.zone, seat };
  const cards = cardsIn(session.view, place);
  const label = spec.label ?? title(spec.zone);
  const size = { '--scale': spec.scale, '--reach': spec.reach, '--count': spec.slots?.length ?? Math.max(cards.length, 1) };
  const props = { class: [spec.as, ...TRAITS.filter((trait) => spec[trait])], role: 'group', 'aria-label': label, 'data-zone': placeKey(place) };
  return h('div.piece', { ...size, ...props }, styles[spec.as](session, { ...spec, place, cards, label, far }));
}

function slots(session, { place, slots: numbers, info, label, bare, icon: mark, far }) {
  const ordered = far && session.catalog.layout.facing ? numbers.toReversed() : numbers;
  const lone = info.slots === 1;
  const drawn = ordered.map((slot) => {
    const at = { ...place, slot };
    const card = cardAt(session.view, at);
    const printed = bare ? undefined : info.labels?.[slot - 1];
    return h('div.slot', {},
      card ? tile(session, card) : emptySlot(session, at, mark ? icon(mark) : !lone && `${label} ${slot}`),
      card && session.catalog.layout.tucked.map((zone) => tucked(session, { zone, seat: place.seat }, at)),
      printed && h('span.caption', {}, lone && h('span.wide-only', {}, `${label} · `), printed));
  });
  return [h('div.cards', {}, drawn), lone && !info.labels && h('span.caption', {}, label)];
}

/** Draws the cards of a pile that lie under one card, as a small stack at its edge. */
function tucked(session, place, bearer) {
  const cards = cardsIn(session.view, place).filter((card) => samePlace(card['attached-to'], bearer));
  return cards.length > 0 && h('div.tucked', { 'data-zone': placeKey(place) }, stack(session, { place, cards, label: title(place.zone) }));
}

function spread(session, { place, cards, label }) {
  // Cards that all look alike are one spot: the caption.
  const concealed = cards.some((card) => !card.place.slot);
  const props = {
    class: [concealed && session.moves.spotsIn(place).length > 0 && 'playable'],
    'aria-label': `${label}, ${plural(cards.length, 'card')}`,
  };
  return [
    h('div.cards', {}, cards.map((card) => (concealed ? h('span.tile', {}, cardBack()) : tile(session, card)))),
    spotButton(session, { place }, 'caption', props, label, cards.length > 0 && h('b', {}, cards.length)),
  ];
}

function stack(session, { place, cards, label }) {
  const top = cards.at(-1);
  const props = {
    class: [session.moves.spotsIn(place).length > 0 && 'playable', top ? 'piled' : 'empty', top?.['face-down'] && 'face-down'],
    'aria-label': `${label}, ${plural(cards.length, 'card')}`,
    '--depth': Math.min(Math.ceil(cards.length / 8), 4),
  };
  return [
    spotButton(session, { place }, 'tile', props, top && [cardFace(session.catalog, top), h('span.count', {}, cards.length)]),
    h('span.caption', {}, label),
  ];
}
