// The log and the rules, which share a panel, and the links from one to the other.

import { byId, h, render } from '../dom.js';
import { say } from '../language.js';

const anchor = (rule) => `rule-${rule}`;

export function openJournal(rules) {
  const sections = [...new Set(rules.map(({ section }) => section))];
  render(byId('rules'), sections.map((section) => [
    h('h3', {}, section ?? say('Rules')),
    rules.filter((rule) => rule.section === section).map((rule) =>
      h('div.rule', { id: anchor(rule.id), tabindex: -1 }, h('p', {}, rule.text), source(rule))),
  ]));
  byId('log-tab').onclick = () => showTab('log');
  byId('rules-tab').onclick = () => showTab('rules');
}

function showTab(shown) {
  for (const tab of ['log', 'rules']) {
    byId(tab).hidden = tab !== shown;
    byId(`${tab}-tab`).setAttribute('aria-pressed', tab === shown);
  }
}

const ORIGINS = { core: say('Core rule'), publisher: say('Publisher rule'), house: say('House rule') };

const source = ({ id, origin }) => h('p.source', {}, h('code', {}, id), h('span.chip', { 'data-origin': origin }, ORIGINS[origin] ?? origin));

export function ruleLink(id, ...children) {
  const onclick = (event) => {
    event.preventDefault();
    showTab('rules');
    byId('rules').querySelector('.cited')?.classList.remove('cited');
    byId(anchor(id))?.classList.add('cited');
    byId(anchor(id))?.focus();
  };
  return h('a', { href: `#${anchor(id)}`, onclick }, children);
}

export const ruleQuote = (rule) => rule && h('blockquote', {}, h('p', {}, rule.text), ruleLink(rule.id, source(rule)));

/** The most lines drawn at a stroke. A hundred thousand would stall the page. */
const PAGE = 5000;

/** The entries last given, and the first of them that has a line. */
let drawn = [];
let first = 0;

/** Shows the log, newest line first. It can run to thousands, so only changes are drawn. */
export function drawLog(entries) {
  const log = byId('log');
  const changed = drawn.findIndex((entry, i) => entry !== entries[i]);
  let kept = changed < 0 ? drawn.length : changed;
  if (kept > first) {
    for (let n = drawn.length; n > kept; n--) log.firstChild.remove();
  } else {
    kept = first = Math.max(0, entries.length - PAGE);
    log.replaceChildren(...(first > 0 ? [earlierButton()] : []));
  }
  for (const entry of entries.slice(kept)) log.prepend(line(entry));
  drawn = entries;
}

function earlierButton() {
  const onclick = () => {
    const from = Math.max(0, first - PAGE);
    item.before(...drawn.slice(from, first).reverse().map(line));
    first = from;
    if (first === 0) item.remove();
  };
  const item = h('li', {}, h('button', { onclick }, say('Show earlier lines')));
  return item;
}

/** An entry has no text if an earlier one sums it up. */
export const worthTelling = ({ text }) => Boolean(text);

function line(entry) {
  const { event, text } = entry;
  return h('li', { hidden: !worthTelling(entry), 'data-kind': event.kind, '--seat': event.seat, class: [event.seat && 'seated'] },
    ruleLink(event.rule, h('span', {}, text), h('code', {}, event.rule)));
}
