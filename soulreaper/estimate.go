package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/estimate"
)

// Estimate returns a rough chance that seat wins. As in any exchange of blows, a
// Reaper's strength is what it can take times what it can deal.
func (g *Game) Estimate(seat souls.Seat) float64 { return estimate.Share(&g.table, seat, g.strength) }

func (g *Game) strength(seat souls.Seat) float64 {
	t, r := &g.table, g.reaper(seat)
	// Souls that are missing count a little, since monsters can restore them.
	stamina := 4*int(r.souls) + int(r.maxSouls-r.souls)
	power := 1 + 8*int(r.fork) + 2*t.Len(seat, abilities) + 5*t.Count(seat, aside)
	return float64(stamina) * float64(power)
}
