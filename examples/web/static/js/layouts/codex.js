// Codex: the altar and the ranked soul slots, each with its Armament and Ambush behind it.

import { say } from '../language.js';

const SUBJECTS = new Map([['soul', 'figure'], ['armament', 'weapon'], ['ambush', 'burst'], ['realm', 'place']]);
const METALS = ['iron', 'bronze', 'silver', 'gold'];

function look({ type, tags = [], stats = {} }) {
  const leader = tags.includes('leader');
  const [light, dark] = type === 'soul' ? [42, 275] : [190, 325];
  return {
    hue: tags.includes('dark') ? dark : light,
    subject: SUBJECTS.get(type) ?? 'sigil',
    metal: leader ? 'radiant' : METALS[stats.rank],
    tags: leader ? ['leader'] : [],
  };
}

/** The number of soul slots is an option. Behind the row, the altar's slot is the last. */
function centre(zones) {
  const count = zones.find(({ zone }) => zone === 'souls').slots;
  const slots = Array.from({ length: count }, (_, i) => i + 1);
  const column = (zone, slot, more) => ({ zone, as: 'slots', slots: [slot], even: true, ...more });
  const behind = (slot) => ['armaments', 'ambushes'].map((zone) => column(zone, slot, { scale: 0.54, icon: zone, bare: true }));
  return [
    [column('altar', 1, { honoured: true }), ...slots.map((slot) => column('souls', slot, { label: say('Soul') }))],
    [count + 1, ...slots].flatMap(behind),
  ];
}

export const codex = {
  blurb: say('Recruit Souls by rank, arm them, lay ambushes, and capture the Leader on the altar.'),
  felt: 258,
  width: 11.3,
  centreWidth: 6.6,
  centre,
  left: [{ zone: 'realms', as: 'slots', label: say('Realm'), scale: 0.7 }],
  right: [
    { zone: 'deck', as: 'stack', scale: 0.58 },
    { zone: 'discard', as: 'stack', scale: 0.58 },
    { zone: 'chain', as: 'fan', scale: 0.58, reach: 1.1 },
  ],
  corner: ['rank', 'unyielding'],
  quiet: ['max-hp'],
  gauge: { zone: 'altar', counter: 'hp', of: 'max-hp' },
  picks: { target: say('Caster') },
  look,
};
