package battleofsouls_test

import (
	"math"
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/rng"
)

func TestAnObservationForecastsTheTurnsAttacks(t *testing.T) {
	// The ATK of a Skald is 1200, of a Berserker 1600, and of a Shieldmaiden, which is a guard, 1400.
	for name, c := range map[string]struct {
		own, rival string
		gain       float64
	}{
		"a direct attack":             {`"skald"`, ``, 1200},
		"a kill and a direct attack":  {`"berserker", "shieldmaiden"`, `"skald"`, 200 + 1600},
		"no attack that would lose":   {`"skald"`, `"berserker"`, 0},
		"a guard is in the way":       {`"berserker"`, `"skald", "shieldmaiden"`, 200},
		"DEF stands in for ATK":       {`"berserker"`, `{"card": "skald", "resting": true}`, 1600 - 1400},
		"a resting fighter stays out": {`{"card": "berserker", "resting": true}`, ``, 0},
	} {
		position := `{"turn": 3, "seats": [{"fighters": [` + c.own + `]}, {"fighters": [` + c.rival + `]}]}`
		game, err := battleofsouls.Showcase().Restore([]byte(position), rng.Seed{}, nil)
		if err != nil {
			t.Fatal(err)
		}
		observing := game.(souls.ObservingGame)
		lead := observing.Observe(1, nil)[slices.Index(observing.Features(), "this-turn.sp-lead")]
		// What one seat gains the other loses, and the feature's limit is 16000.
		if got := float64(lead) * 16000 / 2; math.Abs(got-c.gain) > 0.5 {
			t.Errorf("%s: it gains %v SP, want %v", name, got, c.gain)
		}
	}
}
