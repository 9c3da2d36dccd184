// Starts the real server and a real Chromium, and opens pages that are watched for faults.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 375, height: 740 };

// Without a GPU, painting is most of a test's time.
const QUICK = { deviceScaleFactor: 0.5, reducedMotion: 'reduce' };

async function startServer(folder, flags) {
  const program = join(folder, 'web');
  execFileSync('go', ['build', '-o', program, '.'], { cwd: fileURLToPath(new URL('..', import.meta.url)), stdio: 'inherit' });
  const server = spawn(program, ['-pace', '0', '-wisps', ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  process.on('exit', () => server.kill());
  const [line] = await once(createInterface(server.stdout), 'line');
  return { server, address: line.match(/http:\S+/)[0] };
}

/** Takes any more flags for the server. */
export async function startHarness(...flags) {
  const folder = mkdtempSync(join(tmpdir(), 'souls-web-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-gpu', '--disable-quic'],
  });
  const { server, address } = await startServer(folder, flags);

  return {
    address,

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
      page.on('request', (request) => /^http/.test(request.url()) && !request.url().startsWith(address) && faults.push(request.url()));
      t.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
      });
      await prepare?.(page);
      await page.goto(url);
      return page;
    },

    async stop() {
      server.kill();
      await browser.close();
    },
  };
}
