package souls

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/internal/locale"
	"github.com/soulrules/souls/internal/text"
)

// A Catalogue is a game's words in one language: messages, terms, and the names and texts of
// cards. It may have any part of them. It is immutable, and comes from [ReadCatalogue].
type Catalogue struct{ words *locale.Catalogue }

// catalogueFile is what errors call a catalogue.
const catalogueFile = "catalogue"

// ReadCatalogue reads a catalogue file, as docs/languages.md describes it. The error is an [*InputError].
func ReadCatalogue(data []byte) (*Catalogue, error) {
	words, fault := locale.Read(data)
	if fault != nil {
		return nil, &InputError{File: catalogueFile, Line: fault.Line, Field: fault.Field, Err: fault.Err}
	}
	return &Catalogue{words}, nil
}

// source stands the shared English in for a catalogue that was never read.
func (c *Catalogue) source() *locale.Catalogue {
	if c == nil || c.words == nil {
		return locale.English()
	}
	return c.words
}

// Ruleset returns the name of the game that the words are for, or "" if they are for every game.
func (c *Catalogue) Ruleset() string { return c.source().Ruleset }

// Language returns the language that the words are in.
func (c *Catalogue) Language() Language { return languageOf(c.source()) }

// A Language is one that a game can be told in.
type Language struct {
	// Tag is as in BCP 47, such as "ja".
	Tag string `json:"tag"`
	// Credit says who or what made the translation, such as "model-translated".
	Credit string `json:"credit,omitempty"`
}

func languageOf(c *locale.Catalogue) Language {
	return Language{Tag: c.Language.String(), Credit: c.Credit}
}

// Text words a message with no players' names, falling back on the English that all games
// share. It is how a [WordedRuleset] makes its English.
func (c *Catalogue) Text(m Message) string {
	if m.Key == "" { // as most notes and warnings are
		return ""
	}
	n := Narrator{sources: []source{{Catalogue: c.source()}, {Catalogue: locale.English()}}}
	return n.Text(m)
}

// Check returns an [*InputError] for each message that a ruleset does not have, or that names
// an argument that it is not given. A [Narrator] passes over such messages. With nil rules,
// the messages must be among those that all games share.
func (c *Catalogue) Check(rules Ruleset) error {
	const maxFaults = 20
	words := c.source()
	if words.Ruleset != "" && !guard.IsNil(rules) && words.Ruleset != rules.Name() {
		return &InputError{File: catalogueFile, Field: "ruleset", Err: fmt.Errorf("it is for %s, not %s", text.Quote(words.Ruleset), rules.Name())}
	}
	known := englishArguments(rules)
	hint := ""
	if guard.IsNil(rules) {
		hint = ` (with no "ruleset", a catalogue has only the messages that all games share)`
	}
	var faults []error
	for _, key := range slices.Sorted(maps.Keys(words.Arguments)) {
		if err := checkMessage(key, words.Arguments[key], known); err != nil {
			faults = append(faults, &InputError{File: catalogueFile, Field: locale.Field("messages", key), Err: fmt.Errorf("%w%s", err, hint)})
		}
		if len(faults) == maxFaults {
			break
		}
	}
	return errors.Join(faults...)
}

func checkMessage(key string, arguments []string, known map[string][]string) error {
	given, ok := known[key]
	if !ok {
		return text.Unknown("key", key, maps.Keys(known))
	}
	for _, name := range arguments {
		if !slices.Contains(given, name) {
			return text.Unknown("argument", name, slices.Values(given))
		}
	}
	return nil
}

// englishArguments lists the arguments of each of a ruleset's messages, shared ones too.
func englishArguments(rules Ruleset) map[string][]string {
	all := maps.Clone(locale.English().Arguments)
	if own := ownCatalogues(rules); len(own) > 0 {
		maps.Copy(all, own[0].source().Arguments)
	}
	return all
}

func ownCatalogues(rules Ruleset) []*Catalogue {
	if worded, ok := rules.(WordedRuleset); ok && !guard.IsNil(rules) {
		return worded.Catalogues()
	}
	return nil
}

// isFor reports whether the words are for a ruleset.
func (c *Catalogue) isFor(rules Ruleset) bool {
	return c != nil && c.words != nil && cmp.Or(c.words.Ruleset, rules.Name()) == rules.Name()
}
