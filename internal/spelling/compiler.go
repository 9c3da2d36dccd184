// Package spelling checks the card data that games share, compiles it for the runner, and puts it
// into words, all in one pass so that the text says what runs. docs/cards/effects.md is its manual.
package spelling

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

// Limits on one ability or static, along with all that it grants or sets up.
const (
	MaxDepth = 8   // of effects, tests and filters inside one another
	MaxParts = 100 // effects, tests and filters in all
	MaxTimes = 100 // of a repeat, of tokens, and of a delayed effect in a turn
)

// A Lexicon is a game's words for the things that cards name.
type Lexicon struct {
	Library  *runner.Library
	Stats    []Stat
	Keywords []Keyword
	Events   []Event
	// Hand and Discard are piles, and Field is the board that tokens and revived cards come to.
	Hand, Discard, Field table.Zone
	// Piles are where a "move" may send cards, besides the deck. One that is the Field is the owner's side of it.
	Piles []Pile
	// Fields matches the cards that can lie on the Field, and FieldNoun names one.
	Fields    effect.Filter
	FieldNoun string
	// CardsTakeDamage is set if damage to a card can be prevented, as well as that to a seat.
	CardsTakeDamage bool
	// Fights is set if an effect may last until the end of the fight.
	Fights bool
	// Verbs and Names are the game's own words for "do" and "to".
	Verbs, Names []string
	// Token returns the card that a token is and its name, or records a fault.
	Token func(f setup.Faults, id souls.CardID) (table.Card, string)
	// TokenStats, unless it is nil, puts the stats of such a card into words.
	TokenStats func(table.Card) string

	// FirstCounter, unless it is 0, lets cards name counters. Their aspects run up from it; see [Lexicon.Counter].
	FirstCounter effect.Aspect

	counters []counter
	tribes   map[string]bool // that any card has or gives
	asked    []askedTribe
}

// A Stat is a number of a card's or, with OfSeat, a seat's.
type Stat struct {
	Name, Label string
	Aspect      effect.Aspect
	// OfCardToo is set, with OfSeat, if cards have it as well.
	OfSeat, OfCardToo bool
	// Reads is set if amounts and filters may read it, and Changes if gifts may add to it.
	// A Cost is changed on a card or on its seat.
	Reads, Changes, Cost bool
	// Common is set for one of a seat's that is the same for all, such as the turn.
	Common bool
	// Plural is set if the label is, and State, unless it is empty, describes whatever has at least 1: "damaged".
	Plural bool
	State  string
	// Floor follows a gift that lowers it, if the game sets a least value: " (to no less than 1)".
	Floor string

	counter bool // which a card and a seat can both have
}

// A Keyword is something that a card, or with OfSeat a seat, has or has not.
type Keyword struct {
	Name   string
	Aspect effect.Aspect
	// OfCardToo is as in a [Stat].
	OfSeat, OfCardToo bool
	// Meaning reminds players what it does.
	Meaning string
}

// An Event is something that abilities wait for.
type Event struct {
	Name  string
	Event effect.Event
	// Words has %s for the card that it is about or, with OfSeat, the seat: "when %s is destroyed".
	// Yours, if it is set, is for your own seat. Would is for an event that can be replaced, and is
	// otherwise empty: "%s would be destroyed". Noun is the kind of card, if it is always the same.
	Words, Yours, Would, Noun string
	OfSeat                    bool
}

// A Pile is a zone by the name that "into" gives it. Words has %s for the cards: "remove %s from the game".
type Pile struct {
	Name, Words string
	Zone        table.Zone
}

// A Dialect is how one game reads its own part of one ability. E, F and A are its effect, filter and ability.
type Dialect[E, F, A any] interface {
	// Head returns the fields that every game's effect has.
	Head(e *E) Head[E, F, A]
	// Verb compiles an effect of the game's own, usually by [Compiler.Act], or returns false if
	// it is not one. It is asked first, so it may also give a shared verb another meaning.
	Verb(f setup.Faults, e *E) (step effect.Step, words string, own bool)
	// Unused faults any of the game's own fields on an effect with a shared verb.
	Unused(f setup.Faults, e *E)
	// Name returns what one of the game's own words for "to" means, or false.
	Name(f setup.Faults, name string) (Noun, bool)
	// Usual returns the name of the card that an effect acts on if it names none.
	Usual() string
	// Filter compiles a filter's own fields. One that is not placed only narrows other cards, so
	// it has no zone unless it names one, and its Where covers its side and zone too.
	Filter(f setup.Faults, filter *F, placed bool) Described[F]
	// Fact returns one of the game's own conditions, or records a fault.
	Fact(f setup.Faults, name string) (effect.Condition, string)
	// Granted compiles an ability that is given to a card, with a compiler from [Compiler.Inner].
	Granted(f setup.Faults, a *A) (*runner.Script, string)
}

