package spelling

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

// A Noun is some cards or seats that an effect names.
type Noun struct {
	Cards effect.Selector
	Words string
	// Seats is set if they are seats, and Several if there may be more than one.
	Seats, Several bool
}

// Described is a filter's own fields, compiled.
type Described[F any] struct {
	Side  effect.Side
	Zone  table.Zone
	Where effect.Filter // nil if any card there fits
	// Among, if it is set, is the cards that it looks at in place of a side's zone.
	Among effect.Selector
	// Placed is set if it has a zone, and Hidden if that is a deck or a hand.
	Placed, Hidden bool
	// EverySeat is set if it asks for the piles of any seat, and not only yours.
	EverySeat bool
	// Noun names one such card with no article, and Place says where: " in your hand".
	Noun, Place string
	Qualities   *souls.Qualities[F]
}

// cards returns those that a placed filter looks at, as far as they match where.
func (d *Described[F]) cards(where effect.Filter) effect.Selector {
	if d.Among != nil {
		return &effect.Narrowed{Cards: d.Among, Where: where}
	}
	return &effect.In{Side: d.Side, Zone: d.Zone, Where: where}
}

// A made is an act whose cards or result a later effect may want. It gets a variable only then.
type made struct {
	act   *runner.Act
	seats bool
	// onRound is set if it acts on the present card or seat of an "each", and on nothing else.
	onRound bool
	// result names what it came to, if there are better words than "the result".
	result string
}

// The names that every game has.
const (
	it        = "it"
	that      = "that"
	looked    = "looked"
	you       = "you"
	opponents = "opponents"
	all       = "all"
	this      = "this"
	active    = "active"
)

func sharedNames() []string { return []string{it, that, looked, this, you, opponents, all, active} }

// Name compiles a word for "to". Unless the noun is only to be acted on at once, it must last: a
// card that plays a role is then remembered from the start, and read as it last was.
func (c *Compiler[E, F, A]) Name(f setup.Faults, name string, lasting bool) Noun {
	if noun, own := c.dialect.Name(f, name); own {
		if role, plays := noun.Cards.(effect.Playing); plays && !c.static && (lasting || c.later) {
			noun.Cards = c.keep(role)
		}
		return noun
	}
	if noun, named := c.names[name]; named {
		return noun
	}
	switch name {
	case you:
		return Noun{Cards: effect.Seats{Side: effect.You}, Words: "you", Seats: true}
	case opponents:
		return Noun{Cards: effect.Seats{Side: effect.Opponent}, Words: "each opponent", Seats: true, Several: true}
	case all:
		return Noun{Cards: effect.Seats{}, Words: "each seat", Seats: true, Several: true}
	case active:
		return Noun{Cards: &effect.Narrowed{Cards: effect.Seats{}, Where: runner.Active{}}, Words: "the active seat", Seats: true}
	case this:
		c.Remembers = true
		return Noun{Cards: effect.This{}, Words: "this card"}
	case that:
		f.Require(c.Event != nil, "", "%q is what a trigger is about, and only that trigger's effects can name it", that)
		c.Remembers = true
		if c.Event != nil && c.Event.OfSeat {
			return Noun{Cards: effect.Bound{Var: effect.EventCard}, Words: "that seat", Seats: true}
		}
		return Noun{Cards: effect.Bound{Var: effect.EventCard}, Words: "that card"}
	case it:
		if meant := cmp.Or(c.round, c.last); f.Require(meant != nil, "", "%q is what the effect before acted on, and there is none", it) {
			f.Require(c.round == nil || c.last == nil || c.last.onRound, "",
				`%q could be what "each" has come to, or what the effect before acted on; name the one that you mean with "as"`, it)
			return Noun{Cards: c.into(meant.act), Words: "it", Seats: meant.seats, Several: true}
		}
	case looked:
		f.Require(false, "", `%q needs a "look" before it`, looked)
	default:
		f.Add(text.Unknown("name", name, slices.Values(slices.Concat(c.Names, sharedNames(), slices.Sorted(maps.Keys(c.names))))))
	}
	return Noun{Cards: effect.Union{}, Words: name}
}

func (c *Compiler[E, F, A]) keep(role effect.Playing) effect.Selector {
	if c.kept[role.Role] == 0 {
		c.kept[role.Role] = c.newVar()
		c.prelude = append(c.prelude, &effect.Bind{Cards: role, Into: c.kept[role.Role]})
	}
	return effect.Bound{Var: c.kept[role.Role]}
}

func (c *Compiler[E, F, A]) into(a *runner.Act) effect.Selector {
	if a.Into == 0 {
		a.Into = c.newVar()
	}
	return effect.Bound{Var: a.Into}
}

// Filter compiles a whole filter; see [Dialect.Filter].
func (c *Compiler[E, F, A]) Filter(f setup.Faults, filter *F, placed bool) Described[F] {
	if !c.enter(f) {
		return Described[F]{Noun: "card"}
	}
	defer c.leave()
	d := c.dialect.Filter(f, filter, placed)
	if d.Qualities == nil {
		return d
	}
	var rivals effect.Selector
	if placed && !d.Hidden {
		rivals = d.cards(d.Where)
	}
	more, noun := c.Qualities(f, d.Qualities, rivals, d.Noun)
	d.Where, d.Noun = both(d.Where, more), noun
	return d
}

func both(a, b effect.Filter) effect.Filter {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return effect.AllOf{a, b}
}

