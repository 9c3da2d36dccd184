// Battle of Souls: a line of fighters, with set cards and equipment behind it.

import { say } from '../language.js';
import { hueAmong } from './hues.js';

const METALS = new Map([['Warrior', 'iron'], ['Elite Warrior', 'silver'], ['Warlord', 'gold'], ['Legendary Warrior', 'radiant']]);

const OTHERS = new Map([
  ['equipment', { hue: 185, subject: 'weapon', metal: 'bronze' }],
  ['tactic', { hue: 280, subject: 'sigil', metal: 'bronze' }],
  ['battlefield', { hue: 130, subject: 'place', metal: 'bronze' }],
]);

const sectOf = ({ type, tags = [] }) => (type === 'fighter' ? tags.find((tag) => !METALS.has(tag)) : undefined);

function look(card, cards) {
  const rank = card.tags?.find((tag) => METALS.has(tag));
  const hue = hueAmong(card, cards, sectOf, [32, 358, 218, 90, 320]);
  return OTHERS.get(card.type) ?? { hue, subject: 'figure', metal: METALS.get(rank), tags: rank && [rank] };
}

export const battleofsouls = {
  blurb: say('Raise warriors into legends, spring your tactics, and take every soul point.'),
  felt: 350,
  width: 11.6,
  centreWidth: 6.6,
  centre: () => [
    [{ zone: 'fighters', as: 'slots', label: say('Fighter'), roomy: true }],
    [{ zone: 'support', as: 'slots', scale: 0.8 }],
  ],
  left: [{ zone: 'battlefield', as: 'slots', scale: 0.8 }],
  right: [
    { zone: 'deck', as: 'stack', scale: 0.66 },
    { zone: 'discard', as: 'stack', scale: 0.66 },
    { zone: 'removed', as: 'stack', scale: 0.66 },
  ],
  quiet: ['atk-boost', 'def-boost'],
  gauge: { counter: 'sp' },
  look,
};
