package games

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/rng"
)

// Ruleset returns the game that the flags choose, set up as they ask.
func (f *Flags) Ruleset() (souls.Ruleset, error) {
	t, err := f.lay(request{})
	return t.rules, err
}

// Paired returns the game that the flags choose, and the decks to pair: those given if
// there are two or more, and otherwise all that it has, with the one given. The standard
// decks and the showcase decks meet only if they are given.
func (f *Flags) Paired() (souls.Ruleset, []souls.DeckList, error) {
	t, err := f.lay(request{paired: true})
	return t.rules, t.decks, err
}

// AtPosition returns the game that the flags choose and a position's file, which it
// refuses by name unless that game takes it.
func (f *Flags) AtPosition(path string) (souls.Ruleset, []byte, error) {
	position, err := ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	t, err := f.lay(request{positionFile: path, position: position})
	return t.rules, position, err
}

// Offer returns every game, with the one that the flags choose set up as they ask.
func (f *Flags) Offer() (all []souls.Ruleset, err error) {
	chosen, err := f.Ruleset()
	if err != nil {
		return nil, err
	}
	for _, g := range list() {
		switch {
		case g.name == f.Game:
			all = append(all, chosen)
		case f.Showcase:
			all = append(all, g.showcase())
		default:
			all = append(all, g.standard())
		}
	}
	return all, nil
}

// A request is what a program asks for besides its flags.
type request struct {
	paired       bool
	positionFile string
	position     []byte
}

// A table is a game that has been set up.
type table struct {
	rules   souls.Ruleset
	decks   []souls.DeckList // to pair
	leftOut []souls.Omission // by the deck lists
}

// lay sets the game up. A user's own cards, decks and positions leave out what they share
// with the standard set, so that set is tried first for them, and the showcase if they need it.
func (f *Flags) lay(r request) (t table, err error) {
	setup, err := f.Setup()
	if err != nil {
		return table{}, err
	}
	g, err := find(f.Game)
	if err != nil {
		return table{}, err
	}
	onStandard := func() (table, error) { return f.layOn(g.standard(), nil, setup, r) }
	onShowcase := func() (table, error) { return f.layOn(g.showcase(), g.standard().Info().Decks, setup, r) }
	switch {
	case !f.Showcase:
		t, err = onStandard()
	case len(f.Cards) > 0 || len(f.Decks) > 0 || r.positionFile != "":
		if t, err = onStandard(); err != nil {
			t, err = onShowcase()
		}
	default:
		if t, err = onShowcase(); err != nil { // the options may rule its decks out
			t, err = onStandard()
		}
	}
	for _, omission := range t.leftOut {
		fmt.Fprintln(cmp.Or[io.Writer](f.Notes, os.Stderr), omission)
	}
	return t, advise(err)
}

// layOn sets the game up from one of its rulesets. It pairs no spare deck unless that is given.
func (f *Flags) layOn(base souls.Ruleset, spare []souls.Deck, setup souls.Setup, r request) (t table, err error) {
	if r.paired && len(setup.Decks) > 1 {
		t.decks, setup.Decks = setup.Decks, setup.Decks[:1]
	}
	setup.LeftOut = &t.leftOut
	if t.rules, err = souls.WithCards(base, setup, f.Cards...); err != nil {
		return t, err
	}
	switch {
	case r.positionFile != "":
		_, err = t.rules.Restore(r.position, rng.Seed{}, nil)
		if fault, ok := errors.AsType[*souls.InputError](err); ok {
			fault.File = r.positionFile
		}
	case t.decks != nil:
		for _, deck := range t.decks[1:] { // package bot would read these without a word
			if _, err := t.rules.With(souls.Setup{Decks: []souls.DeckList{deck}, LeftOut: &t.leftOut}); err != nil {
				return t, err
			}
		}
	case r.paired:
		t.decks = decksToPair(t.rules.Info(), spare)
	}
	return t, err
}

func decksToPair(info souls.Info, spare []souls.Deck) (decks []souls.DeckList) {
	for _, deck := range info.Decks {
		isSpare := slices.ContainsFunc(spare, func(other souls.Deck) bool { return reflect.DeepEqual(deck, other) })
		if !isSpare || slices.Contains(info.Seating, deck.Name) {
			decks = append(decks, souls.DeckList{Name: deck.Name})
		}
	}
	return decks
}

// advise adds to an error about refused cards what can be done about them.
func advise(err error) error {
	if broken, ok := errors.AsType[*souls.RuleError](err); ok && broken.Rule == combat.RuleDeckPlayable {
		return fmt.Errorf("%w\nSupply these cards in a set of your own with another -cards, or play them with no abilities by adding \"blank-refused\":true to -options", err)
	}
	return err
}
