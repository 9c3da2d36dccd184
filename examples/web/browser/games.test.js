// Whole games, played by clicks.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { DESKTOP, PHONE, startHarness } from './harness.js';
import { caughtUp } from './people.js';
import { call, decide, playOut, settle, start } from './player.js';

const harness = await startHarness('-seed', '1');
after(harness.stop);

async function assertDrawnWhole(page) {
  const { view } = await call(page, 'view');
  const drawn = await page.locator('#felt [data-zone]').evaluateAll((pieces) => pieces.map(({ dataset }) => dataset.zone));
  const missing = view.zones.filter(({ seat, zone }) => !drawn.includes(`${seat}.${zone}.0`));
  // Markers are drawn under their characters, so with none there is nothing to draw.
  assert.deepEqual(missing.filter(({ zone, cards }) => cards || zone !== 'markers'), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'the page scrolls sideways');
}

const GAMES = [
  ['soulreaper', DESKTOP, 2],
  ['battleofsouls', DESKTOP, 2],
  ['codex', DESKTOP, 2],
  ['combat', DESKTOP, 2],
  // The page has no layout for this one.
  ['wisps', PHONE, 3],
];

for (const [game, viewport, seats] of GAMES) {
  test(`${game} is played to its end by clicks, ${viewport.width} pixels wide`, async (t) => {
    const page = await harness.open(t, { viewport });
    await start(page, game, ['person', ...Array(seats - 1).fill('easy')]);
    const decisions = await playOut(page);
    t.diagnostic(`${decisions} decisions`);

    const [{ result }, { entries }] = [await call(page, 'view'), await call(page, 'log', { you: true })];
    assert.ok(decisions > 0);
    assert.notEqual(result.rule, 'concede');
    assert.equal(await page.locator('.outcome').textContent(), result.winner === 1 ? 'Victory' : 'Defeat');
    assert.deepEqual(await page.locator('#log li span').allTextContents(), entries.map(({ text }) => text).reverse());
    assert.deepEqual(await page.evaluate(() => [...document.querySelectorAll('#log a')]
      .filter(({ hash }) => !document.getElementById(decodeURIComponent(hash.slice(1)))).map(({ hash }) => hash)), [], 'links to no rule');

    for (const size of [DESKTOP, PHONE]) {
      await page.setViewportSize(size);
      await assertDrawnWhole(page);
    }
  });
}

test('combat is played at phone width, and an attack shows its chance of a cancel', async (t) => {
  const page = await harness.open(t, { viewport: PHONE });
  await start(page, 'combat', ['person', 'person']);
  // Both seats' moves are made here, so nothing can end the game before an attack.
  const other = await harness.open(t, { url: await page.getByLabel('Seat 2 link').inputValue(), viewport: PHONE });
  await page.getByRole('button', { name: 'Close' }).click();
  const leftOf = async (place) => (await page.locator(`[data-place="${place}"]`).boundingBox()).x;
  assert.equal(await leftOf('1.stage.1'), await leftOf('2.stage.3'), 'slot 1 faces slot 3');

  for (;;) {
    const asked = [page, other][(await call(page, 'view')).prompt.seat - 1];
    await caughtUp(asked);
    const attack = (await call(asked, 'view')).legal.find(({ action }) => ['frontal', 'side', 'direct'].includes(action.verb));
    if (attack) {
      const { seat, zone, slot } = attack.action.from;
      await asked.locator(`#felt [data-place="${seat}.${zone}.${slot}"]`).click();
      assert.match(attack.note, /%/);
      assert.ok((await asked.locator('#inspector .move .note').allTextContents()).includes(attack.note));
      return;
    }
    await settle(asked, await decide(asked), ['asked', 'waiting']);
  }
});

test('a layout that leaves out zones and slots still has them drawn', async (t) => {
  const body = `export const combat = { centre: () => [[{ zone: 'stage', as: 'slots', slots: [2] }, { zone: 'gone', as: 'row' }]] };`;
  const prepare = (page) => page.route('**/layouts/combat.js', (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  const page = await harness.open(t, { prepare });
  await start(page, 'combat');
  await assertDrawnWhole(page);
  const slots = await page.locator('[data-place^="1.stage."]').evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.place));
  assert.deepEqual(slots, [2, 1, 3, 4, 5].map((slot) => `1.stage.${slot}`));
});
