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
	on      souls.Seat // its owner, or whom it marks
	amount  int32      // 0 once it has ended, until it is dropped
	rounds  int32      // 0 if it has no limit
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
	return c.persistent && !c.renews() && (g.ongoingOf(ability) != nil || slices.Contains(g.bought, ability))
}

func (c *card) renews() bool { return c.exceptions.Has(refreshes) || c.exceptions.Has(stacks) }

func (g *Game) beginOngoing(ability table.Spot, e *effect) {
	on := g.creature(ownerOf(ability), e.to)
	if !g.alive(on) {
		return
	}
	amount, rule := e.n, RuleException
	o := g.ongoingOf(ability)
	switch {
	case o == nil:
		o, rule = g.addOngoing(ongoing{ability: ability, do: e.do}), RulePersistent
	case g.cardAt(ability).exceptions.Has(stacks):
		amount = capped(int64(o.amount + e.n))
	}
	o.on = on
	g.table.SetCardCounter(ability, CounterActive, &o.amount, amount, rule)
	g.table.SetCardCounter(ability, CounterRounds, &o.rounds, e.rounds, rule)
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
		if o.do == do && o.on == on {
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

// strikeImage reports whether an image took a hit in its owner's place.
func (g *Game) strikeImage(on souls.Seat, amount int32) bool {
	for i := range g.ongoing {
		if o := &g.ongoing[i]; o.do == image && o.on == on {
			g.tellAbsorbed(o, amount, RuleOngoing)
			g.weaken(o, 1, RuleOngoing)
			g.dropEnded()
			return true
		}
	}
	return false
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
	g.endWhere(RuleExpiry, func(o *ongoing) bool {
		return ownerOf(o.ability) == owner && (owner != monster || o.ability == g.fight.monster)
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
	g.endWhere(RuleCleanup, func(o *ongoing) bool {
		return !g.cardAt(o.ability).exceptions.Has(outlastsFight) || !g.table.In(o.on) || !g.table.In(o.ability.Seat)
	})
}
