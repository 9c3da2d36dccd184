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
)

func (l *Lexicon) duration(f setup.Faults, until souls.Duration) (effect.Duration, string) {
	if l.Fights && until == souls.UntilFight {
		return effect.ThisFight, " this fight"
	}
	i := setup.OneOf(f, "until", until, "turn", "next-turn", "your-next-turn", "always")
	return [...]effect.Duration{effect.ThisTurn, effect.NextTurn, effect.YourNextTurn, effect.Always}[i],
		[...]string{" this turn", " until the next turn ends", " until your next turn ends", ""}[i]
}

// A parcel is compiled gifts, with a label for each change.
type parcel struct {
	changes []effect.Change
	labels  []string
	words   []string
}

func (p *parcel) add(c effect.Change, label, words string) {
	p.changes, p.labels, p.words = append(p.changes, c), append(p.labels, label), append(p.words, words)
}

func (c *Compiler[E, F, A]) gifts(f setup.Faults, g *souls.Gifts[F, A], per *souls.Amount[F], toSeats bool) (p parcel) {
	f.Require(len(g.Stats)+len(g.Keywords)+len(g.Tribes)+len(g.Abilities) > 0, "", `it gives nothing; add "stats", "keywords", "tribes" or "abilities"`)
	if !f.List("stats", len(g.Stats)) || !f.List("keywords", len(g.Keywords)) || !f.List("tribes", len(g.Tribes)) || !f.List("abilities", len(g.Abilities)) {
		return p
	}
	c.stats(f, &p, g, per, toSeats)
	for i, name := range g.Keywords {
		k := c.keyword(f.InItem("keywords", i), "", name)
		f.Require(k.Name == "" || k.OfCardToo || k.OfSeat == toSeats, "keywords", "%q is not for a %s", name, holder(toSeats))
		p.add(effect.Change{Aspect: k.Aspect}, name, "the keyword "+name+" ("+k.Meaning+")")
	}
	f.Require(!toSeats || len(g.Tribes)+len(g.Abilities) == 0, "", `a seat has no tribes or abilities; for an ability, use "later" with "until"`)
	for _, tribe := range g.Tribes {
		c.tribe(f, tribe)
		p.add(effect.Change{Aspect: runner.Tribe, Word: tribe}, "the tribe "+tribe, "the tribe "+tribe)
	}
	for i := range g.Abilities {
		if f := f.InItem("abilities", i); c.enter(f) {
			script, words := c.dialect.Granted(f, &g.Abilities[i])
			c.leave()
			c.Library.AddTriggered(c.card, script, true)
			p.add(effect.Change{Aspect: runner.Grants, Ability: &script.Ability}, "an ability", `"`+words+`"`)
		}
	}
	return p
}

func holder(seat bool) string { return cmp.Or(only(seat, "seat"), "card") }

func (c *Compiler[E, F, A]) tribe(f setup.Faults, tribe string) {
	if f.Name("tribes", tribe) && f.Require(tribe != "", "tribes", "one is empty") {
		c.AddTribe(tribe)
	}
}

func (c *Compiler[E, F, A]) stats(f setup.Faults, p *parcel, g *souls.Gifts[F, A], per *souls.Amount[F], toSeats bool) {
	f.Require(per == nil || len(g.Stats) > 0, "per", `it multiplies "stats", and there are none`)
	times, suffix := c.Per(f, per)
	costs := false
	for _, name := range slices.Sorted(maps.Keys(g.Stats)) {
		stat, ok := lookUp(f, "stats", name, c.Stats, func(s Stat) string { return only(s.Changes, s.Name) })
		f.Require(!ok || stat.Cost || stat.OfCardToo || stat.OfSeat == toSeats, "stats", "%q is not for a %s", name, holder(toSeats))
		n := f.Range("stats", g.Stats[name], -table.MaxNumber, table.MaxNumber)
		change := effect.Change{Aspect: stat.Aspect, N: effect.Product{effect.Number(n), times}}
		words, suffix := Scaled(int(n), fmt.Sprintf("%+d %s", n, stat.Label), suffix)
		if stat.Cost && toSeats && g.For != nil {
			d := c.Filter(f.InField("for"), g.For, false)
			change.Only, costs, words = d.Where, true, words+" on each "+d.Noun
		}
		p.add(change, stat.Label, words+suffix)
	}
	f.Require(g.For == nil || costs, "for", "it narrows a change to a seat's costs, and there is none")
}

func (c *Compiler[E, F, A]) grant(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	return c.Grant(f, c.onCard(h), &h.Gifts)
}

