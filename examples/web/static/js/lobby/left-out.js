// Shows what the seats' deck lists hold that is not in their decks.

import { byId, h, render } from '../dom.js';
import { say } from '../language.js';

const REASONS = new Map([
  ['sideboard', say('sideboard')], ['heading', say('heading')], ['title', say('title')], ['comment', say('comment')],
]);

const seen = new Set();

/** Shows the omissions, and returns whether there is a new one that the player should read before the deal. */
export function showLeftOut(omissions = []) {
  // A heading cannot have been meant for a card, so it is not worth a second click.
  const unread = omissions.filter(({ reason }) => reason !== 'heading')
    .map(({ deck, text }) => `${deck}\n${text}`).filter((line) => !seen.has(line));
  for (const line of unread) seen.add(line);
  render(byId('left-out'), omissions.length > 0 && [
    h('p', {}, say('These lines are left out of the decks. If that is right, deal.')),
    h('ul', {}, omissions.map(omission)),
  ]);
  return unread.length > 0;
}

function omission({ deck, line, text, reason }) {
  const where = [deck, line && say('line {line}', { line })].filter(Boolean).join(', ');
  return h('li', {}, h('b', {}, `${where}: `), `${text} (${REASONS.get(reason) ?? reason})`);
}
