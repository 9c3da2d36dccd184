// The middle of the table: the fight, its dice, the chain, and what has just happened.

import { stat } from '../cards/face.js';
import { h } from '../dom.js';
import { say } from '../language.js';
import { dice } from './dice.js';
import { worthTelling } from './journal.js';
import { nameAt } from './names.js';
import { piece } from './piece.js';
import { cardAt } from './places.js';
import { avatar } from './plate.js';

const NEWS_LINES = 3;

export function middle(session) {
  const { fight, chain } = session.view;
  return h('div.middle', {},
    session.mat.shared.map((spec) => piece(session, spec, 0, false)),
    session.result ? outcome(session) : fight && fightBanner(session, fight),
    dice(session),
    chain && !session.result ? chainList(session, chain) : news(session.entries));
}

function outcome(session) {
  const { result: { winner }, seat } = session;
  const words = (!winner && say('No winner')) || (winner === seat && say('Victory')) || (seat && say('Defeat'))
    || say('{name} wins', { name: session.nameOf(winner) });
  return h('strong.outcome', { class: [seat && winner !== seat && 'lost'] }, words);
}

function fightBanner(session, { style, attacker, defender, stats = {} }) {
  const { catalog } = session;
  const facts = [style && catalog.term('style', style), ...Object.entries(stats).map(([name, value]) => `${catalog.term('stat', name)} ${value}`)];
  return h('div.fight', {},
    fighter(session, attacker),
    h('span.versus', {}, h('i', {}, say('attacks')), h('span', {}, facts.filter(Boolean).join(' · '))),
    fighter(session, defender));
}

/** Draws one side of a fight with its numbers, which can be read here however small its card is. */
function fighter(session, place) {
  const { catalog, view } = session;
  const card = cardAt(view, place);
  const stats = card?.card ? catalog.stats(card.card, card.stats) : [];
  const minor = [...catalog.layout.quiet, ...catalog.layout.corner];
  return h('span.fighter', {},
    h('strong', {}, h('bdi', {}, nameAt(session, place))),
    h('span.figures', {}, card && view.seats.length > 2 && avatar(place.seat), stats.filter(({ name }) => !minor.includes(name)).map(stat)));
}

function chainList(session, chain) {
  return h('ol.chain', { 'aria-label': say('Effects waiting to resolve') }, chain.map(({ seat, source, targets = [], text }) =>
    h('li', { title: text },
      avatar(seat), h('span.unseen', {}, session.nameOf(seat)), h('b', {}, session.catalog.name(source.card)),
      targets.map((place) => ` → ${nameAt(session, place)}`), text && `: ${text}`)));
}

const news = (entries) => h('div.news', { 'aria-hidden': 'true' }, entries.filter(worthTelling).slice(-NEWS_LINES).map(({ text }) => h('p', {}, text)));
