// Keeps a copy of what one link may know of its match, as the server pushes steps.

import { ApiError, connect, NO_MATCH, RETRY_MILLIS, SILENCE_MILLIS, Unreachable } from '../api.js';

/** The methods whose results or refusals have words. */
const WORDED = new Set(['view', 'log', 'replay', 'why', 'apply', 'undo', 'concede']);

export class Feed {
  /** The latest result of "view", and the whole log up to it. */
  snapshot;
  entries = [];

  #path;
  #call;
  #listener;
  #logStep = 0;
  #syncing = Promise.resolve();
  #stream;
  /** Runs out when an open stream has been silent too long, or it is time to reconnect. */
  #timer;

  /** The wording is the protocol's. The listener has `updated(newEntries)`, `connected(bool)` and `closed(error)`. */
  constructor(path, wording, listener) {
    const call = connect(`${path}/rpc`);
    this.#path = path;
    this.#listener = listener;
    this.#call = (method, params) => call(method, { ...params, ...(WORDED.has(method) && wording) });
  }

  /** It can be called again if it fails. */
  async start() {
    await this.#sync();
    // A browser has only six connections to a host, so a hidden tab gives its own up.
    document.addEventListener('visibilitychange', () => this.#listen());
    addEventListener('online', () => this.#listen());
    this.#listen();
  }

  /** Calls the protocol. If there is no answer, the feed reconnects. */
  async call(method, params) {
    try {
      return await this.#call(method, params);
    } catch (error) {
      if (error instanceof Unreachable || error.code === NO_MATCH) this.#lost(error);
      throw error;
    }
  }

  #listen() {
    this.#hangUp();
    if (document.hidden) return;
    const stream = new EventSource(`${this.#path}/steps`);
    stream.onmessage = async ({ data }) => {
      this.#expectWord();
      if (await this.reach(Number(data)) && stream.readyState === EventSource.OPEN) this.#listener.connected(true);
    };
    stream.addEventListener('heartbeat', () => this.#expectWord());
    stream.onerror = () => this.#lost();
    this.#stream = stream;
    this.#expectWord();
  }

  #expectWord() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lost(), SILENCE_MILLIS);
  }

  #hangUp() {
    this.#stream?.close();
    clearTimeout(this.#timer);
  }

  #lost(error) {
    this.#hangUp();
    if (error?.code === NO_MATCH) return this.#listener.closed(error);
    this.#listener.connected(false);
    // A stream does not say why it failed, so a request comes first, to learn if the match is still open.
    this.#timer = setTimeout(async () => await this.reach(Infinity) && this.#listen(), RETRY_MILLIS);
  }

  /** Brings the copy up to date, unless it has come as far as a step. Resolves to false if the connection is lost. */
  reach(step) {
    const catchUp = async () => {
      try {
        if (this.snapshot.step < step) await this.#sync();
        return true;
      } catch (error) {
        if (error instanceof ApiError) this.#lost(error);
        else reportError(error);
        return false;
      }
    };
    this.#syncing = this.#syncing.then(catchUp);
    return this.#syncing;
  }

  async #sync() {
    const [snapshot, log] = await Promise.all([this.#call('view'), this.#call('log', { since: this.#logStep })]);
    // A move may fall between the two replies. A log that is ahead is cut short below.
    if (log.step < snapshot.step) return this.#sync();
    const fresh = (log.entries ?? []).filter(({ step }) => step <= snapshot.step);
    const first = !this.snapshot;
    this.entries = [...this.entries.filter(({ step }) => step <= log.kept), ...fresh];
    this.#logStep = snapshot.step;
    this.snapshot = snapshot;
    this.#listener.updated(first ? [] : fresh);
  }
}
