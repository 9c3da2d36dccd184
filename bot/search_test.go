package bot_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/rng"
)

func source(n uint64) *rng.Source { return rng.New(rng.SeedOf(n)) }

func choose(t testing.TB, player bot.Player, game souls.Game, seed uint64) souls.Action {
	t.Helper()
	action, err := player.Choose(t.Context(), game, source(seed))
	if err != nil {
		t.Fatal(err)
	}
	return action
}

func TestSearchFindsTheWinningMove(t *testing.T) {
	for _, heap := range []int32{1, 2, 3, 5, 6, 7, 9, 10, 11} {
		for seed := range uint64(5) {
			if got := choose(t, bot.Search{Iterations: 4000}, newRace(heap), seed); got.N != heap%4 {
				t.Errorf("heap %d, seed %d: took %d, want %d", heap, seed, got.N, heap%4)
			}
		}
	}
}

func TestSearchPlaysEachSeatForItself(t *testing.T) {
	game := newRace(6)
	game.seats = 3
	// From 6, taking 3 hands seat 2 the win, and taking 2 hands it to seat 3. Taking 1
	// leaves seat 2 with nothing to gain, so it may well take 1, and then seat 1 wins.
	// A search that took the others to be in league would see no hope in any.
	for seed := range uint64(10) {
		if got := choose(t, bot.Search{}, game, seed); got.N != 1 {
			t.Errorf("seed %d: took %d, want 1", seed, got.N)
		}
	}
}

// A rosyRace has an estimate that is the same everywhere.
type rosyRace struct {
	*race
	chance float64
}

func (r rosyRace) Estimate(souls.Seat) float64 { return r.chance }
func (r rosyRace) Clone(souls.Game) souls.Game { return rosyRace{r.race.Clone(nil).(*race), r.chance} }

func TestSearchPrefersARealWinToAnyEstimate(t *testing.T) {
	for _, chance := range []float64{1, 7, 0, -1, math.Inf(1), math.NaN()} {
		if got := choose(t, bot.Search{}, rosyRace{newRace(5), chance}, 1); got.N != 1 {
			t.Errorf("estimate %v: took %d of 5, want 1", chance, got.N)
		}
	}
}

// A shrewdRace knows who is winning, which no rollout from a large heap could tell.
type shrewdRace struct{ *race }

func (r shrewdRace) Estimate(seat souls.Seat) float64 {
	if (r.heap%4 != 0) == (seat == r.seat) {
		return 0.9
	}
	return 0.1
}
func (r shrewdRace) Clone(souls.Game) souls.Game { return shrewdRace{r.race.Clone(nil).(*race)} }

func TestSearchUsesTheEstimate(t *testing.T) {
	for heap := int32(100_001); heap <= 100_003; heap++ {
		if got := choose(t, bot.Search{}, shrewdRace{newRace(heap)}, 1); got.N != heap%4 {
			t.Errorf("heap %d: took %d, want %d", heap, got.N, heap%4)
		}
	}
}

func TestSearchAvoidsWhatSurelyHarms(t *testing.T) {
	tainted := func(r *race, n int32) *race { r.tainted = n; return r }
	tests := []struct {
		name string
		game *race
		want []int32 // the stones that it may take
	}{
		{"a forfeit, though the game is lost anyway", newRace(4, forfeit), []int32{1, 2, 3}},
		{"a warning, on the best move", tainted(newRace(5), 1), []int32{2, 3}},
		{"a warning, on a win", tainted(newRace(2), 2), []int32{1}},
		{"a forfeit, sooner than a warning", tainted(newRace(1, forfeit), 1), []int32{1}},
		{"idling, when all else is warned against", tainted(newRace(1, shuffle), 1), []int32{1}},
		{"idling, with a win at hand", newRace(3, shuffle), []int32{3}},
		{"a gamble, with a win at hand", newRace(3, guess), []int32{3}},
	}
	for _, test := range tests {
		for _, iterations := range []int{1, 20, 300} {
			for seed := range uint64(10) {
				got := choose(t, bot.Search{Iterations: iterations}, test.game, seed)
				if got.Verb != take || !slices.Contains(test.want, got.N) {
					t.Fatalf("%s: at %d iterations and seed %d it chose %v", test.name, iterations, seed, got)
				}
			}
		}
	}
}

