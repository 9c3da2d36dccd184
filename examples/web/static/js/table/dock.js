// The dock along the bottom: the question being asked, and the moves that need no card.

import { h } from '../dom.js';
import { playerName, sentence } from '../words.js';
import { ruleLink } from './journal.js';
import { moveButton } from './move-button.js';
import { onlyShown } from './places.js';
import { replayControls } from './replay.js';

/** A question, and then the ability that asks it, in quotation marks. */
const QUOTING = /^(.+?[.?]) (.*“.+”)$/s;

export function prompt(session) {
  const { refusal, online } = session;
  return [
    question(session),
    !online && h('p.trouble', {}, 'The connection is lost. Trying again…'),
    refusal && h('p.trouble', {}, `${sentence(refusal.message)} `, refusal.data.rule && ruleLink(refusal.data.rule, 'See the rule')),
  ];
}

function question(session) {
  const { replay, result, prompt: asked, catalog } = session;
  if (replay) {
    return [
      h('strong', {}, replay.moves === 0 ? 'The opening' : `Move ${replay.moves} of ${replay.total}`),
      replay.recorded && h('p', {}, 'The rules have changed since. This is the table as recorded, with printed stats.'),
    ];
  }
  if (result) {
    const rule = catalog.rule(result.rule);
    return [h('strong', {}, result.winner ? `Seat ${result.winner} wins.` : 'Nobody wins.'), h('p', {}, ruleLink(result.rule, rule?.text ?? result.rule))];
  }
  if (asked.seat !== session.seat) {
    return h('strong.waiting', {}, `Waiting for seat ${asked.seat} (${playerName(session.players[asked.seat - 1]).toLowerCase()})…`);
  }
  const [, text = asked.text, quote] = asked.text?.match(QUOTING) ?? [];
  const progress = [
    asked.source?.card && !quote && `For ${catalog.name(asked.source.card)}`,
    asked.picks?.length > 0 && `Picked: ${asked.picks.map(({ card }) => catalog.name(card)).join(', ')}`,
    asked.remaining > 1 && `Up to ${asked.remaining} picks to go`,
  ];
  return [h('strong', {}, text ?? 'Your move.'), quote && h('blockquote', {}, quote), h('p', {}, progress.filter(Boolean).join(' · '))];
}

export function buttons(session) {
  if (session.replay) return replayControls(session);
  if (session.result) {
    return [
      h('button.primary', { 'data-key': 'replay', onclick: () => session.showReplay(0) }, 'Watch the replay'),
      h('button', { onclick: () => session.download() }, 'Download the game'),
      h('a.button', { href: '/' }, 'New game'),
    ];
  }
  // When the question is about one card, its moves need no hunting for.
  const { catalog, moves, prompt: { source }, view } = session;
  const subjects = [source, onlyShown(view)].filter((spot) => spot?.place);
  const asked = subjects.flatMap((spot) => moves.from(spot));
  const docked = moves.all.filter(({ action }) => catalog.layout.docked.includes(action.verb));
  return [...new Set([...asked, ...docked, ...moves.buttons])].map((offer) => moveButton(session, offer));
}
