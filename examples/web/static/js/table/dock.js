// The dock along the bottom: the question being asked, and the moves that need no card.

import { h } from '../dom.js';
import { say } from '../language.js';
import { sentence } from '../words.js';
import { ruleLink } from './journal.js';
import { moveButton } from './move-button.js';
import { onlyShown } from './places.js';
import { replayControls } from './replay.js';

/** A question, and then the ability that asks it, in quotation marks. */
const QUOTING = /^(.+?(?:[.?] |[。？]))(.*[“「].+[”」])$/s;

export function prompt(session) {
  const { refusal, online } = session;
  return [
    !online && h('p.trouble', {}, say('The connection is lost. Trying again…')),
    refusal && h('p.trouble', {}, `${sentence(refusal.message)} `, refusal.data.rule && ruleLink(refusal.data.rule, say('See the rule'))),
    standing(session),
  ];
}

function standing(session) {
  const { replay, result, outcome, prompt: asked, seat } = session;
  if (replay) {
    return [
      h('strong', {}, replay.moves === 0 ? say('The opening') : say('Move {moves} of {total}', replay)),
      replay.recorded && h('p', {}, say('The rules have changed since. This is the table as recorded, with printed stats.')),
    ];
  }
  if (result) return [h('strong', {}, outcome), h('p', {}, ruleLink(result.rule, say('See the rule')))];
  if (asked.seat === seat) return question(session);
  const waiting = say('Waiting for {name}…', { name: session.nameOf(asked.seat) });
  return outcome ? [h('strong', {}, outcome), h('p', {}, waiting)] : h('strong.waiting', {}, waiting);
}

function question({ prompt: asked, catalog, suggestion }) {
  const [, text = asked.text, quote] = asked.text?.match(QUOTING) ?? [];
  const source = asked.source?.card && catalog.name(asked.source.card);
  const picks = asked.picks?.map(({ card }) => catalog.name(card)).join(', ');
  const progress = [
    source && !asked.text?.includes(source) && say('For {card}', { card: source }),
    picks && say('{role}: {cards}', { role: catalog.layout.picks[asked.topic] ?? say('Picked'), cards: picks }),
    asked.remaining > 1 && say('Up to {n} picks to go', { n: asked.remaining }),
  ];
  return [
    h('strong', {}, text?.trim() ?? say('Your move.')),
    suggestion && advice(suggestion),
    quote && h('blockquote', {}, quote),
    h('p', {}, progress.filter(Boolean).join(' · ')),
  ];
}

function advice({ offer, value, lines }) {
  if (!offer) return h('p.suggestion', {}, say('The bot is thinking…'));
  return h('p.suggestion', {},
    say('The bot suggests: {move}.', { move: offer.label }),
    lines > 0 && ` ${say('It puts your chances at about {percent}%.', { percent: Math.round(value * 100) })}`);
}

export function buttons(session) {
  const newGame = h('a.button', { href: '/' }, say('New game'));
  if (session.replay) return replayControls(session);
  if (session.result) {
    return [
      h('button.primary', { 'data-key': 'replay', onclick: () => session.showReplay(0) }, say('Watch the replay')),
      h('button', { onclick: () => session.download() }, say('Download the game')),
      newGame,
    ];
  }
  return session.seat && !session.playing ? newGame : dockedMoves(session).map((offer) => moveButton(session, offer));
}

export function dockedMoves({ catalog, moves, prompt: { source }, view }) {
  // When the question is about one card, its moves need no hunting for.
  const subjects = [source, onlyShown(view)].filter((spot) => spot?.place);
  const asked = subjects.flatMap((spot) => moves.from(spot));
  const docked = moves.all.filter(({ action }) => catalog.layout.docked.includes(action.verb));
  return [...new Set([...asked, ...docked, ...moves.buttons])];
}
