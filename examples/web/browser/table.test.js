// What the table offers around the moves themselves.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, test } from 'node:test';
import { startHarness } from './harness.js';
import { caughtUp } from './people.js';
import { call, choose, deal, decide, settle, start } from './player.js';

const harness = await startHarness('-seed', '1');
after(harness.stop);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const logOf = (page) => page.locator('#log li').allTextContents();
const handOf = ({ view }, seat) => view.zones.find((zone) => zone.zone === 'hand' && zone.seat === seat).cards ?? [];

/** Starts a match between two people, and returns the pages of seat 1, seat 2 and a spectator. */
async function gather(t, game, prepare) {
  const first = await harness.open(t, { prepare });
  await start(first, game, ['person', 'person']);
  const pages = [first];
  for (const label of ['Seat 2 link', 'Spectators link']) {
    pages.push(await harness.open(t, { url: await first.getByLabel(label).inputValue(), prepare }));
    await pages.at(-1).locator('#table[data-step]').waitFor();
  }
  await button(first, 'Close').click();
  return pages;
}

/** Has whichever page is asked make a decision, and waits for all to show it. */
async function takeTurn(pages) {
  const { prompt } = await call(pages[0], 'view');
  const asked = pages[prompt.seat - 1];
  await settle(asked, await decide(asked), ['asked', 'waiting', 'over']);
  await Promise.all(pages.map(caughtUp));
}

test('two browsers share a match, and neither receives the other’s hand', async (t) => {
  const received = new Map();
  const pages = await gather(t, 'combat', (page) => {
    received.set(page, []);
    return page.route(/\/api\/tables\/.*rpc$/, async (route) => {
      const response = await route.fetch();
      // Every seat may read the card list.
      if (route.request().postDataJSON().method !== 'ruleset') received.get(page).push(await response.json());
      await route.fulfill({ response });
    });
  });

  // Before the first decision no card is public, so a page may have heard only of its own.
  for (const [i, page] of pages.entries()) {
    const named = JSON.stringify(received.get(page)).matchAll(/"card":"([^"]+)"/g);
    const own = i < 2 ? handOf(await call(page, 'view'), i + 1).map(({ card }) => card) : [];
    assert.equal(own.length, i < 2 ? 5 : 0);
    assert.deepEqual(new Set([...named].map(([, id]) => id)), new Set(own));
  }

  while ((await call(pages[0], 'view')).view.turn < 2) await takeTurn(pages);
  for (const [viewer, owner] of [[0, 2], [1, 1], [2, 1], [2, 2]]) {
    const results = received.get(pages[viewer]).map(({ result }) => result ?? {});
    const held = results.filter(({ view }) => view).flatMap((snapshot) => handOf(snapshot, owner));
    const drawn = results.flatMap(({ entries = [] }) => entries.map(({ event }) => event))
      .filter(({ from, to }) => from?.zone === 'deck' && to?.zone === 'hand' && to.seat === owner);
    assert.ok(held.length >= 5 && drawn.length >= 5);
    // The first six are draws. A later one may be a search, which shows its card.
    assert.deepEqual([...held, ...drawn.slice(0, 6)].filter(({ card }) => card), []);
    assert.equal(await pages[viewer].locator(`[data-zone="${owner}.hand.0"] .front`).count(), 0);
  }
  assert.equal(await pages[2].locator('.move, .playable, [data-key=concede]').count(), 0);
});

test('reloading and reconnecting lose nothing', async (t) => {
  const pages = await gather(t, 'wisps');
  const [first, second, watcher] = pages;
  await takeTurn(pages);
  const before = [await logOf(first), await first.locator('.near').innerText()];
  await first.reload();
  await settle(first, 1, ['asked', 'waiting']);
  assert.deepEqual([await logOf(first), await first.locator('.near').innerText()], before);

  await watcher.route('**/api/**', (route) => route.abort());
  await takeTurn([first, second]);
  await watcher.getByText('The connection is lost').waitFor();
  await takeTurn([first, second]);
  await watcher.unrouteAll();
  await caughtUp(watcher);
  assert.equal((await logOf(watcher)).length, (await call(watcher, 'log')).entries.length);
  assert.equal(await watcher.getByText('The connection is lost').count(), 0);
});

