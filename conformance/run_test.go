package conformance_test

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/examples/wisps/duel"
	"github.com/soulrules/souls/rng"
)

func wispsScenarios(t testing.TB) []conformance.Scenario {
	t.Helper()
	scenarios, err := conformance.ParseFS(os.DirFS("testdata"), "wisps.txt")
	if err != nil || len(scenarios) == 0 {
		t.Fatalf("%d scenarios: %v", len(scenarios), err)
	}
	return scenarios
}

// scenario reads lines, with semicolons between, that start on line 4.
func scenario(t testing.TB, lines string) conformance.Scenario {
	t.Helper()
	const head = "seat 1 {hand: [flame ember], deck: [spark*9]}\nseat 2 {hand: [spark blaze], deck: [ember*9]}\nscenario A test\n"
	return parseOne(t, head+strings.ReplaceAll(lines, "; ", "\n"))
}

func parseOne(t testing.TB, text string) conformance.Scenario {
	t.Helper()
	scenarios, err := conformance.Parse("test.txt", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return scenarios[0]
}

func TestScenariosThatHold(t *testing.T) {
	for _, s := range wispsScenarios(t) {
		if err := s.Run(t.Context(), duel.Standard()); err != nil {
			t.Errorf("%s: %v", s.Title, err)
		}
	}
}

func TestANewGameTakesDecksAndDice(t *testing.T) {
	s := parseOne(t, "scenario New\nnew\nseed 7\ndeck 1 {blaze: 5}\ndice 4\n1 send blaze\nexpect 2 light 5\nexpect 1.deck count 1\nexpect 2.deck count 13")
	if err := s.Run(t.Context(), duel.Standard()); err != nil {
		t.Error(err)
	}
}

func wantFailure(t *testing.T, err error, line int, words string) {
	t.Helper()
	failure, ok := errors.AsType[*conformance.ScenarioError](err)
	if !ok || failure.File != "test.txt" || failure.Line != line || !strings.Contains(err.Error(), words) || errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("want a failure at line %d with %q, got: %v", line, words, err)
	}
}

func TestScenariosThatFail(t *testing.T) {
	for _, c := range []struct {
		lines string
		line  int
		words string
	}{
		{"expect 1 light 9", 4, "light of seat 1 (-want +got)"},
		{"expect 1.hand [ember flame]", 4, "the cards in 1.hand (-want +got):\n\t- [ember flame]\n\t+ [flame ember]"},
		{"expect 1.hand any-order [ember ember flame]", 4, "the cards in 1.hand"},
		{"expect 1.hand count 3", 4, "the number of cards"},
		{"expect 1.hand.1 ember", 4, "the card at 1.hand.1"},
		{"expect 1.hand.1 empty", 4, "- empty\n\t+ flame"},
		{"expect 1.hand.3 {face-down: false}", 4, "no card"},
		{"expect 1.hand.1 {card: ember}", 4, "- {card: ember}\n\t+ {card: flame}"},
		{"expect 1.hand.1 {face-down: true}", 4, "- {face-down: true}\n\t+ {face-down: false}"},
		{"expect 1.hand.1 {orientation: rested}", 4, "- {orientation: rested}\n\t+ {orientation: standing}"},
		{"expect 1.hand.1 {stats: {power: 7}}", 4, "- {stats: {power: 7}}\n\t+ {stats: {power: 0}}"},
		{"expect 1.hand.1 {counters: {light: 1}}", 4, "- {counters: {light: 1}}\n\t+ {counters: {light: 0}}"},
		{"expect 1.hand.1 {attached-to: 2.hand.1}", 4, "- {attached-to: 2.hand.1}"},
		{"expect 2 sees 1.hand.1 flame", 4, "- flame\n\t+ hidden"},
		{"expect 1 sees 1.hand.1 hidden", 4, "- hidden\n\t+ [flame]"},
		{"expect 2 sees 1.hand.3 hidden", 4, "no card"},
		{"expect winner 1", 4, "not over"},
		{"1 concede; expect winner 1", 5, "- winner 1\n\t+ winner 2 concede"},
		{"1 concede; expect winner 2 dark", 5, "the result"},
		{"1 concede; expect running", 5, "- running\n\t+ winner 2 concede"},
		{"expect out 2", 4, "seat 2 is not out"},
		{"expect turn 2", 4, "the turn"},
		{"expect active 2", 4, "the active seat"},
		{"expect phase main", 4, "the phase"},
		{"expect prompt 2", 4, "the prompted seat"},
		{"expect no prompt 1", 4, "is prompted"},
		{"1 send flame; expect event moved card ember", 5, "no such event"},
		{"1 send flame; expect event rolled; expect event moved card flame", 6, "no such event"},
		{"1 send flame; 2 pass; expect event moved card flame", 6, "no such event"},
		{"1 send flame; expect no event rolled seat 1", 5, "such events"},

		{"dice 2 3; 1 send flame; expect running", 3, "dice left unused"},
		{"shuffle; expect running", 3, "shuffles left unused"},
		{"1 send; expect running", 4, "may mean any of"},
		{"1 send blaze; expect running", 4, "rule send"},
		{"1 sned flame; expect running", 4, "rule unknown-action"},
		{"2 send spark; expect running", 4, "rule out-of-turn"},
		{"1 end-turn; 1 end-turn; expect running", 5, "rule out-of-turn"},
		{"1 send flame; 1 send flame; expect running", 5, "not legal"},
		{"seat 1 {hand: []}; seat 2 {hand: []}; 1 send spark; expect running", 6, "not legal"}, // a whole turn away
		{"refuse send 1 send flame to 2", 4, "is legal"},
		{"refuse block 1 send flame", 4, `"1 send flame from 1.hand to 2" is legal`},
		{"refuse block 1 send blaze to 2", 4, "refused by send"},
		{"1 send flame; refuse unknown-action 2 block spark", 5, "is legal"},
		{"refuse concede 2 concede", 4, "is accepted"},
		{"refuse deck setup", 4, "is accepted"},
		{"deck 1 {spark: 1}; refuse send setup", 5, "the rules that refuse"},
		{"option light 0; refuse deck setup", 5, "should be refused by deck"},
		{"option lihgt 3; expect running", 3, "lihgt"},
		{"set trun 3; expect running", 3, "trun"},
		{"ruleset chess; expect running", 3, "chess"},

		// Each of these would hold for ever if its name went unchecked.
		{"rules hti; expect running", 4, `the nearest is "hit"`},
		{"expect 1 lihgt 0", 4, `unknown counter "lihgt"`},
		{"expect 1.hnad count 0", 4, `unknown zone "hnad"`},
		{"expect 3 light 0", 4, "no seat 3"},
		{"expect 0.hand count 0", 4, "no 0.hand"},
		{"expect no prompt 3", 4, "no seat 3"},
		{"expect 1.hand.1 {counters: {lihgt: 0}}", 4, "unknown counter"},
		{"expect 1.hand.1 {stats: {powre: 0}}", 4, "unknown stat"},
		{"expect no event mised", 4, "unknown kind"},
		{"expect no event moved card falme", 4, "unknown card"},
		{"expect no event moved rule sned", 4, "unknown rule"},
		{"expect no event changed counter lihgt", 4, "unknown counter"},
		{"refuse send 1 send falme to 2", 4, "unknown card"},
	} {
		t.Run(c.lines, func(t *testing.T) {
			wantFailure(t, scenario(t, c.lines).Run(t.Context(), duel.Standard()), c.line, c.words)
		})
	}
}

