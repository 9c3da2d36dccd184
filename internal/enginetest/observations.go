package enginetest

import (
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// observations holds every position of some games to [souls.ObservingGame], at the
// usual table and the largest.
func observations(t *testing.T, rules souls.Ruleset) {
	features := rules.New(rng.Seed{}, nil).(souls.ObservingGame).Features()
	if distinct := slices.Compact(slices.Sorted(slices.Values(features))); len(distinct) != len(features) {
		t.Errorf("two features have one name: %q", features)
	}
	for seed, seats := range []int{2, 2, 2, rules.Info().MaxSeats} {
		src := rng.New(rng.SeedOf(uint64(seed)))
		game := With(t, rules, souls.Setup{Seats: seats}).New(src.NextSeed(), nil).(souls.ObservingGame)
		for _, action := range PlayOut(t, game.Clone(nil), src, nil) {
			must(t, game.Apply(action, nil))
			observed(t, game, action.Seat, features, src)
			observed(t, game, action.Seat%souls.Seat(seats)+1, features, src)
		}
		for _, absent := range []souls.Seat{0, souls.Seat(seats + 1), 255} {
			if got := game.Observe(absent, []float32{7}); !slices.Equal(got, append([]float32{7}, make([]float32, len(features))...)) {
				t.Errorf("seat %d of %d observes %v", absent, seats, got)
			}
		}
	}
}

func observed(t *testing.T, game souls.ObservingGame, seat souls.Seat, features []string, src *rng.Source) {
	seen := make([]float32, 0, len(features))
	// The count is a mean rounded down, so a stray allocation elsewhere does not add to it.
	if allocs := testing.AllocsPerRun(3, func() { seen = game.Observe(seat, seen[:0]) }); allocs > 0 || len(seen) != len(features) {
		t.Fatalf("%d numbers for %d features, with %v allocations", len(seen), len(features), allocs)
	}
	twin := game.Clone(nil).(souls.ObservingGame)
	twin.Resample(seat, src)
	for i, other := range twin.Observe(seat, nil) {
		if seen[i] != other || seen[i] < -1 || seen[i] > 1 {
			t.Fatalf("%v observes %v for %s, and %v with the secrets dealt afresh", seat, seen[i], features[i], other)
		}
	}
}
