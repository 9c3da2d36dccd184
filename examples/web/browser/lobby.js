// The lobby's fields, and files to bring to them.

import { call } from './player.js';

export const deckMenu = (page, seat) => page.getByLabel(`Seat ${seat} deck`, { exact: true });
export const deckList = (page, seat) => page.getByLabel(`Seat ${seat} deck list`);

export const ready = (page) => page.locator('#deal:enabled').waitFor();

export async function typeList(page, seat, list) {
  await deckMenu(page, seat).selectOption('My own deck list…');
  await deckList(page, seat).fill(list);
}

export async function loadSet(page, name, set) {
  const buffer = Buffer.from(typeof set === 'string' ? set : JSON.stringify(set));
  await page.locator('#card-set').setInputFiles({ name, mimeType: 'application/json', buffer });
  await page.getByText(`Remove ${name}`).waitFor({ state: 'attached' });
}

/** Drops a file on an element, as from the desktop. */
export async function dropFile(target, name, text) {
  const dataTransfer = await target.page().evaluateHandle(([name, text]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], name));
    return transfer;
  }, [name, text]);
  await target.dispatchEvent('drop', { dataTransfer });
}

export const listOf = (cards) => Object.entries(cards).map(([id, copies]) => `${copies} ${id}`).join('\n');

/** Resolves to the cards that a seat was dealt, as the server has them. */
export async function dealtTo(page, seat) {
  const { decks, seating } = await call(page, 'ruleset', { reachable: true });
  return decks.find(({ name }) => name === seating[seat - 1]).cards;
}
