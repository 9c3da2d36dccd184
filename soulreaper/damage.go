package soulreaper

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A strike is an ability's damage, waiting for its side's place in the damage order.
type strike struct {
	ability abilityRef
	to      target
	on      souls.Seat // the one creature, of those that to means, that it is for
	amount  int32
	marks   int32 // what the marks on that creature added as the ability resolved
}

// holdDamage sets aside the damage of an ability that is resolving on a roll.
func (g *Game) holdDamage(ability abilityRef, to target, amount int32) {
	for on := range g.creatures(ability.seat, to) {
		g.waiting = append(g.waiting, strike{ability, to, on, amount, capped(g.total(mark, on))})
	}
}

func (g *Game) landWaiting(s side) {
	if len(g.waiting) > 0 {
		g.landWaitingOf(s)
	}
}

func (g *Game) landWaitingOf(s side) {
	striker := g.fighter(s)
	strikes := g.table.In(striker) // once begun, it all lands, even if some of it destroys its dealer
	for _, s := range g.waiting {
		if s.ability.seat == striker && strikes && g.alive(s.on) && !g.table.Over() {
			g.table.Cause = g.source(s.ability.spot())
			g.wound(s.on, g.soften(s.on, s.amount+s.marks), RuleSouls)
		}
	}
	g.table.Cause = table.Source{}
	g.waiting = slices.DeleteFunc(g.waiting, func(s strike) bool { return s.ability.seat == striker })
}

// deal damages a living creature, through its marks, prevention and shields.
func (g *Game) deal(who souls.Seat, amount int32, rule souls.RuleID) {
	if amount > 0 && len(g.ongoing) > 0 {
		amount = g.soften(who, capped(int64(amount)+g.total(mark, who)))
	}
	g.wound(who, amount, rule)
}

// soften returns the damage that gets past a creature's prevention, and then its shields.
func (g *Game) soften(who souls.Seat, amount int32) int32 {
	return g.absorb(shield, who, g.absorb(prevention, who, amount))
}

func (g *Game) wound(who souls.Seat, amount int32, rule souls.RuleID) {
	if who == monster {
		g.woundMonster(amount, rule)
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

func (g *Game) woundMonster(amount int32, rule souls.RuleID) {
	f, remaining := &g.fight, g.monsterSouls()
	g.table.SetCardCounter(f.monster, CounterDamage, &f.damage, f.damage+min(amount, remaining), rule)
	if amount >= remaining {
		g.reward(remaining)
		g.died()
	}
}

func (g *Game) died() {
	g.noteLives()
	g.open(window{moment: onDeath, byReaction: g.rules.cards[g.table.Cause.Card].reaction})
}
