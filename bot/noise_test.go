package bot_test

import (
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
)

func TestNoiseConfusesOnlyActionsThatAreClose(t *testing.T) {
	for _, test := range []struct {
		name        string
		chance, gap float64 // of the best action, and between it and the others
		before      float64 // the chance before any
		errs        bool
	}{
		{"a gap within the noise", 0.5, 0.02, 0.3, true},
		{"the same, but the others gain nothing", 0.5, 0.02, 0.48, false},
		{"a gap wider than the noise", 0.5, 0.11, 0.3, false},
		{"a small gap in a game that is all but won", 0.99, 0.05, 0.3, false},
	} {
		// Only the first action counts, which leaves 100,000 stones at best.
		judge := bot.EvaluatorFunc(func(game souls.Game, _ souls.Seat) float64 {
			switch game.(*race).heap {
			case 100_002:
				return test.before
			case 100_000:
				return test.chance
			}
			return test.chance - test.gap
		})
		mistakes := 0
		for seed := range uint64(100) {
			if choose(t, bot.Search{Iterations: 5, Noise: 0.1, Evaluator: judge}, newRace(100_002), seed).N != 2 {
				mistakes++
			}
		}
		if (mistakes > 0) != test.errs {
			t.Errorf("%s: %d mistakes in 100", test.name, mistakes)
		}
	}
}

// idleRace offers to wait by a bare verb, as the games here offer to pass.
type idleRace struct{ *race }

func (r idleRace) Legal(dst []souls.Action) []souls.Action {
	return append(r.race.Legal(dst), souls.Action{Seat: r.seat, Verb: wait})
}

func (r idleRace) Clone(souls.Game) souls.Game { return idleRace{r.race.Clone(nil).(*race)} }

func TestNoiseNeverDecidesWhetherToPass(t *testing.T) {
	const heap = 100
	for gain, waits := range map[float64]bool{0.001: false, 0: true, -0.001: true} {
		judge := bot.EvaluatorFunc(func(game souls.Game, _ souls.Seat) float64 {
			if game.(idleRace).heap < heap {
				return 0.5 + gain
			}
			return 0.5
		})
		for seed := range uint64(30) {
			got := choose(t, bot.Search{Iterations: 6, Noise: 0.1, Evaluator: judge}, idleRace{newRace(heap)}, seed)
			if (got.Verb == wait) != waits {
				t.Fatalf("where taking stones gains %v, it chose %v", gain, got)
			}
		}
	}
}

func TestNoiseNeverPicksAWorseArrangement(t *testing.T) {
	// Each arrangement is a little better than the one before, and all are better than taking stones.
	judge := bot.EvaluatorFunc(func(game souls.Game, _ souls.Seat) float64 {
		if r := game.(*race); r.heap == 100 {
			return 0.5 + float64(r.arrangement)/1000
		}
		return 0.1
	})
	for seed := range uint64(30) {
		if got := choose(t, bot.Search{Iterations: 30, Noise: 0.1, Evaluator: judge}, newRace(100, shuffle), seed); got.N != 10 {
			t.Fatalf("it chose %v, want the tenth arrangement", got)
		}
	}
}

// rollingRace rolls a die for every action.
type rollingRace struct{ *race }

func (r rollingRace) Apply(a souls.Action, log *[]souls.Event) error {
	note(log, souls.Rolled)
	return r.race.Apply(a, log)
}

func (r rollingRace) Clone(souls.Game) souls.Game { return rollingRace{r.race.Clone(nil).(*race)} }

func TestNoiseIsNotTemptedByOneLuckyRoll(t *testing.T) {
	// Taking two gains 2 points. Any other number gains a tenth of a point or loses 5, by the coin.
	judge := bot.EvaluatorFunc(func(game souls.Game, _ souls.Seat) float64 {
		switch r := game.(rollingRace); {
		case r.heap == 100:
			return 0.5
		case r.heap == 98:
			return 0.52
		case r.coin == 1:
			return 0.501
		}
		return 0.45
	})
	for seed := range uint64(30) {
		if got := choose(t, bot.Search{Iterations: 5, Noise: 0.1, Evaluator: judge}, rollingRace{newRace(100)}, seed); got.N != 2 {
			t.Fatalf("it chose %v, want to take 2", got)
		}
	}
}
