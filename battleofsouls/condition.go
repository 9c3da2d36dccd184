package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// meets checks the conditions of an ability of the card at a spot. They all rest
// on public facts.
func (g *Game) meets(at table.Spot, a *ability) bool {
	for c := range a.conditions.All {
		if !g.holds(c, at.Seat) {
			return false
		}
	}
	return (a.needs == nil || g.hasOther(a.needs, at)) && (a.while == nil || g.effects.Holds(a.while, g.scopeAt(at)))
}

func (g *Game) hasOther(f *filter, at table.Spot) bool {
	var room spots
	return len(g.fitting(room[:0], f, at, at)) > 0
}

// holds reports whether a condition is true for a seat.
func (g *Game) holds(c condition, seat souls.Seat) bool {
	switch c {
	case attacked:
		return g.attack.pending() && g.attack.target.Seat == seat
	case attacking:
		return g.attack.pending() && g.attack.attacker.Seat == seat
	case opponentDeployed:
		return g.arrival.Slot != 0 && g.arrival.Seat != seat
	case opponentActivated:
		return len(g.chain) > 0 && g.chain[len(g.chain)-1].seat() != seat
	case lostFighter:
		return g.lostFighter.Has(seat)
	}
	t := &g.table
	for other := t.Next(seat); other != seat && t.In(seat); other = t.Next(other) {
		if c == behind && g.player(other).sp > g.player(seat).sp || c == outnumbered && t.Count(other, fighters) > t.Count(seat, fighters) {
			return true
		}
	}
	return false
}
