// Starts the real server and a real Chromium, and opens pages that are watched for faults.

import assert from 'node:assert/strict';
import { chromium } from 'playwright-core';
import { programPath, startServer } from './server.js';

export const DESKTOP = { width: 1440, height: 900 };
export const LAPTOP = { width: 1280, height: 720 };
export const PHONE = { width: 390, height: 720 };
export const SIZES = [DESKTOP, LAPTOP, PHONE];

// Without a GPU, painting is most of a test's time.
const QUICK = { deviceScaleFactor: 0.5, reducedMotion: 'reduce' };

/** Takes any more flags for the server. */
export async function startHarness(...flags) {
  const server = await startServer(...flags);
  const { address } = server;
  const browser = await chromium.launch({
    executablePath: programPath(process.env.CHROMIUM ?? 'chromium'),
    args: ['--disable-gpu', '--disable-quic'],
  });

  return {
    address,
    server,

    /**
     * Opens a page in a browser profile of its own, until test t ends. The test fails
     * if the page throws, breaks its content policy, or asks another host for anything.
     */
    async open(t, { url = address, prepare, ...options } = {}) {
      const context = await browser.newContext({ ...QUICK, viewport: DESKTOP, ...options });
      const page = await context.newPage();
      const faults = [];
      page.setDefaultTimeout(60_000);
      page.on('pageerror', (error) => faults.push(error.stack));
      page.on('console', (message) => /Content.Security.Policy|Trusted/.test(message.text()) && faults.push(message.text()));
      page.on('request', (request) => /^http/.test(request.url()) && new URL(request.url()).host !== new URL(url).host && faults.push(request.url()));
      t.after(async () => {
        await page.unrouteAll({ behavior: 'ignoreErrors' });
        await context.close();
        assert.deepEqual(faults, []);
      });
      await prepare?.(page);
      await page.goto(url);
      return page;
    },

    async stop() {
      await browser.close();
      await server.kill();
    },
  };
}
