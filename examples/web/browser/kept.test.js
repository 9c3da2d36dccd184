// Nothing that a person has set up or played is lost.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { LAPTOP, PHONE, SIZES, startHarness } from './harness.js';
import { dealtTo, deckList, deckMenu, listOf, loadSet, ready, typeList } from './lobby.js';
import { button, dealForTwo, move, verb } from './people.js';
import { call, choose, deal, settle } from './player.js';

const harness = await startHarness('-seed', '1');
after(harness.stop);

const RAT = { id: 'test-rat', name: 'Test Rat', type: 'monster', souls: 2, attack: 1 };

/** Resolves to a legal deck that is no named one: the first starter deck, with a rat for one of its cards. */
async function ratDeck(page) {
  const { decks: [{ cards }] } = await call(page, 'ruleset', { ruleset: 'soulreaper' });
  const [[id, copies]] = Object.entries(cards).filter(([, n]) => n > 1);
  return { ...cards, [id]: copies - 1, [RAT.id]: 1 };
}

const offered = (page, seat) => deckMenu(page, seat).locator('option:enabled').evaluateAll((options) => options.map(({ value }) => value));
const games = (page) => page.locator('#tables li');

for (const viewport of SIZES) {
  test(`lists, a set, options and names outlast every change, ${viewport.width} pixels wide`, async (t) => {
    const page = await harness.open(t, { viewport });
    await choose(page, 'soulreaper', ['person', 'easy', 'person']);
    const cards = await ratDeck(page);
    const options = '{"starting-souls": 33}';
    await page.getByLabel('Seat 3 name').fill('Cleo');
    for (const seat of [1, 3]) await typeList(page, seat, listOf(cards));
    await page.getByText('Your own cards and options').click();
    await page.getByLabel('Options').fill(options);
    // The set is larger than localStorage holds.
    await loadSet(page, 'rats.json', JSON.stringify({ cards: [RAT] }).padEnd(6 << 20));
    await page.getByText('Every card in the lists can be played').waitFor();

    const assertKept = async () => {
      for (const seat of [1, 3]) assert.equal(await deckList(page, seat).filter({ visible: true }).inputValue(), listOf(cards));
      assert.equal(await page.getByLabel('Seat 2 player').inputValue(), 'easy');
      assert.equal(await page.getByLabel('Seat 3 name').inputValue(), 'Cleo');
      assert.equal(await page.getByLabel('Options').inputValue(), options);
      assert.ok(await page.getByText('Remove rats.json').isVisible());
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'the page scrolls sideways');
    };
    for (const count of ['2', '3']) await page.locator('#seat-count').selectOption(count);
    await assertKept();
    await choose(page, 'codex', []);
    assert.ok(await deckList(page, 1).isHidden() && await page.getByText('Remove rats.json').isHidden());
    await choose(page, 'soulreaper', []);
    await assertKept();

    await deal(page);
    for (const seat of [1, 3]) assert.deepEqual(await dealtTo(page, seat), cards);
    assert.equal((await call(page, 'setup')).options['starting-souls'], 33);
    assert.match(await page.locator('#dialog').innerText(), /Cleo/);
    await page.goBack();
    await ready(page);
    await assertKept();
  });
}

test('the menus offer the decks that a set leaves, even a set with a fault', async (t) => {
  const page = await harness.open(t, { viewport: LAPTOP });
  await choose(page, 'soulreaper', ['person', 'easy']);
  const [usual, cards] = [await offered(page, 1), await ratDeck(page)];
  const { cards: starters } = await call(page, 'setup', { ruleset: 'soulreaper' });
  const setOf = (...decks) => ({ complete: true, cards: [...starters.cards, RAT], decks });
  await loadSet(page, 'first.json', setOf({ name: 'Old', cards }));
  await deckMenu(page, 2).selectOption('Old');

  await loadSet(page, 'second.json', setOf({ name: 'Short', cards: { [RAT.id]: 1 } }, { name: 'New', cards }));
  await page.locator('#faults').getByText('Short').first().waitFor();
  assert.deepEqual(await offered(page, 2), ['Short', 'New', '']);
  await deckMenu(page, 1).selectOption('New');
  await button(page, 'Deal the cards').click();
  await page.getByText('Seat 2 has no deck').waitFor();
  await deckMenu(page, 2).selectOption('New');
  await deal(page);
  assert.deepEqual(await dealtTo(page, 2), cards);

  await page.goBack();
  await button(page, 'Remove second.json').click();
  assert.deepEqual(await offered(page, 1), usual);
  await deal(page);
});

test('one’s own link has the guests’ links in a new tab, and a guest’s has not', async (t) => {
  const first = await harness.open(t, { viewport: PHONE });
  const link = await dealForTwo(first, 'soulreaper');
  const tab = await first.context().newPage();
  await tab.goto(first.url());
  await button(tab, 'Invite').click({ timeout: 60_000 });
  assert.equal(await tab.getByLabel('Seat 2 link').inputValue(), link);
  assert.match(await tab.locator('#dialog .caution').innerText(), /only on this computer/);

  const guest = await harness.open(t, { url: link });
  await button(guest, 'Invite').click();
  assert.equal(await guest.locator('#dialog input').count(), 1);
});

test('a game goes on after the server is killed and started again', async (t) => {
  const first = await harness.open(t, { viewport: LAPTOP });
  const second = await harness.open(t, { url: await dealForTwo(first, 'soulreaper'), viewport: PHONE });
  await move(first, verb(first, 'end-turn'));
  await settle(second);
  const before = await call(second, 'view');

  await harness.server.kill();
  await second.getByText('The connection is lost').waitFor();
  assert.equal(await harness.server.start(), harness.address);
  await second.getByText('The connection is lost').waitFor({ state: 'hidden' });
  assert.deepEqual(await call(second, 'view'), before);
  await move(second, verb(second, 'end-turn'));
  await settle(first);
  assert.equal((await call(first, 'view')).view.turn, 3);
});

test('the lobby lists this browser’s games, and closes those that it dealt', async (t) => {
  const host = await harness.open(t, { viewport: PHONE });
  const link = await dealForTwo(host, 'soulreaper');
  const own = host.url();
  const guest = await harness.open(t, { url: link, viewport: LAPTOP });
  await guest.locator('#table[data-step]').waitFor();

  for (const page of [host, guest]) {
    await page.goto(harness.address);
    await ready(page);
    assert.equal(await games(page).count(), 1);
  }
  assert.match(await games(host).innerText(), /Soul Reaper\s*Your move/);
  assert.equal(await games(host).getByRole('link').evaluate(({ href }) => href), own);
  assert.deepEqual(await games(guest).getByRole('button').allTextContents(), ['Remove']);
  await games(guest).getByRole('link').click();
  await guest.locator('#table[data-state=waiting]').waitFor();

  await button(host, 'Close').click();
  await button(host, 'Yes, close it').click();
  await games(host).waitFor({ state: 'detached' });
  await guest.getByText('This table is closed').waitFor();
  await guest.getByRole('link', { name: 'Back to the lobby' }).click();
  await ready(guest);
  assert.equal(await games(guest).count(), 0);
});
