package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

const positionFile = "position"

// No card creates another, so a game can reach only the cards that it starts with.
// Only those get a table.Card, and the catalogue's size costs a game nothing.

// number makes the ruleset go by a catalog's numbers.
func (r *Ruleset) number(catalog *setup.Catalog) {
	r.catalog, r.cards, r.summary = catalog, []*card{new(card)}, summary{}
	for _, id := range slices.Sorted(catalog.IDs()) {
		c := &r.known.card(id).card
		r.cards = append(r.cards, c)
		r.summary.merge(&c.summary)
	}
}

// prepare sets up what each game starts from, once the decks are known to be sound.
func (r *Ruleset) prepare() {
	r.table = r.catalog.Table(deck)
	r.numbering = action.NewNumbering(&r.table, r.catalog.InDecks(), shapes(r.cards, &r.summary))
	r.comboClimaxes = comboClimaxes(r.cards)
	r.blank = r.newGame()
}

// reaching returns the ruleset for a game that starts at a position: r, or a copy
// that also numbers the other cards which the position names. Such a copy serves
// that game and its clones, and starts no other.
func (r *Ruleset) reaching(p *Position) (*Ruleset, error) {
	// An ID that no card has is reported later, with the field that it is in.
	others := slices.DeleteFunc(setup.CardsNamed(p), func(id souls.CardID) bool {
		return r.catalog.Index(id) != 0 || r.known.names[id] == ""
	})
	if len(others) == 0 {
		return r, nil
	}
	f := setup.NewFaults().InFile(positionFile)
	if f.Require(len(others) <= table.MaxOwned, "seats", "a seat has more than the limit of %d cards", maxOwned) {
		for _, id := range others {
			r.checkPlayable(f, id)
		}
	}
	if err := f.Err(); err != nil {
		return nil, err
	}
	wider := *r
	wider.number(r.catalog.Numbering(others))
	wider.prepare()
	return &wider, nil
}

// smallSet is the most cards in a set that is kept whole.
const smallSet = 500

// ReachableSetup returns the setup with only the seated decks, and the cards that
// those or a [Position] in JSON name; see [souls.NarrowingRuleset].
//
// A set of up to 500 cards, none with a printed code, is kept whole. That costs
// little, and a program that loads a save can go on to play the set's other decks.
func (r *Ruleset) ReachableSetup(position []byte) (souls.Setup, error) {
	if all := r.known.entries; len(all) <= smallSet && !slices.ContainsFunc(all, func(e *entry) bool { return isCode(e.id) }) {
		return r.Setup(), nil
	}
	if position != nil {
		var p Position
		if fault := text.DecodeVersioned(position, text.MaxFile, souls.Format, &p); fault != nil {
			return souls.Setup{}, &souls.InputError{File: positionFile, Line: fault.Line, Field: fault.Field, Err: fault.Err}
		}
		var err error
		if r, err = r.reaching(&p); err != nil {
			return souls.Setup{}, err
		}
	}
	config := r.config
	config.Decks, config.Seating = r.catalog.SeatedDecks()
	for _, c := range r.cards[1:] {
		config.Cards = append(config.Cards, *c.printed)
	}
	return config.parts().Setup(), nil
}
