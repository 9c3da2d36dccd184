// Package enginetest has the tests, benchmarks and fuzz targets that every
// ruleset runs. Only test files import it.
package enginetest

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/rng"
)

var (
	update = flag.Bool("update", false, "rewrite the generated files")
	soak   = flag.Int("soak", 0, "play this many random games with the invariants on")
)

// Updating reports whether the tests are to rewrite the generated files.
func Updating() bool { return *update }

// Main runs a package's tests with rapid seeded, so that a run can be repeated.
// The flags -rapid.seed and -rapid.checks still apply.
func Main(m *testing.M) {
	// These fail only in a package that does not use rapid.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// Run tests what every ruleset owes with its starter cards.
func Run(t *testing.T, rules souls.Ruleset) {
	t.Run("scenarios", func(t *testing.T) { conformance.Test(t, rules) })
	t.Run("every rule has a scenario", func(t *testing.T) { covered(t, rules) })
	t.Run("every rule has code", func(t *testing.T) { everyRuleHasCode(t, rules) })
	t.Run("readings", func(t *testing.T) { onlyCoreRulesAreReadings(t, rules) })
	t.Run("rules page", func(t *testing.T) { current(t, "../docs/rules/"+rules.Name()+".md", rulesPage(t, rules)) })
	t.Run("reference page", func(t *testing.T) { current(t, "../docs/reference/"+rules.Name()+".md", referencePage(t, rules)) })
	t.Run("all games or none are numbered", func(t *testing.T) { numberedAlike(t, rules) })
	t.Run("cards page", func(t *testing.T) { cardsPage(t, rules) })
	t.Run("setup is whole", func(t *testing.T) { setupIsWhole(t, rules) })
	t.Run("With leaves its ruleset alone", func(t *testing.T) { withChangesNothing(t, rules) })
	t.Run("frozen files", func(t *testing.T) { frozen(t, rules) })
	t.Run("released", func(t *testing.T) { releases(t, rules) })
	t.Run("Godot's JSON", func(t *testing.T) { readsWhatGodotWrites(t, rules) })
	t.Run("seeded games", func(t *testing.T) { seeded(t, rules) })
	t.Run("no allocation", func(t *testing.T) { AllocatesNothing(t, rules) })
	t.Run("observations", func(t *testing.T) { observations(t, rules) })
	t.Run("guarantees", func(t *testing.T) { Check(t, rules) })
	if *soak > 0 {
		t.Run("soak", func(t *testing.T) { Check(t, rules, conformance.Games(*soak), conformance.InvariantsOnly()) })
	}
}

// A Failer is a *testing.T or a *rapid.T.
type Failer interface {
	Helper()
	Fatal(args ...any)
}

// Check fails t unless the ruleset passes [conformance.Check].
func Check(t Failer, rules souls.Ruleset, options ...conformance.Option) {
	t.Helper()
	if err := conformance.Check(rules, options...); err != nil {
		t.Fatal(err)
	}
}

// With returns the ruleset under another setup, or fails t.
func With(t Failer, rules souls.Ruleset, s souls.Setup) souls.Ruleset {
	t.Helper()
	changed, err := rules.With(s)
	if err != nil {
		t.Fatal(err)
	}
	return changed
}

// PlayOut makes random moves until the game ends, and returns them.
func PlayOut(t Failer, game souls.Game, src *rng.Source, log *[]souls.Event) []souls.Action {
	t.Helper()
	const endless = 1_000_000
	var played []souls.Action
	for legal := game.Legal(nil); len(legal) > 0; legal = game.Legal(legal[:0]) {
		played = append(played, legal[rng.Below(src, len(legal))])
		if err := game.Apply(played[len(played)-1], log); err != nil {
			t.Fatal("a listed action was refused: ", played[len(played)-1], ": ", err)
		}
		if len(played) == endless {
			t.Fatal("the game does not end")
		}
	}
	if _, over := game.Result(); !over {
		t.Fatal("the game is not over, and has no legal action")
	}
	return played
}

func covered(t *testing.T, rules souls.Ruleset) {
	scenarios, err := conformance.Bundled(rules.Name())
	if err != nil {
		t.Fatal(err)
	}
	if missing := conformance.Uncovered(rules, scenarios); len(missing) > 0 {
		t.Errorf("no scenario shows %q", missing)
	}
}

func onlyCoreRulesAreReadings(t *testing.T, rules souls.Ruleset) {
	for _, rule := range rules.Rules() {
		if rule.Reading != "" && rule.Origin != souls.Core {
			t.Errorf("%s is a %s rule, so it is no reading of the game's text", rule.ID, rule.Origin)
		}
	}
}

func setupIsWhole(t *testing.T, rules souls.Ruleset) {
	again := With(t, rules, rules.Setup())
	if diff := cmp.Diff(rules.Setup(), again.Setup()) + cmp.Diff(rules.Cards(), again.Cards()) + cmp.Diff(rules.Info(), again.Info()); diff != "" {
		t.Errorf("reading the ruleset's own setup changed it (-before +after):\n%s", diff)
	}
}

// numberedAlike tries each way of getting a game.
func numberedAlike(t *testing.T, rules souls.Ruleset) {
	game := midGame(t, rules)
	position, err := game.MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	restored, err := rules.Restore(position, rng.Seed{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	_, want := game.(souls.NumberedGame)
	for way, other := range map[string]souls.Game{
		"Clone": game.Clone(nil), "Restore": restored, "NewInto": recycle(rules)(rng.Seed{}, nil),
		"With": With(t, rules, rules.Setup()).New(rng.Seed{}, nil),
	} {
		if _, got := other.(souls.NumberedGame); got != want {
			t.Errorf("a game from New is numbered: %t; one from %s: %t", want, way, got)
		}
	}
}

// withChangesNothing changes each part of a setup, since With shares the memory of the rest.
func withChangesNothing(t *testing.T, rules souls.Ruleset) {
	before := rules.Setup()
	decks := rules.Info().Decks
	var list strings.Builder
	for _, id := range slices.Sorted(maps.Keys(decks[0].Cards)) {
		fmt.Fprintln(&list, decks[0].Cards[id], id)
	}
	for _, s := range []souls.Setup{
		{Cards: before.Cards},
		{Decks: []souls.DeckList{{Name: "Another", List: list.String()}, {Name: decks[0].Name}}},
		{Options: regexp.MustCompile(`\d+`).ReplaceAll(before.Options, []byte("2"))},
	} {
		_, _ = rules.With(s) // one that is refused must change nothing either
		if diff := cmp.Diff(before, rules.Setup()); diff != "" {
			t.Fatalf("With changed the ruleset that it was called on (-before +after):\n%s", diff)
		}
	}
}

// countedRuns is how often a game is played to count its allocations. The mean is rounded
// down, so a stray one of the runtime's does not count, and one in each game does.
const countedRuns = 2

// AllocatesNothing fails t if a game allocates once its buffers are warm.
func AllocatesNothing(t *testing.T, rules souls.Ruleset) {
	runtime.GC() // one that ends during the count can add to it
	// So can a type assertion, which now and then fills a cache.
	recycling := rules.(souls.RecyclingRuleset)
	for seed := range uint64(20) {
		actions := PlayOut(t, rules.New(rng.SeedOf(seed), nil), rng.New(rng.SeedOf(seed)), nil)
		var (
			game, twin souls.Game
			legal      []souls.Action
			log        []souls.Event
		)
		// AllocsPerRun plays once before it counts, which warms the buffers.
		allocs := testing.AllocsPerRun(countedRuns, func() {
			game = recycling.NewInto(game, rng.SeedOf(seed), nil)
			for _, a := range actions {
				legal, log, twin = game.Legal(legal[:0]), log[:0], game.Clone(twin)
				if game.Prompt().Seat != a.Seat || game.Apply(a, &log) != nil {
					t.Fatal("the game did not replay")
				}
			}
		})
		if allocs > 0 {
			t.Errorf("seed %d: %v allocations in %d decisions", seed, allocs, len(actions))
		}
		if numbered, ok := game.(souls.NumberedGame); ok {
			numbersAllocateNothing(t, recycling, numbered, seed)
		}
	}
}

func numbersAllocateNothing(t *testing.T, rules souls.RecyclingRuleset, game souls.NumberedGame, seed uint64) {
	var (
		src rng.Source
		ids []souls.ActionID
		old souls.Game = game
	)
	allocs := testing.AllocsPerRun(countedRuns, func() {
		src.Reseed(rng.SeedOf(seed))
		if rules.NewInto(old, rng.SeedOf(seed), nil) != old {
			t.Fatal("NewInto did not reuse the game")
		}
		for ids = game.LegalIDs(ids[:0]); len(ids) > 0; ids = game.LegalIDs(ids[:0]) {
			if err := game.ApplyID(ids[rng.Below(&src, len(ids))], nil); err != nil {
				t.Fatal(err)
			}
		}
	})
	if allocs > 0 {
		t.Errorf("seed %d: %v allocations in a game by numbers", seed, allocs)
	}
}
