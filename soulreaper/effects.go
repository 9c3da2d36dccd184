package soulreaper

import (
	"iter"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// capped keeps a sum of printed numbers within the range of one.
func capped(n int64) int32 { return int32(min(max(n, 0), table.MaxNumber)) }

// resolveBought resolves the next of a roll's activations. RuleResolveOrder: they go in the order they were bought.
func (g *Game) resolveBought() {
	ability := g.bought[0]
	g.bought = slices.Delete(g.bought, 0, 1)
	if g.table.In(ability.Seat) {
		g.resolve(ability)
	}
}

func (g *Game) resolve(ability table.Spot) {
	// Opened first, so that it is answered after any death that the ability causes.
	g.open(window{moment: onAbility, subject: ability.Seat, byReaction: g.cardAt(ability).reaction})
	g.runEffects(ability)
}

// runEffects carries out the effects of the card at a spot.
func (g *Game) runEffects(at table.Spot) {
	g.table.Cause = g.source(at)
	effects := g.cardAt(at).effects
	for i := range effects {
		for n := int32(0); n < effects[i].times && !g.table.Over() && (n == 0 || g.table.Repeat()); n++ {
			g.run(at, &effects[i])
		}
	}
	g.table.Cause = table.Source{}
}

func (g *Game) run(at table.Spot, e *effect) {
	switch {
	case e.do == callFunc:
		table.Call(g.table.ID(g.source(at).Card), e.call, Handle{game: g, ability: at, n: e.n})
	case e.do.persistent():
		g.beginOngoing(at, e)
	case e.do == damage && g.cardAt(at).when == onRoll: // RuleDamageWaits: it lands in the damage order.
		g.holdDamage(at, e.to, e.n)
	default:
		for who := range g.creatures(ownerOf(at), e.to) {
			g.affect(who, e.do, e.n)
		}
	}
}

// creature returns the creature that a single target means for an owner.
func (g *Game) creature(owner souls.Seat, to target) souls.Seat {
	switch {
	case to == self:
		return owner
	case to == defender, to == foe && owner == g.table.Active:
		return g.fight.defender
	}
	return g.table.Active
}

// creatures yields all that a target means for an owner, in turn order.
func (g *Game) creatures(owner souls.Seat, to target) iter.Seq[souls.Seat] {
	return func(yield func(souls.Seat) bool) {
		if to < others {
			yield(g.creature(owner, to))
			return
		}
		for seat := range g.table.TurnOrder { // RuleSeveral: one at a time, from the active seat.
			if (to == all || seat != owner) && !yield(seat) {
				return
			}
		}
	}
}

func (g *Game) affect(who souls.Seat, do outcome, n int32) {
	t := &g.table
	switch {
	case t.Over() || !g.alive(who):
	case do == damage:
		g.deal(who, n, RuleSouls)
	case do == rider:
		if s, fights := g.sideOf(who); fights {
			g.fight.riders[s] = min(max(g.fight.riders[s]+n, -table.MaxNumber), table.MaxNumber)
		}
	case who == monster:
		g.affectMonster(do, n)
	case do == heal:
		g.heal(who, n, RuleHealCap)
	case do == raiseMax:
		r := g.reaper(who)
		t.SetSeatCounter(who, CounterMaxSouls, &r.maxSouls, capped(int64(r.maxSouls+n)), RuleMaxSouls)
	case do == raiseFork:
		r := g.reaper(who)
		t.SetSeatCounter(who, CounterFork, &r.fork, capped(int64(r.fork+n)), RuleForkGain)
	case do == dispel:
		g.dispel(who)
	}
}

// heal restores current Souls; whatever would pass Max HP is lost.
func (g *Game) heal(seat souls.Seat, amount int32, rule souls.RuleID) {
	r := g.reaper(seat)
	g.table.SetSeatCounter(seat, CounterSouls, &r.souls, min(r.souls+amount, r.maxSouls), rule)
}
