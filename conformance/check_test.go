package conformance_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/examples/wisps/duel"
	"github.com/soulrules/souls/rng"
)

func TestTheWrapperAloneIsSound(t *testing.T) {
	if err := conformance.Check(wispsWith(fault{}), conformance.Games(2)); err != nil {
		t.Error(err)
	}
}

func onlyFailure(t *testing.T, err error) *conformance.Failure {
	t.Helper()
	failures := conformance.Failures(err)
	if len(failures) != 1 {
		t.Fatalf("want one failure, got: %v", err)
	}
	return failures[0]
}

func TestAFailureCanBeReproduced(t *testing.T) {
	rules := wispsWith(fault{invariants: []souls.Invariant{noBlocks}})
	for _, mode := range []conformance.Option{conformance.InvariantsOnly(), conformance.Prompts(1)} {
		f := onlyFailure(t, conformance.Check(rules, mode, conformance.Seed(40), conformance.Games(3)))
		if f.Invariant != noBlocks.Name || f.Rule != noBlocks.Rule || f.Actions[len(f.Actions)-1].Verb != "block" {
			t.Errorf("the failure does not point at the block: %v", f)
		}
		game := rules.New(rng.SeedOf(f.Seed), nil)
		for _, a := range f.Actions {
			if err := game.Apply(a, nil); err != nil {
				t.Fatalf("the actions do not replay: %v", err)
			}
		}
		again := onlyFailure(t, conformance.Check(rules, mode, conformance.Seed(f.Seed), conformance.Games(1)))
		if diff := cmp.Diff(f.Actions, again.Actions); diff != "" {
			t.Errorf("the seed alone gives other actions:\n%s", diff)
		}
	}
}

func TestARecyclingFaultListsNoActionsOfAnotherGame(t *testing.T) {
	rules := wispsWith(fault{recycle: func(_, _ souls.Game) souls.Game { panic("boom") }})
	f := onlyFailure(t, conformance.Check(rules, conformance.Seed(40), conformance.Games(1), conformance.Prompts(1)))
	if f.Guarantee != conformance.NoPanic || f.Seed != 40 || len(f.Actions) != 0 {
		t.Errorf("want a panic before the first action of seed 40, got: %v", f)
	}
}

func TestAnEndlessChainIsCaught(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		defer close(release)
		f := onlyFailure(t, conformance.Check(wispsWith(fault{apply: func(g souls.Game, a souls.Action, log *[]souls.Event) error {
			if a.Verb == "block" {
				<-release
			}
			return g.Apply(a, log)
		}})))
		if f.Guarantee != conformance.ChainsEnd || !f.Halted || f.Actions[len(f.Actions)-1].Verb != "block" {
			t.Errorf("want a halt at the block, got: %v", f)
		}
	})
}

func TestAPanicSaysWhereItBegan(t *testing.T) {
	rules := wispsWith(fault{apply: func(souls.Game, souls.Action, *[]souls.Event) error { panic("boom") }})
	f := onlyFailure(t, conformance.Check(rules, conformance.InvariantsOnly()))
	if f.Guarantee != conformance.NoPanic || !f.Halted || !strings.Contains(f.Error(), "boom") || !strings.Contains(f.Error(), "check_test.go") {
		t.Errorf("got: %v", f)
	}
}

func TestInvariantsOnlyStillLooksAtTheEnd(t *testing.T) {
	drawn := wispsWith(fault{result: func(r *souls.Result) { r.Winner = 0 }})
	if f := onlyFailure(t, conformance.Check(drawn, conformance.InvariantsOnly())); f.Guarantee != conformance.GamesEnd {
		t.Errorf("got: %v", f)
	}
	if err := conformance.Check(drawn, conformance.InvariantsOnly(), conformance.AllowDraws()); err != nil {
		t.Errorf("with draws allowed: %v", err)
	}
}

func TestCheckFromAPosition(t *testing.T) {
	blocking := conformance.From([]byte(`{"stop": "fight", "flight": {"target": 2, "power": 3}, "seats": [{}, {"hand": ["spark"]}]}`))
	if err := conformance.Check(duel.Standard(), blocking); err != nil {
		t.Error(err)
	}
	rules := wispsWith(fault{invariants: []souls.Invariant{noBlocks}})
	if f := onlyFailure(t, conformance.Check(rules, blocking, conformance.Games(20), conformance.InvariantsOnly())); len(f.Actions) != 1 {
		t.Errorf("the game did not start at the position: %v", f)
	}
}

func TestBadOptionsAreErrorsButNotFailures(t *testing.T) {
	for _, option := range []conformance.Option{conformance.Games(0), conformance.Patience(0), conformance.Without("no-leek"), conformance.From([]byte("{"))} {
		if err := conformance.Check(duel.Standard(), option); err == nil || conformance.Failures(err) != nil {
			t.Errorf("got: %v", err)
		}
	}
}

func TestTheManualStatesEachGuarantee(t *testing.T) {
	page, err := os.ReadFile("../docs/conformance.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, g := range conformance.Guarantees() {
		if row := fmt.Sprintf("| `%s` | %s |", g, strings.TrimSuffix(g.Text(), ".")); !strings.Contains(string(page), row) {
			t.Errorf("docs/conformance.md lacks the row %s", row)
		}
	}
}

func TestAGuaranteeCanBeLeftOut(t *testing.T) {
	rules := wispsWith(fault{resample: keeping("generator"), invariants: []souls.Invariant{noBlocks}})
	if f := onlyFailure(t, conformance.Check(rules, conformance.Games(2), conformance.Without(conformance.FairResample))); f.Guarantee != conformance.Invariants {
		t.Errorf("got: %v", f)
	}
	halts := wispsWith(fault{apply: func(souls.Game, souls.Action, *[]souls.Event) error { panic("boom") }})
	if f := onlyFailure(t, conformance.Check(halts, conformance.Without(conformance.NoPanic))); !f.Halted {
		t.Errorf("got: %v", f)
	}
}

func TestACancelledCheckReturnsWhatItHasFound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		release, blocked, callsAfter := make(chan struct{}), false, 0
		rules := wispsWith(fault{invariants: []souls.Invariant{noBlocks}, apply: func(g souls.Game, a souls.Action, log *[]souls.Event) error {
			if blocked {
				callsAfter++
				cancel()
				<-release
			}
			blocked = blocked || a.Verb == "block"
			return g.Apply(a, log)
		}})
		err := conformance.CheckContext(ctx, rules, conformance.InvariantsOnly(), conformance.Games(1000))
		if f := onlyFailure(t, err); f.Guarantee != conformance.Invariants || !errors.Is(err, context.Canceled) {
			t.Errorf("got: %v", err)
		}
		close(release)
		synctest.Wait()
		if callsAfter != 1 {
			t.Errorf("%d more actions were taken in the background", callsAfter-1)
		}
	})
}
