// The menu that chooses the language of both pages.

import { h } from './dom.js';
import { chooseLanguage, language, LANGUAGES, say } from './language.js';

export const languageMenu = () =>
  h('select.language', { 'aria-label': say('Language'), onchange: ({ target }) => chooseLanguage(target.value) },
    [...LANGUAGES].map(([code, name]) => h('option', { value: code, lang: code, selected: code === language }, name)));
