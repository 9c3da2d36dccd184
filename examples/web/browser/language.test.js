// The page's own words in Japanese.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { phrases } from '../static/js/languages/ja/index.js';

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
