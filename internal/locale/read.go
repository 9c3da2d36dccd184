package locale

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message/catalog"

	"github.com/soulrules/souls/internal/text"
)

// format is the version of the file's format.
const format = 1

// Limits on the length of a catalogue's words, in bytes.
const (
	maxName = 300
	maxText = 8000
)

type file struct {
	Format   int               `json:"format"`
	Ruleset  string            `json:"ruleset"`
	Language string            `json:"language"`
	Credit   string            `json:"credit"`
	Messages map[string]forms  `json:"messages"`
	Terms    map[string]string `json:"terms"`
	Cards    map[string]Card   `json:"cards"`
}

// forms are a message's templates by plural form. A plain string is the form "other".
type forms map[string]string

const otherForm = "other"

func (f *forms) UnmarshalJSON(data []byte) error {
	var only string
	if json.Unmarshal(data, &only) == nil {
		*f = forms{otherForm: only}
		return nil
	}
	if fault := text.DecodeJSON(data, len(data), (*map[string]string)(f)); fault != nil {
		return fmt.Errorf("must be text, or an object of plural forms: %w", fault.Err)
	}
	return nil
}

// Read reads a catalogue file. Words that are empty count as left out.
func Read(data []byte) (*Catalogue, *text.Fault) {
	var f file
	if fault := text.DecodeVersioned(data, text.MaxFile, format, &f); fault != nil {
		return nil, fault
	}
	tag, err := ParseLanguage(f.Language)
	if err != nil {
		return nil, &text.Fault{Field: "language", Err: err}
	}
	if fault := f.checkWords(); fault != nil {
		return nil, fault
	}
	c := &Catalogue{
		Ruleset: f.Ruleset, Language: tag, Credit: f.Credit,
		Arguments: map[string][]string{}, Refusals: map[string]string{}, Terms: map[string]string{},
		Cards: f.Cards, messages: catalog.NewBuilder(),
	}
	for _, key := range slices.Sorted(maps.Keys(f.Messages)) {
		if err := c.add(key, f.Messages[key]); err != nil {
			return nil, &text.Fault{Field: Field("messages", key), Err: err}
		}
	}
	for _, key := range slices.Sorted(maps.Keys(f.Terms)) {
		if f.Terms[key] != "" {
			c.Terms[strings.ToLower(key)] = f.Terms[key]
		}
	}
	return c, nil
}

// Field names a member of one of the file's objects, in an error.
func Field(object, key string) string { return object + "[" + text.Quote(key) + "]" }

// ParseLanguage reads a BCP 47 tag.
func ParseLanguage(name string) (language.Tag, error) {
	if len(name) <= maxName {
		if tag, err := language.Parse(name); err == nil && tag != language.Und {
			return tag, nil
		}
	}
	return language.Und, fmt.Errorf(`%s is not a language tag, such as "ja" or "pt-BR"`, text.Quote(name))
}

func (c *Catalogue) add(key string, f forms) error {
	maps.DeleteFunc(f, func(_, template string) bool { return template == "" })
	if len(f) == 0 {
		return nil
	}
	if f[otherForm] == "" {
		return errors.New(`needs the plural form "other"`)
	}
	var (
		arguments []string
		cases     []any
	)
	// The first form that fits is taken, so exact numbers, which sort first, come first and "other" last.
	special := slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(form string) bool { return form == otherForm })
	for _, form := range append(special, otherForm) {
		named, err := check(f[form])
		if err != nil {
			return err
		}
		arguments, cases = append(arguments, named...), append(cases, form, f[form])
	}
	message := catalog.String(f[otherForm])
	if len(special) > 0 {
		arguments, message = append(arguments, Count), plural.Selectf(1, "%d", cases...)
	}
	if strings.HasPrefix(key, "refusal.") {
		c.Refusals[f[otherForm]] = key
	}
	slices.Sort(arguments)
	c.Arguments[key] = slices.Compact(arguments)
	return c.messages.Set(c.Language, key, message)
}

// checkWords checks all that is not a template.
func (f *file) checkWords() *text.Fault {
	var first *text.Fault
	check := func(words string, limit int, printable func(string) bool, at text.Fault) {
		switch {
		case first != nil:
		case len(words) > limit:
			at.Err, first = fmt.Errorf("is longer than the limit of %d bytes", limit), &at
		case !printable(words):
			at.Err, first = errControl, &at
		}
	}
	check(f.Ruleset, maxName, text.Printable, text.Fault{Field: "ruleset"})
	check(f.Credit, maxName, text.Printable, text.Fault{Field: "credit"})
	for _, key := range slices.Sorted(maps.Keys(f.Terms)) {
		check(f.Terms[key], maxText, text.Printable, text.Fault{Field: Field("terms", key)})
	}
	for _, id := range slices.Sorted(maps.Keys(f.Cards)) {
		check(f.Cards[id].Name, maxName, text.Printable, text.Fault{Field: Field("cards", id) + ".name"})
		check(f.Cards[id].Text, maxText, printableLines, text.Fault{Field: Field("cards", id) + ".text"})
	}
	return first
}
