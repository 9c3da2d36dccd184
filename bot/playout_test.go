package bot_test

import (
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/rng"
)

// A longTurn begins with a choice between two roads. Its other choices make no difference,
// and are too many for a plan to reach their end.
type longTurn struct {
	*race
	road          int32
	steps, length int
}

func newLongTurn(length int) *longTurn { return &longTurn{race: newRace(2), length: length} }

func (l *longTurn) Clone(souls.Game) souls.Game {
	return &longTurn{l.race.Clone(nil).(*race), l.road, l.steps, l.length}
}

func (l *longTurn) Apply(a souls.Action, log *[]souls.Event) error {
	if l.steps == 0 {
		l.road = a.N
	}
	l.steps++
	if l.steps == l.length {
		note(log, souls.TurnBegan)
	}
	return nil
}

// misled overrates road 1 by some gap until the turn is over, and then goes by atEnd.
func misled(gap float64, atEnd func(*longTurn) float64) bot.EvaluatorFunc {
	return func(game souls.Game, _ souls.Seat) float64 {
		switch l := game.(*longTurn); {
		case l.steps >= l.length:
			return atEnd(l)
		case l.road == 1:
			return 0.5 + gap
		}
		return 0.5
	}
}

func TestALargeSearchPlaysCloseCallsToTheEndOfTheTurn(t *testing.T) {
	secondIsBetter := func(l *longTurn) float64 { return 0.2 * float64(l.road) }
	for _, test := range []struct {
		name   string
		search bot.Search
		gap    float64
		road   int32
	}{
		{"a close call", bot.Search{Iterations: 5000}, 0.01, 2},
		{"a clear one", bot.Search{Iterations: 5000}, 0.1, 1},
		{"no budget for playouts", bot.Search{Iterations: 1000}, 0.01, 1},
		{"a search with noise", bot.Search{Iterations: 5000, Noise: 0.001}, 0.01, 1},
	} {
		test.search.Evaluator = misled(test.gap, secondIsBetter)
		if got := choose(t, test.search, newLongTurn(60), 1); got.N != test.road {
			t.Errorf("%s: it took road %d, want %d", test.name, got.N, test.road)
		}
	}
}

func TestPlayoutsThatAreAllLuckSeldomOverturnAPlan(t *testing.T) {
	// Each road wins on one side of the coin. Going by the playouts alone would take road 2 half the time.
	byCoin := misled(0.02, func(l *longTurn) float64 {
		if l.road == l.coin {
			return 1
		}
		return 0
	})
	overturned := 0
	for seed := range uint64(20) {
		if choose(t, bot.Search{Iterations: 5000, Evaluator: byCoin}, newLongTurn(60), seed).N == 2 {
			overturned++
		}
	}
	if overturned > 2 {
		t.Errorf("%d plans of 20 were overturned", overturned)
	}
}

func TestPlayoutsKeepToTheBudgetInATurnWithNoEnd(t *testing.T) {
	const furthestPlan, budget = 45, 2000
	judged := 0
	counting := bot.EvaluatorFunc(func(game souls.Game, _ souls.Seat) float64 {
		if game.(*longTurn).steps > furthestPlan {
			judged++
		}
		return 0.5
	})
	choose(t, bot.Search{Iterations: bot.DefaultIterations + budget, Evaluator: counting}, newLongTurn(1<<30), 1)
	if judged == 0 || judged > budget {
		t.Errorf("playouts judged %d positions, and had %d iterations", judged, budget)
	}
}

func TestPlayoutsNeverCheat(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules souls.Ruleset) {
		search, prompts := bot.Search{Iterations: 2000}, 0
		walk(t, rules, 1, func(game souls.Game) {
			prompts++
			if prompts%10 != 0 || prompts > 100 {
				return
			}
			twin := game.Clone(nil)
			twin.Resample(game.Prompt().Seat, rng.New(rng.SeedOf(2)))
			if a, b := choose(t, search, game, 7), choose(t, search, twin, 7); a != b {
				t.Fatalf("chose %v, and %v under other secrets, at %s", a, b, position(t, game))
			}
		})
	})
}