// A Head is the fields that every game's effect has. Clauses may be nil.
type Head[E, F, A any] struct {
	Do, To string
	N      int
	Of     *F
	*souls.Clauses[E, F, A]
}

// A Compiler compiles one ability, or one card's features.
type Compiler[E, F, A any] struct {
	*Lexicon
	dialect Dialect[E, F, A]
	card    table.Card
	*budget

	// Remembers is set once the ability is found to need variables.
	Remembers bool
	// Event is the one that sets off the ability, or the delayed part of it, or nil.
	Event *Event

	names     map[string]Noun
	last      *made
	round     *made // the present card or seat of the "each" being compiled, or nil
	unknowns  int   // how many numbers the words have given a letter
	kept      map[effect.Role]effect.Var
	prelude   []effect.Step
	later     bool
	static    bool
	vars      effect.Var
	registers effect.Register
}

// A budget is what an ability and those inside it have used of the limits.
type budget struct{ depth, parts int }

// New returns a compiler for an ability of a card.
func New[E, F, A any](l *Lexicon, card table.Card, d Dialect[E, F, A]) *Compiler[E, F, A] {
	return &Compiler[E, F, A]{
		Lexicon: l, dialect: d, card: card, budget: new(budget), vars: effect.FirstVar, registers: effect.FirstRegister,
		names: map[string]Noun{}, kept: map[effect.Role]effect.Var{},
	}
}

// Inner returns a compiler for an ability inside this one, which shares its limits.
func (c *Compiler[E, F, A]) Inner(d Dialect[E, F, A]) *Compiler[E, F, A] {
	inner := New(c.Lexicon, c.card, d)
	inner.budget = c.budget
	return inner
}

// Later reports whether the effect being compiled is inside a "later".
func (c *Compiler[E, F, A]) Later() bool { return c.later }

// enter counts a part against the limits. If it reports true, leave must follow.
func (c *Compiler[E, F, A]) enter(f setup.Faults) bool {
	c.parts++
	if c.parts > MaxParts {
		f.Require(c.parts > MaxParts+1, "", "the ability has more than the limit of %d effects, tests and filters", MaxParts) // said once
		return false
	}
	if !f.Require(c.depth < MaxDepth, "", "is nested deeper than the limit of %d", MaxDepth) {
		return false
	}
	c.depth++
	return true
}

func (c *Compiler[E, F, A]) leave() { c.depth-- }

// newVar stays within the core's variables, since each part takes at most two.
func (c *Compiler[E, F, A]) newVar() effect.Var {
	c.Remembers = true
	c.vars = min(c.vars+1, effect.LastVar)
	return c.vars - 1
}

// Script compiles an ability's effects into a script, and returns their words.
func (c *Compiler[E, F, A]) Script(f setup.Faults, script *runner.Script, effects []E) string {
	steps, words := c.effects(f, "effects", effects)
	c.finish(f, script, append(c.prelude, steps...), words)
	return words
}

func (c *Compiler[E, F, A]) finish(f setup.Faults, script *runner.Script, steps []effect.Step, words string) {
	var err error
	script.Steps, script.Text, script.Remembers = steps, words, script.Remembers || c.Remembers
	script.Program, err = effect.Compile(steps)
	f.Add(err)
}

func (c *Compiler[E, F, A]) head(e *E) Head[E, F, A] {
	h := c.dialect.Head(e)
	c.Remembers = c.Remembers || h.Clauses != nil
	h.Clauses = cmp.Or(h.Clauses, new(souls.Clauses[E, F, A]))
	return h
}

// lookUp returns the item with a name, or records a fault and returns false.
func lookUp[T any](f setup.Faults, field, name string, items []T, nameOf func(T) string) (found T, ok bool) {
	var names []string
	for _, item := range items {
		if nameOf(item) == name && name != "" {
			return item, true
		}
		if nameOf(item) != "" {
			names = append(names, nameOf(item))
		}
	}
	f.InField(field).Add(text.Unknown("name", name, slices.Values(names)))
	return found, false
}