func TestSearchGamblesWhenItWouldLoseOtherwise(t *testing.T) {
	for seed := range uint64(20) {
		if got := choose(t, bot.Search{}, newRace(4, guess), seed); got.Verb != guess {
			t.Errorf("seed %d: chose %v, which surely loses, over an even chance", seed, got)
		}
	}
}

func TestSearchDoesNotIdleToPutOffALoss(t *testing.T) {
	for seed := range uint64(10) {
		if got := choose(t, bot.Search{}, newRace(8, shuffle), seed); got.Verb != take {
			t.Errorf("seed %d: chose %v", seed, got)
		}
	}
}

// Whoever takes from four stones loses, so each seat would gladly wait for ever.
func TestSearchEndsAStandOff(t *testing.T) {
	game := rosyRace{newRace(4, wait), 0.5}
	for game.heap == 4 && game.turn < 200 {
		if err := game.Apply(choose(t, bot.Search{Iterations: 100}, game, uint64(game.turn)), nil); err != nil {
			t.Fatal(err)
		}
	}
	if game.turn < 20 || game.turn == 200 {
		t.Errorf("they waited %d turns, want more than ten laps and less than a hundred", game.turn)
	}
}

// A tidyRace is better for seat 1 in one arrangement than in any other.
type tidyRace struct{ *race }

func (r tidyRace) Estimate(seat souls.Seat) float64 {
	if (r.arrangement == 7) == (seat == 1) {
		return 0.9
	}
	return 0.1
}
func (r tidyRace) Clone(souls.Game) souls.Game { return tidyRace{r.race.Clone(nil).(*race)} }

func TestSearchRearrangesOnlyToGain(t *testing.T) {
	game := tidyRace{newRace(10_000, shuffle)}
	if got := choose(t, bot.Search{}, game, 1); got.Verb != shuffle || got.N != 7 {
		t.Errorf("chose %v, want the best arrangement", got)
	}
	game.arrangement = 7
	if got := choose(t, bot.Search{}, game, 1); got.Verb != take {
		t.Errorf("chose %v in the best arrangement", got)
	}
}

func TestSearchCannotSeeTheCoin(t *testing.T) {
	for seed := range uint64(20) {
		heads, tails := newRace(4, guess), newRace(4, guess)
		heads.coin, tails.coin = 1, 2
		if a, b := choose(t, bot.Search{}, heads, seed), choose(t, bot.Search{}, tails, seed); a != b {
			t.Errorf("seed %d: chose %v on heads and %v on tails", seed, a, b)
		}
	}
}

// A timedRace takes a millisecond for each line of play, and counts them.
type timedRace struct {
	*race
	lines chan struct{}
}

func (r timedRace) Clone(souls.Game) souls.Game { return timedRace{r.race.Clone(nil).(*race), r.lines} }
func (r timedRace) Estimate(seat souls.Seat) float64 {
	if seat == 1 {
		time.Sleep(time.Millisecond)
		r.lines <- struct{}{}
	}
	return 0.5
}

func TestSearchKeepsToItsBudget(t *testing.T) {
	tests := []struct {
		search      bot.Search
		least, most int // lines
		time        time.Duration
	}{
		{bot.Search{}, 995, 1000, time.Second},
		{bot.Search{Iterations: 50}, 45, 50, 50 * time.Millisecond},
		{bot.Search{Iterations: 1}, 0, 0, 0},
		{bot.Search{Iterations: 4000, Workers: 2}, 3995, 4000, 2005 * time.Millisecond},
		{bot.Search{Time: 100 * time.Millisecond}, 100, 103, 103 * time.Millisecond},
		{bot.Search{Time: 100 * time.Millisecond, Workers: 4}, 400, 412, 103 * time.Millisecond},
		{bot.Search{Iterations: 50, Time: time.Hour}, 45, 50, 50 * time.Millisecond},
		{bot.Search{Iterations: 5000, Time: 100 * time.Millisecond}, 100, 103, 103 * time.Millisecond},
	}
	for _, test := range tests {
		synctest.Test(t, func(t *testing.T) {
			game, start := timedRace{newRace(10_000), make(chan struct{}, 10_000)}, time.Now()
			choose(t, test.search, game, 1)
			if lines, took := len(game.lines), time.Since(start); lines < test.least || lines > test.most || took > test.time {
				t.Errorf("%#v: %d lines in %v, want %d to %d within %v", test.search, lines, took, test.least, test.most, test.time)
			}
		})
	}
}

func TestSearchStopsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		defer cancel()
		game := timedRace{newRace(10_000), make(chan struct{}, 10_000)}
		_, err := bot.Search{Time: time.Hour, Workers: 2}.Choose(ctx, game, source(1))
		if !errors.Is(err, context.DeadlineExceeded) || len(game.lines) > 30 {
			t.Errorf("got %v after %d lines, want the context's error after about 20", err, len(game.lines))
		}
	})
}

func TestSearchTakesASoleActionAtOnce(t *testing.T) {
	src := source(1)
	if _, err := (bot.Search{Time: time.Hour}).Choose(t.Context(), newRace(1), src); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(src, source(1)) {
		t.Error("it used the source")
	}
}

func TestSearchAllocatesNothingForAnIteration(t *testing.T) {
	allocations := func(iterations int) float64 {
		return testing.AllocsPerRun(1, func() { choose(t, bot.Search{Iterations: iterations}, newRace(30), 1) })
	}
	// A larger tree's map comes in a few more pieces.
	if few, many := allocations(100), allocations(3000); many > few+20 {
		t.Errorf("%v allocations for 100 iterations, and %v for 3,000", few, many)
	}
}

func TestChooseRefuses(t *testing.T) {
	over := newRace(5)
	over.winner = 2
	done, cancel := context.WithCancel(t.Context())
	cancel()
	tests := []struct {
		ctx    context.Context
		player bot.Player
		game   *race
		want   string
	}{
		{t.Context(), bot.Random{}, over, "the game is over"},
		{t.Context(), bot.Search{}, over, "the game is over"},
		{done, bot.Random{}, newRace(5), "canceled"},
		{done, bot.Search{}, newRace(5), "canceled"},
		{t.Context(), bot.Search{Iterations: -1}, newRace(5), "negative"},
		{t.Context(), bot.Search{Time: -1}, newRace(5), "negative"},
		{t.Context(), bot.Search{Noise: 1.5}, newRace(5), "noise must be from 0 to 1"},
		{t.Context(), bot.Search{}, newRace(5, broken), `refused "1 broken n 1", which it listed`},
	}
	for _, test := range tests {
		if _, err := test.player.Choose(test.ctx, test.game, source(1)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%v: got %v, want an error with %q", test.player, err, test.want)
		}
	}
}

func TestSearchChoosesAlikeOnAnyNumberOfWorkers(t *testing.T) {
	// No line of this race is better than another, so any change in the sums would show.
	for seed := range uint64(3) {
		game := noisyRace{newRace(10_000)}
		noisily := bot.EvaluatorFunc(func(g souls.Game, seat souls.Seat) float64 { return g.(noisyRace).Estimate(seat) })
		for _, search := range []bot.Search{{Iterations: 6000}, {Iterations: 80_000, Evaluator: noisily}} {
			want := choose(t, search, game, seed)
			for _, search.Workers = range []int{2, 5} {
				if got := choose(t, search, game, seed); got != want {
					t.Errorf("seed %d: %v on %d workers, and %v on one", seed, got, search.Workers, want)
				}
			}
		}
	}
}

// A noisyRace has an estimate that is all luck.
type noisyRace struct{ *race }

func (r noisyRace) Estimate(souls.Seat) float64 { return float64((r.heap + r.coin) % 2) }
func (r noisyRace) Clone(souls.Game) souls.Game { return noisyRace{r.race.Clone(nil).(*race)} }
