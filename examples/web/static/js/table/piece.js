// Draws one piece of a layout: a zone, or some of its slots.

import { cardBack, cardFace, icon } from '../cards/face.js';
import { h } from '../dom.js';
import { cardCount } from './names.js';
import { cardAt, cardsIn, placeKey, samePlace } from './places.js';
import { cardButton, emptySlot, spotButton, tile } from './tile.js';

const TRAITS = ['roomy', 'even', 'honoured'];

const styles = { slots, row: spread, fan: spread, stack };

export function piece(session, spec, seat, far) {
  const part = resolve(session, spec, seat);
  const size = { '--scale': spec.scale, '--reach': spec.reach, '--count': spec.slots?.length ?? Math.max(part.cards.length, 1) };
  return h('div.piece', { class: [spec.as, ...TRAITS.filter((trait) => spec[trait])], ...size, ...grouping(part) },
    styles[spec.as](session, { ...part, far }));
}

/** Draws a piece where there is no room for its cards: a pile as its count, and a slot as its card's name. */
export function chip(session, spec, seat) {
  const part = resolve(session, spec, seat);
  const { place, cards, label, info } = part;
  const slotChip = (slot) => {
    const card = cardAt(session.view, { ...place, slot });
    const caption = h('small', {}, label);
    return card
      ? cardButton(session, card, 'tag', { class: ['filled'] }, caption, h('bdi', {}, session.catalog.name(card.card)))
      : emptySlot(session, { ...place, slot }, 'tag', caption, h('small', {}, info.labels?.[slot - 1] ?? '–'));
  };
  return h('div.tags', grouping(part),
    spec.slots?.map(slotChip) ?? pileButton(session, part, 'tag', {}, h('small', {}, label), h('b', {}, cards.length)));
}

function resolve({ catalog, view }, spec, seat) {
  const place = { zone: spec.zone, seat };
  return { ...spec, place, cards: cardsIn(view, place), label: spec.label ?? catalog.term('zone', spec.zone) };
}

const grouping = ({ place, label }) => ({ role: 'group', 'aria-label': label, 'data-zone': placeKey(place) });

function slots(session, { place, slots: numbers, info, label, bare, icon: mark, far }) {
  const ordered = far && session.catalog.layout.facing ? numbers.toReversed() : numbers;
  const lone = info.slots === 1;
  const drawn = ordered.map((slot) => {
    const at = { ...place, slot };
    const card = cardAt(session.view, at);
    const printed = bare ? undefined : info.labels?.[slot - 1];
    return h('div.slot', {},
      card ? tile(session, card) : emptySlot(session, at, 'tile', mark ? icon(mark) : (lone ? label : `${label} ${slot}`)),
      card && session.catalog.layout.tucked.map((zone) => tucked(session, { zone, seat: place.seat }, at)),
      printed && h('span.caption', {}, printed));
  });
  return h('div.cards', {}, drawn);
}

/** Draws the cards of a pile that lie under one card, as a small stack at its edge. */
function tucked(session, place, bearer) {
  const cards = cardsIn(session.view, place).filter((card) => samePlace(card['attached-to'], bearer));
  return cards.length > 0 && h('div.tucked', { 'data-zone': placeKey(place) }, stack(session, { place, cards, label: session.catalog.term('zone', place.zone) }));
}

function spread(session, part) {
  const { cards, label } = part;
  // Cards that all look alike are one spot: the caption.
  const concealed = cards.some((card) => !card.place.slot);
  return [
    h('div.cards', {}, cards.map((card) => (concealed ? h('span.tile', {}, cardBack()) : tile(session, card)))),
    pileButton(session, { ...part, lit: concealed }, 'caption', {}, label, cards.length > 0 && h('b', {}, cards.length)),
  ];
}

function stack(session, part) {
  const { cards, label } = part;
  const top = cards.at(-1);
  const props = { class: [top ? 'piled' : 'empty', top?.['face-down'] && 'face-down'], '--depth': Math.min(Math.ceil(cards.length / 8), 4) };
  return [
    pileButton(session, part, 'tile', props, top && [cardFace(session.catalog, top), h('span.count', {}, cards.length)]),
    h('span.caption', {}, label),
  ];
}

/** A button that opens a pile. Unless its cards show their own lights, it glows if one has a move. */
function pileButton(session, { place, cards, label, lit = true }, kind, props, ...children) {
  const playable = lit && session.moves.spotsIn(place).length > 0;
  return spotButton(session, { place }, kind,
    { ...props, class: [...(props.class ?? []), playable && 'playable'], 'aria-label': `${label}, ${cardCount(cards.length)}` }, children);
}
