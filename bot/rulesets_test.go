package bot_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

// rulesets lists those that every test in this file runs over.
func rulesets() []souls.Ruleset {
	return []souls.Ruleset{
		soulreaper.Standard(),
		codex.Standard(),
		battleofsouls.Standard(),
		combat.Standard(),
	}
}

func eachRuleset(t *testing.T, test func(*testing.T, souls.Ruleset)) {
	for _, rules := range rulesets() {
		t.Run(rules.Name(), func(t *testing.T) {
			t.Parallel()
			test(t, rules)
		})
	}
}

func allDecks(rules souls.Ruleset) []souls.DeckList {
	var lists []souls.DeckList
	for _, deck := range rules.Info().Decks {
		lists = append(lists, souls.DeckList{Name: deck.Name})
	}
	return lists
}

// walk plays a game at random, and shows visit each prompt that has a choice.
func walk(t testing.TB, rules souls.Ruleset, seed uint64, visit func(souls.Game)) {
	t.Helper()
	game := rules.New(rng.SeedOf(seed), nil)
	for step := seed << 32; game.Prompt().Seat != 0; step++ {
		if len(game.Legal(nil)) > 1 {
			visit(game)
		}
		if err := game.Apply(choose(t, bot.Random{}, game, step), nil); err != nil {
			t.Fatal(err)
		}
	}
}

func position(t *testing.T, game souls.Game) []byte {
	t.Helper()
	data, err := json.Marshal(game)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestSearchNeverCheats(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules souls.Ruleset) {
		search, src := bot.Search{Iterations: 16}, source(1)
		walk(t, rules, 1, func(game souls.Game) {
			twin, before := game.Clone(nil), position(t, game)
			twin.Resample(game.Prompt().Seat, src)
			if bytes.Equal(before, position(t, twin)) {
				t.Fatal("the twin has the same secrets")
			}
			if a, b := choose(t, search, game, 7), choose(t, search, twin, 7); a != b {
				t.Fatalf("chose %v, and %v under other secrets, at %s", a, b, before)
			}
			if !bytes.Equal(before, position(t, game)) {
				t.Fatalf("the search changed %s", before)
			}
		})
	})
}

// outcome returns how the game ends on the spot, if it does, after an action.
func outcome(t *testing.T, game souls.Game, a souls.Action) (result souls.Result, lost bool) {
	t.Helper()
	after := game.Clone(nil)
	if err := after.Apply(a, nil); err != nil {
		t.Fatal(err)
	}
	result, over := after.Result()
	return result, over && result.Winner != a.Seat
}

func TestSearchHeedsWarnings(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules souls.Ruleset) {
		for seed := range uint64(10) {
			walk(t, rules, seed, func(game souls.Game) {
				warned := func(a souls.Action) bool { return game.Describe(a).Warning != "" }
				if !slices.ContainsFunc(game.Legal(nil), warned) {
					return
				}
				anotherWay := slices.ContainsFunc(game.Legal(nil), func(a souls.Action) bool {
					_, lost := outcome(t, game, a)
					return !lost && !warned(a)
				})
				if got := choose(t, bot.Search{Iterations: 1}, game, seed); anotherWay && warned(got) {
					t.Errorf("chose %v at %s", got, position(t, game))
				}
			})
		}
	})
}

// A random player would win 9 or more of 12 about 7% of the time.
func TestSearchBeatsRandom(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules souls.Ruleset) {
		players := []bot.Player{bot.Search{Iterations: 40}, bot.Random{}}
		r := run(t, bot.Batch{Rules: rules, Games: 12, Decks: allDecks(rules), Players: players, Alternate: true})
		if r.Bots[0].Wins < 9 {
			t.Errorf("the search won %d of %d", r.Bots[0].Wins, r.Games)
		}
	})
}

func TestSearchesFinishTheirGamesAtSmallAndFullTables(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules souls.Ruleset) {
		most := rules.Info().MaxSeats
		for _, seats := range slices.Compact([]int{2, min(3, most), most}) {
			rules, err := rules.With(souls.Setup{Seats: seats})
			if err != nil {
				t.Fatal(err)
			}
			r := run(t, bot.Batch{Rules: rules, Games: 1, Players: []bot.Player{bot.Search{Iterations: 6}}})
			limited := slices.ContainsFunc(r.Rules, func(u bot.RuleUse) bool { return u.ID == "turn-limit" && u.Ended > 0 })
			if r.Bots[0].Wins != 1 || limited || r.Decisions > int64(1000*seats) {
				t.Errorf("%d seats: %d winners after %d turns and %d decisions", seats, r.Bots[0].Wins, len(r.Turns)-1, r.Decisions)
			}
		}
	})
}

func TestReportsDependOnTheSeedsAlone(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules souls.Ruleset) {
		play := func(first, games int64, workers int) *bot.Report {
			r, err := throughJSON(t, run(t, bot.Batch{
				Rules: rules, FirstSeed: first, Games: games, Workers: workers, Decks: allDecks(rules),
				Players: []bot.Player{bot.Search{Iterations: 2}, bot.Random{}}, Alternate: true,
			}))
			if err != nil {
				t.Fatal(err)
			}
			return r
		}
		merged, err := bot.Merge(play(9, 4, 3), play(1, 7, bot.AllCores), play(8, 1, 2))
		if diff := cmp.Diff(play(1, 12, 1), merged); err != nil || diff != "" {
			t.Error(err, diff)
		}
	})
}

func TestMovePlaysOnlyItsOwnSeat(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules souls.Ruleset) {
		match, src := souls.NewMatch(rules, rng.SeedOf(1)), source(2)
		for seat := match.Snapshot(0).Prompt.Seat; seat != 0; seat = match.Snapshot(0).Prompt.Seat {
			step := match.Step()
			if err := bot.Move(t.Context(), match, 3-seat, bot.Random{}, src); !errors.Is(err, bot.ErrNotPrompted) {
				t.Fatalf("out of turn: %v", err)
			}
			if err := bot.Move(t.Context(), match, seat, bot.Random{}, src); err != nil || match.Step() != step+1 {
				t.Fatalf("%v, and step %d became %d", err, step, match.Step())
			}
		}
		for seat := range souls.Seat(3) {
			if err := bot.Move(t.Context(), match, seat, bot.Random{}, src); !errors.Is(err, bot.ErrNotPrompted) {
				t.Errorf("after the end: %v", err)
			}
		}
	})
}

// BenchmarkBatch plays 2,000 random games an operation, on one core and on two. The
// collector is held to those cores too.
func BenchmarkBatch(b *testing.B) {
	for _, rules := range rulesets() {
		for _, cores := range []int{1, 2} {
			b.Run(fmt.Sprintf("%s/cores=%d", rules.Name(), cores), func(b *testing.B) {
				defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
				var r *bot.Report
				for b.Loop() {
					r = run(b, bot.Batch{Rules: rules, Games: 2000, Workers: bot.AllCores})
				}
				b.ReportMetric(float64(int64(b.N)*r.Games)/b.Elapsed().Seconds(), "games/s")
				b.ReportMetric(float64(r.Decisions)/float64(r.Games), "decisions/game")
			})
		}
	}
}

// BenchmarkSearch makes one choice an operation, at 1,000 iterations, over the prompts of a game.
func BenchmarkSearch(b *testing.B) {
	for _, rules := range rulesets() {
		b.Run(rules.Name(), func(b *testing.B) {
			var prompts []souls.Game
			walk(b, rules, 1, func(game souls.Game) { prompts = append(prompts, game.Clone(nil)) })
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				choose(b, bot.Search{}, prompts[i%len(prompts)], 1)
			}
		})
	}
}
