// The bar along the top: the turn, and what can be done outside the game's moves.

import { h } from '../dom.js';
import { title } from '../words.js';
import { confirmConcede, invite, showHelp } from './dialogs.js';
import { undoButton } from './undo.js';

export function bar(session) {
  const { view, playing } = session;
  const turn = view.turn > 0 ? `Turn ${view.turn} · Seat ${view.active}` : 'Setting up';
  return [
    h('a.home', { href: '/', title: 'Back to the lobby' }, h('img', { src: '/icon.svg', alt: 'Lobby' })),
    h('h1', {}, session.catalog.ruleset.title),
    h('p.turn', {}, turn, view.phase && h('span.chip', {}, title(view.phase)), !session.seat && h('span.chip', {}, 'Watching')),
    h('div.tools', {},
      playing && undoButton(session),
      playing && h('button', { 'data-key': 'concede', onclick: () => confirmConcede(session) }, 'Concede'),
      h('button', { 'data-key': 'invite', onclick: () => invite(session) }, 'Invite'),
      h('button', { 'data-key': 'help', onclick: () => showHelp(session) }, 'Help')),
  ];
}
