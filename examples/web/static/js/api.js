// Calls the server. docs/web.md lists its routes, and docs/protocol.md the methods.

import { say } from './language.js';

/** The protocol's error codes that the pages act on. */
export const STALE = 2;
export const NO_MATCH = 6;

/** After so long with no word from the server, a connection counts as lost. */
export const SILENCE_MILLIS = 15_000;
export const RETRY_MILLIS = 1000;

/** The slowest upload that is waited for, in characters a millisecond. */
const SLOWEST_UPLOAD = 100;

/** A refusal by the server. */
export class ApiError extends Error {
  constructor({ code, message, data = {} }) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

/** A request that got no answer. It may still have been carried out. */
export class Unreachable extends ApiError {
  constructor() {
    super({ message: say('the server cannot be reached') });
  }
}

/** Gets a path or, given a body of JSON text, posts to it. */
export async function request(path, body, method = body === undefined ? 'GET' : 'POST') {
  const reply = await exchange(path, { method, body, headers: { 'Content-Type': 'application/json' } }).catch(() => {
    throw new Unreachable();
  });
  if (reply.error) throw new ApiError(reply.error);
  return reply;
}

/** Gives up after a silence, and not after a fixed time, which a long log on a slow line would pass. */
async function exchange(path, options) {
  const stop = new AbortController();
  let timer;
  const waitFor = (millis) => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), millis);
  };
  const transform = (chunk, out) => {
    waitFor(SILENCE_MILLIS);
    out.enqueue(chunk);
  };
  try {
    waitFor(SILENCE_MILLIS + (options.body?.length ?? 0) / SLOWEST_UPLOAD);
    const response = await fetch(path, { ...options, signal: stop.signal });
    if (response.status === 413 && response.headers.get('Content-Type') !== 'application/json') {
      return { error: { message: say('that is too large for the proxy in front of the server') } };
    }
    return await new Response(response.body.pipeThrough(new TransformStream({ transform }))).json();
  } finally {
    clearTimeout(timer);
  }
}

/** Returns a function that calls the protocol's methods at a path. */
export const connect = (path) => async (method, params = {}) =>
  (await request(path, JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }))).result;

/** Tries until the server answers, and calls onUnreachable each time that it does not. */
export async function persistently(attempt, onUnreachable = () => {}) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      onUnreachable(error);
      await new Promise((resolve) => { setTimeout(resolve, RETRY_MILLIS); });
    }
  }
}
