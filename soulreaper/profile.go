package soulreaper

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/observe"
	"github.com/soulrules/souls/internal/table"
)

// A profile is a rough guess, from what a card prints, at what it is good for.
// Observations use it, so that a model can judge cards that it has never seen.
type profile struct {
	edges []edge
	// cost is what its activations come to in a typical fight, in tenths of a Soul.
	cost           int
	fork           int  // the damage that it adds for good
	gainsFromDeath bool // if it gains something from a monster's death
}

// A stance is a Reaper's part in a fight.
type stance uint8

const (
	asAttacker stance = iota
	asDefender
	asHunter
	stances
)

// An edge is what one effect or static adds to a typical fight, in tenths of a Soul.
type edge struct {
	occasion
	harm, guard int
	per         quantity // multiplies those
	static      bool     // so its harm is added to the Reaper's hits, and its guard taken off the foe's
}

// A quantity is a printed amount, or none, with the zone that it counts looked up.
type quantity struct {
	*Amount
	zone table.Zone
}

func quantityOf(a *Amount) quantity {
	if a != nil && a.Count != nil {
		if i := slices.IndexFunc(zones(), func(z souls.ZoneInfo) bool { return z.Zone == a.Count.Zone }); i >= 0 {
			return quantity{a, table.Zone(i)}
		}
	}
	return quantity{a, table.NoZone}
}

// An occasion is when and how often something happens.
type occasion struct {
	stances table.Set[stance]
	times   int  // in a typical fight, in tenths
	opening bool // if that is only as the fight begins

	// It needs this count of cards, if there is one, to be from least to most.
	count       quantity
	least, most int
}

// These describe a typical fight.
const (
	typicalRounds  = 6
	typicalHits    = 4 // by each side
	typicalHit     = 3 // in Souls
	typicalRepeats = 3 // activations on one roll, of an ability with no limit
	tenths         = 10
)

// These cap the numbers that are multiplied, so that no product overflows.
const (
	largestFactor = 100
	mostSouls     = 10_000
)

func profilesOf(printed []Card) []profile {
	profiles := make([]profile, 1+len(printed)) // by table.Card
	for i := range printed {
		c, p := &printed[i], &profiles[i+1]
		if c.Type != TypeMonster { // its effects are against its Reaper, but its statics may be for it
			p.addActivation(c)
			for j := range c.Abilities {
				p.addAbility(&c.Abilities[j])
			}
		}
		for j := range c.Statics {
			if to := Target(c.Statics[j].To); to == ToOwner || c.Type != TypeMonster && (to == ToYou || to == ToSelf) {
				p.addStatic(&c.Statics[j])
			}
		}
	}
	return profiles
}

func inAnyFight(times int) occasion {
	return occasion{stances: table.SetOf(asAttacker, asDefender, asHunter), times: times}
}

func (p *profile) addActivation(c *Card) {
	o := inAnyFight(tenths * typicalRounds)
	if c.Reaction || c.When == WhenDeath {
		o.times = tenths
	} else if c.When == WhenHit {
		o.times = tenths * typicalHits
	}
	if c.Face != 0 {
		o.times = o.times * min(cmp.Or(c.Limit, typicalRepeats), typicalRepeats) / 6
	}
	for _, condition := range c.If {
		o = o.given(&Test{Is: string(condition)})
	}
	o = o.given(c.While)
	if c.When == WhenDeath { // which would end a fight between Reapers
		o.stances &= table.SetOf(asHunter)
		p.gainsFromDeath = true
	}
	if slices.ContainsFunc(c.Effects, worksOnce) {
		o.times = min(o.times, tenths)
	}
	p.cost = o.times * min(c.Cost, largestFactor)
	p.addEffects(c.Effects, o)
}

// worksOnce reports whether an effect persists or spends counters, so that there is no use in repeating it.
func worksOnce(e Effect) bool {
	switch e.Do {
	case DoPrevention, DoBuff, DoAura, DoMark, DoPoison, DoGrant:
		return true
	}
	return e.Do == DoCounter && e.N < 0
}