// Grant compiles an effect that gives some gifts to the cards or seats that it names.
func (c *Compiler[E, F, A]) Grant(f setup.Faults, h Head[E, F, A], g *souls.Gifts[F, A]) (effect.Step, string) {
	return c.give(f, h, "give %s ", func(seats bool) parcel { return c.gifts(f, g, h.Per, seats) })
}

// Alter is Grant for changes to cards that a game has built by hand, each with a label. format
// has %s for the cards. All the amounts are worked out before any change is made.
func (c *Compiler[E, F, A]) Alter(f setup.Faults, h Head[E, F, A], format string, changes []effect.Change, labels []string) (effect.Step, string) {
	return c.give(f, h, format, func(seats bool) parcel {
		f.Require(!seats, "to", "%q acts on a card, not a seat", h.Do)
		return parcel{changes: changes, labels: labels, words: []string{""}}
	})
}

func (c *Compiler[E, F, A]) silence(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	h.Clauses = new(*h.Clauses)
	h.Until = cmp.Or(h.Until, "always")
	return c.give(f, c.onCard(h), "silence %s", func(seats bool) (p parcel) {
		f.Require(!seats, "to", "%q acts on a card, not a seat", h.Do)
		p.add(effect.Change{Aspect: runner.Silenced}, "silenced", "")
		return p
	})
}

func (c *Compiler[E, F, A]) prevent(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	shield, what, suffix := effect.Change{Aspect: runner.Shield}, "all", ""
	if h.N != 0 || h.Per != nil {
		n := c.Number(f, h.N, h.Per, 1, table.MaxNumber)
		shield.N, what, suffix = n.Amount, "the next "+n.String(), n.Suffix
	}
	h.To = cmp.Or(h.To, you)
	step, words := c.give(f, h, "prevent "+what+" damage to %s", func(seats bool) (p parcel) {
		f.Require(seats || c.CardsTakeDamage, "to", "only a seat takes damage")
		p.add(shield, "protection from damage", "")
		return p
	})
	return step, words + suffix
}

// give selects the cards, so that they can be picked and named like any others, and then changes them.
func (c *Compiler[E, F, A]) give(f setup.Faults, h Head[E, F, A], format string, wrap func(seats bool) parcel) (effect.Step, string) {
	o := c.object(f, h, true)
	in, placed := o.Cards.(*effect.In)
	f.Require(!placed || c.Library.InPlay.Has(in.Zone), "of.zone", "nothing lasts on a card that is out of play")
	p := wrap(o.Seats)
	lasts, until := c.duration(f, cmp.Or(h.Until, "turn"))
	until = cmp.Or(until, " permanently")
	selection, words := c.act(f, h, Deed{Deed: &runner.Select{}, OnSeats: o.Seats, Label: "Pick", Words: func(whom string) string {
		return fmt.Sprintf(format, whom) + english.List(p.words, "and") + until
	}}, o)
	for i := range p.changes {
		c.Library.AddChange(c.card, &p.changes[i], p.labels[i])
	}
	give := &effect.Give{Modifier: effect.Modifier{Cards: c.into(c.last.act), Changes: p.changes}, For: lasts}
	if loop, bySeat := selection.(*effect.ForEach); bySeat {
		loop.Do = append(loop.Do, give)
		return loop, words
	}
	return &sequence{steps: []effect.Step{selection, give}}, words
}

// Features compiles what a card has besides its abilities, and returns its sentences. tribes are
// any that it has by a field of the game's own.
func (c *Compiler[E, F, A]) Features(f setup.Faults, features *souls.Features[F, A], tribes ...string) (sentences []string) {
	if !f.List("tribes", len(features.Tribes)) || !f.List("statics", len(features.Statics)) {
		return nil
	}
	tribes = append(tribes, features.Tribes...)
	for _, tribe := range tribes {
		c.tribe(f, tribe)
	}
	c.Library.SetTribes(c.card, tribes)
	c.static = true
	if len(features.Keywords) > 0 {
		sentences = append(sentences, c.staticOf(f, &souls.Static[F, A]{Gifts: souls.Gifts[F, A]{Keywords: features.Keywords}}))
	}
	for i := range features.Statics {
		c.parts = 0
		sentences = append(sentences, c.staticOf(f.InItem("statics", i), &features.Statics[i]))
	}
	return sentences
}

