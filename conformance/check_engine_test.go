package conformance_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/examples/wisps/duel"
)

func checkEngine(t *testing.T, e conformance.Engine, options ...conformance.Option) error {
	t.Helper()
	return conformance.CheckEngine(t.Context(), e, duel.Standard(), append(options, conformance.Games(3), conformance.Decisions(200))...)
}

func TestASoundEngineKeepsTheGuarantees(t *testing.T) {
	if err := checkEngine(t, engine(t, "minimal")); err != nil {
		t.Error(err)
	}
}

func TestEachFaultOfAnEngineIsCaught(t *testing.T) {
	visible := []string{
		"a global deals the cards", "a seat with no block cannot pass", "a listed action is refused", "a legal action is not listed",
		"a refusal moves the random stream", "a refusal names no rule", "the card is looked at before the seat",
		"a view names the deck", "spent cards vanish", "a game is drawn", "a game never ends",
	}
	caught := map[conformance.Guarantee]bool{}
	for _, c := range slices.Concat(faultsOfPlay(), faultsOfTelling()) {
		if !slices.Contains(visible, c.name) {
			continue
		}
		caught[c.want] = true
		t.Run(c.name, func(t *testing.T) {
			if f := onlyFailure(t, checkEngine(t, conformance.NewEngine(wispsWith(c.fault)))); f.Guarantee != c.want {
				t.Errorf("want a failure of %s, got: %v", c.want, f)
			}
		})
	}
	for _, g := range conformance.EngineGuarantees() {
		if !caught[g] {
			t.Errorf("no faulty engine breaks %s", g)
		}
	}
}

func TestAnEngineMayListActionsInAnyOrderAndCiteNoRule(t *testing.T) {
	reversed := false
	unordered := wispsWith(fault{legal: func(_ souls.Game, legal []souls.Action) []souls.Action {
		reversed = !reversed
		if reversed {
			slices.Reverse(legal)
		}
		return legal
	}})
	e := uncited{conformance.NewEngine(unordered)}
	if f := onlyFailure(t, checkEngine(t, e)); f.Guarantee != conformance.CleanRefusal {
		t.Errorf("got: %v", f)
	}
	if err := checkEngine(t, e, conformance.AnyRefusal()); err != nil {
		t.Error(err)
	}
}

// judgeOnly is an engine that has no view for a seat.
type judgeOnly struct{ conformance.Engine }

func (e judgeOnly) Observe(ctx context.Context, q conformance.Query) (conformance.Observation, error) {
	if q.Viewer != nil {
		return conformance.Observation{}, errors.ErrUnsupported
	}
	return e.Engine.Observe(ctx, q)
}

func TestWhatAnEngineLacksIsNotAPass(t *testing.T) {
	f := onlyFailure(t, checkEngine(t, judgeOnly{conformance.NewEngine(duel.Standard())}))
	if f.Guarantee != conformance.NoLeak || f.Halted || !errors.Is(f, errors.ErrUnsupported) {
		t.Errorf("got: %v", f)
	}
	if f := onlyFailure(t, checkEngine(t, engine(t, "crash"))); f.Guarantee != conformance.NeverStuck || !f.Halted {
		t.Errorf("got: %v", f)
	}
}
