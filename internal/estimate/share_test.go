package estimate

import (
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

func TestSharesGoByTheCubeOfStrength(t *testing.T) {
	var three table.Table
	three.Init(table.NewLayout(nil, nil), 3, nil)
	three.Eliminate(3, souls.RuleConcede)
	for seat, want := range map[souls.Seat]float64{1: 1.0 / 9, 2: 8.0 / 9, 3: 0} {
		if got := Share(&three, seat, func(s souls.Seat) float64 { return float64(s) }); got != want {
			t.Errorf("%v has %v, want %v", seat, got, want)
		}
	}
}
