// Brings a game to a wanted moment through the protocol, which is far quicker than by clicks.
// With the server's -seed, the same moment comes every time.

import assert from 'node:assert/strict';

async function post(url, body) {
  const reply = await (await fetch(url, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) })).json();
  assert.equal(reply.error, undefined);
  return reply;
}

/** Starter decks, which never change, unlike those that the lobby seats. */
const DECKS = { soulreaper: ['Pyre', 'Barrow'], battleofsouls: ['Samurai', 'Roman'], codex: ['Light', 'Dark'], combat: ['Observatory', 'Apiary'] };

export const GAMES = Object.keys(DECKS);

/** The moves that get nothing done, and so are left until there is no other. */
const IDLE = ['pass', 'end-turn', 'retreat', 'swap', 'cancel'];

/** Deals a game with a person in every seat. */
export async function dealScene({ address }, ruleset, { seats = 2, setup = { decks: DECKS[ruleset].map((name) => ({ name })) }, names } = {}) {
  const { seats: keys } = await post(`${address}api/tables`, { ruleset, setup, names, players: Array(seats).fill('person') });
  const call = async (seat, method, params = {}) =>
    (await post(`${address}api/tables/${keys[seat - 1]}/rpc`, { jsonrpc: '2.0', id: 1, method, params })).result;
  const linkOf = (seat) => `${address}table/${keys[seat - 1]}`;

  /** Plays until a snapshot is wanted, and returns it with the link of the seat that must decide. */
  async function playUntil(wanted, choose = anyBusyMove) {
    for (let seat = 1; ;) {
      const snapshot = await call(seat, 'view');
      const { step, prompt, result } = snapshot;
      assert.equal(result, undefined, 'the game ended before the wanted moment');
      if (prompt.seat !== seat) seat = prompt.seat;
      else if (await wanted(snapshot)) return { ...snapshot, seat, url: linkOf(seat) };
      else await call(seat, 'apply', { step, action: choose(snapshot).action });
    }
  }

  return { call, linkOf, playUntil };
}

/** It attacks no seat, which could end the game early. */
function anyBusyMove({ legal, step }) {
  const busy = legal.filter(({ action, warning }) => !IDLE.includes(action.verb) && !warning && (action.card || !action.to));
  return busy[step % busy.length] ?? legal.findLast(({ action }) => action.verb !== 'swap');
}

export const offerOf = ({ legal }, verb) => legal.find(({ action }) => action.verb === verb);

export const cardsOf = ({ view }, seat, zone) => view.zones.find((each) => each.seat === seat && each.zone === zone).cards ?? [];

export const spotAt = (page, { seat, zone = '', slot = 0 }) => page.locator(`#felt [data-place="${seat}.${zone}.${slot}"]`);

/** Opens a link, and waits for the table to be drawn. */
export async function visit(harness, t, url, options) {
  const page = await harness.open(t, { url, ...options });
  await page.locator('#table[data-step]').waitFor();
  return page;
}

/** Resizes the window, and waits for the page to have followed. */
export async function resize(page, viewport) {
  await page.setViewportSize(viewport);
  await page.evaluate(() => new Promise((resolve) => { requestAnimationFrame(() => requestAnimationFrame(resolve)); }));
}

/** Checks that there are such elements, and that each shows from top to bottom with nothing scrolled by the test. */
export async function assertInSight(locator) {
  const { count, hidden } = await locator.evaluateAll((elements) => {
    const shows = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [0.1, 0.9].every((down) => element.contains(document.elementFromPoint(x + width / 2, y + height * down)));
    };
    return { count: elements.length, hidden: elements.filter((element) => !shows(element)).map((element) => element.ariaLabel ?? element.textContent) };
  });
  assert.ok(count > 0, `there is no ${locator}`);
  assert.deepEqual(hidden, [], `out of sight, ${locator.page().viewportSize().width} pixels wide`);
}
