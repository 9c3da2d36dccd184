// Package estimate helps a ruleset to say who is ahead.
package estimate

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Share turns the strengths of the seats still in, each above 0, into a rough
// chance that one of them wins. The odds go by the cube, since a lead compounds.
func Share(t *table.Table, seat souls.Seat, strength func(souls.Seat) float64) float64 {
	if !t.In(seat) {
		return 0
	}
	var own, total float64
	for other := souls.Seat(1); other <= t.Seats(); other++ {
		if !t.In(other) {
			continue
		}
		s := strength(other)
		// The conversion forbids a fused multiply-add, which would differ by platform.
		odds := float64(s * s * s)
		total += odds
		if other == seat {
			own = odds
		}
	}
	return own / total
}
