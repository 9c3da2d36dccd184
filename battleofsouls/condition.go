package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// comparisons are the conditions that must look at every other seat.
const comparisons table.Set[condition] = 1<<behind | 1<<outnumbered

func (a *ability) conditional() bool { return a.conditions != 0 || a.needs != nil }

// meets checks the conditions of an ability of the card at a spot. They all rest
// on public facts.
func (g *Game) meets(at table.Spot, a *ability) bool {
	unmet := a.conditions &^ g.circumstances(at.Seat)
	if unmet&comparisons != 0 {
		unmet &^= g.standing(at.Seat)
	}
	return unmet == 0 && (a.needs == nil || g.anyMatch(a.needs, at.Seat, at))
}

// circumstances returns the conditions that hold for a seat, but for the comparisons.
func (g *Game) circumstances(seat souls.Seat) (met table.Set[condition]) {
	if a := &g.attack; a.pending() {
		met.AddIf(attacked, a.target.Seat == seat)
		met.AddIf(attacking, a.attacker.Seat == seat)
	}
	met.AddIf(opponentDeployed, g.arrival.Slot != 0 && g.arrival.Seat != seat)
	met.AddIf(opponentActivated, len(g.chain) > 0 && g.chain[len(g.chain)-1].seat() != seat)
	met.AddIf(lostFighter, g.bereaved.Has(seat))
	return met
}

// standing returns the comparisons that hold for a seat.
func (g *Game) standing(seat souls.Seat) (met table.Set[condition]) {
	t := &g.table
	for other := t.Next(seat); other != seat && t.In(seat); other = t.Next(other) {
		met.AddIf(behind, g.player(other).sp > g.player(seat).sp)
		met.AddIf(outnumbered, t.Count(other, fighters) > t.Count(seat, fighters))
	}
	return met
}
