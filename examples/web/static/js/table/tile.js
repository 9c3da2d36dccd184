// Draws what can be clicked on the table, lit by what it has to do with the decision.

import { cardFace } from '../cards/face.js';
import { h } from '../dom.js';
import { placeName, title } from '../words.js';
import { aimedAt } from './moves.js';
import { cardAt, placeKey, samePlace, sameSpot } from './places.js';

/** A button for a card, slot, pile or seat. */
export function spotButton(session, spot, kind, props, ...children) {
  const lit = lights(session, spot);
  const said = [lit.playable && 'has a move', lit.target && 'target'].filter(Boolean);
  return h(`button.spot.${kind}`, {
    ...props,
    class: [...(props.class ?? []), ...Object.keys(lit).filter((name) => lit[name])],
    'data-place': placeKey(spot.place),
    'aria-label': [props['aria-label'], ...said].join(', '),
    'aria-pressed': String(sameSpot(spot, session.selection.spot)),
    onclick: () => session.click(spot),
  }, children);
}

function lights({ moves, selection, hint, view: { fight }, prompt }, spot) {
  const aimed = selection.spot ? aimedAt(moves.from(selection.spot), spot) : [];
  const picks = [prompt.source, ...(prompt.picks ?? [])];
  return {
    playable: moves.at(spot).length > 0,
    target: aimed.length > 0,
    hinted: samePlace(hint?.action.to, spot.place) || sameSpot(selection.aim, spot),
    picked: picks.some((pick) => pick?.place?.slot && samePlace(pick.place, spot.place)),
    attacker: samePlace(fight?.attacker, spot.place),
    defender: samePlace(fight?.defender, spot.place),
  };
}

export function tile(session, card, copies = 1) {
  const { catalog, view } = session;
  const spot = { place: card.place, card: card.card };
  const look = () => card.card && !session.selection.spot && session.set({ preview: spot });
  const props = {
    class: [card.orientation, card['face-down'] && 'face-down'],
    'data-key': card.card ?? '',
    'aria-label': describe(catalog, card) + (copies > 1 ? `, ${copies} copies` : ''),
    onpointerenter: ({ pointerType }) => pointerType === 'mouse' && look(),
    onfocus: look,
  };
  const counters = Object.entries(card.counters ?? {}).filter(([name]) => !catalog.layout.quiet.includes(name));
  const bearer = card['attached-to'];
  return spotButton(session, spot, 'tile', props,
    cardFace(catalog, card),
    copies > 1 && h('span.count', {}, `×${copies}`),
    h('span.tokens', {},
      card['face-down'] && card.card && h('span.token.quiet', {}, 'Face down'),
      counters.map(([name, n]) => h('span.token.counter', {}, h('span', {}, title(name)), h('b', {}, n))),
      bearer && h('span.token.quiet', {}, `on ${nameAt(catalog, view, bearer)}`)));
}

export function emptySlot(session, place, label) {
  const spot = { place };
  const idle = !Object.values(lights(session, spot)).some(Boolean);
  return spotButton(session, spot, 'tile', { class: ['empty'], disabled: idle, 'aria-label': `${placeName(place)}, empty` }, label);
}

/** Names what is at a place: its card if it has one. */
export function nameAt(catalog, view, place) {
  const card = cardAt(view, place);
  return card ? catalog.name(card.card) : placeName(place);
}

function describe(catalog, card) {
  const stats = card.card ? catalog.stats(card.card, card.stats).map(({ name, value }) => [name, value]) : [];
  const numbers = [...stats, ...Object.entries(card.counters ?? {})].map(([name, value]) => `${title(name)} ${value}`);
  return [catalog.name(card.card), ...numbers, card.orientation, card['face-down'] && 'face down'].filter(Boolean).join(', ');
}
