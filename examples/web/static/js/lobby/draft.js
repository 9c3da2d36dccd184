// What the player has set up for one game. Each change is kept in the browser as it is made,
// and a part that was never changed follows the server.

import { keep, recall } from './kept.js';

const DEFAULT_BOT = 'medium';

/** The choice of a deck list of one's own. No deck has this name. */
export const OWN_LIST = '';

export const pretty = (value) => JSON.stringify(value, null, 2);

/** The server words the faults in a text, so the page only reads what it can. */
function parse(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

export class Draft {
  #usualOptions;
  #namedDecks;

  /** Takes the results of the protocol's "ruleset" and "setup". */
  constructor(ruleset, setup) {
    this.ruleset = ruleset;
    this.#usualOptions = setup.options ?? {};
    this.#readDecks();
  }

  #recall(part) { return recall(`${this.ruleset.name}/${part}`); }
  #keep(part, value) { keep(`${this.ruleset.name}/${part}`, value); }

  get count() { return this.#recall('count') ?? this.ruleset.seats; }
  set count(count) { this.#keep('count', count); }
  get seats() { return Array.from({ length: this.count }, (_, i) => i + 1); }

  /** The options as text. Setting them to undefined brings back the server's. */
  get options() { return this.#recall('options') ?? pretty(this.#usualOptions); }
  set options(text) { this.#keep('options', text); }
  get optionsChanged() { return this.options !== pretty(this.#usualOptions); }

  option(name) { return parse(this.options)[name] ?? this.#usualOptions[name]; }
  optionsWith(name, value) { return pretty({ ...parse(this.options), [name]: value }); }

  /** The `text` and `name` of a card set's file, if one is loaded. */
  get cardSet() { return this.#recall('set'); }
  set cardSet(file) {
    this.#keep('set', file);
    this.#readDecks();
  }

  /** Takes the set away, and the seats' choices of its decks. */
  removeCardSet() {
    this.cardSet = undefined;
    for (let seat = 1; seat <= this.ruleset['max-seats']; seat++) {
      if (this.deck(seat).choice === undefined) this.changeDeck(seat, { choice: undefined });
    }
  }

  /** The server cannot list the decks of a set that it refuses, though another choice of deck may be all that is needed. */
  #readDecks() {
    const { decks, complete } = parse(this.cardSet?.text);
    const own = [decks].flat().map((deck) => deck?.name).filter((name) => name && typeof name === 'string');
    const { decks: usual = [], seating = [] } = complete ? {} : this.ruleset;
    this.#namedDecks = { names: [...new Set([...usual.map(({ name }) => name), ...own])], seating: own.length > 0 ? own : seating };
  }

  get deckNames() { return this.#namedDecks.names; }
  deckTitle(name) { return this.ruleset.terms?.[`deck.${name.toLowerCase()}`] ?? name; }

  /** Returns a seat's `list`, and its `choice`: a deck's name, OWN_LIST, or nothing if the deck chosen is no longer on offer. */
  deck(seat) {
    const { names, seating } = this.#namedDecks;
    const { choice = seating[(seat - 1) % seating.length] ?? OWN_LIST, list = '' } = this.#recall(`deck/${seat}`) ?? {};
    return { choice: choice === OWN_LIST || names.includes(choice) ? choice : undefined, list };
  }

  changeDeck(seat, changes) { this.#keep(`deck/${seat}`, { ...this.#recall(`deck/${seat}`), ...changes }); }

  /** Returns a seat's `player` and `name`, which are the same in every game. */
  sitter(seat) { return { player: seat === 1 ? 'person' : DEFAULT_BOT, name: '', ...recall(`sitter/${seat}`) }; }
  changeSitter(seat, changes) { keep(`sitter/${seat}`, { ...this.sitter(seat), ...changes }); }

  /** Returns a seat's deck as the protocol takes it, or nothing if it has none yet. */
  deckList(seat) {
    const { choice, list } = this.deck(seat);
    if (choice === OWN_LIST) return list.trim() ? { name: `seat ${seat}`, list } : undefined;
    return choice && { name: choice };
  }

  /** Returns the protocol's setup, with the decks of the seats that have one. */
  setup() {
    return {
      seats: this.count,
      cards: this.cardSet?.text,
      'cards-file': this.cardSet?.name,
      decks: this.seats.map((seat) => this.deckList(seat)).filter(Boolean),
      options: this.options.trim() || undefined,
    };
  }
}