func TestACounterThatOnlyPlayBringsUpIsKnown(t *testing.T) {
	rules := wispsWith(fault{event: onKind(souls.Changed, func(e *souls.Event) { e.Counter = "glow-bonus" })})
	if err := scenario(t, "expect 1.hand.1 {counters: {glow-bonus: 0}}").Run(t.Context(), rules); err != nil {
		t.Error(err)
	}
	wantFailure(t, scenario(t, "expect 1.hand.1 {counters: {glow-bnous: 0}}").Run(t.Context(), rules), 4, `the nearest is "glow-bonus"`)
}

func TestAFailureListsOnlyTheFirstOfManyEvents(t *testing.T) {
	noisy := wispsWith(fault{apply: func(_ souls.Game, _ souls.Action, log *[]souls.Event) error {
		*log = append(*log, slices.Repeat([]souls.Event{{Kind: souls.Rolled, Seat: 1, N: 1}}, 80)...)
		return nil
	}})
	wantFailure(t, scenario(t, "1 send flame; expect event cut-off").Run(t.Context(), noisy), 5, "and 30 more")
}

func TestARefusalMustChangeNothing(t *testing.T) {
	rules := wispsWith(fault{apply: func(g souls.Game, a souls.Action, log *[]souls.Event) error {
		g.Resample(1, rng.New(rng.SeedOf(1)))
		return g.Apply(a, log)
	}})
	wantFailure(t, scenario(t, "refuse out-of-turn 2 end-turn").Run(t.Context(), rules), 4, "changed the game (-want +got):\n\t- ")
}

func TestEndlessPassingAndPanicsAreFailures(t *testing.T) {
	stuck := wispsWith(fault{apply: func(g souls.Game, a souls.Action, log *[]souls.Event) error {
		if a.Verb == souls.Pass {
			return nil
		}
		return g.Apply(a, log)
	}})
	s := scenario(t, "1 send flame; expect running")
	wantFailure(t, s.Run(t.Context(), stuck), 5, "no real choice")
	wantFailure(t, s.Run(t.Context(), wispsWith(fault{apply: func(souls.Game, souls.Action, *[]souls.Event) error { panic("boom") }})), 4, "panic: boom")
}

// hasty takes every sole legal action by itself, as another engine well might.
func hasty() souls.Ruleset {
	return wispsWith(fault{apply: func(g souls.Game, a souls.Action, log *[]souls.Event) error {
		err := g.Apply(a, log)
		for err == nil && len(g.Legal(nil)) == 1 {
			err = g.Apply(g.Legal(nil)[0], log)
		}
		return err
	}})
}

func TestASoleActionNeedNotBeAskedFor(t *testing.T) {
	s := scenario(t, "seat 2 {hand: []}; dice 2; 1 send flame; 2 end-turn; expect turn 3; expect 2 light 7")
	for name, err := range map[string]error{
		"asked":                   s.Run(t.Context(), duel.Standard()),
		"not asked":               s.Run(t.Context(), hasty()),
		"not asked by the engine": s.RunOn(t.Context(), conformance.NewEngine(hasty()), duel.Standard()),
		"asked by the engine":     s.RunOn(t.Context(), conformance.NewEngine(duel.Standard()), hasty()),
	} {
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestACancelledRunStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := scenario(t, "expect running").Run(ctx, duel.Standard()); !errors.Is(err, context.Canceled) {
		t.Errorf("got: %v", err)
	}
}

func TestUncovered(t *testing.T) {
	other := parseOne(t, "ruleset chess\nscenario Not this game's\nrules draw\nexpect running")
	want := []souls.RuleID{"draw", "dark", souls.RuleOutOfTurn, souls.RuleUnknownAction, souls.RuleStepBudget}
	if diff := cmp.Diff(want, conformance.Uncovered(duel.Standard(), append(wispsScenarios(t), other))); diff != "" {
		t.Error(diff)
	}
}
