package battleofsouls

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/spelling"
	"github.com/soulrules/souls/internal/table"
)

// A card is a [Card] as the engine runs it.
type card struct {
	index    table.Card
	kind     kind
	rank     rank
	sect     uint16
	atk, def int32
	oneUse   bool
	// bears is set if it stays on a bearer, which its play targets unless it attaches itself by an effect.
	bears, attachesItself bool
	// strays is set if its bearer may be another seat's.
	strays bool
	traits table.Set[trait] // while it lies face up

	// abilities[0] is the card's play or, for a fighter, its deployment.
	abilities []ability
	boosts    []boost
	text      string
}

func (c *card) settable() bool      { return c.kind == equipmentCard || c.kind == tacticCard }
func (c *card) hasBearer() bool     { return c.bears }
func (c *card) targetsBearer() bool { return c.bears && !c.attachesItself }
func (c *card) hasFighter() bool    { return c.kind == fighterCard || c.hasBearer() }

// home returns the part of the field where a card lies.
func (c *card) home() table.Zone {
	switch c.kind {
	case fighterCard:
		return fighters
	case battlefieldCard:
		return battlefield
	}
	return support
}

type boost struct {
	atk, def int32
	of       *filter
	perKill  bool
}

// A compiler checks cards and turns them into what the engine runs.
type compiler struct {
	rules     *Ruleset
	lexicon   *spelling.Lexicon
	triggered map[*runner.Script]*ability
	funcs     *setup.Binder[Func]
	sects     map[string]uint16
	usesATurn int
}

func newCompiler(r *Ruleset) *compiler {
	r.library = runner.Library{InPlay: table.SetOf(fighters, support, battlefield), Deck: deck, PickRule: RulePick}
	r.library.Size(len(r.config.Cards))
	r.triggered = map[*runner.Script]*ability{}
	c := &compiler{
		rules: r, lexicon: r.lexicon(), triggered: r.triggered, usesATurn: min(max(r.config.Options.UsesATurn, 1), maxUses),
		funcs: setup.NewBinder(r.config.Funcs),
		sects: map[string]uint16{"": 0},
	}
	for _, printed := range r.config.Cards {
		if _, seen := c.sects[printed.Sect]; !seen {
			c.sects[printed.Sect] = uint16(len(c.sects))
		}
	}
	return c
}

func (c *compiler) card(f setup.Faults, printed *Card) card {
	compiled := card{kind: kind(1 + setup.OneOf(f, "type", printed.Type, kinds()[1:]...)), sect: c.sects[printed.Sect]}
	if kinds()[compiled.kind] != printed.Type {
		return card{}
	}
	compiled.index = c.rules.catalog.Index(printed.ID)
	f.Name("sect", printed.Sect)
	f.Require(!printed.Continuous || compiled.settable(), "continuous", "is for Equipment and Tactics")
	compiled.oneUse = compiled.settable() && !printed.Continuous
	if printed.Continuous {
		compiled.setBearing(printed)
		c.rules.strays = c.rules.strays || compiled.strays
	}
	if compiled.kind == fighterCard {
		compileFighter(f, printed, &compiled)
	} else {
		f.Require(printed.Rank == "" && printed.ATK == 0 && printed.DEF == 0, "", "only a fighter has a rank, ATK or DEF")
		compiled.abilities = []ability{c.play(f.InField("play"), *cmp.Or(printed.Play, &Ability{}), &compiled)}
	}
	f.Require(!printed.Token || compiled.kind == fighterCard, "token", "a token is a fighter")
	lasting := len(printed.Boosts) > 0 || slices.ContainsFunc(printed.Abilities, func(a Ability) bool { return a.Zone == "" })
	if f.Require(!compiled.oneUse || !lasting, "", "a one-use card has only its play, and no boosts or abilities on the field; make it \"continuous\"") &&
		f.List("boosts", len(printed.Boosts)) && f.List("abilities", len(printed.Abilities)) {
		c.lasting(f, printed, &compiled)
	}
	c.listTriggered(&compiled)
	return compiled
}

func compileFighter(f setup.Faults, printed *Card, c *card) {
	f.Require(printed.Play == nil, "play", "a fighter has none; give it an ability for when it is %q", WhenDeployed)
	c.rank = rank(1 + setup.OneOf(f, "rank", printed.Rank, ranks()[1:]...))
	c.traits = table.SetOf(ofRank(anyRank), ofRank(c.rank))
	c.atk = f.Range("atk", printed.ATK, 0, table.MaxNumber)
	c.def = f.Range("def", printed.DEF, 0, table.MaxNumber)
	c.abilities = []ability{{tributes: c.rank.tributes(), script: new(runner.Script)}}
}

func statChange(f setup.Faults, atk, def int) (int32, int32) {
	f.Require(atk != 0 || def != 0, "", "a boost needs ATK or DEF")
	return f.Range("atk", atk, -table.MaxNumber, table.MaxNumber), f.Range("def", def, -table.MaxNumber, table.MaxNumber)
}

// lasting compiles what a card does while it lies face up, and writes its text.
func (c *compiler) lasting(f setup.Faults, printed *Card, compiled *card) {
	d := c.dialect(compiled, &Ability{})
	sentences := append([]string{compiled.abilities[0].sentences}, d.speech.Features(f, &printed.Features, nonEmpty(printed.Sect)...)...)
	for i, b := range printed.Boosts {
		compiled.boosts = append(compiled.boosts, d.boost(f.InItem("boosts", i), b))
		compiled.traits.Add(boosts)
		sentences = append(sentences, compiled.boosts[i].sentence(compiled))
	}
	for i := range printed.Abilities {
		a := c.dialect(compiled, &printed.Abilities[i]).lasting(f.InItem("abilities", i))
		a.number = uint8(i + 1)
		switch {
		case a.watched:
			c.rules.library.AddTriggered(compiled.index, a.script, false)
			c.triggered[a.script] = a
		case a.inPile():
			c.rules.addPileAbility(compiled.index, a)
		default:
			compiled.traits.Add(waitsFor(a.when))
		}
		compiled.traits.AddIf(responds, a.response && !a.inPile())
		compiled.abilities, sentences = append(compiled.abilities, *a), append(sentences, a.sentences)
	}
	compiled.text = joinSentences(sentences...)
}

// listTriggered makes an ability of each effect that a card sets up for later, so that it can be a link.
func (c *compiler) listTriggered(of *card) {
	for _, script := range c.rules.library.Triggered(of.index) {
		c.rules.awaited.Add(trigger(script.Event()))
		if c.triggered[script] == nil {
			c.triggered[script] = &ability{when: trigger(script.Event()), watched: true, number: lentAbility, script: script}
		}
	}
}

func (d *dialect) boost(f setup.Faults, printed Boost) boost {
	b := boost{of: d.filter(f.InField("of"), printed.Of, fighters), perKill: printed.PerKill}
	b.atk, b.def = statChange(f, printed.ATK, printed.DEF)
	f.Require(b.of != nil || d.card.hasFighter(), "of", "a Battlefield or a Tactic must say which fighters it boosts")
	f.Require(b.of == nil || printed.Of.Qualities == nil, "of", `a boost asks only what is printed, kills and resting; use "statics" for more`)
	return b
}
