// Lays out the table: the viewer's own mat near, the others across from it.

import { h } from '../dom.js';
import { say } from '../language.js';
import { middle } from './middle.js';
import { chip, piece } from './piece.js';
import { avatar, plate } from './plate.js';

/** Whether the page is one column, as on a phone. table.html has the same width. */
const narrow = matchMedia('(max-width: 900px)');

export function board(session) {
  const { layout } = session.catalog;
  const { seats } = session.view;
  const own = Math.max(session.seat - 1, 0);
  const others = [...seats.slice(own + 1), ...seats.slice(0, own)];
  const crowded = others.length > 1;
  const size = {
    '--rows': heightOf(session.mat.centre), '--hand-rows': heightOf([session.mat.hand]), '--opponents': others.length,
    '--width': layout.width, '--centre-width': layout.centreWidth,
  };
  return h('div.board', { class: [crowded && 'crowded'], ...size },
    h('div.across', {}, crowded || narrow.matches ? compactSide(session, others, true) : wideSide(session, others, true)),
    middle(session),
    h('div.beside', {}, (narrow.matches ? compactSide : wideSide)(session, [seats[own]], false)));
}

/** Returns the height of some rows of pieces, in cards. */
const heightOf = (rows) => rows.reduce((sum, row) => sum + Math.max(0, ...row.map(({ scale = 1 }) => scale)), 0);

/** Across the table, a hand is held up at the side. */
const held = (spec) => ({ ...spec, as: 'fan', scale: 0.6, reach: 1.8 });

const rightWing = ({ right, hand }, far) => [...right, ...(far ? hand.map(held) : [])];

/** A wide mat has its plate in a corner, and a wing of piles on either side. */
function wideSide(session, standings, far) {
  const wing = (side, pieces, seat) => h(`div.wing.${side}`, {}, pieces.map((spec) => piece(session, spec, seat, far)));
  return h('div.mats', {}, standings.map((standing) => mat(session, standing, far, 'wide',
    plate(session, standing),
    wing('left', session.mat.left, standing.seat),
    wing('right', rightWing(session.mat, far), standing.seat))));
}

/** A compact mat has a strip of chips for its wings. The plates stand apart, so that they show while the mats scroll. */
function compactSide(session, standings, far) {
  const wings = [...session.mat.left, ...rightWing(session.mat, far)];
  return [
    h('div.plates', {}, standings.map((standing) => plate(session, standing))),
    h('div.mats', {}, standings.map((standing) => mat(session, standing, far, 'compact',
      h('div.strip', {},
        standings.length > 1 && avatar(standing.seat),
        wings.map((spec) => chip(session, spec, standing.seat)))))),
  ];
}

function mat(session, { seat, out }, far, shape, ...surround) {
  const { centre, hand } = session.mat;
  const draw = (pieces) => pieces.map((spec) => piece(session, spec, seat, far));
  const props = { class: [shape, far ? 'far' : 'near', out && !session.result && 'out'], 'data-seat': seat, 'aria-label': say('Cards of {name}', { name: session.nameOf(seat) }) };
  return h('section.mat', props,
    surround,
    h('div.centre', {}, centre.map((row) => h('div.line', {}, draw(row)))),
    !far && hand.length > 0 && h('div.hand', {}, draw(hand)));
}
