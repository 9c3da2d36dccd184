package conformance_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/soulreaper"
)

// A stranger plays by a ruleset, but has its own names for all but the core rules.
type stranger struct {
	conformance.Engine
	core map[souls.RuleID]bool
}

func newStranger(rules souls.Ruleset) stranger {
	s := stranger{conformance.NewEngine(rules), map[souls.RuleID]bool{}}
	for _, rule := range rules.Rules() {
		s.core[rule.ID] = rule.Origin == souls.Core
	}
	return s
}

func (s stranger) renamed(id souls.RuleID) souls.RuleID {
	if s.core[id] {
		return id
	}
	return "their-" + id
}

func (s stranger) refusal(err error) error {
	if refusal, ok := errors.AsType[*souls.RuleError](err); ok {
		return &souls.RuleError{Rule: s.renamed(refusal.Rule), Reason: refusal.Reason}
	}
	return err
}

func (s stranger) Load(ctx context.Context, start conformance.Start) error {
	return s.refusal(s.Engine.Load(ctx, start))
}

func (s stranger) Act(ctx context.Context, a souls.Action) error {
	return s.refusal(s.Engine.Act(ctx, a))
}

func (s stranger) Observe(ctx context.Context, q conformance.Query) (conformance.Observation, error) {
	o, err := s.Engine.Observe(ctx, q)
	if o.Result != nil {
		o.Result = &souls.Result{Winner: o.Result.Winner, Rule: s.renamed(o.Result.Rule)}
	}
	return o, err
}

func TestAnEngineMustCiteOnlyTheOriginsAskedFor(t *testing.T) {
	rules := soulreaper.Standard()
	for _, lines := range []string{
		"refuse out-of-turn 2 end-turn",
		"1 concede\nexpect winner 2 concede",
		"card free {type: ability, face: 1, cost: 0, effects: [{do: heal, n: 1}]}\nrefuse least-cost setup",
	} {
		for _, test := range []struct {
			origins []souls.Origin
			passes  bool
		}{{nil, false}, {[]souls.Origin{souls.Core}, true}, {[]souls.Origin{souls.Core, souls.House}, false}} {
			runner := &conformance.Runner{Rules: rules, Engine: newStranger(rules), Origins: test.origins}
			if err := runner.Run(t.Context(), parseOne(t, "scenario A house rule\n"+lines)); (err == nil) != test.passes {
				t.Errorf("%q under %q: got %v", lines, test.origins, err)
			}
		}
	}
}

func TestAScenarioRestsOnTheReadingsThatItNames(t *testing.T) {
	for lines, want := range map[string][]souls.RuleID{
		"rules one-draw hit\nexpect running":             nil,
		"rules reward one-draw\nexpect running":          {"reward"},
		"rules reward\nrefuse empty-deck 1 draw":         {"empty-deck", "reward"},
		"rules deck-copies\nrefuse deck-size setup":      {"deck-size"},
		"rules one-draw\n2 concede\nexpect winner 1 win": {"win"},
	} {
		if got := parseOne(t, "scenario A test\n"+lines).Readings(soulreaper.Standard()); !slices.Equal(got, want) {
			t.Errorf("%q rests on %q, want %q", lines, got, want)
		}
	}
}
