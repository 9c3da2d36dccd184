package conformance_test

import (
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

type peekingRules struct{ souls.Ruleset }

func (r peekingRules) New(seed rng.Seed, log *[]souls.Event) souls.Game {
	return peeking{r.Ruleset.New(seed, log).(souls.ObservingGame)}
}

// peeking observes something of the order of a deck.
type peeking struct{ souls.ObservingGame }

func (g peeking) Clone(souls.Game) souls.Game {
	return peeking{g.ObservingGame.Clone(nil).(souls.ObservingGame)}
}

func (g peeking) Observe(seat souls.Seat, dst []float32) []float32 {
	dst = g.ObservingGame.Observe(seat, dst)
	if deck := g.JudgeView().Cards(1, soulreaper.ZoneDeck); len(deck) > 0 {
		dst[len(dst)-1] = float32(deck[0].Card[0]) / 256
	}
	return dst
}

func TestCheckFindsALeakInAnObservation(t *testing.T) {
	err := conformance.Check(peekingRules{soulreaper.Standard()}, conformance.Games(1))
	if !slices.ContainsFunc(conformance.Failures(err), func(f *conformance.Failure) bool { return f.Guarantee == conformance.NoLeak }) {
		t.Errorf("got %v, want a leak", err)
	}
}
