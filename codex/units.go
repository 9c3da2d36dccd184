package codex

import (
	"iter"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// A unit is the Soul or Realm on a post. The zero value is an empty post.
type unit struct {
	card, armament table.Card
	damage         int32
}

// setUnit is the one way to change a unit, and keeps the index of traits in step.
func (g *Game) setUnit(p post, u unit) {
	changed, at := g.traitsOf(g.units[p])^g.traitsOf(u), p.set()
	g.units[p] = u
	for t := range changed.All {
		g.having[t] ^= at
	}
}

func (g *Game) traitsOf(u unit) traits {
	all := g.card(u.card).traits | g.card(u.armament).traits
	if u.damage != 0 {
		all.Remove(undamaged)
	}
	return all
}

func (g *Game) setArmament(p post, armament table.Card) {
	u := g.units[p]
	u.armament = armament
	g.setUnit(p, u)
}

func (g *Game) setDamage(p post, damage int32, rule souls.RuleID) {
	u := g.units[p]
	g.table.SetCardCounter(g.rules.spots[p], CounterDamage, &u.damage, damage, rule)
	g.setUnit(p, u)
}

// move puts a card on top of one of its owner's piles.
func (g *Game) move(from table.Spot, to table.Zone, rule souls.RuleID) {
	g.effects.Move(from, table.TopOf(from.Seat, to), table.Standing, rule)
}

// silenced reports whether a card is the one on a post, and its printed effects do nothing.
func (g *Game) silenced(p post, card table.Card) bool {
	return g.effects.Changes(runner.Silenced) && g.units[p].card == card && g.findWith(runner.Silenced, p.set()) != 0
}

// disarm discards a Soul's Armament, if it has one.
func (g *Game) disarm(p post) {
	if g.units[p].armament == 0 {
		return
	}
	at := g.rules.beside(p, armaments)
	g.move(at, discard, RuleArmament)
	g.turnUses.Drop(at)
	g.setArmament(p, 0)
}

// leavePlay moves a Soul or a Realm to a pile. Nothing that was done to it goes with it.
func (g *Game) leavePlay(p post, pile table.Zone, rule souls.RuleID) {
	g.leaveFor(p, table.TopOf(g.rules.owner(p), pile), rule)
}

func (g *Game) leaveFor(p post, to table.Spot, rule souls.RuleID) {
	g.effects.Move(g.rules.spots[p], to, table.Standing, rule)
	g.disarm(p)
	g.bonuses = slices.DeleteFunc(g.bonuses, func(b bonus) bool { return b.on == p })
	g.turnUses.Drop(g.rules.spots[p])
	g.vacate(p, nowhere)
}

// teleport moves a Soul and its Armament. It stays the same Soul in every way.
func (g *Game) teleport(from, to post) {
	move := func(from, to table.Spot) {
		g.effects.Move(from, to, table.Standing, RuleTeleport)
		g.turnUses.Swap(from, to)
	}
	move(g.rules.spots[from], g.rules.spots[to])
	if g.units[from].armament != 0 {
		move(g.rules.beside(from, armaments), g.rules.beside(to, armaments))
	}
	g.setUnit(to, g.units[from])
	g.arrived.AddIf(to, g.arrived.Has(from))
	g.attacked.AddIf(to, g.attacked.Has(from))
	g.vacate(from, to)
}

// vacate empties a post, and points all that referred to its unit at another, or nowhere.
func (g *Game) vacate(from, to post) {
	g.setUnit(from, unit{})
	g.arrived.Remove(from)
	g.attacked.Remove(from)
	follow := func(p *post) {
		if *p == from {
			*p = to
		}
	}
	follow(&g.attack.attacker)
	follow(&g.attack.defender)
	for _, links := range [][]link{g.chain, g.waiting} {
		for i := range links {
			follow(&links[i].self)
			follow(&links[i].subject)
			follow(&links[i].target)
			follow(&links[i].second)
		}
	}
	for i := range g.bonuses {
		follow(&g.bonuses[i].on)
	}
}

// abilitiesAt yields the effects of a unit and then of its Armament, each with the
// link that using it would make.
func (g *Game) abilitiesAt(p post) iter.Seq2[link, *ability] {
	return func(yield func(link, *ability) bool) {
		u, seat := &g.units[p], g.rules.owner(p)
		for c, next := u.card, u.armament; c != 0; c, next = next, 0 {
			if g.silenced(p, c) {
				continue
			}
			abilities := g.card(c).abilities
			for i := range abilities {
				if !yield(link{seat: seat, card: c, effect: uint8(i), self: p}, &abilities[i]) {
					return
				}
			}
		}
	}
}
