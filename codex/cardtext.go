package codex

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/setup"
)

// A Text is a card's text, taken apart as section 2.6 says.
type Text struct {
	// Reminders are those that come before the first effect.
	Reminders []string `json:"reminders,omitempty"`
	Effects   []Effect `json:"effects,omitempty"`
}

// An Effect is one effect in a card's text. Its phrases are as they were written,
// with single spaces, and without reminders or the closing full stop.
type Effect struct {
	Kind Kind `json:"kind"`
	// Keyword, if any, stood for the kind. It is spelt as it was declared.
	Keyword string `json:"keyword,omitempty"`
	// PerTurn and PerGame are the printed limits, or 0.
	PerTurn int `json:"per-turn,omitempty"`
	PerGame int `json:"per-game,omitempty"`

	// When is the unlabelled phrase after the kind, which names a Timing effect's event.
	When      string `json:"when,omitempty"`
	Condition string `json:"condition,omitempty"`
	Caster    string `json:"caster,omitempty"`
	Ambusher  string `json:"ambusher,omitempty"`
	Target    string `json:"target,omitempty"`
	Cost      string `json:"cost,omitempty"`
	Effect    string `json:"effect"`

	// Reminders are the parenthesised texts, which change nothing (2.6.4).
	Reminders []string `json:"reminders,omitempty"`
}

// A Kind is one of the four kinds of effect (2.6.1).
type Kind string

// The kinds of effect, and what the duel makes of them.
const (
	KindActivated Kind = "activated" // used in your main phase
	KindStatic    Kind = "static"    // holds while its card is in play
	KindInstant   Kind = "instant"   // used in your main phase, or as a response
	KindTiming    Kind = "timing"    // fires on its event
)

func kinds() []Kind { return []Kind{KindActivated, KindStatic, KindInstant, KindTiming} }

// Keywords are those that a card set declares, by name. "Reinforcement" is known
// without being declared.
type Keywords map[string]Keyword

// A Keyword stands for a kind of effect.
type Keyword struct {
	Kind Kind `json:"kind"`
	// When is the event of a Timing keyword, such as "when this Soul is captured".
	// Without it, each card names its own.
	When string `json:"when,omitempty"`
}

// A TextError is a fault at a place in a card's text.
type TextError struct {
	// Line and Column count from 1, in characters.
	Line, Column int
	// Err is the cause: a [*souls.RuleError], if a rule was broken.
	Err error
}

// Error gives the place and then the cause.
func (e *TextError) Error() string {
	return fmt.Sprintf("line %d, column %d: %v", e.Line, e.Column, e.Err)
}

// Unwrap returns the cause.
func (e *TextError) Unwrap() error { return e.Err }

// ParseText takes a card's text apart. It asks only that the text has the form
// of section 2.6, not that the duel could run its phrases. Letter case, spacing
// and line breaks do not matter. A fault in the text is a [*TextError].
func ParseText(source string, keywords Keywords) (Text, error) {
	f := setup.NewFaults()
	heads := newHeadings(f, keywords)
	if err := f.Err(); err != nil {
		return Text{}, err
	}
	reading, err := read(source, heads)
	if err != nil {
		return Text{}, err
	}
	parsed := Text{Reminders: reading.reminders}
	for i := range reading.drafts {
		parsed.Effects = append(parsed.Effects, reading.drafts[i].effect())
	}
	return parsed, nil
}

// String prints the text with a line for each effect. [ParseText] reads that back
// as the same Text.
func (t Text) String() string {
	var lines []string
	if len(t.Reminders) > 0 {
		lines = append(lines, strings.TrimSpace(parenthesised(t.Reminders)))
	}
	for _, e := range t.Effects {
		lines = append(lines, e.String())
	}
	return strings.Join(lines, "\n")
}

// String prints the effect on one line, with every part labelled.
func (e Effect) String() string {
	var b strings.Builder
	b.WriteString(cmp.Or(e.Keyword, english.Capital(string(e.Kind))))
	if e.PerTurn > 0 {
		fmt.Fprintf(&b, " %d/Turn", e.PerTurn)
	}
	if e.PerGame > 0 {
		fmt.Fprintf(&b, " %d/Game", e.PerGame)
	}
	b.WriteString(":")
	for p, phrase := range e.parts() {
		switch {
		case *phrase == "":
		case part(p) == partWhen:
			fmt.Fprintf(&b, " %s.", *phrase)
		default:
			fmt.Fprintf(&b, " %s: %s.", labels()[p], *phrase)
		}
	}
	return b.String() + parenthesised(e.Reminders)
}

func parenthesised(reminders []string) string {
	var b strings.Builder
	for _, reminder := range reminders {
		fmt.Fprintf(&b, " (%s)", reminder)
	}
	return b.String()
}

// A part is one of the phrases of an effect.
type part uint8

const (
	partWhen part = iota
	partCondition
	partCaster
	partAmbusher
	partTarget
	partCost
	partEffect
	partCount
)

func labels() [partCount]string {
	return [...]string{"", "Condition", "Caster", "Ambusher", "Target", "Cost", "Effect"}
}

func (e *Effect) parts() [partCount]*string {
	return [...]*string{&e.When, &e.Condition, &e.Caster, &e.Ambusher, &e.Target, &e.Cost, &e.Effect}
}
