package bot_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/rng"
)

func TestRandomTakesEveryActionAlike(t *testing.T) {
	var taken [3]int
	for seed := range uint64(3000) {
		taken[choose(t, bot.Random{}, newRace(9), seed).N-1]++
	}
	if slices.Min(taken[:]) < 900 || slices.Max(taken[:]) > 1100 { // four standard deviations
		t.Errorf("got %v, want about 1,000 of each", taken)
	}
}

func TestModelIterationsCountOnlyWithAModel(t *testing.T) {
	even := bot.EvaluatorFunc(func(souls.Game, souls.Seat) float64 { return 0.5 })
	lines := func(search bot.Search) (total int) {
		values, err := search.Analyze(t.Context(), newRace(9), rng.New(rng.SeedOf(1)))
		if err != nil {
			t.Fatal(err)
		}
		for _, v := range values {
			total += v.Lines
		}
		return total
	}
	if got := lines(bot.Search{Iterations: 500, ModelIterations: 20, Evaluator: even}); got > 20 {
		t.Errorf("with an evaluator it played %d lines, and the limit was 20", got)
	}
	if got, want := lines(bot.Search{Iterations: 500, ModelIterations: 20}), lines(bot.Search{Iterations: 500}); got != want {
		t.Errorf("with none it played %d lines, want %d", got, want)
	}
}

func TestLevelsRise(t *testing.T) {
	weaker := 0
	for _, level := range bot.Levels() {
		player, err := level.Player()
		if err != nil {
			t.Fatal(err)
		}
		search := player.(bot.Search)
		if search.Iterations <= weaker || search.Time != 0 {
			t.Errorf("%s is %v, after %d iterations", level, search, weaker)
		}
		weaker = search.Iterations
	}
	_, err := bot.Level("hrad").Player()
	wantError(t, err, `unknown level "hrad" (the nearest is "hard")`)
}

// A meddler has the match move on while it thinks.
type meddler struct{ match *souls.Match }

func (m meddler) Choose(_ context.Context, game souls.Game, _ *rng.Source) (souls.Action, error) {
	action := game.Legal(nil)[0]
	return action, m.match.Apply(m.match.Step(), action)
}

func TestMoveRefusesAStaleChoice(t *testing.T) {
	match := souls.NewMatch(rulesets()[0], rng.SeedOf(1))
	err := bot.Move(t.Context(), match, match.Snapshot(0).Prompt.Seat, meddler{match}, source(1))
	if !errors.Is(err, souls.ErrStale) {
		t.Errorf("got %v", err)
	}
}
