package setup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"sync"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// With implements [souls.Ruleset.With] for a ruleset whose card sets have no fields of
// their own. It lays the setup over a config, which parts points into, and builds the result.
// That shares with the old config whatever the setup leaves alone, so build must not change it.
func With[K, C, O any, R souls.Ruleset](s souls.Setup, config K, parts func(*K) Parts[C, O], build func(K) (R, error)) (souls.Ruleset, error) {
	p := parts(&config)
	var set CardSet[C]
	if err := ReadCards(s, p.Ruleset, &set); err != nil {
		return nil, err
	}
	return WithSet(s, set, p, func() (R, error) { return build(config) })
}

// WithSet is With for a ruleset that has read the setup's card set itself. It gives the
// fields that p points to new values, and never writes to the memory of their old ones.
func WithSet[C, O any, R souls.Ruleset](s souls.Setup, set CardSet[C], p Parts[C, O], build func() (R, error)) (souls.Ruleset, error) {
	*p.Seats = cmp.Or(s.Seats, *p.Seats)
	if s.ResetOptions {
		*p.Options = p.DefaultOptions()
	}
	if s.Options != nil {
		*p.Options = Copy(*p.Options) // decoding would write over a list in place
		if err := inputError(OptionsFile, text.DecodeJSON(s.Options, text.MaxFile, p.Options)); err != nil {
			return nil, err
		}
	}
	f, file := NewFaults(), cmp.Or(s.CardsFile, CardSetFile)
	p.addSet(f.InFile(file), set)
	if err := f.Err(); err != nil {
		return nil, err
	}
	// A slip in a deck list does not stop the deck's rules from being checked too.
	if len(s.Decks) > 0 {
		p.seat(f, s.Decks, cmp.Or(s.LeftOut, new([]souls.Omission)))
	}
	changed, err := build()
	f.join(err, file)
	if err := f.Err(); err != nil {
		return nil, err
	}
	return changed, nil
}

// join adds the faults in another collection's error, putting those of the card
// set down to its file.
func (f Faults) join(err error, cardsFile string) {
	faults := []error{err}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		faults = joined.Unwrap()
	}
	for _, fault := range faults {
		if input, ok := errors.AsType[*souls.InputError](fault); ok && input.File == CardSetFile {
			input.File = cardsFile
		}
		if fault != nil && !f.Full() {
			*f.list = append(*f.list, fault)
		}
	}
}

// seat hands out a setup's decks, adding to the named ones those that are typed out.
func (p Parts[C, O]) seat(f Faults, lists []souls.DeckList, leftOut *[]souls.Omission) {
	if !f.Require(len(lists) <= souls.MaxSeats, "decks", "there are %d, and no game has more than %d seats", len(lists), souls.MaxSeats) {
		return
	}
	if p.ReadDeck == nil {
		p.ReadDeck = DeckReader{Names: sync.OnceValue(func() NameIndex { return NewNameIndex(p.Labels()) })}.Read
	}
	*p.Seating = nil
	for i, list := range lists {
		if list.List == "" && list.Name != "" {
			*p.Seating = append(*p.Seating, list.Name)
			continue
		}
		name := cmp.Or(string([]rune(list.Name)), fmt.Sprintf("seat %d", i+1)) // as JSON would store it, if it is not UTF-8
		deck := p.ReadDeck(f.InDeck(name), list.List)
		if deck.Cards != nil {
			*p.Seating = append(*p.Seating, p.addDeck(souls.Deck{Name: name, Cards: deck.Cards}))
		}
		for _, omission := range deck.LeftOut {
			omission.Deck = name
			*leftOut = append(*leftOut, omission)
		}
	}
}

// addDeck returns the name that the deck is now known by, which is its own
// unless a different deck has that.
func (p Parts[C, O]) addDeck(deck souls.Deck) string {
	for name, n := deck.Name, 2; ; n++ {
		i := findDeck(*p.Decks, deck.Name)
		if i < 0 {
			*p.Decks = append(*p.Decks, deck)
			return deck.Name
		}
		if maps.Equal((*p.Decks)[i].Cards, deck.Cards) {
			return deck.Name
		}
		deck.Name = fmt.Sprintf("%s (%d)", name, n)
	}
}
