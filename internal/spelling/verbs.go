package spelling

import (
	"cmp"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/setup"
)

func (c *Compiler[E, F, A]) noClauses() *souls.Clauses[E, F, A] { return new(souls.Clauses[E, F, A]) }

// onCard fills in the cards that an effect acts on if it names none.
func (c *Compiler[E, F, A]) onCard(h Head[E, F, A]) Head[E, F, A] {
	if h.To == "" && h.Of == nil {
		h.To = c.dialect.Usual()
	}
	return h
}

// onSeat compiles a deed on seats, which are you unless the effect names others.
func (c *Compiler[E, F, A]) onSeat(f setup.Faults, h Head[E, F, A], d Deed) (effect.Step, string) {
	h.To, d.OnSeats = cmp.Or(h.To, you), true
	return c.Act(f, h, d)
}

// cards compiles an "n" that is 1 if it is left out.
func (c *Compiler[E, F, A]) cards(f setup.Faults, h Head[E, F, A], most int) Number {
	return c.Number(f, cmp.Or(h.N, 1), h.Per, 1, most)
}

func (c *Compiler[E, F, A]) pick(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	d := Deed{Deed: &runner.Select{}, Words: Says("pick %s"), Label: "Pick"}
	if h.Pick == 0 {
		d.count = &Number{Amount: effect.Number(1), n: 1}
	}
	return c.Act(f, h, d)
}

type destination struct {
	Pile
	move runner.Move
}

func (c *Compiler[E, F, A]) destination(f setup.Faults, into string) Deed {
	deck := c.Library.Deck
	places := []destination{
		{Pile{"top", "put %s on top of its owner's deck", deck}, runner.Move{}},
		{Pile{"bottom", "put %s under its owner's deck", deck}, runner.Move{Bottom: true}},
		{Pile{"deck", "shuffle %s into its owner's deck", deck}, runner.Move{Shuffle: true}},
		{Pile{"play", "put %s into play for you", c.Field}, runner.Move{}},
	}
	for _, pile := range c.Piles {
		places = append(places, destination{pile, runner.Move{Owner: pile.Zone == c.Field}})
	}
	to, _ := lookUp(f, "into", into, places, func(d destination) string { return d.Name })
	to.move.To = to.Zone
	return Deed{Deed: &to.move, Words: Says(cmp.Or(to.Words, "move %s")), Label: "Pick"}
}

func (c *Compiler[E, F, A]) move(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	h = c.onCard(h)
	o := c.object(f, h, true)
	f.Require(!o.Seats, "to", "%q acts on a card, not a seat", h.Do)
	return c.send(f, h, c.destination(f, h.Into), o)
}

// send compiles a move. One into play is only for the cards that can be there.
func (c *Compiler[E, F, A]) send(f setup.Faults, h Head[E, F, A], d Deed, o object) (effect.Step, string) {
	if d.Deed.(*runner.Move).To == c.Field {
		o.where, o.single, o.Words = both(o.where, c.Fields), narrowed(o.single, c.FieldNoun), narrowed(o.Words, c.FieldNoun)
	}
	if in, placed := o.Cards.(*effect.In); placed && in.Side == effect.You && !c.Library.InPlay.Has(in.Zone) {
		says := d.Words
		d.Words = func(whom string) string { return strings.Replace(says(whom), "its owner's", "your", 1) }
	}
	return c.act(f, h, d, o)
}

// inPile is the cards of a pile that fit an effect's "of", which may be left out.
func (c *Compiler[E, F, A]) inPile(f setup.Faults, h Head[E, F, A], in *effect.In, place string) object {
	d := Described[F]{Noun: "card"}
	if h.Of != nil {
		d = c.Filter(f.InField("of"), h.Of, false)
		f.Require(!d.Placed || d.Zone == in.Zone, "of.zone", "%q does not look there", h.Do)
		f.Require(in.Zone != c.Library.Deck || d.Side != effect.Opponent && !d.EverySeat, "of.side", "only your own deck is searched")
	}
	return object{Noun: Noun{Cards: in}, where: d.Where, single: One(d.Noun) + place}
}

func (c *Compiler[E, F, A]) search(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	o := c.inPile(f, h, &effect.In{Side: effect.You, Zone: c.Library.Deck}, " from your deck")
	d := c.destination(f, cmp.Or(h.Into, "hand"))
	d.count = new(c.cards(f, h, setup.MaxDeck))
	return c.send(f, h, d, o)
}

func (c *Compiler[E, F, A]) revive(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	d := c.destination(f, "play")
	d.Label = "Revive"
	if h.To != "" {
		f.Require(h.N == 0 && h.Per == nil, "n", `it cannot go with "to"`)
		return c.send(f, h, d, c.object(f, h, true))
	}
	f.Require(h.Where == nil, "where", `it narrows "to"; put it in "of"`)
	f.Require(h.Pick == 0, "pick", `say how many with "n"`)
	in := &effect.In{Side: effect.You, Zone: c.Discard}
	o := c.inPile(f, h, in, "")
	place := " from your discard pile"
	if h.Of != nil {
		if of := c.dialect.Filter(setup.NewFaults(), h.Of, false); of.Side == effect.Opponent || of.EverySeat {
			in.Side, place = of.Side, " from a discard pile"
		}
	}
	o.single += place
	d.count = new(c.cards(f, h, MaxTimes))
	return c.send(f, h, d, o)
}

