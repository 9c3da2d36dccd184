package soulreaper

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// An ongoing is a persistent effect that is active. Its ability has only the one.
type ongoing struct {
	ability table.Spot
	do      outcome
	on      souls.Seat // its owner, or whom it afflicts
	amount  int32      // 0 once it has ended, until it is dropped
	rounds  int32      // 0 if it has no limit
}

func (o *ongoing) covers(who souls.Seat) bool {
	return o.on == who || o.on == wholePack && isMonster(who)
}

func (g *Game) ongoingOf(ability table.Spot) *ongoing {
	for i := range g.ongoing {
		if g.ongoing[i].ability == ability {
			return &g.ongoing[i]
		}
	}
	return nil
}

// wouldFail reports whether activating an ability now would waste its cost.
func (g *Game) wouldFail(ability table.Spot) bool {
	c := g.cardAt(ability)
	return c.persistent && !c.renews() && (g.ongoingOf(ability) != nil || slices.Contains(g.bought, ability) || g.effects.Tracks() && g.lingers(ability))
}

func (c *card) renews() bool { return c.exceptions.Has(refreshes) || c.exceptions.Has(stacks) }

// beginOngoing reports false if the effect has nobody to be on or, by RulePersistent, is active already.
func (g *Game) beginOngoing(ability table.Spot, d *deed, on souls.Seat, amount int32) bool {
	if !g.alive(on) || ability.Slot == 0 {
		return false
	}
	if d.to == everyMonster && g.rules.encounter != nil {
		if g.effects.Frame.Done > 0 { // the one effect covers them all
			return true
		}
		on = wholePack
	}
	o, rule := g.ongoingOf(ability), RuleException
	switch c := g.cardAt(ability); {
	case o == nil:
		o, rule = g.addOngoing(ongoing{ability: ability, do: d.do}), RulePersistent
	case c.exceptions.Has(stacks):
		amount = capped(int64(o.amount + amount))
	case !c.renews():
		return false
	}
	o.on = on
	g.table.SetCardCounter(ability, CounterActive, &o.amount, amount, rule)
	g.table.SetCardCounter(ability, CounterRounds, &o.rounds, d.rounds, rule)
	return true
}

// addOngoing keeps the effects in order of seat and then of age, as a position lists them.
func (g *Game) addOngoing(o ongoing) *ongoing {
	i := len(g.ongoing)
	for i > 0 && g.ongoing[i-1].ability.Seat > o.ability.Seat {
		i--
	}
	g.ongoing = slices.Insert(g.ongoing, i, o)
	return &g.ongoing[i]
}

// total adds up the effects of one kind on a creature.
func (g *Game) total(do outcome, on souls.Seat) int64 {
	var sum int64
	for _, o := range g.ongoing {
		if o.do == do && o.covers(on) {
			sum += int64(o.amount)
		}
	}
	return sum
}

// absorb returns the damage that gets past a creature's prevention or shields.
// Shields wear down.
func (g *Game) absorb(do outcome, on souls.Seat, amount int32) int32 {
	for i := range g.ongoing {
		o := &g.ongoing[i]
		if o.do != do || o.on != on || amount == 0 {
			continue
		}
		stopped := min(amount, o.amount)
		amount -= stopped
		if do == shield {
			g.tellAbsorbed(o, stopped, RuleShield)
			g.weaken(o, stopped, RuleShield)
		} else {
			g.tellAbsorbed(o, stopped, RuleOngoing)
		}
	}
	g.dropEnded()
	return amount
}

// stopHit uses up one of a creature's stuns, reflections or images on a hit, and reports whether it had one.
// Of several Reapers' stuns, it takes the first in turn order.
func (g *Game) stopHit(do outcome, on souls.Seat, amount int32, rule souls.RuleID) bool {
	var first *ongoing
	for i := range g.ongoing {
		o := &g.ongoing[i]
		if o.do == do && o.covers(on) && (first == nil || g.table.CompareSeats(o.ability.Seat, first.ability.Seat) < 0) {
			first = o
		}
	}
	if first == nil {
		return false
	}
	g.tellAbsorbed(first, amount, rule)
	g.weaken(first, 1, rule)
	g.dropEnded()
	return true
}

// dealPoison works from a copy, because dealing damage may drop effects from the list.
func (g *Game) dealPoison() {
	var room [8]ongoing
	poisons := slices.DeleteFunc(append(room[:0], g.ongoing...), func(o ongoing) bool { return o.do != poison })
	// RuleSeveral: in turn order, so that no seat gains by its number.
	slices.SortStableFunc(poisons, func(a, b ongoing) int { return g.table.CompareSeats(a.ability.Seat, b.ability.Seat) })
	for _, o := range poisons {
		g.table.Cause = g.source(o.ability)
		if o.on == wholePack {
			for who := range g.livingMonsters {
				g.poison(who, o.amount)
			}
		} else {
			g.poison(o.on, o.amount)
		}
	}
	g.table.Cause = table.Source{}
}

func (g *Game) poison(who souls.Seat, amount int32) {
	if g.alive(who) && !g.table.Over() {
		g.deal(who, amount, RulePoison)
	}
}

func (g *Game) tellAbsorbed(o *ongoing, amount int32, rule souls.RuleID) {
	g.table.TellCard(Absorbed, rule, g.source(o.ability), table.Spot{}, amount)
}

// dealAuraDamage goes by slot, because dealing damage may drop effects from the list.
func (g *Game) dealAuraDamage(striker, target souls.Seat) {
	if g.total(aura, striker) == 0 {
		return
	}
	for at := range g.effectCards(striker) {
		if o := g.ongoingOf(at); o != nil && o.do == aura {
			g.table.Cause = g.source(o.ability)
			g.affect(target, damage, o.amount)
		}
	}
	g.table.Cause = table.Source{}
}

func (g *Game) weaken(o *ongoing, by int32, rule souls.RuleID) {
	g.table.SetCardCounter(o.ability, CounterActive, &o.amount, o.amount-by, rule)
	if o.amount == 0 {
		g.table.SetCardCounter(o.ability, CounterRounds, &o.rounds, 0, rule)
	}
}

func (g *Game) dropEnded() {
	g.ongoing = slices.DeleteFunc(g.ongoing, func(o ongoing) bool { return o.amount == 0 })
}

// endWhere ends the persistent effects that ends picks out.
func (g *Game) endWhere(rule souls.RuleID, ends func(*ongoing) bool) {
	if len(g.ongoing) == 0 {
		return
	}
	for i := range g.ongoing {
		if o := &g.ongoing[i]; ends(o) {
			g.weaken(o, o.amount, rule)
		}
	}
	g.dropEnded()
}

func (g *Game) dispel(owner souls.Seat) {
	g.dispelLasting(owner)
	g.endWhere(RuleExpiry, func(o *ongoing) bool {
		return g.ownerOf(o.ability) == owner
	})
}

func (g *Game) ageOngoing() {
	g.endWhere(RuleExpiry, func(o *ongoing) bool {
		if o.rounds > 1 {
			g.table.SetCardCounter(o.ability, CounterRounds, &o.rounds, o.rounds-1, RuleExpiry)
			return false
		}
		return o.rounds == 1
	})
}

// cleanUp ends a fight's effects. One that outlasts fights still needs both its
// owner and a Reaper to be on.
func (g *Game) cleanUp() {
	if g.rules.rich {
		g.cleanUpLasting()
	}
	g.endWhere(RuleCleanup, func(o *ongoing) bool {
		return !g.cardAt(o.ability).exceptions.Has(outlastsFight) || !g.table.In(o.on) || !g.table.In(o.ability.Seat)
	})
}
