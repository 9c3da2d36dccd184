package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// slotFor returns where an effect would put a card into play for a seat, or nowhere.
//
// RuleArrival: that is the first empty slot of the lowest rank that takes it.
func (g *Game) slotFor(seat souls.Seat, card table.Card) (best post) {
	c := g.card(card)
	if c.kind != TypeSoul && c.kind != TypeRealm {
		return nowhere
	}
	for p := range g.slotsFor(seat, c, everywhere).left.All {
		if best == nowhere || g.rules.ranks[p] < g.rules.ranks[best] {
			best = p
		}
	}
	return best
}

// bring puts a card from a pile into play for a seat, and reports whether it could.
func (g *Game) bring(from table.Spot, seat souls.Seat) bool {
	card := g.table.At(from).Card
	p := g.slotFor(seat, card)
	if p != nowhere {
		g.effects.Move(from, g.rules.spots[p], table.Standing, RuleArrival)
		g.arrive(p, card)
	}
	return p != nowhere
}

func (g *Game) arrive(p post, card table.Card) {
	g.setUnit(p, unit{card: card})
	g.settleIn(p)
	g.raise(onArriving, p, 0)
}

// settleIn keeps a Soul that an effect has brought from attacking this turn. It guards its Leader at once.
func (g *Game) settleIn(p post) {
	g.arrived.AddIf(p, g.soulsOf(g.table.Active).Has(p))
	if g.guarded().Has(g.attack.defender) {
		g.attack.defender = nowhere
	}
}

// changeSides hands a card to a seat, and reports whether that had a slot for it.
//
// RuleControl: it keeps its damage and what it was given, but not its Armament.
func (g *Game) changeSides(from post, seat souls.Seat) bool {
	to := g.slotFor(seat, g.units[from].card)
	if to == nowhere {
		return false
	}
	g.disarm(from)
	g.effects.Move(g.rules.spots[from], g.rules.spots[to], table.Standing, RuleControl)
	g.turnUses.Drop(g.rules.spots[from])
	g.setUnit(to, g.units[from])
	for _, fighting := range []*post{&g.attack.attacker, &g.attack.defender} {
		if *fighting == from {
			*fighting = nowhere
		}
	}
	g.vacate(from, to)
	g.settleIn(to)
	return true
}
