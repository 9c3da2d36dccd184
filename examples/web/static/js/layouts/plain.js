// The layout of a game that has none of its own, and the defaults of those that do.

import { hash } from '../cards/art.js';
import { say } from '../language.js';

export const plain = {
  /** A line for the lobby. */
  blurb: say('A game with no layout of its own, on a plain board.'),
  /** The hue of the felt. */
  felt: 150,

  /** The width of a seat's mat and of its centre, in cards. With its rows, they give the size of a card. */
  width: 10.5,
  centreWidth: 5.5,

  /**
   * The pieces of a seat's mat: given the zones, the rows in the centre, nearest the
   * opponent first; and a wing on either side. Shared zones go in the table's middle.
   * A piece is `{ zone, as, label?, scale? }`, where `as` is one of:
   *
   *   slots  a place for each slot, or for those in `slots`
   *   row    the cards side by side
   *   fan    the cards overlapping, within the width of `reach` cards
   *   stack  the top card and a count; a click opens it
   *
   * Slots may be `roomy`, so that a turned card fits; `even`, sharing their row equally;
   * `honoured` with a plinth; `bare` of the ruleset's captions; and marked with an `icon`.
   *
   * On a phone, and across a table of three or more, the wings become a strip of counts and names.
   * Whatever a layout leaves out is added by arrange.js.
   */
  centre: () => [],
  left: [],
  right: [],
  /** The piles whose cards all lie under others, and are drawn there. */
  tucked: [],
  /** Whether the far side's slots run right to left, as across a real table. */
  facing: false,

  /** The stats that go on a card's picture. The rest go along its foot. */
  corner: [],
  /** The stats and counters that only the inspector shows. */
  quiet: [],
  /**
   * A seat's counter to draw as a bar: `{ counter, of?, zone? }`. Without `of`, another counter,
   * it shows the seat's share. With `zone`, both are stats of the card there.
   */
  gauge: null,
  /** The zones whose sizes go on a seat's plate. */
  tallies: [],
  /** The verbs whose moves are buttons in the dock as well as on their cards, to be read side by side. */
  docked: [],
  /** The verbs whose two cards play the same part, and so are offered on both. */
  mutual: [],
  /** What a question's picks so far are, by its topic, where they are not of the kind that it asks for. */
  picks: {},
  /** The kinds of dice that are named for what they are rolled for, not for their seat. */
  dice: [],

  /** Breaks a card's text into paragraphs, for the inspector. */
  paragraphs: (text) => [text],

  /** A card's frame and picture, given it and all the cards: `{ hue, subject, metal?, tags? }`. Tags show in place of its type. */
  look: (card) => ({ hue: hash(card.type) % 360, subject: 'sigil' }),
};
