// Shows what the seats' deck lists hold that is not in their decks.

import { byId, h, render } from '../dom.js';

let shown = '[]';

/** Shows the omissions, and returns whether the player should read them before the deal. */
export function showLeftOut(omissions = []) {
  const before = shown;
  shown = JSON.stringify(omissions);
  // A heading cannot have been meant for a card, so it is not worth a second click.
  const pause = shown !== before && omissions.some(({ reason }) => reason !== 'heading');
  render(byId('left-out'), omissions.length > 0 && [
    h('p', {}, 'These lines are left out of the decks. If that is right, deal again.'),
    h('ul', {}, omissions.map(omission)),
  ]);
  if (pause) byId('left-out').scrollIntoView({ block: 'nearest' });
  return pause;
}

function omission({ deck, line, text, reason }) {
  const where = [deck, line && `line ${line}`].filter(Boolean).join(', ');
  return h('li', {}, h('b', {}, `${where}: `), `${text} (${reason})`);
}
