package say

import (
	"fmt"
	"slices"
	"sync"

	"github.com/soulrules/souls"
)

// A Book is a ruleset's own catalogues.
type Book struct {
	english *souls.Catalogue
	all     func() []*souls.Catalogue
}

// Shared is the book of no ruleset. It has only the words that all share, as every book does.
var Shared = &Book{}

// NewBook reads a ruleset's English at once, and its translations when they are first wanted.
// It panics at a fault, since the files are embedded in the module.
func NewBook(english string, translations ...string) *Book {
	b := &Book{english: mustRead(english)}
	b.all = sync.OnceValue(func() []*souls.Catalogue {
		all := []*souls.Catalogue{b.english}
		for _, file := range translations {
			all = append(all, mustRead(file))
		}
		return all
	})
	return b
}

func mustRead(file string) *souls.Catalogue {
	c, err := souls.ReadCatalogue([]byte(file))
	if err != nil {
		panic(fmt.Errorf("a ruleset's own %w", err))
	}
	return c
}

// Catalogues implements [souls.WordedRuleset.Catalogues].
func (b *Book) Catalogues() []*souls.Catalogue { return slices.Clone(b.all()) }

// Text words a message in English.
func (b *Book) Text(m souls.Message) string { return b.english.Text(m) }

// Words is Text for a lone argument.
func (b *Book) Words(a souls.Arg) string { return b.Text(With("event.text", Args{"text": a})) }

// Choice words a choice in English.
func (b *Book) Choice(m souls.ChoiceMessages) souls.Choice {
	return souls.Choice{Label: b.Text(m.Label), Note: b.Text(m.Note), Warning: b.Text(m.Warning)}
}

// A Line is a message's key and its English, worded ahead of time so that a prompt costs nothing.
type Line struct{ Key, Text string }

// Line words a message that has no arguments.
func (b *Book) Line(key string) Line { return Line{key, b.Text(Key(key))} }

// Message returns the line's message.
func (l Line) Message() souls.Message { return Key(l.Key) }

// Starters returns a test of whether a card has the name and the text that it has in
// one of the module's own rulesets, which is made when that is first asked.
func Starters(own func() souls.Ruleset) func(souls.Card) bool {
	cards := sync.OnceValue(func() map[souls.CardID]souls.Card {
		byID := map[souls.CardID]souls.Card{}
		for _, c := range own().Cards() {
			byID[c.ID] = c
		}
		return byID
	})
	return func(c souls.Card) bool {
		starter, ok := cards()[c.ID]
		return ok && starter.Name == c.Name && starter.Text == c.Text
	}
}