// Qualities compiles the shared part of a filter, and adds it to a noun. rivals are the cards
// that fit the rest of the filter, or nil if it has no public zone.
func (c *Compiler[E, F, A]) Qualities(f setup.Faults, q *souls.Qualities[F], rivals effect.Selector, noun string) (effect.Filter, string) {
	c.Remembers = true
	var where effect.Filter
	add := func(part effect.Filter, format string, args ...any) {
		where, noun = both(where, part), fmt.Sprintf(format, args...)
	}
	if q.Tribe != "" {
		c.asked = append(c.asked, askedTribe{f, q.Tribe})
		add(&runner.OfTribe{Tribe: q.Tribe}, "%s %s", q.Tribe, noun)
	}
	if q.Token != nil && *q.Token {
		add(runner.IsToken{}, "token %s", noun)
	} else if q.Token != nil {
		add(effect.Except{Filter: runner.IsToken{}}, "non-token %s", noun)
	}
	if q.Other {
		add(effect.Except{Filter: effect.Among{Cards: effect.This{}}}, "other %s", noun)
	}
	if q.Keyword != "" {
		add(&runner.With{Aspect: c.keyword(f, "keyword", q.Keyword).Aspect}, "%s with %s", noun, q.Keyword)
	}
	for _, b := range []struct {
		field  string
		is     effect.Relation
		limits map[string]int
	}{{"at-least", effect.AtLeast, q.AtLeast}, {"at-most", effect.AtMost, q.AtMost}} {
		for _, name := range slices.Sorted(maps.Keys(b.limits)) {
			stat, n := c.cardStat(f, b.field, name), f.Range(b.field, b.limits[name], 0, table.MaxNumber)
			add(&effect.Valued{Aspect: stat.Aspect, Is: b.is, N: effect.Number(n)}, "%s with %s %d %s", noun, spaced(b.field), n, stat.Label)
		}
	}
	if q.Not != nil {
		not := c.Filter(f.InField("not"), q.Not, false)
		add(effect.Except{Filter: not.Where}, "%s that is not %s", noun, One(not.Noun))
	}
	if len(q.Any) > 0 {
		some, nouns := c.anyOf(f, q.Any)
		add(some, "%s", alternatives(noun, nouns))
	}
	if extreme, words := c.extreme(f, q, rivals, where); extreme != nil {
		add(extreme, "%s with the %s", noun, words)
	}
	return where, noun
}

func (c *Compiler[E, F, A]) anyOf(f setup.Faults, filters []F) (some effect.AnyOf, nouns []string) {
	for i := range filters[:min(len(filters), MaxParts+1)] {
		d := c.Filter(f.InItem("any", i), &filters[i], false)
		some, nouns = append(some, d.Where), append(nouns, d.Noun)
	}
	return some, nouns
}

// alternatives narrows a noun to any of some others. One that says no more than they do is left out.
func alternatives(noun string, others []string) string {
	if strings.Contains(noun, " ") {
		for i := range others {
			others[i] = One(others[i])
		}
		return noun + " that is " + english.List(others, "or")
	}
	for i := range others {
		others[i] = narrowed(others[i], noun)
	}
	return english.List(others, "or")
}

func (c *Compiler[E, F, A]) extreme(f setup.Faults, q *souls.Qualities[F], rivals effect.Selector, where effect.Filter) (effect.Filter, string) {
	field, name := "highest", q.Highest
	if q.Lowest != "" {
		f.Require(name == "", "lowest", `it cannot go with "highest"`)
		field, name = "lowest", q.Lowest
	}
	if name == "" || !f.Require(rivals != nil && !c.static, field, "is for an effect's or a target's cards, in a zone that all can see") {
		return nil, ""
	}
	stat := c.cardStat(f, field, name)
	return &runner.Extreme{Aspect: stat.Aspect, Lower: q.Lowest != "", Rivals: &effect.Narrowed{Cards: rivals, Where: where}}, field + " " + stat.Label
}

func (c *Compiler[E, F, A]) cardStat(f setup.Faults, field, name string) Stat {
	stat, _ := c.readable(f, field, name, false)
	return stat
}

func (c *Compiler[E, F, A]) keyword(f setup.Faults, field, name string) Keyword {
	k, _ := lookUp(f, field, name, c.Keywords, func(k Keyword) string { return k.Name })
	return k
}

// only returns some words if they apply.
func only(applies bool, words string) string {
	if applies {
		return words
	}
	return ""
}

// narrowed puts a kind of card, if there is one, in place of "card" in some words.
func narrowed(words, kind string) string {
	all := strings.Fields(words)
	for i, word := range all {
		if word == "card" && kind != "" && (i == 0 || all[i-1] != this && all[i-1] != that) {
			all[i] = kind
		}
	}
	return strings.Join(all, " ")
}

func spaced(name string) string { return strings.ReplaceAll(name, "-", " ") }

// One names any single card of a kind.
func One(noun string) string {
	if rest, other := strings.CutPrefix(noun, "other "); other {
		return "another " + rest
	}
	return english.A(noun)
}

type askedTribe struct {
	where setup.Faults
	tribe string
}

// AddTribe notes a tribe that some card has or gives.
func (l *Lexicon) AddTribe(tribe string) {
	if l.tribes == nil {
		l.tribes = map[string]bool{}
	}
	l.tribes[tribe] = true
}

// CheckTribes faults each filter that asks for a tribe which no card has. Call it once all are compiled.
func (l *Lexicon) CheckTribes() {
	for _, a := range l.asked {
		if !l.tribes[a.tribe] && !a.where.Full() {
			a.where.InField("tribe").Add(text.Unknown("tribe", a.tribe, maps.Keys(l.tribes)))
		}
	}
}
