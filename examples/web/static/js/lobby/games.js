// Draws a game on offer, with a few of its cards.

import { cardFace } from '../cards/face.js';
import { h } from '../dom.js';
import { language, say } from '../language.js';

export function gameChoice({ catalog, hostCards }, checked, onchange) {
  const { ruleset, layout } = catalog;
  const { 'min-seats': min, 'max-seats': max } = ruleset;
  return h('label.game', { '--felt': layout.felt },
    h('input.unseen', { type: 'radio', name: 'game', value: ruleset.name, checked, onchange }),
    h('span.felt.showcase', { 'aria-hidden': 'true' }, showcase(catalog).map(({ id }) => cardFace(catalog, { card: id }))),
    h('strong', {}, ruleset.title),
    h('span.blurb', {}, layout.blurb),
    hostCards > 0 && h('span.host-cards', {},
      say('With {count} card from this server|With {count} cards from this server', { n: hostCards, count: hostCards.toLocaleString(language) })),
    h('span.hint', {}, min === max ? say('{n} player|{n} players', { n: min }) : say('{min} to {max} players', { min, max })));
}

/** Picks three cards that look unlike each other, with one of the commonest type in the middle. */
function showcase(catalog) {
  const { cards } = catalog.ruleset;
  const subjectOf = ({ id }) => catalog.look(id).subject;
  const groups = [...new Set(cards.map(subjectOf))].map((subject) => cards.filter((card) => subjectOf(card) === subject));
  const [main, ...others] = groups.sort((a, b) => b.length - a.length);
  const star = main.find(({ id }) => catalog.look(id).metal === 'gold') ?? main[0];
  const [left, right] = [...others.map((group) => group[0]), ...main.filter((card) => card !== star)];
  return [left, star, right].filter(Boolean);
}