func (c *Compiler[E, F, A]) discard(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	seats, n := c.Name(f.InField("to"), cmp.Or(h.To, you), false), c.cards(f, h, setup.MaxDeck)
	o := c.inPile(f, h, &effect.In{Zone: c.Hand}, "")
	f.Require(slices.Contains([]souls.Decider{"", you}, h.By) && (h.By == "" || !h.Random), "by", `each seat picks its own discards, or with "you" you do`)
	a := &runner.Act{
		Deed: &runner.Move{To: c.Discard}, On: o.Cards, Where: o.where,
		Pick: &runner.Pick{
			Count: n.Amount, By: effect.You, Random: h.Random, AnyOrder: true,
			Label: "Discard", Question: runner.Asks(say.Shared.Line("prompt.pick-discard")),
		},
	}
	c.into(a)
	if !seats.Seats && seats.Several {
		seats.Cards = &effect.Narrowed{Cards: effect.Seats{}, Where: &runner.HeldBy{Seats: seats.Cards}}
	}
	loop := c.seatBySeat(a, seats.Cards)
	c.remember(f, a, false, h.As)
	c.last.result = "the number discarded"
	what := n.Of("card") + only(h.Of != nil, " (each "+o.single+")")
	switch {
	case h.Of != nil && n.n == 1:
		what = o.single
	case h.Of == nil && h.Per != nil && *h.Per == souls.Amount[F]{Stat: "hand", Of: h.To}:
		what, n.Suffix = cmp.Or(only(seats.Words == you, "your"), "its")+" hand", ""
	}
	what += only(h.Random, " at random")
	if h.By == you {
		a.Pick.Owner, a.Pick.Question, what = false, runner.Asks(say.Shared.Line("prompt.pick-discarded")), what+", which you pick from the revealed hand"
	}
	return loop, Does("discard", what+n.Suffix)(only(!seats.Seats, "the owner of ") + seats.Words)
}

func (c *Compiler[E, F, A]) mill(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	n := c.cards(f, h, setup.MaxDeck)
	return c.onSeat(f, h, Deed{Deed: &runner.Mill{To: c.Discard}, N: n.Amount, Suffix: n.Suffix, makes: true, Words: func(whom string) string {
		return "discard the top " + n.Of("card") + " of " + Whose(whom) + " deck"
	}})
}

func (c *Compiler[E, F, A]) look(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	n := c.cards(f, h, setup.MaxDeck)
	step, words := c.onSeat(f, h, Deed{Deed: &runner.Look{}, N: n.Amount, Suffix: n.Suffix, makes: true, Words: func(whom string) string {
		return "look at the top " + n.Of("card") + " of " + Whose(whom) + " deck"
	}})
	still := &effect.Narrowed{Cards: c.into(c.last.act), Where: effect.Within{Zone: c.Library.Deck}}
	c.names[looked] = Noun{Cards: still, Words: "those still in the deck", Several: true}
	return step, words
}

func (c *Compiler[E, F, A]) reveal(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	return c.Act(f, c.onCard(h), Deed{Deed: &runner.Reveal{}, Words: Says("reveal %s"), Label: "Reveal"})
}

func (c *Compiler[E, F, A]) shuffle(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	return c.onSeat(f, h, Deed{Deed: &runner.Shuffle{}, Words: func(whom string) string { return "shuffle " + Whose(whom) + " deck" }})
}

func (c *Compiler[E, F, A]) roll(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	return c.onSeat(f, h, Deed{Deed: &runner.Roll{}, Words: Does("roll", "a die")})
}

func (c *Compiler[E, F, A]) token(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	n := c.cards(f, h, MaxTimes)
	card, name := c.Token(f.InField("card"), h.Card)
	c.Library.AddToken(c.card, card)
	what := n.Of(name + " token")
	if c.TokenStats != nil && card != 0 {
		what += " (" + c.TokenStats(card) + ")"
	}
	return c.onSeat(f, h, Deed{Deed: &runner.Create{Card: card}, N: n.Amount, Suffix: n.Suffix, makes: true, Words: Does("create", what)})
}

func (c *Compiler[E, F, A]) copy(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	n := c.cards(f, h, MaxTimes)
	h = c.onCard(h)
	o := c.object(f, h, true)
	f.Require(!o.Seats && !o.hidden, "", "only a card that all can see is copied")
	return c.act(f, h, Deed{Deed: &runner.Create{}, N: n.Amount, Suffix: n.Suffix, makes: true, Label: "Copy", Words: func(whom string) string {
		return "create " + n.Of("token") + " copying " + whom
	}}, o)
}

func (c *Compiler[E, F, A]) control(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	deed := new(runner.Control)
	lasts, until := c.duration(f, cmp.Or(h.Until, "always"))
	if lasts != effect.Always {
		deed.Loan, deed.For = c.Library.Loan(c.card), lasts
	}
	h = c.onCard(h)
	o := c.object(f, h, true)
	in, placed := o.Cards.(*effect.In)
	f.Require(!o.Seats && (!placed || in.Zone == c.Field), "", "only a card in play on the main board changes control")
	return c.act(f, h, Deed{Deed: deed, Words: Says("take control of %s" + until), Label: "Take"}, o)
}
