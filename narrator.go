package souls

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/language"

	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/internal/locale"
	"github.com/soulrules/souls/internal/text"
)

// A Reader says how someone wants a game worded. The zero value is English, with seats by number.
type Reader struct {
	// Language is a BCP 47 tag. What its catalogues lack is in English.
	Language string
	// Names are the players', seat 1 first. A seat with none goes by its number.
	Names []string
	// You is the seat that is called "you", if any.
	You Seat
	// Catalogues come before the ruleset's own, the last one first. The words of those
	// for other rulesets and languages are passed over.
	Catalogues []*Catalogue
	// Messages asks for the [Message] beside each text, for a frontend that words them itself.
	Messages bool
}

// MaxNameLength is the most characters in a player's name.
const MaxNameLength = 100

// A Narrator words one ruleset's games for one [Reader]. It is immutable and safe for
// concurrent use. It keeps no secrets: give it only what the reader may know.
type Narrator struct {
	rules  Ruleset
	worded WordedRuleset // nil if the ruleset has only its English
	names  []string
	you    Seat
	// messages is set if the reader wants them beside their texts.
	messages bool

	offered []source // in every language
	sources []source // in the reader's language and then in English, in the order to try them
	// plain is set if the reader wants the ruleset's own English.
	plain bool
}

// A source is a catalogue in use. It is shipped if it is not the reader's.
type source struct {
	*locale.Catalogue
	shipped bool
}

// NewNarrator returns the narrator of a ruleset for a reader. It fails if no catalogue
// is in the reader's language, or if there are too many names or one is too long.
func NewNarrator(rules Ruleset, reader Reader) (*Narrator, error) {
	if guard.IsNil(rules) {
		return nil, errors.New("souls.NewNarrator: the ruleset is nil")
	}
	var err error
	if reader.Names, err = printableNames(reader.Names); err != nil {
		return nil, fmt.Errorf("names: %w", err)
	}
	n := newNarrator(rules, reader)
	tag, err := n.match(reader.Language, reader.Catalogues)
	if err != nil {
		return nil, fmt.Errorf("language: %w", err)
	}
	n.speak(tag)
	return n, nil
}

func newNarrator(rules Ruleset, reader Reader) *Narrator {
	n := &Narrator{rules: rules, names: reader.Names, you: reader.You, messages: reader.Messages}
	n.worded, _ = rules.(WordedRuleset)
	n.offered = sourcesFor(rules, reader.Catalogues)
	return n
}

// speak settles the sources: "pt-BR", then "pt", then English.
func (n *Narrator) speak(tag language.Tag) {
	for ; tag != language.Und && tag != language.English; tag = tag.Parent() {
		n.use(tag)
	}
	n.use(language.English)
	changes := func(s source) bool { return !s.shipped || s.Language != language.English }
	n.plain = len(n.names) == 0 && n.you == 0 && !slices.ContainsFunc(n.sources, changes)
}

func printableNames(names []string) ([]string, error) {
	if len(names) > MaxSeats {
		return nil, fmt.Errorf("there are %d, and no game has more than %d seats", len(names), MaxSeats)
	}
	names = slices.Clone(names)
	for i, name := range names {
		if utf8.RuneCountInString(name) > MaxNameLength {
			return nil, fmt.Errorf("that of %v is longer than the limit of %d characters", Seat(i+1), MaxNameLength)
		}
		names[i] = strings.TrimSpace(printable(name))
	}
	return names, nil
}

// printable leaves alone a text with no control character, since some scripts need invisible marks.
func printable(s string) string {
	if text.Printable(s) && utf8.ValidString(s) {
		return s
	}
	return text.OneLine(strings.ToValidUTF8(s, string(utf8.RuneError)))
}

// sourcesFor lists a ruleset's catalogues in the order to try them.
func sourcesFor(rules Ruleset, readers []*Catalogue) (all []source) {
	for _, c := range slices.Backward(readers) {
		if c.isFor(rules) {
			all = append(all, source{c.words, false})
		}
	}
	for _, c := range ownCatalogues(rules) {
		all = append(all, source{c.source(), true})
	}
	return append(all, source{locale.English(), true}, source{locale.Japanese(), true})
}

// match returns the offered language that is nearest to the one asked for: "ja" for "ja-JP".
// One that the reader has only for another game counts, so that a host can translate one game at a time.
func (n *Narrator) match(asked string, readers []*Catalogue) (language.Tag, error) {
	if asked == "" {
		return language.English, nil
	}
	tag, err := locale.ParseLanguage(asked)
	if err != nil {
		return tag, err
	}
	var tags []language.Tag
	for _, s := range n.offered {
		tags = append(tags, s.Language)
	}
	for _, c := range readers {
		tags = append(tags, c.source().Language)
	}
	if slices.Contains(tags, tag) {
		return tag, nil
	}
	// The matcher also offers English to speakers of many other languages, which is no match here.
	_, i, confidence := language.NewMatcher(tags).Match(tag)
	if confidence >= language.High && baseOf(tags[i]) == baseOf(tag) {
		return tags[i], nil
	}
	var names []string
	for _, l := range n.Languages() {
		names = append(names, l.Tag)
	}
	return tag, fmt.Errorf("no catalogue of %s is in %s; there are %s", n.rules.Name(), text.Quote(asked), strings.Join(names, ", "))
}

func baseOf(tag language.Tag) language.Base {
	base, _ := tag.Base()
	return base
}

func (n *Narrator) use(tag language.Tag) {
	for _, s := range n.offered {
		if s.Language == tag {
			n.sources = append(n.sources, s)
		}
	}
}

// Language returns the language that the narrator speaks.
func (n *Narrator) Language() Language { return languageOf(n.sources[0].Catalogue) }

// Languages lists those that the reader could have asked for, in order of tag.
func (n *Narrator) Languages() []Language {
	var all []Language
	for _, s := range n.offered {
		all = append(all, languageOf(s.Catalogue))
	}
	slices.SortStableFunc(all, func(a, b Language) int { return cmp.Compare(a.Tag, b.Tag) })
	return slices.CompactFunc(all, func(a, b Language) bool { return a.Tag == b.Tag })
}
