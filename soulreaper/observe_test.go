package soulreaper_test

import (
	"math"
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

// observed returns one feature of a position with the showcase cards, as seat 1 sees it.
func observed(t *testing.T, position, feature string) float64 {
	t.Helper()
	game, err := soulreaper.Showcase().Restore([]byte(position), rng.Seed{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	observing := game.(souls.ObservingGame)
	return float64(observing.Observe(1, nil)[slices.Index(observing.Features(), feature)])
}

func TestAnObservationReadsWhatACardWouldDoNow(t *testing.T) {
	// Pounce deals 2 for every 3 monsters slain, and the feature's limit is 15.
	for discard, damage := range map[string]float64{
		`"knacker", "knacker"`: 0,
		`"knacker", "knacker", "knacker", "briar-hog", "briar-hog", "briar-hog"`: 4,
	} {
		position := `{"seats": [{"abilities": ["pounce"], "discard": [` + discard + `]}, {}]}`
		if got := 15 * observed(t, position, "own.opening-damage"); math.Abs(got-damage) > 0.01 {
			t.Errorf("with %s slain it is %v, want %v", discard, got, damage)
		}
	}
}

func TestAGuardCountsOnlyForDefence(t *testing.T) {
	const bare, guarded = `{"seats": [{}, {}]}`, `{"seats": [{"open-face": ["knacker"]}, {}]}`
	if without, with := observed(t, bare, "own.duel-lead"), observed(t, guarded, "own.duel-lead"); without >= 0 || with != without {
		t.Errorf("its Reaper's lead as the attacker, who strikes second, goes from %v to %v", without, with)
	}
	if without, with := observed(t, bare, "rival.duel-lead"), observed(t, guarded, "rival.duel-lead"); with >= without {
		t.Errorf("the rival's goes from %v to %v", without, with)
	}
}

func TestAHuntIsObservedAsIfItWereOver(t *testing.T) {
	// Both miss in the first round. Two hits kill a Knacker, which by then deals 2 on average, and it restores 4.
	const position = `{"dice": [5, 5], "seats": [{"souls": 10, "max-souls": 20, "open-face": ["knacker"]}, {}],
		"fight": {"against": {"zone": "open-face", "seat": 1, "slot": 1}}}`
	if got := 40 * observed(t, position, "own.souls"); math.Abs(got-12) > 0.11 {
		t.Errorf("the Reaper has %v Souls, want 12", got)
	}
}

func TestAGuardThatStopsEveryHitIsSeenToDoSo(t *testing.T) {
	// Four typical hits of a Fork of 2 deal 8, and a Boundary Ghost takes 2 off each. The feature's limit is 30.
	for openFace, damage := range map[string]float64{``: 8, `"boundary-ghost"`: 0, `"boundary-ghost", "boundary-ghost"`: 0} {
		position := `{"seats": [{}, {"open-face": [` + openFace + `]}]}`
		if got := 30 * observed(t, position, "own.attack-hits"); math.Abs(got-damage) > 0.01 {
			t.Errorf("against [%s] its hits deal %v, want %v", openFace, got, damage)
		}
	}
}

func TestANewLapDoesNotChangeTheMonstersObserved(t *testing.T) {
	// Each seat has one monster open-face, and both have had as many chances to draw.
	const seats = `"seats": [{"deck": ["knacker"], "open-face": ["knacker"]}, {"deck": ["knacker"], "open-face": ["knacker"]}]`
	for _, moment := range []string{`"turn": 2, "active": 2, "drew": true`, `"turn": 3, "active": 1`} {
		for _, feature := range []string{"own.monsters", "rival.monsters"} {
			if got := 8 * observed(t, "{"+moment+", "+seats+"}", feature); got != 1 {
				t.Errorf("with %s, %s counts %v, want 1", moment, feature, got)
			}
		}
	}
}
