// No move is made, or left standing, that the person did not mean.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { LAPTOP, PHONE, SIZES, startHarness } from './harness.js';
import { button, caughtUp, dealForTwo, move, verb, watchMoves } from './people.js';
import { call, choose, settle, stepOf } from './player.js';

const harness = await startHarness('-seed', '1');
after(harness.stop);

const ANY_NUMBER = '【CONT】 You can put any number of cards with the same card name as this card into your deck.';

/** Returns seat 1's page in its first main phase, and seat 2's. Every card is a character that costs nothing. */
async function mainPhase(t, options, ability = '') {
  const cards = [{ id: 'extra', name: 'Extra', type: 'character', power: 1000, text: `${ANY_NUMBER}\n${ability}`.trim() }];
  const buffer = Buffer.from(JSON.stringify({ cards, decks: [{ name: 'Extras', cards: { extra: 50 } }] }));
  const page = await harness.open(t, options);
  await choose(page, 'combat', ['person', 'person']);
  await page.locator('#card-set').setInputFiles({ name: 'extras.json', mimeType: 'application/json', buffer });
  const other = await harness.open(t, { url: await dealForTwo(page, 'combat', 'Extras') });
  for (const seat of [page, other, page]) {
    await settle(seat);
    await move(seat, verb(seat, 'pass'));
  }
  return [page, other];
}

const inHand = (page) => page.locator('.hand .playable').last();
const slot = (page, n) => page.locator(`#felt [data-place="1.stage.${n}"]`);
const playTo = (page, n) => move(page, inHand(page), page.locator('.move:visible').filter({ hasText: `in slot ${n}` }));

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

for (const viewport of SIZES) {
  test(`a double click makes one move, ${viewport.width} pixels wide`, async (t) => {
    const [page] = await mainPhase(t, { viewport });
    await playTo(page, 2);
    const sent = watchMoves(page);
    await move(page, page.locator('#buttons .move'));
    // The second click comes once another button is there to take it.
    await page.mouse.move(...await centreOf(page.locator('#buttons .move').last()));
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await caughtUp(page);
    assert.equal(sent.length, 1);
    await move(page, page.locator('#buttons .move').last());
    assert.equal(sent.length, 2);
  });

  test(`a click on a character asks before it is replaced, ${viewport.width} pixels wide`, async (t) => {
    const [page] = await mainPhase(t, { viewport });
    await move(page, inHand(page), slot(page, 2)); // an empty slot needs no question
    const sent = watchMoves(page);
    await inHand(page).click();
    await slot(page, 2).click();
    assert.match(await page.locator('#inspector').innerText(), /Stage · slot 2/);
    assert.match(await page.locator('#inspector .move').innerText(), /in place of Extra/);
    assert.deepEqual(sent, []);
    await move(page, page.locator('#inspector .move'));
    assert.deepEqual(sent, ['play']);
  });
}

test('a key that is held makes one move, or takes one back', async (t) => {
  const [page] = await mainPhase(t, { viewport: LAPTOP });
  await playTo(page, 2);
  const sent = watchMoves(page);
  const hold = async (key) => {
    const step = await stepOf(page);
    await page.keyboard.down(key);
    await settle(page, step);
    await page.locator('#buttons .move').last().focus();
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await caughtUp(page);
  };
  await page.locator('#buttons .move').focus();
  await hold('Enter');
  await hold('u');
  assert.deepEqual(sent.slice(1), ['undo']);
});

test('a greyed Undo says why', async (t) => {
  const page = await harness.open(t, { viewport: PHONE });
  await dealForTwo(page, 'soulreaper');
  await button(page, 'Undo').click({ force: true });
  await page.getByText('You have made no move to undo').waitFor();
  await move(page, verb(page, 'draw'));
  assert.ok(await button(page, 'Undo').isDisabled());
  await page.keyboard.press('u');
  await page.getByText('it led to a roll, a shuffle or a card being seen').waitFor();
});

/** Ends the main phase, has the page pass the climax phase, and presses Undo. Returns what the page sent. */
async function undoAfterPass(page) {
  await playTo(page, 2);
  await button(page, 'Help').click();
  await page.getByLabel('Pass for me').check();
  await button(page, 'Close').click();
  const sent = watchMoves(page);
  await page.locator('#buttons .move').click();
  await page.getByText('Which character attacks').waitFor();
  assert.equal(sent.at(-1), 'pass');
  await move(page, button(page, 'Undo'));
  return sent.slice(2);
}

test('Undo takes back one’s own move, past the page’s pass', async (t) => {
  const [page] = await mainPhase(t, { viewport: LAPTOP }, '【AUTO】 At the beginning of your climax phase, this card gets +500 power until end of turn.');
  assert.deepEqual(await undoAfterPass(page), ['undo', 'undo']);
  assert.equal((await call(page, 'view')).prompt.topic, 'main');
  assert.equal(await slot(page, 2).locator('.front').count(), 1);
});

test('Undo says why one’s own move stands, behind the page’s pass', async (t) => {
  const [page] = await mainPhase(t, { viewport: PHONE }, '【AUTO】 At the beginning of your climax phase, draw a card.');
  assert.deepEqual(await undoAfterPass(page), ['undo', 'pass']);
  await page.getByText('it led to a roll, a shuffle or a card being seen').waitFor();
  assert.equal((await call(page, 'view')).prompt.topic, 'attack');
});
