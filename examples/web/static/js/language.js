// The page's own fixed words, in the reader's language. The engine words the game itself.
//
// A phrase is looked up by its English, so the code reads as the page does.

import { HOSTED } from './languages/hosted.js';

/** The languages that the page has phrases in. In one that only the host's catalogues have, those stay in English. */
const TRANSLATED = ['ja'];

const ownName = (code) => new Intl.DisplayNames(code, { type: 'language' }).of(code);

/** The languages on offer, each under its own name. */
export const LANGUAGES = new Map(['en', ...TRANSLATED, ...HOSTED].map((code) => [code, ownName(code)]));

const wishes = [localStorage.getItem('language'), ...navigator.languages.flatMap((tag) => [tag, tag.split('-')[0]])];

export const language = wishes.find((code) => LANGUAGES.has(code)) ?? 'en';

const phrases = TRANSLATED.includes(language) ? (await import(`./languages/${language}/index.js`)).phrases : new Map();

const plurals = new Intl.PluralRules(language);

export function chooseLanguage(code) {
  localStorage.setItem('language', code);
  location.reload();
}

/** Returns a phrase with each {name} filled in. "{n} card|{n} cards" has the forms for one and for more. */
export function say(english, values = {}) {
  const [one, more = one] = (phrases.get(english) ?? english).split('|');
  return (plurals.select(values.n) === 'one' ? one : more).replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

/** Translates what the page's HTML says: the text of elements marked data-say, and all labels. */
export function translatePage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll('[data-say]')) element.textContent = say(element.textContent);
  for (const element of document.querySelectorAll('[aria-label]')) element.ariaLabel = say(element.ariaLabel);
}
