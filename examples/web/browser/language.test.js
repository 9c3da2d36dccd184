// The page in Japanese.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { phrases } from '../static/js/languages/ja/index.js';
import { SIZES, startHarness } from './harness.js';
import { assertInSight, dealScene, GAMES, resize, spotAt, visit } from './scenes.js';
import { tempFolder } from './server.js';

const catalogue = join(tempFolder(), 'fr.json');
writeFileSync(catalogue, JSON.stringify({ format: 1, ruleset: 'soulreaper', language: 'fr', messages: { 'label.end-turn': '<b>Finir</b> le tour' } }));

const harness = await startHarness('-seed', '1', '-catalogue', catalogue);
after(harness.stop);

const STATIC = new URL('../static/', import.meta.url);

const sources = (ending) => readdirSync(STATIC, { recursive: true })
  .filter((name) => name.endsWith(ending) && !name.includes('languages'))
  .map((name) => readFileSync(new URL(name, STATIC), 'utf8'));

const matches = (texts, pattern) => texts.flatMap((text) => [...text.matchAll(pattern)].map(([, found]) => found));

const said = new Set([
  ...matches(sources('.js'), /\bsay\('([^']+)'/g),
  ...matches(sources('.html'), /\bdata-say[^>]*>([^<]+)</g),
  ...matches(sources('.html'), /\baria-label="([^"]+)"/g),
]);

const blanks = (phrase) => new Set(phrase.match(/\{\w+\}/g));

test('every phrase has its Japanese, with the same blanks, and none is left over', () => {
  assert.deepEqual([...said].filter((english) => !phrases.has(english)), [], 'missing');
  assert.deepEqual([...phrases.keys()].filter((english) => !said.has(english)), [], 'unused');
  for (const [english, japanese] of phrases) assert.deepEqual(blanks(japanese), blanks(english), english);
});

/** Returns the English words that a page shows or reads out. Rules name their IDs and options, and an icon has a hidden name. */
function englishOn(page) {
  return page.locator('#table').evaluate((table) => {
    const copy = table.cloneNode(true);
    copy.querySelectorAll('code, .icon, #rules').forEach((part) => part.remove());
    const words = [...copy.querySelectorAll('*')].flatMap(({ ariaLabel, title, childNodes }) => [ariaLabel, title, ...[...childNodes].map(({ data }) => data)]);
    return [...new Set(words.filter((text) => /[a-z]{3}/.test(text ?? '')))];
  });
}

for (const game of GAMES) {
  test(`${game} has no English on it in a Japanese browser`, async (t) => {
    const scene = await dealScene(harness, game);
    const { url, view } = await scene.playUntil(({ view: { turn, fight } }) => turn > 2 && fight?.defender.slot);
    const page = await visit(harness, t, url, { locale: 'ja-JP' });
    assert.equal(await page.locator('html').getAttribute('lang'), 'ja');
    for (const size of SIZES) {
      await resize(page, size);
      await assertInSight(page.locator('.tools > :visible, .plate, #prompt strong, #buttons .move'));
      assert.deepEqual(await englishOn(page), []);
    }
    await spotAt(page, view.fight.attacker.slot ? view.fight.attacker : view.fight.defender).click();
    await page.locator('#inspector :is(.why, .move)').first().waitFor();
    assert.deepEqual(await englishOn(page), []);
  });
}

test("a language of the host's is offered, and a game that lacks it is in English", async (t) => {
  for (const [game, expected] of [['soulreaper', '<b>Finir</b> le tour'], ['battleofsouls', 'Keep this hand']]) {
    const { url } = await (await dealScene(harness, game)).playUntil(() => true);
    const page = await visit(harness, t, url, { locale: 'fr-CA' });
    await page.getByRole('button', { name: expected }).waitFor();
    await page.getByRole('button', { name: 'Help' }).click();
    await page.getByLabel('Language').waitFor();
    assert.deepEqual(await page.locator('select.language option').allTextContents(), ['English', '日本語', 'français']);
  }
});
