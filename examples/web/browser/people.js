// Games between two people, where every move is the test's own.

import { call, choose, deal, settle, stepOf } from './player.js';

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Deals a game with a deck named for both seats, and returns seat 2's link. */
export async function dealForTwo(page, game, deck) {
  await choose(page, game, ['person', 'person']);
  for (const seat of deck ? [1, 2] : []) await page.getByLabel(`Seat ${seat} deck`, { exact: true }).selectOption(deck);
  await deal(page);
  const link = await page.getByLabel('Seat 2 link').inputValue();
  await button(page, 'Close').click();
  return link;
}

/** Clicks things in turn, and waits for the page to show the move that they make. */
export async function move(page, ...things) {
  const step = await stepOf(page);
  for (const thing of things) await thing.first().click();
  await settle(page, step, ['asked', 'waiting', 'over']);
}

export const verb = (page, name) => page.locator(`#buttons [data-verb=${name}]`);

/** Waits until a page shows the step that the server has for it. */
export async function caughtUp(page) {
  await settle(page, (await call(page, 'view')).step - 1, ['asked', 'waiting', 'over']);
}

/** Returns a list that gains the verb of each move that a page sends, and "undo" for each undo. */
export function watchMoves(page) {
  const sent = [];
  page.on('request', (request) => {
    const { method, params } = request.postDataJSON() ?? {};
    if (method === 'apply' || method === 'undo') sent.push(params.action?.verb ?? method);
  });
  return sent;
}
