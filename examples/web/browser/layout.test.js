// What must be in sight, whatever the size of the window.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PHONE, SIZES, startHarness } from './harness.js';
import { assertInSight, cardsOf, dealScene, GAMES, resize, spotAt, visit } from './scenes.js';

const harness = await startHarness('-seed', '1');
after(harness.stop);

const WINDOWS = [...SIZES.toReversed(), { width: 1280, height: 800 }, { width: 1366, height: 768 }, { width: 820, height: 1100 }];

const SMALLEST_TEXT = 9;

const TABLES = [...GAMES.map((game) => [game, 2]), ['soulreaper', 4], ['battleofsouls', 4], ['battleofsouls', 10]];

for (const [game, seats] of TABLES) {
  test(`${game} for ${seats} shows every seat's score, the fight and the question`, async (t) => {
    const scene = await dealScene(harness, game, { seats });
    const { url, view } = await scene.playUntil(({ view: { turn, fight } }) => turn > seats && fight?.defender.slot);
    const page = await visit(harness, t, url, { viewport: PHONE });

    for (const size of WINDOWS) {
      await resize(page, size);
      assert.equal(await page.locator('.plate').count(), seats);
      await assertInSight(page.locator('.plate :is(.gauge b, .counters b):visible'));
      assert.equal(await page.locator('.plate:has(b:visible)').count(), seats);
      await assertInSight(page.locator('.fighter, #prompt strong, #buttons .move'));
      await assertInSight(spotAt(page, view.fight.defender));
      if (seats === 2) await assertInSight(page.locator('.centre .slot > .tile, .hand .tile:first-child'));

      const type = await spotAt(page, view.fight.defender).locator('.name, .stats b').evaluateAll((all) => all.map((text) => parseFloat(getComputedStyle(text).fontSize)));
      assert.ok(type.length > 1 && Math.min(...type) >= SMALLEST_TEXT, `the defender has text of ${type} pixels`);
      assert.deepEqual(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth - innerWidth]), [0, 0], 'the page scrolls');
    }
  });
}

test('five fighters stay in one row', async (t) => {
  const scene = await dealScene(harness, 'battleofsouls');
  const page = await visit(harness, t, scene.linkOf(1));
  for (const size of WINDOWS) {
    await resize(page, size);
    const tops = await page.locator('[data-place^="1.fighters."]').evaluateAll((slots) => slots.map((slot) => slot.getBoundingClientRect().top));
    assert.deepEqual(tops, Array(5).fill(tops[0]), `${size.width} pixels wide`);
  }
});

test('each card of a level-up is large enough to touch', async (t) => {
  const scene = await dealScene(harness, 'combat');
  const moment = await scene.playUntil(({ prompt }) => prompt.topic === 'level-up');
  const page = await visit(harness, t, moment.url);
  const choices = page.locator('#chooser .playable');
  for (const size of SIZES) {
    await resize(page, size);
    const offered = await choices.evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.key));
    assert.deepEqual(new Set(offered), new Set(cardsOf(moment, moment.seat, 'clock').slice(0, 7).map(({ card }) => card)));
    await assertInSight(choices);
    for (const choice of await choices.all()) assert.ok((await choice.boundingBox()).width >= 44);
  }

  const card = await choices.last().getAttribute('data-key');
  await choices.last().click();
  await assertInSight(page.locator('#inspector .move'));
  await page.locator('#inspector .move').click();
  await page.locator(`#table:not([data-step="${moment.step}"])`).waitFor();
  assert.deepEqual(cardsOf(await scene.call(moment.seat, 'view'), moment.seat, 'level').map((each) => each.card), [card]);
});
