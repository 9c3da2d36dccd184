// What may stand between a browser and the server: nginx, and a line that stalls.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { programPath, tempFolder } from './server.js';

/** Resolves to a "host:port" on loopback that nothing listens on. */
export async function freeHost() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return `127.0.0.1:${port}`;
}

/** Runs nginx at a host until test t ends. Only where it keeps its files differs from its defaults. */
export async function startNginx(t, host, upstream) {
  const folder = tempFolder();
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(join(folder, 'nginx.conf'), `
    daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${paths.join(' ')} server { listen ${host}; location / { proxy_pass ${upstream}; } } }`);
  const nginx = spawn(programPath('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  t.after(() => nginx.kill());
  while (!(await fetch(`http://${host}/icon.svg`).catch(() => false))) {
    if (nginx.exitCode !== null) throw new Error('nginx did not start');
    await sleep(50);
  }
}

/**
 * Carries connections from a host to the server until test t ends. After `stall()` they
 * stay open and carry nothing, for good. After `recover()` new ones work.
 */
export async function startLine(t, host, upstream) {
  const sockets = [];
  let stalled = false;
  const keep = (socket) => sockets.push(socket.on('error', () => {}));
  const line = createServer((near) => {
    keep(near);
    if (stalled) return;
    const far = connect(new URL(upstream).port, '127.0.0.1');
    keep(far);
    near.pipe(far).pipe(near);
  }).listen(host.split(':')[1], '127.0.0.1');
  await once(line, 'listening');
  t.after(() => {
    line.close();
    for (const socket of sockets) socket.destroy();
  });
  return {
    stall() {
      stalled = true;
      for (const socket of sockets) socket.unpipe();
    },
    recover() { stalled = false; },
  };
}
