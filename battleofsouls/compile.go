package battleofsouls

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

const (
	maxUses     = 100 // of one ability in a turn
	maxDiscards = 5   // in one cost
)

// A card is a [Card] as the engine runs it.
type card struct {
	index    table.Card
	kind     kind
	rank     rank
	sect     uint16
	atk, def int32
	oneUse   bool
	traits   table.Set[trait] // while it lies face up

	// abilities[0] is the card's play or, for a fighter, its deployment.
	abilities []ability
	boosts    []boost
}

func (c *card) settable() bool   { return c.kind == equipmentCard || c.kind == tacticCard }
func (c *card) hasBearer() bool  { return c.kind == equipmentCard && !c.oneUse }
func (c *card) hasFighter() bool { return c.kind == fighterCard || c.hasBearer() }

// home returns the part of the field where a card lies.
func (c *card) home() table.Zone {
	switch c.kind {
	case fighterCard:
		return fighters
	case battlecardAt:
		return battlefield
	}
	return support
}

type ability struct {
	when       trigger
	response   bool
	limit      int32
	conditions table.Set[condition]
	needs      *filter
	target     *filter

	sp, kills int32
	tributes  []filter
	discards  int

	effects []effect
}

// picks returns how many cards must be picked to pay for the ability.
func (a *ability) picks() int { return len(a.tributes) + a.discards }

type boost struct {
	atk, def int32
	of       *filter
	perKill  bool
}

// A compiler checks cards and turns them into what the engine runs.
type compiler struct {
	catalog   *setup.Catalog
	funcs     *setup.Binder[Func]
	sects     map[string]uint16
	usesATurn int
}

