// The controls that step through a finished game.

import { h } from '../dom.js';
import { say } from '../language.js';

export function replayControls(session) {
  // The buttons count from the move that was asked for, so that no click is lost to a slow line.
  const { replayAt: moves, replay: { total } } = session;
  const within = (to) => Math.max(0, Math.min(to, total));
  const jump = (label, symbol, to) => h('button.step', {
    'aria-label': label,
    'data-repeats': true,
    // A disabled button would drop the keyboard's focus.
    'aria-disabled': String(within(to) === moves),
    onclick: () => session.showReplay(within(to)),
  }, symbol);
  return h('div.replay', {},
    jump(say('First move'), '«', 0),
    jump(say('Previous move'), '‹', moves - 1),
    h('input', { type: 'range', 'aria-label': say('Move'), min: 0, max: total, value: moves, oninput: ({ target }) => session.showReplay(Number(target.value)) }),
    jump(say('Next move'), '›', moves + 1),
    jump(say('Last move'), '»', total),
    h('label', {},
      h('input', { type: 'checkbox', checked: session.reveal, onchange: ({ target }) => session.showReplay(moves, target.checked) }),
      ' ', say('Show hidden cards')),
    h('button', { onclick: () => session.closeReplay() }, say('Close the replay')));
}