func (c *Compiler[E, F, A]) staticOf(f setup.Faults, s *souls.Static[F, A]) string {
	o := object{Noun: Noun{Cards: effect.This{}, Words: "this card"}}
	if h := (Head[E, F, A]{To: s.To, Of: s.Of, Clauses: c.noClauses()}); s.To != "" || s.Of != nil || !c.onlyCosts(s.Stats) {
		o = c.object(f, c.onCard(h), false)
	}
	in, placed := o.Cards.(*effect.In)
	f.Require(!placed || c.Library.InPlay.Has(in.Zone), "of.zone", `a static is for cards in play; to change the costs of others, give it to "you", with "for"`)
	p := c.gifts(f, &s.Gifts, s.Per, o.Seats)
	test, condition := c.Test(f.InField("if"), s.If)
	cards := &effect.Narrowed{Cards: o.Cards, Where: o.where}
	c.Library.AddStatic(c.card, &effect.Ability{If: test, Modifiers: []effect.Modifier{{Cards: cards, Changes: p.changes}}})
	has := cmp.Or(only(o.Words == you, "have"), "has")
	return english.Sentence("%s%s %s %s", only(s.If != nil, "while "+condition+", "), o.Words, has, english.List(p.words, "and"))
}

// onlyCosts reports whether some stats are a card's own cost, which it has out of play too.
func (c *Compiler[E, F, A]) onlyCosts(stats map[string]int) bool {
	return len(stats) == 1 && slices.ContainsFunc(c.Stats, func(s Stat) bool { return s.Cost && stats[s.Name] != 0 })
}

// Watch makes a script wait for an event, and returns the words for that: "when this fighter
// attacks". With no Of, an event of a card's is about the one named by subject or, if that is
// empty, any of yours. Call it before [Compiler.Script], and add the script to the library after.
func (c *Compiler[E, F, A]) Watch(f setup.Faults, script *runner.Script, when, subject string, w souls.Watch[F]) string {
	e, ok := lookUp(f, "when", when, c.Events, func(e Event) string { return e.Name })
	if !ok {
		return ""
	}
	was := c.static
	c.static = !c.later
	defer func() { c.static, c.Event = was, &e }()
	side := setup.OneOf(f, "whose", cmp.Or(w.Whose, souls.Whose(only(w.Of != nil || subject != "" && !e.OfSeat, "any")), "own"), "any", "own", "opposing")
	t := effect.Trigger{Event: e.Event, Seat: effect.Side(side)}
	who, format := [...]string{"any seat", "your seat", "an opponent"}[side], e.Words
	if t.Seat == effect.You && e.Yours != "" {
		format = e.Yours
	}
	switch {
	case e.OfSeat:
		f.Require(w.Of == nil, "of", `%q is about a seat, so say "whose"`, when)
	case w.Of != nil:
		d := c.Filter(f.InField("of"), w.Of, false)
		t.Card, who = d.Where, One(narrowed(d.Noun, e.Noun))+[...]string{"", " of yours", " of an opponent's"}[side]
	case subject != "" && w.Whose == "":
		noun := c.Name(f.InField("to"), subject, true)
		t.Card, who = effect.Among{Cards: noun.Cards}, noun.Words
	default:
		who = fmt.Sprintf([...]string{"a %s", "a %s of yours", "an opposing %s"}[side], cmp.Or(e.Noun, "card"))
	}
	var condition string
	t.While, condition = c.While(f.InField("while"), w.While)
	script.Triggers, script.Instead = []effect.Trigger{t}, w.Instead
	words := strings.Replace(format, "%s", who, 1)
	if w.Instead && f.Require(e.Would != "", "instead", "%q cannot be replaced", when) {
		words = "if " + strings.Replace(e.Would, "%s", who, 1) + ", instead"
	}
	return only(w.While != nil, "while "+condition+", ") + words
}

// delay compiles a "later". Its effects go on with this ability's variables.
func (c *Compiler[E, F, A]) delay(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	later, event := c.later, c.Event
	c.later = true
	script := &runner.Script{Ability: effect.Ability{Limit: MaxTimes}}
	when := c.Watch(f, script, h.When, h.To, souls.Watch[F]{Of: h.Of, Whose: h.Whose, Instead: h.Instead})
	f.Require(h.To == "" || h.Of == nil && h.Whose == "" && (c.Event == nil || !c.Event.OfSeat), "to", `it names the card that the event is about, in place of "of" and "whose"`)
	last := c.last
	steps, words := c.body(f, h.Effects)
	c.later, c.Event, c.last = later, event, last
	c.finish(f, script, steps, words)
	c.Library.AddTriggered(c.card, script, true)
	step := &effect.Later{Ability: &script.Ability}
	if h.Until == "" {
		return step, "once, " + when + ", " + words
	}
	lasts, until := c.duration(f, h.Until)
	f.Require(lasts != effect.Always, "until", "a delayed effect must end; for one that does not, give a card an ability")
	step.For = lasts
	return step, strings.TrimSpace(until) + ", " + when + ", " + words
}
