// Combat cards that play from their printed text: searches, looks, markers and memory.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { DESKTOP, PHONE, SIZES, startHarness } from './harness.js';
import { caughtUp } from './people.js';
import { call, choose, deal, settle, stepOf } from './player.js';
import { assertInSight, dealScene, resize, visit } from './scenes.js';

const harness = await startHarness('-seed', '1');
after(harness.stop);

const SEARCH = '【ACT】 Search your deck for up to 1 《Archive》 character, reveal it to your opponent, put it into your hand, and shuffle your deck.';
const LOOK = '【ACT】 Look at the top card of your deck, and put it on the top or at the bottom of your deck.';
const MARK = '【ACT】 Put the top card of your deck face down underneath this card as a marker.';
const REMEMBER = '【ACT】 Put this card into your memory.';
const MILL = '【ACT】 Put the top 30 cards of your deck into your waiting room.';
const ANY_NUMBER = '【CONT】 You can put any number of cards with the same card name as this card into your deck.';
const SALVAGE = '【ACT】 Choose 1 character in your waiting room, and return it to your hand.';

/** Ten cards with one text, so that any hand can do everything. Half can be searched for. */
const cards = Array.from({ length: 10 }, (_, i) => ({
  id: `keeper-${i}`,
  name: `“Nothing Is Ever Thrown Away” Keeper of the Lower Stacks, No. ${i}`,
  type: 'character',
  power: 1000,
  traits: [i % 2 ? 'Archive' : 'Garden'],
  text: [SEARCH, LOOK, MARK, REMEMBER, MILL, SALVAGE, ANY_NUMBER].join('\n'),
}));
const decks = [{ name: 'Keepers', cards: Object.fromEntries(cards.map(({ id }) => [id, 5])) }];

/** Clicks things in turn, and waits for the move that they make. */
async function move(page, ...things) {
  const step = await stepOf(page);
  for (const thing of things) await thing.first().click();
  await settle(page, step, ['asked', 'waiting']);
}

const offer = (page, words) => page.locator('.move:visible').filter({ hasText: words });
const keeper = (page) => page.locator('#felt [data-place="1.stage.2"]');
const use = (page, n) => move(page, keeper(page), offer(page, `Use ability ${n}`));

/** Returns both seats' pages, in the first main phase, with a keeper on seat 1's stage. */
async function begin(t, viewport) {
  const page = await harness.open(t, { viewport });
  await choose(page, 'combat', ['person', 'person']);
  const buffer = Buffer.from(JSON.stringify({ format: 1, ruleset: 'combat', cards, decks }));
  await page.getByText('Your own cards and options').click();
  await page.getByLabel('Load a card set').setInputFiles({ name: 'keepers.json', mimeType: 'application/json', buffer });
  for (const seat of [1, 2]) await page.getByLabel(`Seat ${seat} deck`, { exact: true }).selectOption('Keepers');
  await deal(page);
  const other = await harness.open(t, { url: await page.getByLabel('Seat 2 link').inputValue() });
  await page.getByRole('button', { name: 'Close' }).click();

  for (const seat of [page, other, page]) {
    await settle(seat);
    await move(seat, seat.locator('#buttons [data-verb=pass]'));
  }
  await move(page, page.locator('.hand .playable'), offer(page, 'in slot 2'));
  return [page, other];
}

/** Checks that a page has caught up, and that it can name none of seat 1's hidden cards. */
async function assertToldNothing(other) {
  await caughtUp(other);
  const [{ view }, { entries }] = [await call(other, 'view'), await call(other, 'log')];
  assert.equal(view.shown, undefined);
  assert.deepEqual(entries.filter(({ event }) => event.card && (event.kind === 'looked' || event.to?.zone === 'markers')), []);
  assert.equal(await other.locator('#chooser *, #prompt blockquote, .tucked .front').count(), 0);
}

