package conformance_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/examples/wisps/duel"
)

func TestATraceShowsTheRunnersOwnMoves(t *testing.T) {
	var trace []string
	runner := conformance.Runner{Rules: duel.Standard(), Trace: func(line string) { trace = append(trace, line) }}
	if err := runner.Run(t.Context(), scenario(t, "dice 1; 1 send flame; refuse send 2 send flame; expect turn 2")); err != nil {
		t.Fatal(err)
	}
	want := `test.txt:3: scenario A test
    at turn 1, with seat 1 to act
  line 5: 1 send flame
    move: 1 send flame from 1.hand to 2
      event moved seat 1 card flame from 1.hand.1 to 1.spent.1 rule send
    at turn 1, with seat 2 to act
  line 6: refuse send 2 send flame
    tried: 2 send flame from 1.spent: refused by unknown-action: that is not one of the actions at this prompt
    tried: 2 send flame: refused by unknown-action: that is not one of the actions at this prompt
    the runner's own move: 2 pass
      event rolled seat 1 n 1 rule hit
      event missed seat 1 rule hit
      event moved seat 1 card spark from 1.deck to 1.hand.2 rule draw
      event turn-began seat 2 n 2 rule send
    at turn 2, with seat 2 to act
    tried: 2 send flame from 1.spent: refused by send: a wisp goes from your hand at a rival
    note: that refusal came at a later prompt, after 1 move of the runner's own
  line 7: expect turn 2`
	if diff := cmp.Diff(strings.Split(want, "\n"), trace); diff != "" {
		t.Error(diff)
	}
}

func TestAFailureShowsThePhaseAndTheRunnersOwnMoves(t *testing.T) {
	rules := wispsWith(fault{judge: func(_ souls.Game, v *souls.View) { v.Phase = "dusk" }})
	wantFailure(t, scenario(t, "1 send flame; expect turn 1").Run(t.Context(), rules), 5,
		"the game is at turn 2, phase dusk, with seat 2 to act\nthe runner made 1 move of its own, ending:\n\t2 pass (for line 5)")
}

// fussy names the rule "send" only for an action with its from, its to and an n of 2.
// It refuses that for a blaze, and for a flame as well if told to.
func fussy(flameToo bool) souls.Ruleset {
	return wispsWith(fault{
		legal: func(_ souls.Game, legal []souls.Action) []souls.Action {
			if flameToo {
				return legal[1:]
			}
			return legal
		},
		check: func(g souls.Game, a souls.Action) error {
			switch {
			case a.Verb != "send" || a.Seat != g.Prompt().Seat:
				return g.Check(a)
			case a.From.Zone == "hand" && a.To == souls.Place{Seat: 2} && a.N == 2:
				return &souls.RuleError{Rule: "send", Reason: "no"}
			}
			return &souls.RuleError{Rule: souls.RuleUnknownAction, Reason: "no"}
		},
	})
}

