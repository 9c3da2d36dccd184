package soulreaper

import (
	"iter"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// capped keeps a sum of printed numbers within the range of one.
func capped(n int64) int32 { return int32(min(max(n, 0), table.MaxNumber)) }

// A deed is one of the game's own outcomes, as the runner hands it back.
type deed struct {
	runner.Own
	do outcome
	// to is the target that it prints, or all if it finds its creatures in another way.
	to target
	// n is its printed number, before any "per".
	n, rounds int32
}

// acting returns the spot of the card whose effects are under way.
func (g *Game) acting() table.Spot { return g.effects.This(g.effects.Scope).At }

// do does a deed of the effects under way to a creature. It returns what that came to, and whether it was done.
func (g *Game) do(d *deed, who souls.Seat, n int32) (int32, bool) {
	s := &g.effects.Scope
	switch c := &g.rules.cards[s.Card]; {
	case d.do == negate:
		return 1, g.negate()
	case n <= 0 && d.do != rider && d.do != dispel:
		return 0, false
	case d.do.persistent():
		return n, g.beginOngoing(g.acting(), d, who, n)
	case d.do.damages() && c.when == onRoll && g.resolving == c.script: // RuleDamageWaits: it lands in the damage order.
		g.holdDamage(g.acting(), d, who, n)
		return n, g.alive(who)
	case d.do == drain:
		dealt, _ := g.affect(who, damage, n)
		if dealer, present := g.creatureOf(g.selfOf(*s)); present {
			g.heal(dealer, dealt, RuleDrain)
		}
		return dealt, dealt > 0
	}
	return g.affect(who, d.do, n)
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
		switch {
		case to < others:
			yield(g.creature(owner, to))
		case to == everyMonster:
			g.livingMonsters(yield)
		default:
			for seat := range g.table.TurnOrder { // RuleSeveral: one at a time, from the active seat.
				if (to == all || seat != owner) && !yield(seat) {
					return
				}
			}
		}
	}
}

func (g *Game) affect(who souls.Seat, do outcome, n int32) (result int32, done bool) {
	t := &g.table
	switch {
	case t.Over() || !g.alive(who):
	case do == damage:
		result = g.deal(who, n, RuleSouls)
	case do == rider:
		if s, fights := g.sideOf(who); fights {
			g.fight.riders[s] = min(max(g.fight.riders[s]+n, -table.MaxNumber), table.MaxNumber)
			return n, true
		}
	case do == heal:
		result = g.heal(who, n, RuleHealCap)
	case do == dispel && (!isMonster(who) || g.rules.encounter != nil):
		g.dispel(who)
		return 1, true
	case isMonster(who):
	case do == raiseMax:
		r := g.reaper(who)
		t.SetSeatCounter(who, CounterMaxSouls, &r.maxSouls, capped(int64(r.maxSouls+n)), RuleMaxSouls)
		return n, true
	case do == raiseFork:
		r := g.reaper(who)
		t.SetSeatCounter(who, CounterFork, &r.fork, capped(int64(r.fork+n)), RuleForkGain)
		return n, true
	}
	return result, result > 0
}

// heal restores current Souls, and returns how many; whatever would pass Max HP is lost.
// Only an encounter's monster can be healed.
func (g *Game) heal(who souls.Seat, amount int32, rule souls.RuleID) int32 {
	switch at := g.spotOf(who); {
	case !g.alive(who) || g.table.Over() && rule == RuleDrain || g.effects.Has(at, cannotHeal):
		return 0
	case !isMonster(who):
		r := g.reaper(who)
		amount = min(amount, r.maxSouls-r.souls)
		g.table.SetSeatCounter(who, CounterSouls, &r.souls, r.souls+amount, rule)
	case g.rules.encounter != nil:
		amount = min(amount, g.cardAt(at).souls-g.soulsOf(at))
		g.addDamage(at, -amount, RuleHealCap)
	default:
		return 0
	}
	return amount
}
