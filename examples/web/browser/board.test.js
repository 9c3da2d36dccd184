// What the table shows of a game, and how it offers the moves.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { SIZES, startHarness } from './harness.js';
import { caughtUp, move } from './people.js';
import { settle } from './player.js';
import { assertInSight, cardsOf, dealScene, offerOf, resize, spotAt, visit } from './scenes.js';
import { tempFolder } from './server.js';

const art = tempFolder();
const harness = await startHarness('-seed', '1', '-art', art);
after(harness.stop);

const entriesAfter = async (scene, { seat, step }) => (await scene.call(seat, 'log', { since: step })).entries;

/** Deals Soul Reaper with a change to each of its starter cards. */
function dealChanged(change, options) {
  const { cards } = JSON.parse(readFileSync(new URL('../../../soulreaper/starter.json', import.meta.url)));
  return dealScene(harness, 'soulreaper', { setup: { cards: { cards: cards.map(change) }, decks: [{ name: 'Pyre' }], options } });
}

test('a reaction roll that fails shows its die', async (t) => {
  const reaction = { type: 'ability', reaction: true, face: 3, when: 'fight', cost: 1, effects: [{ do: 'damage', n: 1 }] };
  const scene = await dealChanged((card) => (card.type === 'monster' ? { ...card, souls: 1 } : { id: card.id, name: card.name, ...reaction }));
  for (;;) {
    const moment = await scene.playUntil((snapshot) => offerOf(snapshot, 'react'));
    await scene.call(moment.seat, 'apply', { step: moment.step, action: offerOf(moment, 'react').action });
    // The die of a roll that succeeds still lies on the table.
    if ((await scene.call(moment.seat, 'view')).view.dice?.some((die) => die.for === 'reaction')) continue;

    const { event: roll } = (await entriesAfter(scene, moment)).find(({ event }) => event.kind === 'rolled');
    const page = await visit(harness, t, moment.url);
    for (const size of SIZES) {
      await resize(page, size);
      await assertInSight(page.locator('.dice [data-for=reaction]'));
    }
    assert.equal(await page.locator('[data-for=reaction] .die i').count(), roll.n);
    return;
  }
});

test('damage to a monster floats up as damage', async (t) => {
  const scene = await dealChanged((card) => (card.type === 'monster' ? { ...card, souls: 50, attack: 1 } : card), { 'fork-damage': 3 });
  const page = await visit(harness, t, scene.linkOf(1), { reducedMotion: 'no-preference' });
  await page.evaluate(() => {
    window.floated = [];
    const note = (number) => window.floated.push([number.textContent, getComputedStyle(number).color]);
    new MutationObserver((changes) => changes.flatMap(({ addedNodes }) => [...addedNodes]).forEach(note)).observe(document.body, { childList: true });
  });

  await scene.playUntil(({ view }) => view.zones.some(({ cards }) => cards?.some(({ counters }) => counters?.damage)));
  await caughtUp(page);
  const [, colour] = (await page.evaluate(() => window.floated)).find(([words]) => words === '3 damage');
  const [red, green] = colour.match(/\d+/g).map(Number);
  assert.ok(red > green * 1.5, colour);
});

test('two characters are swapped from either side', async (t) => {
  const scene = await dealScene(harness, 'combat');
  const betweenTwo = (snapshot) => snapshot.legal.find(({ action: { verb, seat, to } }) =>
    verb === 'swap' && cardsOf(snapshot, seat, 'stage').some(({ place }) => place.slot === to.slot));
  const moment = await scene.playUntil(betweenTwo);
  const { action: { from, to }, label } = betweenTwo(moment);
  const page = await visit(harness, t, moment.url);

  for (const [first, second] of [[from, to], [to, from]]) {
    await spotAt(page, first).click();
    await spotAt(page, second).and(page.locator('.target')).click();
    assert.equal(await page.locator('#inspector .move').count(), 1, label);
    await move(page, page.locator('#inspector .move'));
  }
  assert.equal((await entriesAfter(scene, moment)).filter(({ event }) => event.kind === 'swapped').length, 2);
});

