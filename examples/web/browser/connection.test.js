// Play through proxies, and over connections that fail.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { LAPTOP, PHONE, startHarness } from './harness.js';
import { button, caughtUp, dealForTwo, move, verb, watchMoves } from './people.js';
import { call, settle } from './player.js';
import { freeHost, startLine, startNginx } from './proxies.js';

const [nginxHost, lineHost] = [await freeHost(), await freeHost()];
const harness = await startHarness('-seed', '1', '-host', nginxHost, '-host', lineHost);
after(harness.stop);

const warning = (page) => page.getByText('The connection is lost');

async function endTurn(page) {
  await settle(page);
  await move(page, verb(page, 'end-turn'));
}

test('two people play through nginx with its defaults', async (t) => {
  await startNginx(t, nginxHost, harness.address);
  const first = await harness.open(t, { url: `http://${nginxHost}/`, viewport: LAPTOP });
  const link = await dealForTwo(first, 'soulreaper');
  // Each reconnection brings the page up to date, which would hide a stream that is held back.
  let streams = 0;
  const prepare = (page) => page.on('request', (request) => { streams += request.url().endsWith('/steps'); });
  const second = await harness.open(t, { url: link, viewport: PHONE, prepare });
  await caughtUp(second);
  for (const page of [first, second, first, second]) await endTurn(page);
  await settle(first);
  assert.equal((await call(first, 'view')).view.turn, 5);
  assert.equal(streams, 1);
});

test('two people play on after a connection stalls', async (t) => {
  const line = await startLine(t, lineHost, harness.address);
  const first = await harness.open(t, { viewport: LAPTOP });
  const link = new URL(await dealForTwo(first, 'soulreaper'));
  link.host = lineHost;
  const second = await harness.open(t, { url: link.href, viewport: PHONE });
  // The page waits out a silence on each dead connection, so the test winds its clock on.
  await second.clock.install();
  await second.reload();
  const windUntil = async (done) => {
    for (let tries = 0; !(await done()); tries++) {
      assert.ok(tries < 100, 'the page waits for ever');
      await second.clock.fastForward(8000);
      await second.waitForEvent('response', { timeout: 1000 }).catch(() => {});
    }
  };
  const asked = second.locator('#table[data-state=asked]');
  const backAndAsked = async () => await asked.isVisible() && warning(second).isHidden();
  await caughtUp(second);

  // While it waits for the other seat.
  line.stall();
  await endTurn(first);
  await windUntil(() => warning(second).isVisible());
  line.recover();
  await windUntil(backAndAsked);

  // While it sends a move.
  line.stall();
  await verb(second, 'end-turn').click();
  await windUntil(async () => await asked.isVisible() && warning(second).isVisible());
  line.recover();
  await windUntil(backAndAsked);
  assert.equal(await second.locator('.trouble').count(), 0);
  await verb(second, 'end-turn').click();
  await settle(first);
  assert.equal((await call(first, 'view')).view.turn, 3);
});

test('a table opens though each of its requests fails once', async (t) => {
  const link = await dealForTwo(await harness.open(t), 'soulreaper');
  const failed = new Set();
  const prepare = (page) => page.route(/\/api\/|\/feed\.js/, (route) => {
    const request = route.request();
    const kind = request.postDataJSON()?.method ?? request.url();
    if (failed.has(kind)) return route.continue();
    failed.add(kind);
    return failed.size % 2 ? route.abort() : route.fulfill({ status: 502, body: '<h1>Bad Gateway</h1>' });
  });
  const page = await harness.open(t, { url: link, viewport: PHONE, prepare });
  await page.waitForResponse((response) => response.url().endsWith('/steps') && response.ok());
  await warning(page).waitFor({ state: 'hidden' });
  await page.locator('#table[data-state=waiting]').waitFor();
  assert.ok(['ruleset', 'view', 'log'].every((method) => failed.has(method)));
  assert.ok(await page.locator('#closed').isHidden());
});

test('a move that cannot be sent leaves no warning once the server is back', async (t) => {
  const page = await harness.open(t, { viewport: LAPTOP });
  await dealForTwo(page, 'soulreaper');
  await page.route('**/api/**', (route) => route.abort());
  await verb(page, 'end-turn').click();
  await warning(page).waitFor();
  const sent = watchMoves(page);
  await page.unrouteAll();
  await warning(page).waitFor({ state: 'hidden' });
  assert.equal(await page.locator('.trouble').count(), 0);
  assert.deepEqual(sent, []);
  await endTurn(page);
});

test('ten clicks on Next move go ten moves on, however slow the replies', async (t) => {
  const first = await harness.open(t, { viewport: PHONE });
  const second = await harness.open(t, { url: await dealForTwo(first, 'soulreaper') });
  for (let turn = 0; turn < 12; turn++) {
    const page = [first, second][turn % 2];
    await call(page, 'apply', { step: (await call(page, 'view')).step, action: { verb: 'end-turn' } });
  }
  await call(second, 'concede');
  await button(first, 'Watch the replay').click();
  await first.getByText('The opening').waitFor();

  let release;
  const held = new Promise((resolve) => { release = resolve; });
  await first.route('**/rpc', (route) => held.then(() => route.continue()));
  await button(first, 'Next move').click({ clickCount: 10 });
  release();
  await first.getByText('Move 10 of 13').waitFor();
  assert.equal(await first.getByRole('slider').inputValue(), '10');
});
