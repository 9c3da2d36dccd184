package bot_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"math"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/rng"
)

func duels(first, games int64) bot.Batch {
	return bot.Batch{Rules: newDuel(), FirstSeed: first, Games: games, Decks: decks("red", "blue", "green")}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func TestRunRefuses(t *testing.T) {
	for want, spoil := range map[string]func(*bot.Batch){
		"needs a ruleset":    func(b *bot.Batch) { b.Rules = nil },
		"at least 1 game":    func(b *bot.Batch) { b.Games = 0 },
		"seeds must be":      func(b *bot.Batch) { b.FirstSeed = -1 },
		"must be from 0":     func(b *bot.Batch) { b.FirstSeed = bot.MaxSeed },
		"from 0 to":          func(b *bot.Batch) { b.FirstSeed, b.Games = math.MaxInt64, math.MaxInt64 },
		"the limit is 20":    func(b *bot.Batch) { b.Decks = make([]souls.DeckList, 21) },
		"unknown deck":       func(b *bot.Batch) { b.Decks = decks("red", "pink") },
		"3 bots for 2 seats": func(b *bot.Batch) { b.Players = []bot.Player{habit(well), habit(well), habit(well)} },
		"is nil":             func(b *bot.Batch) { b.Players = []bot.Player{nil} },
	} {
		batch := duels(1, 2)
		spoil(&batch)
		report, err := batch.Run(t.Context())
		wantError(t, err, want)
		if report != nil {
			t.Errorf("%s: there is a report", want)
		}
	}
}

func TestProgressEndsAtTheTotal(t *testing.T) {
	batch, last := duels(1, 50), int64(0)
	batch.Workers, batch.Progress = 3, func(done int64) { last = done }
	run(t, batch)
	if last != 50 {
		t.Errorf("the last progress was %d, want 50", last)
	}
}

// A staller plays at random, but its first choice lasts until its 40th cancels the batch.
type staller struct {
	bot.Random
	calls  *atomic.Int32
	cancel context.CancelFunc
}

func (s staller) Choose(ctx context.Context, game souls.Game, src *rng.Source) (souls.Action, error) {
	switch s.calls.Add(1) {
	case 1:
		<-ctx.Done()
	case 40:
		s.cancel()
	}
	return s.Random.Choose(ctx, game, src)
}

func TestACancelledBatchReportsExactlyItsSeeds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	batch := duels(10, 1000)
	batch.Workers, batch.Players = 2, []bot.Player{staller{calls: new(atomic.Int32), cancel: cancel}}
	got, err := batch.Run(ctx)
	if !errors.Is(err, context.Canceled) || got.Games == 0 || got.Games >= 40 {
		t.Fatalf("got %v after %d games", err, got.Games)
	}
	var parts []*bot.Report
	for _, seeds := range got.Seeds {
		batch.FirstSeed, batch.Games = seeds.First, seeds.Last-seeds.First+1
		parts = append(parts, run(t, batch))
	}
	want, err := bot.Merge(parts...)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestMergeKeepsGapsAndChangesNothing(t *testing.T) {
	first := run(t, duels(20, 5))
	merged, err := bot.Merge(first, run(t, duels(1, 3)), run(t, duels(4, 2)))
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]bot.Range{{First: 1, Last: 5}, {First: 20, Last: 24}}, merged.Seeds); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(run(t, duels(20, 5)), first); diff != "" {
		t.Error(diff)
	}
}

func TestMergeRefuses(t *testing.T) {
	base := func(first int64) bot.Batch {
		b := duels(first, 10)
		b.Players = []bot.Player{bot.Random{}, habit(well)}
		return b
	}
	for want, spoil := range map[string]func(*bot.Batch){
		"seeds 10 would be counted twice":  func(b *bot.Batch) { b.FirstSeed = 10 },
		"seeds 3-4 would be counted twice": func(b *bot.Batch) { b.FirstSeed, b.Games = 3, 2 },
		"bots: [random good] and [random]": func(b *bot.Batch) { b.Players = nil },
		"only one alternates":              func(b *bot.Batch) { b.Alternate = true },
		"cards, decks or options":          func(b *bot.Batch) { b.Decks = b.Decks[:2] },
		"revision of the rules: 0 and 1":   func(b *bot.Batch) { b.Rules = duelRules{seating: newDuel().seating, revision: 1} },
	} {
		other := base(11)
		spoil(&other)
		_, err := bot.Merge(run(t, base(1)), run(t, other))
		wantError(t, err, want)
	}
	_, err := bot.Merge()
	wantError(t, err, "no report")
	_, err = bot.Merge(new(bot.Report))
	wantError(t, err, "not a report")
}

func throughJSON(t testing.TB, r *bot.Report) (*bot.Report, error) {
	t.Helper()
	data, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	return bot.ReadReport("part.json", bytes.NewReader(data))
}

func TestReadReportRefuses(t *testing.T) {
	for want, spoil := range map[string]func(*bot.Report){
		"part.json: not a report": func(r *bot.Report) { r.Seats = nil },
		"newer than this release": func(r *bot.Report) { r.Format++ },
		"control character":       func(r *bot.Report) { r.Cards[0].Name = "\x1b[2J" },
		"counts must be":          func(r *bot.Report) { r.Decisions = -1 },
		"must run upwards":        func(r *bot.Report) { r.Seeds[0].First = 99 },
		"counted twice":           func(r *bot.Report) { r.Seeds = append(r.Seeds, r.Seeds...) },
		"limit of 20 decks":       func(r *bot.Report) { r.Decks = make([]bot.Tally, 21) },
		"seeds do not agree":      func(r *bot.Report) { r.Seeds[0].Last++ },
		"turns do not agree":      func(r *bot.Report) { r.Turns = nil },
		"endings do not agree":    func(r *bot.Report) { r.Unfinished++ },
		"wins do not agree":       func(r *bot.Report) { r.Decks[0].Wins = 11 },
		"cards do not agree":      func(r *bot.Report) { r.Cards[1].Wins++ },
		"lineups do not agree":    func(r *bot.Report) { r.Lineups[0].Decks = []string{"red"} },
	} {
		report := run(t, duels(1, 10))
		spoil(report)
		_, err := throughJSON(t, report)
		wantError(t, err, want)
	}
}

// The ends are the roots p of (wins/games - p)² = 1.96² p(1-p)/games.
func TestIntervalIsWilsons(t *testing.T) {
	for _, test := range []struct {
		wins, games int64
		low, high   float64
	}{{81, 263, 0.2553, 0.3662}, {15, 148, 0.0624, 0.1605}, {0, 20, 0, 0.1611}, {1, 29, 0.0061, 0.1718}, {0, 0, 0, 1}} {
		low, high := bot.Tally{Games: test.games, Wins: test.wins}.Interval()
		if math.Abs(low-test.low) > 5e-5 || math.Abs(high-test.high) > 5e-5 {
			t.Errorf("%d of %d: got %.4f to %.4f, want %v to %v", test.wins, test.games, low, high, test.low, test.high)
		}
	}
}

func TestAnIntervalHoldsItsOwnRate(t *testing.T) {
	for games := range int64(2000) {
		for _, wins := range []int64{0, games / 3, games} {
			tally := bot.Tally{Games: games, Wins: wins}
			if low, high := tally.Interval(); low < 0 || low > tally.Rate() || high < tally.Rate() || high > 1 {
				t.Fatalf("%d of %d gives %v to %v", wins, games, low, high)
			}
		}
	}
}