func (p *profile) addAbility(a *Ability) {
	o := inAnyFight(tenths)
	switch a.When {
	case OnFight:
		o.opening = true
	case OnRound, OnRoundEnd, OnRolls:
		o.times *= typicalRounds
	case OnHit, OnHits:
		o.times *= typicalHits
	case OnMisses:
		o.times *= typicalRounds - typicalHits
	case OnDestroyed, OnKills:
		o.stances, p.gainsFromDeath = table.SetOf(asHunter), true
	}
	o.times = min(o.times, tenths*cmp.Or(a.Limit, largestFactor))
	p.addEffects(a.Effects, o.given(a.While))
}

func (p *profile) addStatic(s *Static) {
	o := inAnyFight(tenths * typicalHits).given(s.If)
	o.opening = false
	p.addEdge(edge{o, s.Stats["attack"], -s.Stats["damage-taken"], quantityOf(s.Per), true})
}

// given narrows an occasion by a test. One that it cannot read holds half the time.
func (o occasion) given(t *Test) occasion {
	switch {
	case t == nil:
	case t.All != nil:
		for i := range t.All {
			o = o.given(&t.All[i])
		}
	case t.Is == "your-turn":
		o.stances &= table.SetOf(asAttacker, asHunter)
	case t.Not != nil && t.Not.Is == "your-turn":
		o.stances &= table.SetOf(asDefender)
	case t.Is == string(IfMonsterFight):
		o.stances &= table.SetOf(asHunter)
	case t.Is == string(IfReaperFight):
		o.stances &= table.SetOf(asAttacker, asDefender)
	case t.Is == string(IfAttacked), t.Is == string(IfFighting):
	case t.Stat == StatRound && t.AtMost != nil:
		o.times = o.times * min(*t.AtMost, typicalRounds) / typicalRounds
		o.opening = *t.AtMost == 1
	case t.Count != nil && (t.AtLeast != nil || t.AtMost != nil):
		o.count, o.least, o.most = quantityOf(&t.Amount), *cmp.Or(t.AtLeast, new(0)), *cmp.Or(t.AtMost, new(largestFactor))
	default:
		o.times /= 2
	}
	return o
}

// addEffects counts some effects, and those inside them, as if all happened.
func (p *profile) addEffects(effects []Effect, o occasion) {
	for _, e := range effects {
		c := cmp.Or(e.Clauses, new(Clauses))
		p.addEffects(slices.Concat(c.Then, c.Else, c.Effects), o)
		for _, option := range c.Options {
			p.addEffects(option.Effects, o)
		}
		n := min(cmp.Or(e.N, 1), largestFactor)
		p.fork += n * observe.One(e.Do == DoFork)
		if e.Of == nil { // or it is aimed at monsters
			harm, guard := e.worth(n)
			p.addEdge(edge{o, harm, guard, quantityOf(c.Per), false})
		}
	}
}

// worth returns the Souls that an effect takes from a foe, and those that it saves its Reaper.
func (e *Effect) worth(n int) (harm, guard int) {
	lasting := min(cmp.Or(e.Rounds, typicalHits), typicalHits-1)
	switch e.Do {
	case DoDamage:
		if e.To == ToSelf {
			return 0, -n
		}
		return n * max(e.Times, 1), 0
	case DoDrain:
		return n * max(e.Times, 1), n * max(e.Times, 1)
	case DoRider:
		return max(n, 0), max(-n, 0)
	case DoBuff, DoAura, DoMark, DoPoison:
		return n * lasting, 0
	case DoPrevention:
		return 0, n * lasting
	case DoHeal, DoShield, DoPrevent:
		return 0, n
	case DoImage, DoStun:
		return 0, n * typicalHit
	case DoReflect:
		return n * typicalHit, n * typicalHit
	}
	return 0, 0
}

// addEdge takes an edge whose harm and guard are in Souls, for each time that it happens.
func (p *profile) addEdge(e edge) {
	if e.harm != 0 || e.guard != 0 {
		inAll := func(n int) int { return e.times * max(-largestFactor, min(n, largestFactor)) }
		e.harm, e.guard = inAll(e.harm), inAll(e.guard)
		p.edges = append(p.edges, e)
	}
}
