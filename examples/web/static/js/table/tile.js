// Draws what can be clicked on the table, lit by what it has to do with the decision.

import { cardFace } from '../cards/face.js';
import { h } from '../dom.js';
import { say } from '../language.js';
import { aimedAt } from './moves.js';
import { countersOn, nameAt, placeName } from './names.js';
import { placeKey, samePlace, sameSpot } from './places.js';

/** A button for a card, slot, pile or seat. */
export function spotButton(session, spot, kind, props, ...children) {
  const lit = lights(session, spot);
  const said = [lit.playable && say('has a move'), lit.target && say('target')].filter(Boolean);
  return h(`button.spot.${kind}`, {
    ...props,
    class: [...(props.class ?? []), ...Object.keys(lit).filter((name) => lit[name])],
    'data-place': placeKey(spot.place),
    'aria-label': [props['aria-label'], ...said].join(', '),
    'aria-pressed': String(sameSpot(spot, session.selection.spot)),
    onclick: () => session.click(spot),
  }, children);
}

function lights({ moves, selection, pointed, suggestion, view: { fight }, prompt }, spot) {
  const own = moves.at(spot);
  const reaching = selection.spot ? aimedAt(moves.from(selection.spot), spot) : [];
  const picks = [prompt.source, ...(prompt.picks ?? [])];
  return {
    playable: own.length > 0,
    suggested: own.some(({ action }) => action === suggestion?.offer?.action),
    target: reaching.length > 0,
    aimed: (pointed && aimedAt([pointed], spot).length > 0) || sameSpot(selection.aim, spot),
    picked: picks.some((pick) => pick?.place?.slot && samePlace(pick.place, spot.place)),
    attacker: samePlace(fight?.attacker, spot.place),
    defender: samePlace(fight?.defender, spot.place),
  };
}

/** A button for a card, which the inspector shows while it is pointed at. */
export function cardButton(session, card, kind, { copies = 1, ...props }, ...children) {
  const spot = { place: card.place, card: card.card };
  const look = () => card.card && !session.selection.spot?.card && session.set({ preview: spot });
  return spotButton(session, spot, kind, {
    ...props,
    'data-key': card.card ?? '',
    'aria-label': describe(session.catalog, card, copies),
    onpointerenter: ({ pointerType }) => pointerType === 'mouse' && look(),
    onfocus: look,
  }, children);
}

export function tile(session, card, { copies = 1, tabindex } = {}) {
  const { catalog } = session;
  const counters = Object.entries(card.counters ?? {}).filter(([name]) => !catalog.layout.quiet.includes(name));
  const bearer = card['attached-to'];
  const props = { class: [card.orientation, card['face-down'] && 'face-down', card.token && 'conjured'], copies, tabindex };
  return cardButton(session, card, 'tile', props,
    cardFace(catalog, card),
    copies > 1 && h('span.count', {}, `×${copies}`),
    h('span.tokens', {},
      card['face-down'] && card.card && h('span.token.quiet', {}, say('Face down')),
      counters.map(([name, n]) => h('span.token.counter', {}, h('span', {}, catalog.term('counter', name)), h('b', {}, n))),
      bearer && h('span.token.quiet', {}, say('On {card}', { card: nameAt(session, bearer) }))));
}

export function emptySlot(session, place, kind, ...label) {
  const spot = { place };
  const idle = !Object.values(lights(session, spot)).some(Boolean);
  const props = { class: ['empty'], disabled: idle, 'aria-label': say('{place}, empty', { place: placeName(session, place) }) };
  return spotButton(session, spot, kind, props, label);
}

function describe(catalog, card, copies) {
  const stats = card.card ? catalog.stats(card.card, card.stats).map(({ label, value }) => `${label} ${value}`) : [];
  const state = [card.orientation && catalog.term('orientation', card.orientation), card['face-down'] && say('Face down'), copies > 1 && say('{n} copies', { n: copies })];
  return [catalog.name(card.card), ...stats, ...countersOn(catalog, card), ...state].filter(Boolean).join(', ');
}
