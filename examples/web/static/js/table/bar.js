// The bar along the top: the turn, and what can be done outside the game's moves.

import { h } from '../dom.js';
import { say } from '../language.js';
import { confirmConcede, invite, showHelp } from './dialogs.js';
import { undoButton } from './undo.js';

export function bar(session) {
  const { catalog, view, playing } = session;
  const turn = view.turn > 0 ? say('Turn {turn} · {name}', { turn: view.turn, name: session.nameOf(view.active) }) : say('Setting up');
  return [
    h('a.home', { href: '/', title: say('Back to the lobby') }, h('img', { src: '/icon.svg', alt: say('Lobby') })),
    h('h1', {}, catalog.ruleset.title),
    h('p.turn', {}, h('span', {}, turn), view.phase && h('span.chip', {}, catalog.term('phase', view.phase)), !session.seat && h('span.chip', {}, say('Watching'))),
    h('div.tools', {},
      playing && h('button', { 'data-key': 'hint', 'aria-disabled': String(session.moves.all.length === 0), onclick: () => session.suggest() }, say('Hint')),
      playing && undoButton(session),
      playing && h('button', { 'data-key': 'concede', onclick: () => confirmConcede(session) }, say('Concede')),
      h('button', { 'data-key': 'invite', onclick: () => invite(session) }, say('Invite')),
      h('button', { 'data-key': 'help', onclick: () => showHelp(session) }, say('Help')),
      h('a.button.to-log', { href: '#journal' }, say('Log'))),
  ];
}