func newCompiler(r *Ruleset) compiler {
	c := compiler{
		catalog: r.catalog, usesATurn: min(max(r.config.Options.UsesATurn, 1), maxUses),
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

func (c compiler) card(f setup.Faults, printed *Card) card {
	compiled := card{kind: kind(1 + setup.OneOf(f, "type", printed.Type, kinds()[1:]...)), sect: c.sects[printed.Sect]}
	if kinds()[compiled.kind] != printed.Type {
		return card{}
	}
	f.Name("sect", printed.Sect)
	f.Require(!printed.Continuous || compiled.kind == equipmentCard, "continuous", "is for Equipment")
	compiled.oneUse = compiled.settable() && !printed.Continuous
	if compiled.kind == fighterCard {
		compileFighter(f, printed, &compiled)
	} else {
		f.Require(printed.Rank == "" && printed.ATK == 0 && printed.DEF == 0, "", "only a fighter has a rank, ATK or DEF")
		compiled.abilities = []ability{c.play(f.InField("play"), *cmp.Or(printed.Play, &Ability{}), &compiled)}
	}
	compiled.index = c.catalog.Index(printed.ID)
	lasting := len(printed.Boosts)+len(printed.Abilities) > 0
	if f.Require(!compiled.oneUse || !lasting, "", "a one-use card has only its play, and no boosts or abilities") &&
		f.List("boosts", len(printed.Boosts)) && f.List("abilities", len(printed.Abilities)) {
		c.lasting(f, printed, &compiled)
	}
	return compiled
}

func compileFighter(f setup.Faults, printed *Card, c *card) {
	f.Require(printed.Play == nil, "play", "a fighter has none; give it an ability for when it is %q", WhenDeployed)
	c.rank = rank(1 + setup.OneOf(f, "rank", printed.Rank, ranks()[1:]...))
	c.traits = table.SetOf(ofRank(anyRank), ofRank(c.rank))
	c.atk = f.Range("atk", printed.ATK, 0, table.MaxNumber)
	c.def = f.Range("def", printed.DEF, 0, table.MaxNumber)
	c.abilities = []ability{{tributes: c.rank.tributes()}}
}

func (c compiler) play(f setup.Faults, printed Ability, of *card) ability {
	f.Require(printed.When == "" && !printed.Response && printed.Limit == 0, "", "a play has no trigger, response or limit")
	f.Require(len(printed.Effects) > 0 || !of.oneUse, "effects", "there are none")
	f.Require(printed.Cost.Kills == 0, "cost.kills", "only an ability of a card on the field can spend kill counters")
	if of.hasBearer() {
		bearer := *cmp.Or(printed.Target, &Filter{})
		f.Require(bearer.zone() == ZoneFighters && bearer.Side != SideOpposing, "target", "the bearer is one of your own fighters")
		bearer.Side = SideOwn
		printed.Target = &bearer
	}
	a := c.ability(f, &printed, of)
	f.Require(of.kind != battlecardAt || a.target == nil || a.target.zone != battlefield, "target", "the Battlefield in play is destroyed anyway")
	f.Require(of.kind != battlecardAt || !a.needsAttack(), "", "a Battlefield is played in a Main phase, when there is no attack")
	return a
}

// needsAttack reports whether the ability could do its work only during an attack.
func (a *ability) needsAttack() bool {
	return a.conditions.Has(attacked) || a.conditions.Has(attacking) ||
		slices.ContainsFunc(a.effects, func(e effect) bool { return e.do == negateAttack || e.to == toAttacker || e.to == toDefender })
}

// lasting compiles what a card does while it lies face up.
func (c compiler) lasting(f setup.Faults, printed *Card, compiled *card) {
	for i, b := range printed.Boosts {
		compiled.boosts = append(compiled.boosts, c.boost(f.InItem("boosts", i), b, compiled))
		compiled.traits.Add(boosts)
	}
	for i := range printed.Abilities {
		f := f.InItem("abilities", i)
		a := c.ability(f, &printed.Abilities[i], compiled)
		f.Require(len(a.effects) > 0, "effects", "there are none")
		f.Require(a.when == byChoice || !a.response && printed.Abilities[i].Cost == Cost{}, "when", "a triggered ability has no cost, and is not a response")
		f.Require(a.when != onDeployed || !compiled.hasBearer(), "when", "a bearer is on the field already")
		f.Require(a.kills == 0 || compiled.hasFighter(), "cost.kills", "a Battlefield has no kill counters")
		f.Require(a.response || a.when.aboutFighter() || !a.needsAttack(), "", `it needs an attack, so it must be a "response" or wait for a fighter`)
		compiled.traits.Add(waitsFor(a.when))
		compiled.traits.AddIf(responds, a.response)
		compiled.abilities = append(compiled.abilities, a)
	}
}

func (c compiler) boost(f setup.Faults, printed Boost, of *card) boost {
	b := boost{of: c.filter(f.InField("of"), printed.Of, fighters), perKill: printed.PerKill}
	b.atk, b.def = statChange(f, printed.ATK, printed.DEF)
	f.Require(b.of != nil || of.hasFighter(), "of", "a Battlefield must say which fighters it boosts")
	return b
}

func statChange(f setup.Faults, atk, def int) (int32, int32) {
	f.Require(atk != 0 || def != 0, "", "a boost needs ATK or DEF")
	return f.Range("atk", atk, -table.MaxNumber, table.MaxNumber), f.Range("def", def, -table.MaxNumber, table.MaxNumber)
}

// uses returns how often in a turn an ability works on a type of card, given the usual number.
func (a *Ability) uses(on Type, usual int) int {
	if a.deploysFreely(on) {
		usual = maxUses
	}
	return cmp.Or(a.Limit, usual)
}

// deploysFreely reports whether the ability is one that the rules do not hold to once a
// turn, since it special-deploys. A Battlefield's paid effect has a rule of its own.
func (a *Ability) deploysFreely(on Type) bool {
	return (on != TypeBattlefield || a.When != "") && slices.ContainsFunc(a.Effects, func(e Effect) bool { return e.Do == DoDeploy })
}

func (c compiler) ability(f setup.Faults, printed *Ability, of *card) ability {
	a := ability{
		when:       trigger(setup.OneOf(f, "when", printed.When, triggers()...)),
		response:   printed.Response,
		limit:      f.Range("limit", printed.uses(kinds()[of.kind], c.usesATurn), 1, maxUses),
		conditions: setup.SetOf[condition](f, "if", printed.If, conditions()),
		needs:      c.filter(f.InField("needs"), printed.Needs, fighters, support, battlefield),
		target:     c.filter(f.InField("target"), printed.Target, fighters, support, battlefield),
		sp:         f.Range("cost.sp", printed.Cost.SP, 0, table.MaxNumber),
		kills:      f.Range("cost.kills", printed.Cost.Kills, 0, table.MaxNumber),
		discards:   int(f.Range("cost.discard", printed.Cost.Discard, 0, maxDiscards)),
	}
	f.Require(!a.conditions.Has(attacked) || !a.conditions.Has(attacking), "if", "nobody is both attacked and attacking")
	if tribute := c.filter(f.InField("cost.tribute"), printed.Cost.Tribute, fighters); tribute != nil {
		f.Require(tribute.side != opposing, "cost.tribute.side", "a tribute is one of your own fighters")
		tribute.side = own
		a.tributes = []filter{*tribute}
	}
	if f.List("effects", len(printed.Effects)) {
		for i, e := range printed.Effects {
			e.To = e.target(printed)
			a.effects = append(a.effects, c.effect(f.InItem("effects", i), e, &a, of))
		}
	}
	return a
}
