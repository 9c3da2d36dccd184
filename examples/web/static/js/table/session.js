// One person's time at a table: what is shown, and what they can do about it.
// The drawing modules read a session and call its methods; they keep no state.

import { STALE } from '../api.js';
import { download } from '../files.js';
import { arrange } from '../layouts/arrange.js';
import { Feed } from './feed.js';
import { Moves } from './moves.js';
import { isPile, isStill, pileOf, sameSpot, sameZone } from './places.js';
import { Selection } from './selection.js';

export class Session {
  selection = new Selection();
  /** The card under the pointer, and the move under it. */
  preview;
  hint;
  /** The result of "replay" that is shown in place of the present, if any. */
  replay;
  reveal = true;
  /** The last refusal, until the next move. */
  refusal;
  online = true;
  busy = false;

  #feed;
  #page;
  #undoneTo;
  #replayRequests = 0;

  /** The page has `draw()`, `animate(entries)` and `close(error)`. */
  constructor({ path, seating, catalog, page }) {
    Object.assign(this, seating, { catalog, mat: arrange(catalog.layout, catalog.ruleset.zones) });
    // A quick pass would tell another person that there was no other move.
    this.autoPass = seating.players?.filter((player) => player === 'person').length === 1;
    this.#page = page;
    this.#feed = new Feed(path, {
      updated: (entries) => this.#updated(entries),
      connected: (online) => this.set({ online }),
      closed: page.close,
    });
  }

  start() { return this.#feed.start(); }

  get snapshot() { return this.#feed.snapshot; }
  get view() { return (this.replay ?? this.snapshot).view; }
  get result() { return (this.replay ?? this.snapshot).result; }
  get entries() { return this.replay ? (this.replay.entries ?? []) : this.#feed.entries; }
  get prompt() { return this.replay ? { seat: 0 } : this.snapshot.prompt; }
  /** Whether this link has a seat that is still in a running game. */
  get playing() { return this.seat > 0 && !this.snapshot.result && !this.snapshot.view.seats[this.seat - 1].out; }

  set(changes) {
    Object.assign(this, changes);
    this.#page.draw();
  }

  #updated(entries) {
    this.moves = new Moves(this.snapshot.view, this.snapshot.legal);
    this.selection.follow(this.view);
    this.#openPileToPickFrom();
    const stillReading = !this.prompt.source && isStill(this.view, this.preview);
    this.set({ hint: undefined, preview: stillReading ? this.preview : undefined });
    this.#page.animate(entries);
    this.#askWhy();
    this.#passIfForced();
  }

  /** Spreads out a stack if it holds every card that has a move, and they are not shown already. */
  #openPileToPickFrom() {
    const [first, ...rest] = this.moves.spots();
    const pieces = Object.values(this.mat).flat(2);
    const stacks = [...this.catalog.layout.tucked, ...pieces.filter(({ as }) => as === 'stack').map(({ zone }) => zone)];
    const shown = this.view.shown?.some((card) => sameSpot(card, first));
    if (stacks.includes(first?.place.zone) && !shown && !this.selection.spot && rest.every(({ place }) => sameZone(place, first.place))) {
      this.selection.click({ place: pileOf(first.place) }, this.moves);
    }
  }

  #passIfForced() {
    const [only, other] = this.moves.all;
    const { step } = this.snapshot;
    const forced = only?.action.verb === 'pass' && !other;
    if (forced && this.autoPass && !this.busy && step !== this.#undoneTo) this.#change('apply', { step, action: only.action });
  }

  async #askWhy() {
    const { selection, snapshot } = this;
    const { spot } = selection;
    if (!this.playing || !spot?.place.zone || this.moves.at(spot).length > 0) return;
    if (isPile(spot) && this.moves.spotsIn(spot.place).length > 0) return;
    const verdict = await this.#feed.call('why', { place: spot.place }).catch((error) => ({ reason: error.message }));
    if (selection.spot !== spot || this.snapshot !== snapshot) return;
    selection.verdict = verdict;
    this.set({});
  }

  click(spot) {
    const offer = this.selection.click(spot, this.moves);
    if (offer) return this.play(offer);
    this.set({ hint: undefined });
    this.#askWhy();
  }

  deselect() {
    this.selection.clear();
    this.set({ hint: undefined, preview: undefined });
  }

  setAutoPass(autoPass) {
    this.set({ autoPass });
    this.#passIfForced();
  }

  play({ action }) {
    if (this.busy) return;
    this.selection.clear();
    this.preview = undefined;
    this.#change('apply', { step: this.snapshot.step, action });
  }

  concede() { this.#change('concede'); }

  undo() {
    if (this.busy) return;
    this.#undoneTo = this.snapshot.step + 1;
    this.#change('undo', { step: this.snapshot.step });
  }

  async #change(method, params) {
    this.set({ busy: true, refusal: undefined });
    try {
      await this.#feed.reach((await this.#feed.call(method, params)).step);
    } catch (error) {
      if (error.code !== STALE) return this.set({ busy: false, refusal: error });
      await this.#feed.reach(error.data.step);
    }
    this.set({ busy: false });
    this.#passIfForced();
  }

  /** Shows the finished game after a number of moves. */
  async showReplay(moves, reveal = this.reveal) {
    const request = ++this.#replayRequests;
    const replay = await this.#read('replay', { moves, reveal });
    if (!replay || request !== this.#replayRequests) return;
    const next = replay.moves === this.replay?.moves + 1;
    this.selection.follow(replay.view);
    this.set({ replay, reveal, preview: undefined });
    if (next) this.#page.animate(this.entries);
  }

  closeReplay() {
    this.#replayRequests++;
    this.replay = undefined;
    this.deselect();
  }

  async download() {
    const result = await this.#read('save');
    if (result) download(`${this.catalog.ruleset.name}-game.json`, JSON.stringify(result.save));
  }

  #read(method, params) {
    this.refusal = undefined;
    return this.#feed.call(method, params).catch((refusal) => this.set({ refusal }));
  }
}
