// Shows what the latest events did: cards slide to their places, and numbers float up.

import { byId, h } from '../dom.js';
import { figuresOf } from './figures.js';
import { pileOf, placeKey } from './places.js';

const MOST_ENTRIES = 40;

const find = (attribute, place) => byId('felt').querySelector(`[${attribute}="${CSS.escape(placeKey(place))}"]`);

export function animate(catalog, entries) {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const latest = entries.slice(-MOST_ENTRIES);
  latest.map(({ event }) => event).filter(({ kind }) => kind === 'moved').forEach(slide);

  // A card that the blow has taken off the table has no spot left, so its zone stands in.
  const spotOf = ({ place }) => find('data-place', place) ?? find('data-zone', pileOf(place));
  for (const [spot, figures] of Map.groupBy(figuresOf(catalog, latest), spotOf)) {
    if (spot) figures.forEach((figure, i) => float(spot, figure, i));
  }
}

function slide({ from, to }) {
  const origin = find('data-zone', pileOf(from));
  const spot = (to.slot && find('data-place', to)) || find('data-zone', pileOf(to))?.querySelector('.tile:last-of-type');
  const card = spot?.querySelector('.card');
  if (!origin || !card) return;
  const [a, b] = [origin.getBoundingClientRect(), spot.getBoundingClientRect()];
  const translate = `${a.x + (a.width - b.width) / 2 - b.x}px ${a.y - b.y}px`;
  card.animate([{ translate, opacity: 0.4 }, { translate: '0 0', opacity: 1 }], { duration: 320, easing: 'ease-out' });
}

function float(spot, { kind, sign, amount, caption }, queued) {
  const { x, y, width, height } = spot.getBoundingClientRect();
  const number = h('span.floater', { 'data-kind': kind, '--x': `${x + width / 2}px`, '--y': `${y + height / 2}px`, 'aria-hidden': 'true' },
    `${sign}${amount} `, h('small', {}, caption));
  document.body.append(number);
  const path = [{ opacity: 0 }, { opacity: 1, offset: 0.15 }, { opacity: 1, offset: 0.7 }, { opacity: 0, marginTop: '-56px' }];
  number.animate(path, { duration: 1200, delay: queued * 450 }).onfinish = () => number.remove();
}
