package soulreaper

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A waitingDamage is an ability's damage, waiting for its side's place in the damage order.
type waitingDamage struct {
	ability table.Spot
	to      target
	on      souls.Seat // the one creature, of those that to means, that it is for
	amount  int32
	marks   int32 // what the marks on that creature added as the ability resolved
}

// holdDamage sets aside the damage of an ability that is resolving on a roll.
func (g *Game) holdDamage(ability table.Spot, to target, amount int32) {
	for on := range g.creatures(ability.Seat, to) {
		g.waiting = append(g.waiting, waitingDamage{ability, to, on, amount, capped(g.total(mark, on))})
	}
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
			g.takeDamage(d.on, g.pastDefences(d.on, d.amount+d.marks), RuleSouls)
		}
	}
	g.table.Cause = table.Source{}
	g.waiting = slices.DeleteFunc(g.waiting, func(d waitingDamage) bool { return d.ability.Seat == striker })
}

// deal damages a living creature, through its marks, prevention and shields.
func (g *Game) deal(who souls.Seat, amount int32, rule souls.RuleID) {
	if amount > 0 && len(g.ongoing) > 0 {
		amount = g.pastDefences(who, capped(int64(amount)+g.total(mark, who)))
	}
	g.takeDamage(who, amount, rule)
}

// pastDefences returns the damage that gets past a creature's prevention, and then its shields.
func (g *Game) pastDefences(who souls.Seat, amount int32) int32 {
	return g.absorb(shield, who, g.absorb(prevention, who, amount))
}

func (g *Game) takeDamage(who souls.Seat, amount int32, rule souls.RuleID) {
	if who == monster {
		g.damageMonster(amount, rule)
	} else {
		g.loseSouls(who, amount, rule, RuleWin)
	}
}

// pay takes the cost of the card at a spot from its owner. No shield helps.
func (g *Game) pay(at table.Spot, rule souls.RuleID) {
	g.loseSouls(at.Seat, g.cardAt(at).cost, rule, RuleLastSoul)
}

func (g *Game) loseSouls(seat souls.Seat, amount int32, rule, ifLast souls.RuleID) {
	r := g.reaper(seat)
	g.table.SetSeatCounter(seat, CounterSouls, &r.souls, max(r.souls-amount, 0), rule)
	if r.souls == 0 {
		g.table.Eliminate(seat, ifLast)
		g.died()
	}
}

func (g *Game) damageMonster(amount int32, rule souls.RuleID) {
	f, remaining := &g.fight, g.monsterSouls()
	g.table.SetCardCounter(f.monster, CounterDamage, &f.damage, f.damage+min(amount, remaining), rule)
	if amount >= remaining {
		g.reward(remaining)
		g.died()
	}
}

// died opens the window for death triggers. RuleNoNewTriggers: it is the only one that damage opens.
func (g *Game) died() {
	g.open(window{moment: onDeath, byReaction: g.rules.cards[g.table.Cause.Card].reaction})
}
