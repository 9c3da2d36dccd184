// Deck files for the cards of -cards, and the lobby in another language.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { LAPTOP, PHONE, SIZES, startHarness } from './harness.js';
import { dealtTo, deckList, dropFile, listOf, ready } from './lobby.js';
import { button } from './people.js';
import { deal } from './player.js';
import { tempFolder } from './server.js';

const UNREAD = 'whistle a tune';

/** Thirteen cards of our own, in the database's form. The last has text that no engine runs. */
const database = Array.from({ length: 13 }, (_, i) => ({
  code: `ZZ/W00-E0${10 + i}`,
  name: `Lamplighter No. ${i}`,
  type: 'Character',
  color: 'YELLOW',
  level: '0',
  cost: '0',
  power: '1000',
  soul: 1,
  trigger: [],
  attributes: ['Lamp'],
  ability: i === 12 ? [`【AUTO】 When this card attacks, ${UNREAD}.`] : [],
}));
const cards = Object.fromEntries(database.map(({ code }, i) => [code, i === 12 ? 2 : 4]));

const folder = tempFolder();
writeFileSync(join(folder, 'ZZ_W00.json'), JSON.stringify(database));
const harness = await startHarness('-seed', '1', '-cards', folder);
after(harness.stop);

const FILES = [
  ['mine.txt', listOf(cards)],
  ['mine.json', JSON.stringify({ Ratios: cards })],
  ['mine.csv', `\ufeffCode,Quantity\r\n${Object.entries(cards).join('\r\n')}`],
];

for (const [i, viewport] of SIZES.entries()) {
  const [name, text] = FILES[i];
  test(`${name} is dropped on a seat, and its refused card is named, ${viewport.width} pixels wide`, async (t) => {
    const page = await harness.open(t, { viewport });
    await ready(page);
    assert.match(await page.locator('.game:has(:checked)').innerText(), /Combat[^]*With 13 cards from this server/);
    assert.ok(await page.getByText('Deck lists are open').isVisible());

    await dropFile(page.locator('.seat').last(), name, text);
    await page.getByText('1 card cannot be played').waitFor();
    const refused = page.locator('#refused li');
    assert.match(await refused.innerText(), new RegExp(`seat 2.*ZZ/W00-E022.*Lamplighter No. 12.*${UNREAD}`));
    const { y, height } = await refused.boundingBox();
    assert.ok(y >= 0 && y + height <= viewport.height, 'the refusal is out of sight');

    await page.getByLabel('Play these cards with no abilities').click();
    await page.getByText('1 card will play with no abilities').waitFor();
    await deal(page);
    assert.deepEqual(await dealtTo(page, 2), cards);
    await button(page, 'Help').click();
    await page.getByText('Deck list of').last().click();
    assert.equal(await page.locator('.deck-list[open] li').last().innerText(), '2 Lamplighter No. 12');
  });
}

test('a file that is no deck changes nothing', async (t) => {
  const page = await harness.open(t, { viewport: LAPTOP });
  await ready(page);
  const bring = (name, buffer) => page.getByLabel('Deck file for seat 1').setInputFiles({ name, mimeType: 'text/plain', buffer });
  await bring('mine.txt', Buffer.from(`\ufeff${listOf(cards)}`, 'utf16le'));
  await page.getByText('1 card cannot be played').waitFor();
  for (const [name, bytes, words] of [['empty.txt', [], 'is empty'], ['photo.png', [0x89, 0x50, 0xff], 'is not UTF-8']]) {
    await bring(name, Buffer.from(bytes));
    await page.getByText(`${name} ${words}`).waitFor();
    assert.equal(await deckList(page, 1).inputValue(), listOf(cards));
  }
});

test('the lobby changes to Japanese, and keeps what was typed', async (t) => {
  const page = await harness.open(t, { viewport: PHONE });
  await ready(page);
  await page.getByLabel('Seat 1 name').fill('葵');
  await page.getByLabel('Language').selectOption('日本語');
  await button(page, 'カードを配る').click();
  await page.locator('#table[data-step]').waitFor();
  await page.goBack();
  await ready(page);
  assert.equal(await page.locator('html').getAttribute('lang'), 'ja');
  assert.equal(await page.getByLabel('プレイヤー1の名前').inputValue(), '葵');
  assert.match(await page.locator('#tables').innerText(), /葵/);
});
