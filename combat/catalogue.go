package combat

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/deckfile"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/text"
)

// A catalogue is all of a ruleset's cards, compiled. It is immutable, so rulesets
// that differ only in decks or options share one, and a catalogue shares its
// entries with those that are laid over it. The zero value has no cards.
type catalogue struct {
	entries []*entry // in order of ID
	names   english.Names
	funcs   []string // the Go functions that the cards call

	// These indexes are built when they are first needed, because a folder of
	// card sets goes through many catalogues that never read a deck.
	byName func() setup.NameIndex
	byCode func() deckfile.Codes
}

// An entry is one card of a catalogue.
type entry struct {
	card
	funcs   []string
	refusal *refusal // if it is set, the card has no abilities
}

// with returns the catalogue with more cards, which replace any that have their
// IDs. It returns nil if they cannot be told apart, or there are too many.
func (c *catalogue) with(f setup.Faults, cards []Card, funcs map[string]Func) *catalogue {
	if len(cards) == 0 && c.names != nil {
		return c
	}
	labels := (&Config{Cards: cards}).parts().Labels()
	if !setup.CheckCount(f, len(cards), setup.MaxCatalogue) || !setup.CheckLabels(f, labels) {
		return nil
	}
	next := &catalogue{names: make(english.Names, len(labels))}
	if c.names != nil {
		next.names = maps.Clone(c.names)
	}
	for _, label := range labels {
		next.names[label.ID] = label.Name
	}
	if !setup.CheckCount(f, len(next.names), setup.MaxCatalogue) {
		return nil
	}

	slices.SortFunc(cards, func(a, b Card) int { return cmp.Compare(a.ID, b.ID) })
	next.entries = make([]*entry, 0, len(next.names))
	old := c.entries
	for i := range cards {
		at, replaces := findEntry(old, cards[i].ID)
		next.entries = append(append(next.entries, old[:at]...), newEntry(f.InCard(cards[i].ID), &cards[i], funcs))
		old = old[at:]
		if replaces {
			old = old[1:]
		}
	}
	next.entries = append(next.entries, old...)
	next.index()
	return next
}

func findEntry(entries []*entry, id souls.CardID) (int, bool) {
	return slices.BinarySearchFunc(entries, id, func(e *entry, id souls.CardID) int { return cmp.Compare(e.id, id) })
}

func (c *catalogue) index() {
	for _, e := range c.entries {
		c.funcs = append(c.funcs, e.funcs...)
	}
	slices.Sort(c.funcs)
	c.funcs = slices.Compact(c.funcs)
	c.byCode = sync.OnceValue(func() deckfile.Codes { return deckfile.NewCodes(c.names) })
	c.byName = sync.OnceValue(func() setup.NameIndex {
		labels := make([]setup.Label, len(c.entries))
		for i, e := range c.entries {
			labels[i] = setup.Label{ID: e.id, Name: c.names[e.id]}
		}
		return setup.NewNameIndex(labels)
	})
}

// newEntry compiles a card. A fault in its fields goes to f, but text that is not
// understood only leaves the card refused.
func newEntry(f setup.Faults, printed *Card, funcs map[string]Func) *entry {
	c := compiler{setup.NewBinder(funcs)}
	e := &entry{card: c.card(f, printed), funcs: c.funcs.Called()}
	switch {
	case printed.Text == "" && printed.Damage == "" || !checkText(f, printed):
	case printed.Damage != "":
		e.refusal = &refusal{reason: printed.Damage}
	default:
		e.card, e.refusal = e.withText()
	}
	held := e.own
	held.addAll(e.summary.lentContinuously)
	e.held = held.members()
	return e
}

func checkText(f setup.Faults, printed *Card) bool {
	fits := func(field, words string) bool {
		return f.Require(len(words) <= setup.MaxText, field, "is longer than the limit of %d bytes", setup.MaxText) &&
			f.Require(text.Printable(words), field, "has a control character in it")
	}
	return fits("text", strings.ReplaceAll(printed.Text, "\n", " ")) && fits("damage", printed.Damage) &&
		f.Require(len(printed.Abilities)+len(printed.Effects) == 0 && !printed.Counter, "",
			"a card with text or damage has no abilities, effects or counter beside it")
}

// card returns the entry with an ID, or a zero one.
func (c *catalogue) card(id souls.CardID) *entry {
	if i, found := findEntry(c.entries, id); found {
		return c.entries[i]
	}
	return new(entry)
}

// printed returns the cards as they were written. They share the catalogue's memory.
func (c *catalogue) printed() []Card {
	cards := make([]Card, len(c.entries))
	for i, e := range c.entries {
		cards[i] = *e.printed
	}
	return cards
}

// find returns the card that an ID or a printed code stands for.
func (c *catalogue) find(code string) (souls.CardID, error) {
	if _, known := c.names[souls.CardID(code)]; known {
		return souls.CardID(code), nil
	}
	return c.byCode().Find(code)
}

func (c *catalogue) readDeck(f setup.Faults, list string) setup.ReadDeck {
	return deckfile.Read(f, list, c.byName, c.find)
}
