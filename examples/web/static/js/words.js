// Turns the engine's names into words for the reader.

import { say } from './language.js';

const INITIALS = new Set(['atk', 'def', 'hp', 'sp']);

const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "waiting-room" becomes "Waiting room", and "hp" becomes "HP". */
export const title = (name) => capital(name.split('-').map((word) => (INITIALS.has(word) ? word.toUpperCase() : word)).join(' '));

export const sentence = (clause) => (/[.?!。？！]$/.test(clause) ? capital(clause) : say('{clause}.', { clause: capital(clause) }));

const PLAYERS = { person: say('Person'), random: say('Random bot'), easy: say('Easy bot'), medium: say('Medium bot'), hard: say('Hard bot') };

export const playerName = (player) => PLAYERS[player] ?? player;
