// What the lobby asks of the server, as a guest.

import { connect, request } from '../api.js';
import { Catalog } from '../cards/catalog.js';
import { language } from '../language.js';
import { Draft } from './draft.js';

export const call = connect('/api/rpc');

/** Resolves to the `players` that a seat may have, and the `games`: each a `draft`, a `catalog`, and how many `hostCards` it has. */
export async function loadOffer() {
  const [{ levels }, { rulesets }, hostCards] = await Promise.all([call('hello'), call('rulesets'), request('/api/cards')]);
  const games = await Promise.all(rulesets.map(async ({ name }) => {
    // The server may have a whole card database, so the lobby asks only for the cards of the usual decks.
    const wanted = { ruleset: name, reachable: true };
    const [ruleset, setup] = await Promise.all([call('ruleset', { ...wanted, language }), call('setup', wanted)]);
    return { name, draft: new Draft(ruleset, setup), catalog: new Catalog(ruleset), hostCards: hostCards[name] ?? 0 };
  }));
  return { players: ['person', ...levels], games };
}
