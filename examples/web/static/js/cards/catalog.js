// A ruleset's cards and rules, by ID, with the layout that draws them.

import { say } from '../language.js';
import { layoutFor } from '../layouts/index.js';
import { title } from '../words.js';

export class Catalog {
  #cards;
  #rules;
  #looks = new Map();

  /** Takes the result of the protocol's "ruleset". */
  constructor(ruleset) {
    this.ruleset = ruleset;
    this.layout = layoutFor(ruleset.name);
    this.#cards = new Map(ruleset.cards.map((card) => [card.id, card]));
    this.#rules = new Map(ruleset.rules.map((rule) => [rule.id, rule]));
  }

  card(id) {
    return this.#cards.get(id) ?? { id, name: id, type: '' };
  }

  look(id) {
    if (!this.#looks.has(id)) this.#looks.set(id, this.layout.look(this.card(id), this.ruleset.cards));
    return this.#looks.get(id);
  }

  name(id) {
    return id ? this.card(id).name : say('Hidden card');
  }

  /** Returns the reader's word for one of the engine's names. The kind is "zone", "counter", "tag" or the like. */
  term(kind, name) {
    return this.ruleset.terms?.[`${kind}.${name}`.toLowerCase()] ?? title(name);
  }

  /** Returns the other cards that are needed to judge a card, and those that its text names. */
  mentionedBy(id) {
    const { text = '', mentions = [] } = this.card(id);
    return this.ruleset.cards.filter((card) => card.id !== id && (mentions.includes(card.id) || text.includes(card.name)));
  }

  rule(id) {
    return this.#rules.get(id);
  }

  /** Returns a card's stats in the ruleset's order: as they are now, and as printed. */
  stats(id, current) {
    const printed = this.card(id).stats ?? {};
    return inOrder({ ...printed, ...current }, this.ruleset.stats)
      .map(([name, value]) => ({ name, label: this.term('stat', name), value, printed: printed[name] ?? value }));
  }
}

/** Returns an object's entries, those named first. */
export function inOrder(numbers = {}, names = []) {
  const all = new Set([...names, ...Object.keys(numbers)]);
  return [...all].filter((name) => Object.hasOwn(numbers, name)).map((name) => [name, numbers[name]]);
}
