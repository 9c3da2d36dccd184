package soulreaper

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// A waitingDamage is an ability's damage, waiting for its side's place in the damage order.
type waitingDamage struct {
	ability table.Spot
	to      target
	on      souls.Seat // the one creature, of those that to means, that it is for
	amount  int32
	marks   int32 // what the marks on that creature added as the ability resolved
	drains  bool
}

// holdDamage sets aside the damage of an ability that is resolving on a roll.
func (g *Game) holdDamage(ability table.Spot, d *deed, on souls.Seat, amount int32) {
	to := d.to
	if to >= others && isMonster(on) {
		to = defender
	}
	g.waiting = append(g.waiting, waitingDamage{ability, to, on, amount, capped(g.total(mark, on)), d.do == drain})
}

// landWaiting deals the damage that RuleDamageWaits has held for a side.
func (g *Game) landWaiting(s side) {
	if len(g.waiting) == 0 {
		return
	}
	striker := g.fighter(s)
	strikes := g.table.In(striker) // once begun, it all lands, even if some of it destroys its dealer
	for _, d := range g.waiting {
		if d.ability.Seat == striker && strikes && g.alive(d.on) && !g.table.Over() {
			g.table.Cause = g.source(d.ability)
			if dealt := g.takeDamage(d.on, g.pastDefences(d.on, d.amount+d.marks), RuleSouls); d.drains {
				g.heal(striker, dealt, RuleDrain)
			}
		}
	}
	g.table.Cause = table.Source{}
	g.waiting = slices.DeleteFunc(g.waiting, func(d waitingDamage) bool { return d.ability.Seat == striker })
}

// deal damages a living creature, through its marks, prevention and shields, and returns the Souls that it loses.
func (g *Game) deal(who souls.Seat, amount int32, rule souls.RuleID) int32 {
	if amount > 0 && (len(g.ongoing) > 0 || g.rules.rich) {
		amount = g.pastDefences(who, capped(int64(amount)+g.total(mark, who)))
	}
	return g.takeDamage(who, amount, rule)
}

// pastDefences returns the damage that gets past a creature's prevention, and then its shields.
func (g *Game) pastDefences(who souls.Seat, amount int32) int32 {
	if at := g.spotOf(who); g.rules.rich {
		amount = g.pastLastingEffects(at, amount)
	}
	return g.absorb(shield, who, g.absorb(prevention, who, amount))
}

// pastLastingEffects returns some damage as changed by a creature's damage-taken, less what is then prevented.
func (g *Game) pastLastingEffects(at table.Spot, amount int32) int32 {
	return g.effects.Prevent(at, capped(int64(g.effects.DamageTaken(at, statDamageTaken, amount))))
}

// takeDamage returns the Souls that a creature loses. RuleTriggered: one whose death is replaced keeps its last.
func (g *Game) takeDamage(who souls.Seat, amount int32, rule souls.RuleID) int32 {
	remaining := g.soulsLeft(who)
	amount = min(amount, remaining)
	if amount == remaining && g.replaced(dies, who, amount) {
		amount--
	} else if amount == remaining {
		g.raiseKill(amount)
	}
	if isMonster(who) {
		g.damageMonster(g.spotOf(who), amount, remaining, rule)
	} else {
		g.loseSouls(who, amount, rule, RuleWin)
	}
	return amount
}

// raiseKill tells the card whose effect is destroying a creature, if there is one.
func (g *Game) raiseKill(lost int32) {
	if by := g.table.Cause; by.Card != 0 && by.Spot.Slot != 0 {
		g.raise(kills, by.Spot, lost)
	}
}

// destroy destroys a monster in the fight. RuleDestroy: that is not damage, so nothing stops or delays it.
func (g *Game) destroy(who souls.Seat) bool {
	if !isMonster(who) || !g.alive(who) {
		return false
	}
	remaining := g.soulsLeft(who)
	g.raiseKill(remaining)
	g.damageMonster(g.spotOf(who), remaining, remaining, RuleDestroy)
	return true
}

// harmBystander damages or destroys an open-face monster that is not in the fight, by RuleOutsideFight.
func (g *Game) harmBystander(at table.Spot, do outcome, amount int32) (lost int32, done bool) {
	remaining := g.soulsOf(at)
	switch {
	case do == destroy:
		amount = remaining
	case amount > 0:
		amount = g.pastLastingEffects(at, amount)
	}
	amount = min(max(amount, 0), remaining)
	if amount < remaining {
		g.addDamage(at, amount, RuleOutsideFight)
		return amount, amount > 0
	}
	g.raiseKill(amount)
	g.raise(isDestroyed, at, amount)
	g.forgetMonster(at)
	g.effects.Move(at, table.TopOf(at.Seat, discard), table.Standing, RuleOutsideFight)
	g.died()
	if do == destroy {
		return 1, true
	}
	return amount, true
}

// pay takes the cost of the card at a spot from its owner. No shield helps.
func (g *Game) pay(at table.Spot, rule souls.RuleID) {
	g.loseSouls(at.Seat, g.costOf(at), rule, RuleLastSoul)
}

func (g *Game) loseSouls(seat souls.Seat, amount int32, rule, ifLast souls.RuleID) {
	r := g.reaper(seat)
	g.table.SetSeatCounter(seat, CounterSouls, &r.souls, max(r.souls-amount, 0), rule)
	if r.souls == 0 {
		g.table.Eliminate(seat, ifLast)
		g.raise(dies, table.Spot{Seat: seat}, amount)
		g.died()
	}
}

func (g *Game) damageMonster(at table.Spot, amount, remaining int32, rule souls.RuleID) {
	if amount < remaining {
		g.addDamage(at, amount, rule)
		return
	}
	g.raise(dies, at, amount) // while its own abilities still work
	g.raise(isDestroyed, at, amount)
	silenced := g.effects.Has(at, runner.Silenced)
	g.addDamage(at, amount, rule)
	g.reward(at, remaining)
	if g.rules.monstersAct() && !silenced {
		g.setOff(at, onDeath)
	}
	g.died()
}

// addDamage changes the damage on a monster in the fight.
func (g *Game) addDamage(at table.Spot, n int32, rule souls.RuleID) {
	if f := &g.fight; at == f.monster {
		g.table.SetCardCounter(at, CounterDamage, &f.damage, f.damage+n, rule)
		return
	}
	w := wound{at, g.damageOn(at)}
	g.table.SetCardCounter(at, CounterDamage, &w.damage, w.damage+n, rule)
	g.dropWound(at)
	if w.damage > 0 {
		g.wounds = append(g.wounds, w)
	}
}

// died opens the window for death triggers. RuleNoNewTriggers: it is the only one that damage opens.
func (g *Game) died() {
	g.open(window{moment: onDeath, byReaction: g.rules.cards[g.table.Cause.Card].reaction})
}