func TestARefuseLineMayLeaveFieldsOut(t *testing.T) {
	for _, line := range []string{"refuse send 1 send flame", "refuse send 1 send flame to 2", "refuse send 1 send flame n 2", "refuse send 1 send n 2"} {
		s := scenario(t, line)
		if err := errors.Join(s.Run(t.Context(), fussy(true)), s.RunOn(t.Context(), conformance.NewEngine(fussy(true)), fussy(true))); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
	// What a line leaves out must not let a legal action go by.
	s := scenario(t, "refuse send 1 send flame")
	wantFailure(t, s.Run(t.Context(), fussy(false)), 4, "is legal")
	lax := conformance.Runner{Rules: fussy(true), Engine: conformance.NewEngine(fussy(false)), AnyRefusal: true}
	wantFailure(t, lax.Run(t.Context(), s), 4, "is legal")
	wantFailure(t, scenario(t, "refuse send 1 send flame n 1").Run(t.Context(), fussy(true)), 4, "refused by unknown-action")
}

// uncited is an engine whose refusals and results name no rule.
type uncited struct{ conformance.Engine }

func (e uncited) Load(ctx context.Context, start conformance.Start) error {
	if e.Engine.Load(ctx, start) != nil {
		return &souls.InputError{Err: errors.New("no")}
	}
	return nil
}

func (e uncited) Act(ctx context.Context, a souls.Action) error {
	if e.Engine.Act(ctx, a) != nil {
		return &souls.RuleError{Reason: "no"}
	}
	return nil
}

func (e uncited) Observe(ctx context.Context, q conformance.Query) (conformance.Observation, error) {
	o, err := e.Engine.Observe(ctx, q)
	if o.Result != nil {
		o.Result = &souls.Result{Winner: o.Result.Winner}
	}
	return o, err
}

func TestAnyRefusalWillDo(t *testing.T) {
	runner := conformance.Runner{Rules: duel.Standard(), Engine: uncited{conformance.NewEngine(duel.Standard())}}
	for _, lines := range []string{"refuse send 1 send blaze", "deck 1 {spark: 1}; refuse deck setup", "1 concede; expect winner 2 concede"} {
		if runner.Run(t.Context(), scenario(t, lines)) == nil {
			t.Errorf("%s holds with no rule cited", lines)
		}
	}
	runner.AnyRefusal = true
	for _, s := range wispsScenarios(t) {
		if err := runner.Run(t.Context(), s); err != nil {
			t.Errorf("%s: %v", s.Title, err)
		}
	}
	wantFailure(t, runner.Run(t.Context(), scenario(t, "1 concede; expect winner 1 concede")), 5, "the result")
	wantFailure(t, runner.Run(t.Context(), scenario(t, "refuse deck setup")), 4, "is accepted")
}

func TestAnyRefusalMustComeAtTheRightPrompt(t *testing.T) {
	// Seat 2 may block first, when any send is refused. This engine then lets it send at itself.
	atItself := souls.Action{Seat: 2, Verb: "send", Card: "spark", From: souls.Place{Seat: 2, Zone: "hand"}, To: souls.Place{Seat: 2}}
	lax := wispsWith(fault{legal: func(g souls.Game, legal []souls.Action) []souls.Action {
		if prompt := g.Prompt(); prompt.Seat == 2 && prompt.Topic == "turn" {
			return append(legal, atItself)
		}
		return legal
	}})
	runner := conformance.Runner{Rules: duel.Standard(), Engine: uncited{conformance.NewEngine(lax)}, AnyRefusal: true}
	wantFailure(t, runner.Run(t.Context(), scenario(t, "1 send flame; refuse send 2 send spark to 2")), 5, "is legal")
}

// countedRules counts the calls of With.
type countedRules struct {
	souls.Ruleset
	calls *int
}

func (r countedRules) With(s souls.Setup) (souls.Ruleset, error) {
	*r.calls++
	return r.Ruleset.With(s)
}

func TestScenariosWithTheSameSetupShareARuleset(t *testing.T) {
	const three, four = "scenario A\noption light 3\nexpect 1 light 3\n", "scenario B\noption light 4\nexpect 1 light 4\n"
	calls := 0
	runAll(t, &conformance.Runner{Rules: countedRules{duel.Standard(), &calls}}, three+four+three+four+"scenario C\nexpect 1 light 10")
	if calls != 2 {
		t.Errorf("With was called %d times for two setups", calls)
	}
}

func TestParseFSKeepsTheSoundFiles(t *testing.T) {
	sound, malformed := &fstest.MapFile{Data: []byte("scenario A\nexpect running")}, &fstest.MapFile{Data: []byte("scenario B\nexpcet")}
	scenarios, err := conformance.ParseFS(fstest.MapFS{"a": malformed, "b": sound, "c": malformed}, "*")
	if len(scenarios) != 1 || err == nil || !strings.Contains(err.Error(), "a: line 2") || !strings.Contains(err.Error(), "c: line 2") {
		t.Errorf("%d scenarios: %v", len(scenarios), err)
	}
}