test('a card with no move says why, and it and the log lead to their rules', async (t) => {
  const page = await harness.open(t);
  await start(page, 'soulreaper');
  const verdict = await call(page, 'why', { you: true, place: { zone: 'open-face', seat: 2, slot: 1 } });
  await page.locator('[data-place="2.open-face.1"]').click();
  const shown = await page.locator('#inspector .why').textContent();
  assert.ok(shown.toLowerCase().includes(verdict.reason.toLowerCase()) && shown.includes(verdict['rule-text']), shown);
  await page.locator('#inspector .why a').click();
  assert.equal(await page.locator('.rule.cited code').textContent(), verdict.rule);

  await button(page, 'Log').click();
  await page.locator('#log a').first().click();
  assert.equal(await page.locator('.rule.cited:focus code').textContent(), (await call(page, 'log')).entries.at(-1).event.rule);
});

test('a move is undone, and the game is conceded, downloaded and replayed', async (t) => {
  const page = await harness.open(t, { reducedMotion: 'no-preference' });
  await start(page, 'soulreaper', ['person', 'person']);
  await button(page, 'Close').click();
  assert.ok(await button(page, 'Undo').isDisabled());
  await page.locator('#buttons [data-verb=draw]').click();
  await settle(page, 1);
  assert.ok(await button(page, 'Undo').isDisabled(), 'a draw shows a card, so it cannot be undone');

  const drawn = await logOf(page);
  await page.locator('#buttons [data-verb=lay]').click();
  await page.locator('[data-place="1.open-face.5"]').waitFor();
  await button(page, 'Undo').click();
  await page.locator('[data-place="1.drawn.1"] .front').waitFor();
  assert.deepEqual(await logOf(page), drawn);

  await button(page, 'Concede').click();
  await button(page, 'Yes, concede').click();
  assert.equal(await page.locator('.outcome').textContent(), 'Defeat');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the game').click()]);
  const buffer = await readFile(await download.path());
  assert.deepEqual(JSON.parse(buffer).moves.map(({ action }) => action.verb), ['draw', 'concede']);

  await page.getByRole('link', { name: 'New game' }).click();
  await page.locator('#deal:enabled').waitFor();
  await page.locator('#save').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await button(page, 'Watch the replay').click();
  for (const [words, drawnCards, outcomes] of [['The opening', 0, 0], ['Move 1 of 2', 1, 0], ['Move 2 of 2', undefined, 1]]) {
    await page.getByText(words).waitFor();
    if (drawnCards !== undefined) assert.equal(await page.locator('[data-place="1.drawn.1"] .front').count(), drawnCards);
    assert.equal(await page.locator('.outcome').count(), outcomes);
    if (!outcomes) await button(page, 'Next move').click();
  }

  // The same game, as if earlier rules had had another word for drawing, in a file past the limit on card sets.
  const old = JSON.parse(buffer);
  old.revision = 0;
  old.moves[0].action.verb = 'conjure';
  await page.goto(harness.address);
  await page.locator('#deal:enabled').waitFor();
  await page.locator('#save').setInputFiles({ name: 'old.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(old).padEnd(9 << 20)) });
  await button(page, 'Watch the replay').click();
  await button(page, 'Next move').click();
  await page.getByText('The rules have changed since').waitFor();
  assert.equal(await page.locator('[data-place="1.drawn.1"] .front').count(), 1);
});

test('a game is started and played by keyboard alone', async (t) => {
  const page = await harness.open(t, { reducedMotion: 'no-preference' });
  const focused = (selector) => page.evaluate((selector) => document.activeElement.matches(selector), selector);
  const pressUntil = async (key, selector) => {
    for (let presses = 0; !(await focused(selector)); presses++) {
      assert.ok(presses < 40, `${key} never reaches ${selector}`);
      await page.keyboard.press(key);
    }
  };
  await page.locator('#deal:enabled').waitFor();
  await pressUntil('Tab', '[name=game]');
  await pressUntil('ArrowRight', '[value=soulreaper]');
  await pressUntil('Tab', '#deal');
  await page.keyboard.press('Enter');
  await page.locator('#table[data-state=asked]').waitFor();

  await pressUntil('n', '[data-place="1.open-face.1"]');
  await page.keyboard.press('ArrowRight');
  assert.ok(await focused('[data-place="1.open-face.2"]'));
  await page.keyboard.press('Enter');
  assert.ok(await focused('#inspector .move'));
  await page.keyboard.press('Escape');
  assert.ok(await focused('[data-place="1.open-face.2"][aria-pressed=false]'));
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await settle(page, 1);
  assert.ok((await call(page, 'log')).entries.some(({ event }) => event.kind === 'fight-began' && event.to.slot === 2));
  assert.ok(await focused('.move, .playable'), 'the next decision has the focus');
});

test('a card named <img src=x onerror=…> stays text, in a set and a deck list of one’s own', async (t) => {
  const MARKUP = '<img src=x onerror=window.ran=1>';
  // With the content policy off, only the page's own care is tested.
  const page = await harness.open(t, { bypassCSP: true });
  const assertOnlyText = async () => {
    assert.equal(await page.locator('img[src=x]').count(), 0);
    assert.equal(await page.evaluate(() => window.ran), undefined);
  };
  await choose(page, 'soulreaper', ['person', 'random']);
  const { cards: set } = await call(page, 'setup', { ruleset: 'soulreaper' });
  set.cards.forEach((card, i) => { card.name = `${MARKUP} ${i}`; });
  set.decks[0].name = MARKUP;
  const asWindowsSavesIt = Buffer.from(`\ufeff${JSON.stringify(set)}`, 'utf16le');
  await page.getByText('Your own cards and options').click();
  await page.getByLabel('Load a card set').setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: asWindowsSavesIt });
  await page.getByLabel('Seat 2 deck', { exact: true }).selectOption(MARKUP);

  const lines = Object.entries(set.decks[0].cards).map(([id, copies]) => `${copies} ${set.cards.find((card) => card.id === id).name}`);
  await page.getByLabel('Seat 1 deck', { exact: true }).selectOption('My own deck list…');
  await page.getByLabel('Seat 1 deck list').fill([lines[0], `1 ${MARKUP} typo`, ...lines.slice(1)].join('\n'));
  await button(page, 'Deal the cards').click();
  assert.match(await page.locator('#faults li').first().textContent(), /line 2.*<img src=x/);
  await assertOnlyText();

  await page.getByLabel('Seat 1 deck list').fill([...lines, `SB: 1 ${MARKUP}`].join('\n'));
  await button(page, 'Deal the cards').click();
  assert.match(await page.locator('#left-out li').textContent(), /SB: 1 <img src=x.*sideboard/);
  await assertOnlyText();
  await deal(page);
  await page.locator('[data-place="1.open-face.1"]').click();
  for (const part of ['#felt .name', '#inspector h2', '#inspector .move', '#log li']) {
    assert.ok(await page.locator(part).filter({ hasText: MARKUP }).count() > 0, part);
  }
  await page.locator('#inspector .move').click();
  await settle(page, 1);
  await assertOnlyText();
});

test('a wrong link says so', async (t) => {
  const page = await harness.open(t, { url: `${harness.address}table/WRONG` });
  await page.getByText('There is no such table').waitFor();
  assert.ok(await page.locator('#table').isHidden());
});