for (const viewport of [DESKTOP, PHONE]) {
  test(`a search and a look show their cards to one seat, ${viewport.width} pixels wide`, async (t) => {
    const [page, other] = await begin(t, viewport);
    const tray = page.locator('#chooser .tile');

    await use(page, 1);
    const { shown } = (await call(page, 'view')).view;
    const copies = (await tray.locator('.count').allTextContents()).map((count) => Number(count.slice(1)));
    assert.equal(await tray.count(), cards.length);
    assert.equal(copies.reduce((a, b) => a + b), shown.length);
    assert.equal(await page.locator('#chooser .playable').count(), cards.length / 2);
    assert.ok((await page.locator('#prompt blockquote').innerText()).includes(SEARCH));
    assert.equal(await page.locator('#log [data-kind=looked]:visible').count(), 0);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'the page scrolls sideways');
    await assertToldNothing(other);

    await page.locator('#chooser [data-key=keeper-0]').click();
    assert.deepEqual(await page.locator('#inspector .card-text p').allTextContents(), cards[0].text.split('\n'));
    assert.equal(await page.locator('#inspector .move').count(), 0);
    await page.locator('#chooser [data-key=keeper-9]').click();
    const [button, dock] = [await page.locator('#inspector .move').boundingBox(), await page.locator('#prompt').boundingBox()];
    const frame = await page.locator('#inspector').boundingBox();
    assert.ok(button.y + button.height <= frame.y + frame.height, 'a long text pushes the move out of sight');
    assert.ok(dock.y + dock.height <= viewport.height, 'the question is out of sight');
    await move(page, page.locator('#inspector .move'));
    assert.equal(await page.locator('.hand .tile').last().getAttribute('data-key'), 'keeper-9');
    assert.equal(await tray.count(), 0);

    await use(page, 2);
    const seen = await tray.getAttribute('data-key');
    await assertToldNothing(other);
    await move(page, offer(page, 'at the bottom'));
    const { event } = (await call(page, 'log')).entries.findLast(({ event }) => event.kind === 'moved');
    assert.deepEqual([event.card, event.to.zone, event.n], [seen, 'deck', 1]);
  });
}

test('the last card of a long pile is picked by keyboard, with its move in sight', async (t) => {
  const [page] = await begin(t, DESKTOP);
  await use(page, 5);
  await use(page, 6);
  const pile = page.locator('#chooser .tile');
  assert.equal(await pile.count(), 30);

  for (const size of SIZES) {
    await resize(page, size);
    await pile.last().focus();
    await page.keyboard.press('Enter');
    assert.equal(await page.locator('#chooser .tile:last-child:focus[aria-pressed=true]').count(), 1, 'the focus has left the pile');
    await assertInSight(page.locator('#chooser :focus, #inspector .move'));
    await page.keyboard.press('Escape');
    assert.equal(await page.locator('#chooser .tile:last-child:focus[aria-pressed=false]').count(), 1, 'the focus has left the pile');
  }

  const card = await pile.last().getAttribute('data-key');
  const step = await stepOf(page);
  for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await settle(page, step);
  assert.equal(await page.locator('.hand .tile').last().getAttribute('data-key'), card);
});

test('abilities that wait are offered side by side, however long their text', async (t) => {
  const arrivals = [SEARCH, LOOK].map((text) => text.replace(/【ACT】 (.)/, (_, first) => `【AUTO】 When this card is placed on the stage from your hand, ${first.toLowerCase()}`));
  const set = { cards: cards.map((card) => ({ ...card, text: [...arrivals, ANY_NUMBER].join('\n') })), decks };
  const scene = await dealScene(harness, 'combat', { setup: { cards: set, decks: [{ name: 'Keepers' }] } });
  const page = await visit(harness, t, (await scene.playUntil(({ prompt }) => prompt.topic === 'order')).url);
  assert.equal(await page.locator('#buttons .move').count(), arrivals.length);
  for (const size of SIZES) {
    await resize(page, size);
    await assertInSight(page.locator('#buttons .move, .plate'));
  }
});

test('markers lie under their character, and memory is a pile', async (t) => {
  const [page, other] = await begin(t, DESKTOP);
  await use(page, 3);
  await use(page, 3);
  await assertToldNothing(other);
  for (const seat of [page, other]) {
    assert.equal(await seat.locator('.slot:has([data-place="1.stage.2"]) .tucked .count').textContent(), '2');
  }
  await page.locator('.tucked .tile').click();
  assert.equal(await page.locator('#chooser .back').count(), 2);

  await use(page, 4);
  assert.equal(await page.locator('.tucked').count(), 0);
  assert.equal(await page.locator('[data-zone="1.memory.0"] .count').textContent(), '1');
  assert.ok(await page.locator('#felt').evaluate((felt) => felt.scrollHeight <= felt.clientHeight), 'the board does not fit');
});
