// Package locale reads catalogue files, whose format docs/languages.md gives, and holds the
// words that all games share. Messages are stored, and their plurals chosen, by golang.org/x/text.
package locale

import (
	"golang.org/x/text/language"
	"golang.org/x/text/message/catalog"
)

// A Catalogue is the words of one language. It does not change once it is read.
type Catalogue struct {
	// Ruleset is empty if the words are for every game.
	Ruleset  string
	Language language.Tag
	Credit   string
	// Arguments has every message's key, and the arguments that it names, sorted.
	Arguments map[string][]string
	// Refusals has the key of each refusal, by its words.
	Refusals map[string]string
	Terms    map[string]string
	Cards    map[string]Card

	messages *catalog.Builder
}

// A Card is a card's words. Either may be empty.
type Card struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// Count is the argument that a message's plural form is chosen by.
const Count = "n"

// Template returns a message's template in the plural form for count, or "" if there is none.
func (c *Catalogue) Template(key string, count int) string {
	chosen := chosenForm{count: count}
	_ = c.messages.Context(c.Language, &chosen).Execute(key) // a key that is not there renders nothing
	return chosen.template
}

// A chosenForm takes a template from package catalog as it is, where package message would
// treat it as a format.
type chosenForm struct {
	count    int
	template string
}

func (f *chosenForm) Arg(int) any     { return f.count }
func (f *chosenForm) Render(s string) { f.template += s }
