// The Undo button, and the words for why it may not be used.

import { h } from '../dom.js';
import { say } from '../language.js';

/** Words a snapshot's "no-undo". */
export function whyNoUndo(bar) {
  switch (bar) {
    case 'no-action': return say('You have made no move to undo.');
    case 'revealed': return say('Your last move cannot be undone: it led to a roll, a shuffle or a card being seen.');
    case 'other-seat': return say('Your last move cannot be undone: another seat has decided since.');
    case 'rules-changed': return say('Your last move cannot be undone: the rules have changed since.');
    default: return say('Your last move cannot be undone.');
  }
}

export function undoButton(session) {
  const bar = session.snapshot['no-undo'];
  return h('button', {
    'data-key': 'undo',
    // A disabled button could not be pressed to learn why.
    'aria-disabled': String(Boolean(bar)),
    title: bar && whyNoUndo(bar),
    onclick: () => session.undo(),
  }, say('Undo'));
}