test('Codex does not call the caster a pick, when it asks for a target', async (t) => {
  const scene = await dealScene(harness, 'codex');
  const { url } = await scene.playUntil(({ prompt }) => prompt.topic === 'target' && prompt.picks);
  const words = await (await visit(harness, t, url)).locator('#prompt').innerText();
  assert.match(words, /Caster: /);
  assert.doesNotMatch(words, /Picked/);
});

test('a Backup is asked for the defender, and an encore is a button', async (t) => {
  const scene = await dealScene(harness, 'combat');
  const backup = await scene.playUntil(({ prompt, view }) => prompt.topic === 'backup' && view.fight.style === 'frontal');
  const attacked = await visit(harness, t, backup.url);
  const [attacker, defender] = await attacked.locator('.fighter strong').allInnerTexts();
  const question = await attacked.locator('#prompt').innerText();
  assert.ok(question.includes(defender) && !question.includes(attacker), question);

  const encore = await scene.playUntil((snapshot) => offerOf(snapshot, 'encore'));
  const page = await visit(harness, t, encore.url);
  await move(page, page.locator('#buttons [data-verb=encore]'));
});

test('a hint names a legal move, lights it, and plays nothing', async (t) => {
  const scene = await dealScene(harness, 'codex');
  const moment = await scene.playUntil(({ prompt, legal }) => prompt.topic === 'main' && legal.length > 2);
  const page = await visit(harness, t, moment.url);
  // Chromium may drop a body that the page has streamed, so the reply is read on its way.
  let heard;
  const hint = new Promise((resolve) => { heard = resolve; });
  await page.route('**/rpc', async (route) => {
    if (route.request().postDataJSON().method !== 'hint') return route.continue();
    const response = await route.fetch();
    heard((await response.json()).result);
    return route.fulfill({ response });
  });
  await page.getByRole('button', { name: 'Hint' }).click();
  const [{ action }] = (await hint).actions;
  const { label } = (await scene.call(moment.seat, 'view', { you: true })).legal.find((offer) => JSON.stringify(offer.action) === JSON.stringify(action));

  await page.locator('#prompt').getByText(label).waitFor();
  for (const size of SIZES) {
    await resize(page, size);
    await assertInSight(page.locator('.suggestion, .suggested'));
  }
  assert.equal((await scene.call(moment.seat, 'view')).step, moment.step);

  await scene.call(moment.seat, 'apply', { step: moment.step, action });
  await caughtUp(page);
  assert.equal(await page.locator('.suggestion, .suggested').count(), 0);
});

test('a card shows the picture that its meta names, from this host alone', async (t) => {
  const GIF = Buffer.from('R0lGODlhAQABAIAAAP8AAAAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==', 'base64');
  const file = 'my "best" (1).gif';
  writeFileSync(join(art, file), GIF);
  // The page's watcher fails the test if it asks for the second.
  const pictures = [file, `${harness.address.replace('127.0.0.1', 'localhost')}icon.svg`, 7];
  const scene = await dealChanged((card, i) => ({ ...card, meta: { art: pictures[i % pictures.length] } }));

  const served = [];
  const prepare = (page) => page.on('response', (response) => response.url().includes('/art?') && served.push([new URL(response.url()).searchParams.get('file'), response.ok()]));
  const page = await visit(harness, t, scene.linkOf(1), { prepare });
  while (served.length < 2) await page.waitForEvent('response');
  assert.deepEqual(new Map(served), new Map([[pictures[0], true], [pictures[1], false]]));
});

test('a seat that is out is told so, and a concession names who made it', async (t) => {
  const name = '<b>Cy</b> {seat}';
  const scene = await dealScene(harness, 'battleofsouls', { seats: 3, names: ['Ada', '', name] });
  const [winner, loser] = [await visit(harness, t, scene.linkOf(1)), await visit(harness, t, scene.linkOf(2))];
  await scene.call(2, 'concede');
  await loser.locator('#prompt').getByText('goes on without you').waitFor();
  assert.equal(await loser.locator('.plate.out').count(), 1);

  await scene.call(3, 'concede');
  await settle(winner, 0, ['over']);
  const words = await winner.locator('#prompt').innerText();
  assert.ok(words.startsWith(`${name} concedes. You win`), words);
  assert.deepEqual(await winner.locator('.plate .who bdi').allTextContents(), ['Seat 2', name, 'Ada']);
});
