package spelling

import (
	"fmt"
	"strings"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/setup"
)

// An object is what an effect's "to" or "of", and its "where", stand for.
type object struct {
	Noun
	where effect.Filter
	// single names one of them, as a pick does.
	single string
	hidden bool
}

func (c *Compiler[E, F, A]) object(f setup.Faults, h Head[E, F, A], lasting bool) (o object) {
	switch {
	case h.Of != nil:
		f.Require(h.To == "", "to", "must be left out here")
		f.Require(h.Where == nil, "where", `it narrows "to"; put it in "of"`)
		d := c.Filter(f.InField("of"), h.Of, true)
		return object{Noun{Cards: d.cards(nil), Words: "each " + d.Noun + d.Place, Several: true}, d.Where, One(d.Noun) + d.Place, d.Hidden}
	case !f.Require(h.To != "", "to", `is missing; name the cards with "to" or "of"`):
		return object{Noun: Noun{Cards: effect.Union{}}}
	}
	o.Noun = c.Name(f.InField("to"), h.To, lasting)
	o.single = "one of " + plural(o.Words)
	if h.Where != nil {
		f.Require(!o.Seats, "where", "a filter fits cards, not seats")
		d := c.Filter(f.InField("where"), h.Where, false)
		o.where, o.single = d.Where, One(d.Noun)+" among "+plural(o.Words)
		if o.Several {
			o.Words = "each " + d.Noun + " among " + plural(o.Words)
		} else {
			o.Words += " (if it is " + One(d.Noun) + ")"
		}
	}
	return o
}

func plural(words string) string {
	if words == it {
		return "them"
	}
	return words
}

// A Deed is a verb that acts on cards or seats.
type Deed struct {
	Deed runner.Deed
	// N may be nil. Suffix ends the words.
	N      effect.Amount
	Suffix string
	// OnSeats is set if it acts on seats. A card then stands for its seat.
	OnSeats bool
	// OnEither is set if it acts on cards and on seats alike.
	OnEither bool
	// Words puts it into words, given those for its object.
	Words func(whom string) string
	// Label goes before a card's name in a menu: "Destroy".
	Label string

	// count is how many cards to pick, if the verb says so in place of "pick".
	count *Number
	// makes is set if "it" is then other cards than those acted on.
	makes bool
}

// Act compiles an effect that does a deed to the cards or seats that it names, with any pick among
// them. The caller has filled in a default for To.
func (c *Compiler[E, F, A]) Act(f setup.Faults, h Head[E, F, A], d Deed) (effect.Step, string) {
	if h.Clauses == nil {
		h.Clauses = c.noClauses()
	}
	o := c.object(f, h, false)
	f.Require(d.OnSeats || d.OnEither || !o.Seats, "to", "%q acts on a card, not a seat", h.Do)
	return c.act(f, h, d, o)
}

func (c *Compiler[E, F, A]) act(f setup.Faults, h Head[E, F, A], d Deed, o object) (effect.Step, string) {
	a := &runner.Act{Deed: d.Deed, On: o.Cards, Where: o.where, N: d.N}
	if d.count == nil && h.Pick != 0 {
		d.count = &Number{Amount: effect.Number(f.Range("pick", h.Pick, 1, setup.MaxDeck)), n: h.Pick}
	}
	if d.OnSeats && !o.Seats {
		o.Words = "the owner of " + o.Words
		a.OncePerSeat = h.Per == nil || h.Per.Count != nil || h.Per.Of != "" || !c.isCardStat(h.Per.Stat)
	}
	c.remember(f, a, o.Seats && !d.makes, h.As)
	c.last.onRound = h.To == it && !d.makes
	if d.count == nil {
		f.Require(!h.UpTo && !h.Random, "pick", `is missing; "up-to" and "random" need it`)
		words := d.Words(o.Words)
		if strings.HasPrefix(o.Words, "those ") {
			words = strings.Replace(words, "its owner's", "their owner's", 1)
		}
		return a, words + d.Suffix
	}
	f.Require(!o.Seats, "pick", "only cards are picked")
	f.Require(!h.Random || !h.UpTo && h.By == "", "random", `it cannot go with "up-to" or "by"`)
	a.Pick = &runner.Pick{
		Count: d.count.Amount, By: effect.You, Random: h.Random, UpTo: h.UpTo, Label: d.Label,
		Question: runner.AsksToPick(d.Words(o.single)),
	}
	c.into(a)
	words := d.Words(o.single) + picked(*d.count, h.UpTo, h.Random) + d.Suffix
	if in, whole := a.On.(*effect.In); whole && in.Zone == c.Library.Deck {
		m, moves := d.Deed.(*runner.Move)
		f.Require(h.By == "" || h.By == you, "by", "only you search your deck")
		f.Require(!moves || m.To != in.Zone || d.count.Amount == effect.Number(1), "", "a search puts only one card back on the deck")
	}
	switch h.By {
	case "opponent":
		a.Pick.By, a.Pick.Question = effect.Opponent, runner.Asks(say.Shared.Line("prompt.pick-for-opponent"))
		return a, words + ", which your opponent picks"
	case "owner":
		a.Pick.Question = runner.Asks(say.Shared.Line("prompt.pick-own"))
		return c.seatBySeat(a, effect.Seats{}), words + " (each seat picks among its own)"
	}
	return a, words
}

// seatBySeat has each of some seats pick among its own cards.
func (c *Compiler[E, F, A]) seatBySeat(a *runner.Act, seats effect.Selector) effect.Step {
	loop := &effect.ForEach{Cards: seats, Into: c.newVar(), Do: []effect.Step{a}}
	a.On = &effect.Narrowed{Cards: a.On, Where: &runner.HeldBy{Seats: effect.Bound{Var: loop.Into}}}
	a.Pick.Owner = true
	return loop
}

func picked(n Number, upTo, random bool) string {
	words := only(random, " at random")
	switch {
	case upTo:
		words += ", up to " + n.Of("time")
	case n.n != 1:
		words += ", " + n.Of("time")
	}
	return words + n.Suffix
}

// Made makes an act that a game has built by hand the one that "it" means.
func (c *Compiler[E, F, A]) Made(f setup.Faults, a *runner.Act, as string) {
	c.remember(f, a, false, as)
}

// Says returns the words for a deed from a format with %s for its object.
func Says(format string) func(string) string {
	return func(whom string) string { return fmt.Sprintf(format, whom) }
}

// Does returns the words for a deed that a seat does: "draw 2 cards", or "each opponent draws 2 cards".
func Does(verb, rest string) func(string) string {
	return func(whom string) string {
		if whom == you {
			return verb + " " + rest
		}
		return whom + " " + verb + "s " + rest
	}
}

// Whose returns "your", or the possessive of some other words.
func Whose(whom string) string {
	if whom == you {
		return "your"
	}
	return whom + "'s"
}
