// Tries a draft on the server, so that the player sees what is wrong with it while still in the lobby.

import { byId, h, render } from '../dom.js';
import { say } from '../language.js';
import { faultItem, faultsOf, showFaults } from './faults.js';
import { showLeftOut } from './left-out.js';
import { call } from './server.js';

/** Combat's rule against cards that it cannot run, and its option that plays them with no abilities. */
const REFUSED = 'deck-playable';
export const BLANK_REFUSED = 'blank-refused';

const isRefusal = ({ rule }) => rule === REFUSED;

/** Counts the changes to what is shown, so that a late reply is not shown over a later one. */
let version = 0;

export function clearReview() {
  version++;
  for (const id of ['faults', 'left-out', 'refused-cards', 'playable']) render(byId(id));
  byId('refused').hidden = true;
}

/** Shows the server's findings, and resolves to whether the deal may go ahead. */
export async function review(draft) {
  clearReview();
  const asked = version;
  const setup = draft.setup();
  const blank = draft.option(BLANK_REFUSED) === true;
  const found = await attempt(draft, setup);
  // The server names the refused cards only when they stop the deal.
  const strict = blank ? await attempt(draft, { ...setup, options: draft.optionsWith(BLANK_REFUSED, false) }) : found;
  if (asked !== version) return false;

  const refused = strict.faults.filter(isRefusal);
  const unread = showLeftOut(found.leftOut);
  showFaults(found.faults.filter((fault) => !isRefusal(fault)));
  showRefused(refused, blank);
  const sound = found.faults.length === 0;
  if (sound && refused.length === 0 && setup.decks.some(({ list }) => list)) render(byId('playable'), say('Every card in the lists can be played.'));
  return sound && !unread;
}

function attempt(draft, setup) {
  return call('ruleset', { ruleset: draft.ruleset.name, setup, reachable: true }).then(
    (result) => ({ faults: [], leftOut: result['left-out'] }),
    (error) => ({ faults: faultsOf(error), leftOut: error.data['left-out'] }));
}

function showRefused(faults, blank) {
  const n = new Set(faults.map(({ card }) => card)).size;
  byId('refused').hidden = n === 0;
  byId('refused').classList.toggle('caution', blank);
  byId('blank-refused').checked = blank;
  render(byId('refused-cards'),
    h('p', {}, blank
      ? say('{n} card will play with no abilities.|{n} cards will play with no abilities.', { n })
      : say('{n} card cannot be played.|{n} cards cannot be played.', { n })),
    h('ul', {}, faults.map(({ file, card, reason }) => faultItem({ file, card, reason }))));
}
