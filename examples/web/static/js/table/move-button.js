// Draws a legal move, in the engine's words.

import { h } from '../dom.js';

/** A label past this length quotes a card's text, and is set as text. */
const WORDY = 70;

export function moveButton(session, offer) {
  const { action, label, note, warning } = offer;
  // The inspector has the card's text, so a note that is only that would repeat it on every move.
  const repeats = note === session.catalog.card(action.card).text;
  const point = (pointed) => action.to && (() => session.set({ pointed }));
  return h('button.move', {
    class: [label.length > WORDY && 'wordy', warning && 'warned', action === session.suggestion?.offer?.action && 'suggested'],
    'data-key': JSON.stringify(action),
    'data-verb': action.verb,
    onclick: () => session.play(offer),
    onpointerenter: point(offer),
    onpointerleave: point(undefined),
    onfocus: point(offer),
  },
  h('span', {}, label),
  note && !repeats && h('small.note', {}, note),
  warning && h('small.warning', {}, warning));
}
