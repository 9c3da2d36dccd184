// Builds and runs the real server.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** Finds a program on the PATH, or where Debian keeps servers. */
export const programPath = (name) =>
  execFileSync('which', [name], { encoding: 'utf8', env: { PATH: `${process.env.PATH}:/usr/sbin` } }).trim();

/** Makes a folder that lasts as long as the tests. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'souls-web-'));
  process.on('exit', () => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** Takes any more flags for the server. */
export async function startServer(...flags) {
  const folder = tempFolder();
  const program = join(folder, 'web');
  execFileSync('go', ['build', '-o', program, '.'], { cwd: fileURLToPath(new URL('..', import.meta.url)), stdio: 'inherit' });
  let child;
  let exited;
  process.prependListener('exit', () => child.kill('SIGKILL'));

  /** Runs the same command each time, and resolves to the address that it prints. */
  async function start() {
    child = spawn(program, ['-pace', '0', '-wisps', '-data', join(folder, 'data'), ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
    exited = once(child, 'exit');
    for await (const line of createInterface(child.stdout)) return line.match(/http:\S+/)[0];
    throw new Error('the server did not start');
  }

  /** Gives the server no chance to tidy up. */
  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }

  return { address: await start(), start, kill };
}
