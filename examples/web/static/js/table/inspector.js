// The inspector: the chosen card in full, and its moves or the reason it has none.

import { cardFace, stat } from '../cards/face.js';
import { h } from '../dom.js';
import { placeName, plural, sentence, title } from '../words.js';
import { ruleQuote } from './journal.js';
import { moveButton } from './move-button.js';
import { cardAt, cardsIn, isPile, onlyShown } from './places.js';
import { nameAt, tile } from './tile.js';

const MOST_MENTIONS = 3;

export function inspector(session) {
  const { selection, preview, prompt, view } = session;
  const spot = selection.aim ?? selection.spot ?? preview ?? onlyShown(view) ?? (prompt.source?.card && { place: {}, ...prompt.source });
  if (!spot) return advice(session);
  return [
    selection.spot && h('button.dismiss', { 'aria-label': 'Put back', onclick: () => session.deselect() }, '×'),
    spot.card || spot.place.slot ? cardDetails(session, spot) : placeDetails(session, spot),
    selection.spot && decision(session),
    spot.card && mentions(session.catalog, spot.card),
    selection.pile && spreadPile(session, selection.pile),
  ];
}

function advice({ moves }) {
  const words = moves.spots().length > 0
    ? 'Cards that glow have a move. Choose one to see its moves and their targets.'
    : 'Point at a card to read it. Choose it to see what it can do.';
  return h('div.advice', {}, h('span.card.back'), h('p', {}, words));
}

function cardDetails({ catalog, view }, spot) {
  const card = { ...cardAt(view, spot.place), card: spot.card };
  const { type, tags = [], text } = spot.card ? catalog.card(spot.card) : {};
  const state = [
    card['face-down'] && 'Face down',
    card.orientation && title(card.orientation),
    card['attached-to'] && `On ${nameAt(catalog, view, card['attached-to'])}`,
    ...Object.entries(card.counters ?? {}).map(([name, n]) => `${title(name)} ${n}`),
  ];
  return h('div.details', {},
    h('div.portrait', { 'aria-hidden': 'true' }, cardFace(catalog, card)),
    h('div.facts', {},
      h('h2', {}, h('bdi', {}, catalog.name(spot.card))),
      h('p.hint', {}, spot.place.zone && placeName(spot.place)),
      h('p.chips', {},
        [type, ...tags].filter(Boolean).map((tag) => h('span.chip', {}, title(tag))),
        state.filter(Boolean).map((fact) => h('span.chip.state', {}, fact))),
      spot.card && h('ul.numbers', {}, catalog.stats(spot.card, card.stats).map(statLine))),
    text && h('div.card-text', {}, catalog.layout.paragraphs(text).map((words) => h('p', {}, words))));
}

function statLine(numbers) {
  const { name, value, printed } = numbers;
  return h('li', {}, stat(numbers), ` ${title(name)}`, value !== printed && h('span.hint', {}, ` (printed ${printed})`));
}

function mentions(catalog, id) {
  return catalog.mentionedBy(id).slice(0, MOST_MENTIONS).map((card) =>
    h('p.mention', {}, h('b', {}, h('bdi', {}, card.name)), ' ', catalog.stats(card.id).map(stat), ' ', card.text));
}

function placeDetails({ view }, spot) {
  return h('div.facts', {},
    h('h2', {}, placeName(spot.place)),
    isPile(spot) && h('p.hint', {}, plural(cardsIn(view, spot.place).length, 'card')));
}

function decision(session) {
  const { selection, moves, catalog } = session;
  const offers = selection.offers(moves);
  if (offers.length > 0) return h('div.moves', {}, offers.map((offer) => moveButton(session, offer)));
  const { reason, rule } = selection.verdict ?? {};
  return reason && h('div.why', { role: 'status' }, h('p', {}, h('b', {}, 'No move. '), sentence(reason)), ruleQuote(catalog.rule(rule)));
}

/** Shows the cards of a pile, top first. Of a hidden one it shows those that can be picked. */
function spreadPile(session, place) {
  const seen = cardsIn(session.view, place).filter((card) => card.place.slot);
  const cards = seen.length > 0 ? seen.toReversed() : session.moves.spotsIn(place);
  return h('div.spread', { role: 'group', 'aria-label': placeName(place) }, cards.map((card) => tile(session, card)));
}
