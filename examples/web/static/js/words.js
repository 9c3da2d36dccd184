// Turns the engine's names into words for the reader.

import { say, term } from './language.js';

const INITIALS = new Set(['atk', 'def', 'hp', 'sp']);

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "waiting-room" becomes "Waiting room", and "hp" becomes "HP". */
export const title = (name) =>
  term(name) ?? capital(name.split('-').map((word) => (INITIALS.has(word) ? word.toUpperCase() : word)).join(' '));

export const sentence = (clause) => capital(clause) + (/[.?!。]$/.test(clause) ? '' : '.');

export const plural = (n, noun) => `${n} ${noun}${n === 1 ? '' : 's'}`;

const PLAYERS = { person: say('Person'), random: say('Random bot'), easy: say('Easy bot'), medium: say('Medium bot'), hard: say('Hard bot') };

export const playerName = (player) => PLAYERS[player] ?? player;
