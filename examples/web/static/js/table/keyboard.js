// Play by keyboard. Everything on the table is a button, so Tab and Enter need no help.

import { byId } from '../dom.js';
import { placeKey } from './places.js';

const DIRECTIONS = new Map([['ArrowLeft', [-1, 0]], ['ArrowRight', [1, 0]], ['ArrowUp', [0, -1]], ['ArrowDown', [0, 1]]]);

const all = (selector) => [...byId('table').querySelectorAll(selector)];

let byKeyboard = false;

export function listenForKeys(session) {
  addEventListener('pointerdown', () => { byKeyboard = false; });
  addEventListener('keydown', (event) => {
    byKeyboard = true;
    if (event.ctrlKey || event.metaKey || event.altKey || byId('dialog').open || event.target.type === 'range') return;
    const command = commandFor(session, event.key);
    if (!command) return;
    event.preventDefault();
    command();
  });
  // A card on the table hands the focus on to its moves, and a pile to its cards. One in the chooser keeps it.
  addEventListener('click', (event) => {
    if (byKeyboard && event.target.closest('#felt .spot')) (all('#inspector .move')[0] ?? (session.selection.pile && all('#chooser .spot')[0]))?.focus();
  });
}

function commandFor(session, key) {
  if (DIRECTIONS.has(key)) return document.activeElement.matches('.spot, body') && (() => step(...DIRECTIONS.get(key)));
  switch (key.toLowerCase()) {
    case 'n': return focusNextMove;
    case 'u': return session.playing && (() => session.undo());
    case 'h': return () => session.suggest();
    case 'escape': return () => letGo(session);
  }
}

/** The focus goes back to the card that was chosen or, if its pile has closed, to that. */
function letGo(session) {
  const { pile } = session.selection;
  const chosen = all('.spot[aria-pressed=true]').at(-1);
  session.deselect();
  (pile ? all(`#felt [data-place="${CSS.escape(placeKey(pile))}"]`)[0] : chosen)?.focus();
}

/** While the chooser has cards to pick, they stand in for their pile on the table. */
const withMoves = () => all(all('#chooser .playable').length > 0 ? '#chooser .playable, .spot.target, .move' : '.spot.playable, .spot.target, .move');

function focusNextMove() {
  const stops = withMoves();
  stops[(stops.indexOf(document.activeElement) + 1) % stops.length]?.focus();
}

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Moves the focus to the nearest spot in a direction, favouring those straight ahead. */
function step(dx, dy) {
  const spots = all('.spot:enabled');
  if (!spots.includes(document.activeElement)) return (withMoves()[0] ?? spots[0]).focus();
  const [x0, y0] = centre(document.activeElement);
  const ahead = spots.flatMap((spot) => {
    const [x, y] = centre(spot);
    const [forward, aside] = [(x - x0) * dx + (y - y0) * dy, Math.abs((x - x0) * dy + (y - y0) * dx)];
    return forward > 4 ? [{ spot, distance: forward + 3 * aside }] : [];
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.spot.focus();
}

/** Draws, and then offers the keyboard the next move if the last one took its focus away. */
export function keepingFocus(draw) {
  draw();
  const settled = byId('table').dataset.state !== 'busy';
  if (byKeyboard && settled && document.activeElement === document.body) {
    (withMoves()[0] ?? all('#buttons button')[0])?.focus();
  }
}
