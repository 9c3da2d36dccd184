// Uses the page as a person does. It knows nothing of any game or its cards.

import assert from 'node:assert/strict';

const seeds = new WeakMap();

/** Returns a number from 0 to 1. Each page has the same run of them, so that a failure can be repeated. */
function random(page) {
  seeds.set(page, (seeds.get(page) ?? 123_456_789) * 48_271 % 0x7fffffff);
  return seeds.get(page) / 0x7fffffff;
}

/** Fills in the lobby's game and seats. */
export async function choose(page, game, players) {
  await page.locator('#deal:enabled').waitFor();
  await page.locator(`.game:has([value=${game}])`).click();
  if (players.length > 2) await page.locator('#seat-count').selectOption(String(players.length));
  for (const [i, player] of players.entries()) await page.getByLabel(`Seat ${i + 1} player`).selectOption(player);
}

export async function deal(page) {
  await page.getByRole('button', { name: 'Deal the cards' }).click();
  await page.locator('#table[data-step]').waitFor();
}

export async function start(page, game, players = ['person', 'random']) {
  await choose(page, game, players);
  await deal(page);
}

export const stepOf = async (page) => Number(await page.locator('#table').getAttribute('data-step'));

/** Waits until the page has one of the states, past a step, and returns both. */
export function settle(page, past = 0, states = ['asked', 'over']) {
  return page.evaluate(([past, states]) => new Promise((resolve, reject) => {
    const table = document.getElementById('table');
    const watcher = new MutationObserver(look);
    const timer = setTimeout(() => reject(new Error(`stuck at ${JSON.stringify(table.dataset)}: ${table.querySelector('#prompt').innerText}`)), 60_000);
    function look() {
      const { step, state } = table.dataset;
      if (!(Number(step) > past && states.includes(state))) return;
      watcher.disconnect();
      clearTimeout(timer);
      resolve({ step: Number(step), state });
    }
    watcher.observe(table, { attributes: true });
    look();
  }), [past, states]);
}

/**
 * Clicks one of the elements that match, at random, with the real mouse, and returns
 * whether there was one. It is several times quicker than a locator, and like one it
 * fails if the element is covered.
 */
export async function clickAny(page, selector) {
  const point = await page.evaluate(([selector, chance]) => {
    const all = document.querySelectorAll(selector);
    const element = all[Math.floor(chance * all.length)];
    if (!element) return null;
    for (const block of ['nearest', 'center', 'start']) {
      element.scrollIntoView({ block });
      const { x, y, width, height } = element.getBoundingClientRect();
      // Of a card in a fan, only the left edge shows.
      const points = [width / 2, 3].map((dx) => [x + dx, y + height / 2]);
      const open = points.find((point) => element.contains(document.elementFromPoint(...point)));
      if (open) return open;
    }
    throw new Error(`covered: ${element.outerHTML.slice(0, 300)}`);
  }, [selector, random(page)]);
  if (point) await page.mouse.click(...point);
  return point !== null;
}

const CARDS = ':is(#felt, #chooser) .playable:not([aria-pressed=true])';

const BUTTONS = '#buttons .move';

/**
 * Makes one decision at random: a button, or a card and then its move or its target.
 * Buttons end phases and turns, so unless it is keen it takes one half of the time.
 */
export async function decide(page, { keen = false } = {}) {
  const { step } = await settle(page);
  const undecided = `#table[data-step="${step}"][data-state=asked]`;
  const [first, second] = keen || random(page) < 0.5 ? [CARDS, BUTTONS] : [BUTTONS, CARDS];
  const clicked = await clickAny(page, `${undecided} ${first}`) || await clickAny(page, `${undecided} ${second}`);
  assert.ok(clicked, 'the prompt offers nothing to click');
  await clickAny(page, `${undecided} #chooser:not(:has(+ #inspector .move)) .playable`); // a card in a pile
  if (random(page) < 0.5) await clickAny(page, `${undecided} #felt .target[aria-pressed=false]`);
  await clickAny(page, `${undecided} #inspector .move`);
  return step;
}

const KEEN_DECISIONS = 12;

/** Plays until the game is over, and returns the number of decisions made. */
export async function playOut(page) {
  let decisions = 0;
  for (let step = 0; (await settle(page, step)).state !== 'over'; decisions++) {
    step = await decide(page, { keen: decisions < KEEN_DECISIONS });
  }
  return decisions;
}

/** Calls the protocol with the page's own link. */
export async function call(page, method, params = {}) {
  const { origin, pathname } = new URL(page.url());
  const path = pathname === '/' ? '/api/rpc' : `/api/tables/${pathname.split('/').pop()}/rpc`;
  const reply = await page.request.post(origin + path, { data: { jsonrpc: '2.0', id: 1, method, params } });
  const { result, error } = await reply.json();
  assert.equal(error, undefined);
  return result;
}
