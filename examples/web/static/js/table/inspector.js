// The inspector: the chosen card in full, and its moves or the reason it has none.

import { cardFace, stat } from '../cards/face.js';
import { h } from '../dom.js';
import { say } from '../language.js';
import { sentence } from '../words.js';
import { ruleQuote } from './journal.js';
import { moveButton } from './move-button.js';
import { countersOn, nameAt, placeName } from './names.js';
import { cardAt, isPile, onlyShown } from './places.js';

const MOST_MENTIONS = 3;

/** Whether the person has chosen something that the inspector has more to say about than the chooser. */
export const inspecting = ({ selection, moves }) =>
  Boolean(selection.spot?.place.zone && !isPile(selection.spot)) || selection.offers(moves).length > 0;

export function inspector(session) {
  const { selection, preview, prompt, view, moves, catalog } = session;
  const chosen = inspecting(session) ? (selection.aim ?? selection.spot) : undefined;
  const spot = chosen ?? preview ?? onlyShown(view) ?? (prompt.source?.card && { place: {}, ...prompt.source }) ?? selection.spot;
  if (!spot) return advice(session);
  const offers = selection.offers(moves);
  // Only the reading scrolls, so no text is long enough to hide a move.
  return [
    h('div.reading', { 'data-key': spot.card, tabindex: -1 },
      spot.card || spot.place.slot ? cardDetails(session, spot) : h('h2', {}, placeName(session, spot.place)),
      spot === selection.spot && offers.length === 0 && why(session),
      spot.card && mentions(catalog, spot.card)),
    offers.length > 0 && h('div.moves', {}, offers.map((offer) => moveButton(session, offer))),
    chosen && h('button.dismiss', { 'aria-label': say('Put back'), onclick: () => session.deselect() }, '×'),
  ];
}

function advice({ moves }) {
  const words = moves.spots().length > 0
    ? say('Cards that glow have a move. Choose one to see its moves and their targets.')
    : say('Point at a card to read it. Choose it to see what it can do.');
  return h('div.advice', {}, h('span.card.back'), h('p', {}, words));
}

function cardDetails(session, spot) {
  const { catalog, view } = session;
  const card = { ...cardAt(view, spot.place), card: spot.card };
  const { type, tags = [], text } = spot.card ? catalog.card(spot.card) : {};
  const state = [
    card.token && say('Token'),
    card.owner && say('Owned by {name}', { name: session.nameOf(card.owner) }),
    card['face-down'] && say('Face down'),
    card.orientation && catalog.term('orientation', card.orientation),
    card['attached-to'] && say('On {card}', { card: nameAt(session, card['attached-to']) }),
    ...countersOn(catalog, card),
  ];
  return h('div.details', {},
    h('div.portrait', { 'aria-hidden': 'true' }, cardFace(catalog, card)),
    h('div.facts', {},
      h('h2', {}, h('bdi', {}, catalog.name(spot.card))),
      spot.card && h('ul.numbers', {}, catalog.stats(spot.card, card.stats).map(statLine)),
      h('p.chips', {}, state.filter(Boolean).map((fact) => h('span.chip.state', {}, fact)))),
    text && h('div.card-text', {}, catalog.layout.paragraphs(text).map((words) => h('p', {}, words))),
    h('p.chips', {},
      type && h('span.chip', {}, catalog.term('type', type)),
      tags.map((tag) => h('span.chip', {}, catalog.term('tag', tag))),
      spot.place.zone && h('span.hint', {}, placeName(session, spot.place))));
}

function statLine(numbers) {
  const { label, value, printed } = numbers;
  return h('li', {}, stat(numbers), ` ${label}`, value !== printed && h('span.hint', {}, ` ${say('(printed {printed})', { printed })}`));
}

function mentions(catalog, id) {
  return catalog.mentionedBy(id).slice(0, MOST_MENTIONS).map((card) =>
    h('p.mention', {}, h('b', {}, h('bdi', {}, card.name)), ' ', catalog.stats(card.id).map(stat), ' ', card.text));
}

function why({ selection, catalog }) {
  const { reason, rule } = selection.verdict ?? {};
  // That rule is on the form of an action, which the page sees to.
  const quote = rule !== 'unknown-action' && ruleQuote(catalog.rule(rule));
  return reason && h('div.why', { role: 'status' }, h('p', {}, h('b', {}, say('No move.')), ' ', sentence(reason)), quote);
}
