// The page's own words in Japanese. They are model-translated.

import { board } from './board.js';
import { lobby } from './lobby.js';

export const phrases = new Map(Object.entries({ ...board, ...lobby }));
