// Soul Reaper: monsters laid open-face, and the abilities harvested from them.

import { hash } from '../cards/art.js';
import { say } from '../language.js';

const MONSTER_HUES = [355, 20, 125, 325];

function look({ id, type, stats = {} }) {
  if (type === 'upgrade') return { hue: 40, subject: 'weapon', metal: 'gold' };
  if (type === 'ability') return { hue: stats.face ? 265 : 195, subject: 'sigil', metal: 'silver' };
  return { hue: MONSTER_HUES[hash(id) % MONSTER_HUES.length], subject: 'creature', metal: stats.souls >= 8 ? 'gold' : 'bronze' };
}

export const soulreaper = {
  blurb: say('Roll against monsters, harvest their abilities, and be the last Reaper standing.'),
  felt: 165,
  width: 10.8,
  centreWidth: 6.6,
  centre: () => [
    [{ zone: 'drawn', as: 'slots' }, { zone: 'open-face', as: 'row' }],
    [{ zone: 'abilities', as: 'row', scale: 0.85 }],
  ],
  left: [{ zone: 'deck', as: 'stack', scale: 0.7 }, { zone: 'discard', as: 'stack', scale: 0.7 }],
  right: [
    { zone: 'ability-deck', as: 'stack', scale: 0.7 },
    { zone: 'aside', as: 'fan', scale: 0.7, reach: 1.3 },
    { zone: 'upgrades', as: 'stack', scale: 0.7 },
  ],
  corner: ['face'],
  gauge: { counter: 'souls', of: 'max-souls' },
  dice: ['monster', 'reaction'],
  look,
};
