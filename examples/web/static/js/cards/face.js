// Draws one card, front or back.

import { h } from '../dom.js';
import { art } from './art.js';

export const cardBack = () => h('span.card.back');

/** Draws a card of a view, which needs only `card`; a back if that is missing. */
export function cardFace(catalog, { card: id, stats: current }) {
  if (!id) return cardBack();
  const { layout } = catalog;
  const card = catalog.card(id);
  const look = catalog.look(id);
  const stats = catalog.stats(id, current).filter(({ name }) => !layout.quiet.includes(name));
  const inCorner = ({ name }) => layout.corner.includes(name);
  return h('span.card.front', { '--hue': look.hue, 'data-metal': look.metal },
    h('span.name', { class: [card.name.length > 15 && 'long', card.name.length > 20 && 'longer'] }, h('bdi', {}, card.name)),
    h('span.picture', {},
      h('img', { src: art(id, look), alt: '', draggable: 'false' }),
      ownArt(card),
      h('span.corner', {}, stats.filter(inCorner).map(stat)),
      h('span.type', {}, look.tags?.map((tag) => catalog.term('tag', tag)).join(' + ') || catalog.term('type', card.type))),
    h('span.text', {}, h('span', {}, card.text)),
    h('span.stats', {}, stats.filter((s) => !inCorner(s)).map(stat)));
}

/** Lays the host's picture of a card over the painted one, which shows through if there is no such file. */
function ownArt({ meta }) {
  return typeof meta?.art === 'string' && h('span.art', { '--art': `url("/art?${new URLSearchParams({ file: meta.art })}")` });
}

/** Draws a stat's icon and value. One that icons.css does not know shows its name. */
export function stat({ name, label, value, printed = value }) {
  return h('span.stat', { class: [value > printed && 'raised', value < printed && 'lowered', value > 99 && 'long'], title: label },
    icon(name), h('b', {}, value));
}

export const icon = (name) => h('span.icon', { 'data-icon': name, 'aria-hidden': 'true' }, name.slice(0, 3));
