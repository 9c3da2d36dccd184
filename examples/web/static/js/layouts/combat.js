// Combat: three facing lanes, a back row, and the clock and level beside them.

import { say } from '../language.js';

const HUES = new Map([['yellow', 42], ['green', 135], ['red', 358], ['blue', 215]]);
const SUBJECTS = new Map([['character', 'figure'], ['climax', 'burst']]);
const METALS = ['iron', 'bronze', 'silver', 'gold'];
const NEXT_ABILITY = /(?<=[.)\]"”]) (?=【(?:CONT|AUTO|ACT)】)/;

function look({ type, tags = [], stats = {} }) {
  return {
    tags: tags.filter((tag) => tag.endsWith(' icon')),
    hue: tags.map((tag) => HUES.get(tag.toLowerCase())).find(Boolean) ?? 270,
    subject: SUBJECTS.get(type) ?? 'sigil',
    metal: type === 'climax' ? 'radiant' : METALS[stats.level ?? 0],
  };
}

export const combat = {
  blurb: say('Attack down three lanes, flip for triggers, and hope that a climax cancels the blow.'),
  felt: 212,
  width: 11.5,
  centreWidth: 4.4,
  centre: () => [
    [{ zone: 'stage', as: 'slots', slots: [1, 2, 3], label: say('Front'), roomy: true, bare: true }],
    [{ zone: 'stage', as: 'slots', slots: [4, 5], label: say('Back'), roomy: true, bare: true, scale: 0.92 }],
  ],
  left: [
    { zone: 'level', as: 'fan', scale: 0.66, reach: 1.5 },
    { zone: 'clock', as: 'fan', scale: 0.66, reach: 3.2 },
  ],
  right: [
    { zone: 'climax', as: 'slots', scale: 0.66 },
    { zone: 'stock', as: 'stack', scale: 0.66 },
    { zone: 'deck', as: 'stack', scale: 0.66 },
    { zone: 'waiting-room', as: 'stack', scale: 0.66 },
    { zone: 'resolution', as: 'fan', scale: 0.66, reach: 1.5 },
    { zone: 'memory', as: 'stack', scale: 0.66 },
  ],
  tucked: ['markers'],
  facing: true,
  corner: ['level', 'cost'],
  quiet: ['power-bonus', 'soul-bonus'],
  tallies: ['level', 'clock', 'stock'],
  mutual: ['swap'],
  docked: ['resolve'],
  paragraphs: (text) => text.split(NEXT_ABILITY),
  look,
};
