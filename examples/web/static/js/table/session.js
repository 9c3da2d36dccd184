// One person's time at a table: what is shown, and what they can do about it.
// The drawing modules read a session and call its methods; they keep no state.

import { ApiError, STALE, Unreachable } from '../api.js';
import { download } from '../files.js';
import { language, say } from '../language.js';
import { arrange } from '../layouts/arrange.js';
import { Feed } from './feed.js';
import { Moves } from './moves.js';
import { cardAt, isPile, isStill } from './places.js';
import { Selection } from './selection.js';
import { whyNoUndo } from './undo.js';

export class Session {
  selection = new Selection();
  /** The card under the pointer, and the move under it. */
  preview;
  pointed;
  /** What the bot would do now: its `offer`, `value` and `lines`. It is empty while the bot thinks. */
  suggestion;
  /** The result of "replay" that is shown in place of the present, if any. */
  replay;
  /** The move of the replay that was last asked for, which may not have arrived yet. */
  replayAt;
  reveal = true;
  /** The last refusal, until the person tries something else. */
  refusal;
  online = true;
  busy = false;

  #feed;
  #page;
  /** The snapshot that the page last passed at, so that a refused pass is not tried for ever. */
  #passedAt;
  #fetchingReplay = false;

  /** The page has `draw()`, `animate(entries)` and `close(error)`. */
  constructor({ path, seating, catalog, page }) {
    Object.assign(this, seating, { catalog, mat: arrange(catalog.layout, catalog.ruleset.zones) });
    // A quick pass would tell another person that there was no other move.
    this.autoPass = seating.players?.filter((player) => player === 'person').length === 1;
    this.#page = page;
    this.#feed = new Feed(path, { language, names: seating.names, you: seating.seat > 0 }, {
      updated: (entries) => this.#updated(entries),
      connected: (online) => online !== this.online && this.set({ online }),
      closed: page.close,
    });
  }

  start() { return this.#feed.start(); }

  get snapshot() { return this.#feed.snapshot; }
  get view() { return (this.replay ?? this.snapshot).view; }
  get result() { return (this.replay ?? this.snapshot).result; }
  /** Who won and why or, while the game runs, why this seat is out. */
  get outcome() { return (this.replay ?? this.snapshot).outcome; }
  get entries() { return this.replay ? (this.replay.entries ?? []) : this.#feed.entries; }
  get prompt() { return this.replay ? { seat: 0 } : this.snapshot.prompt; }
  /** Whether this link has a seat that is still in a running game. */
  get playing() { return this.seat > 0 && !this.snapshot.result && !this.snapshot.view.seats[this.seat - 1].out; }

  nameOf(seat) { return this.names?.[seat - 1] || say('Seat {seat}', { seat }); }

  set(changes) {
    Object.assign(this, changes);
    this.#page.draw();
  }

  #updated(entries) {
    this.moves = new Moves(this.snapshot.view, this.snapshot.legal, this.catalog.layout.mutual);
    this.selection.follow(this.view);
    const stillReading = !this.prompt.source && isStill(this.view, this.preview);
    this.set({ pointed: undefined, suggestion: undefined, preview: stillReading ? this.preview : undefined });
    this.#page.animate(entries);
    this.#askWhy();
    this.#passIfForced();
  }

  /** Whether the page is to pass for the person, who has no other move. */
  get #passesNow() {
    const [only, other] = this.moves.all;
    return this.autoPass && only?.action.verb === 'pass' && !other;
  }

  #passIfForced() {
    if (!this.#passesNow || this.busy || this.#passedAt === this.snapshot) return;
    this.#passedAt = this.snapshot;
    this.#whileBusy(() => this.#change('apply', { step: this.snapshot.step, action: this.moves.all[0].action }));
  }

  async #askWhy() {
    const { selection, snapshot } = this;
    const { spot } = selection;
    if (!this.playing || !spot?.place.zone || this.moves.at(spot).length > 0) return;
    if (isPile(spot) && this.moves.spotsIn(spot.place).length > 0) return;
    const verdict = await this.#read('why', { place: spot.place });
    if (selection.spot !== spot || this.snapshot !== snapshot) return;
    selection.verdict = verdict;
    this.set({});
  }

  click(spot) {
    const offer = this.selection.click(spot, this.moves, Boolean(cardAt(this.view, spot.place)));
    if (offer) return this.play(offer);
    this.set({ pointed: undefined, refusal: undefined });
    this.#askWhy();
  }

  deselect() {
    this.selection.clear();
    this.set({ pointed: undefined, preview: undefined });
  }

  setAutoPass(autoPass) {
    this.set({ autoPass });
    this.#passIfForced();
  }

  play({ action }) {
    if (this.busy) return;
    this.selection.clear();
    this.preview = undefined;
    this.#attempt(() => this.#change('apply', { step: this.snapshot.step, action }));
  }

  /** Asks what the bot would do, and makes no move. */
  async suggest() {
    const { snapshot, moves } = this;
    if (this.suggestion || moves.all.length === 0) return;
    this.set({ suggestion: {}, refusal: undefined });
    const reply = await this.#read('hint', { step: snapshot.step });
    const best = reply?.actions[0];
    if (this.snapshot === snapshot) this.set({ suggestion: best && { ...best, offer: moves.find(best.action) } });
  }

  concede() { this.#attempt(() => this.#change('concede')); }

  /** Takes back the person's own move, and with it the passes that the page has made since. */
  undo() {
    if (this.busy) return;
    this.#attempt(async () => {
      let undone;
      do {
        const { step, 'no-undo': bar } = this.snapshot;
        if (bar) throw new ApiError({ message: whyNoUndo(bar) });
        undone = await this.#change('undo', { step });
      } while (undone && this.#passesNow);
    });
  }

  #attempt(work) {
    this.refusal = undefined;
    this.#whileBusy(work);
  }

  async #whileBusy(work) {
    this.set({ busy: true });
    await work().catch((error) => this.#refused(error));
    this.busy = false;
    this.#passIfForced();
    this.set({});
  }

  /** Resolves to whether the change was made and is shown. It is not made if the match has moved on. */
  async #change(method, params) {
    try {
      return await this.#feed.reach((await this.#feed.call(method, params)).step);
    } catch (error) {
      if (error.code !== STALE) throw error;
      await this.#feed.reach(error.data.step);
      return false;
    }
  }

  /** The feed has its own warning for a lost connection, which goes when that is back. A request that came too late needs none. */
  #refused(error) {
    if (!(error instanceof ApiError)) throw error;
    if (!(error instanceof Unreachable) && error.code !== STALE) this.set({ refusal: error });
  }

  /** Shows the finished game after a number of moves. One request is under way at a time, for the latest wish. */
  async showReplay(moves, reveal = this.reveal) {
    this.set({ replayAt: moves, reveal, refusal: undefined });
    if (this.#fetchingReplay) return;
    this.#fetchingReplay = true;
    const replay = await this.#read('replay', { moves, reveal });
    this.#fetchingReplay = false;
    if (this.replayAt === undefined) return; // it was closed meanwhile
    if (!replay) return this.set({ replayAt: this.replay?.moves });
    const next = replay.moves === this.replay?.moves + 1;
    this.selection.follow(replay.view);
    this.set({ replay, preview: undefined });
    if (next) this.#page.animate(this.entries);
    if (this.replayAt !== moves || this.reveal !== reveal) this.showReplay(this.replayAt);
  }

  closeReplay() {
    this.replay = this.replayAt = undefined;
    this.deselect();
  }

  async download() {
    this.set({ refusal: undefined });
    const result = await this.#read('save');
    if (result) download(`${this.catalog.ruleset.name}-game.json`, JSON.stringify(result.save));
  }

  /** Resolves to nothing if the request fails. */
  #read(method, params) {
    return this.#feed.call(method, params).catch((error) => this.#refused(error));
  }
}
