// One whole game in Firefox. Playwright drives only a build of its own, so this uses Puppeteer.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { LAPTOP } from './harness.js';
import { playOut } from './player.js';
import { programPath, startServer } from './server.js';

const PATIENCE = 180_000;

test('a game is dealt and played to its end by clicks, in Firefox', async (t) => {
  const server = await startServer('-seed', '1');
  t.after(server.kill);
  const executablePath = programPath(process.env.FIREFOX ?? 'firefox-esr');
  const extraPrefsFirefox = { 'ui.prefersReducedMotion': 1, 'intl.accept_languages': 'en' };
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, extraPrefsFirefox, defaultViewport: LAPTOP, timeout: PATIENCE });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));

  await page.goto(server.address);
  await page.waitForSelector('#deal:enabled');
  await page.click('.game:has([value=combat])');
  await page.type('[aria-label="Seat 1 name"]', 'Ann');
  await Promise.all([page.waitForNavigation(), page.click('#deal')]);
  await page.waitForSelector('#table[data-step]');
  const decisions = await playOut(page);
  t.diagnostic(`${decisions} decisions`);
  assert.ok(decisions > 0);
  assert.match(await page.$eval('.outcome', ({ textContent }) => textContent), /Victory|Defeat/);

  await page.goto(server.address);
  await page.waitForSelector('#deal:enabled');
  assert.match(await page.$eval('#tables', ({ textContent }) => textContent), /Combat.*Finished.*Ann/);
  assert.equal(await page.$eval('[aria-label="Seat 1 name"]', ({ value }) => value), 'Ann');
  assert.deepEqual(faults, []);
});
