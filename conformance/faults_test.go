package conformance_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/rng"
)

// secret is something of seat 1's deck that no seat may know.
func secret(g souls.Game) string { return fmt.Sprint(g.JudgeView().Cards(1, "deck")) }

func refusing(rule souls.RuleID, when func(souls.Game, souls.Action) bool) func(souls.Game, souls.Action) error {
	return func(g souls.Game, a souls.Action) error {
		if when(g, a) {
			return &souls.RuleError{Rule: rule, Reason: "no"}
		}
		return g.Check(a)
	}
}

func onKind(kind souls.Kind, edit func(*souls.Event)) func(souls.Game, *souls.Event) {
	return func(_ souls.Game, e *souls.Event) {
		if e.Kind == kind {
			edit(e)
		}
	}
}

func isIllegal(g souls.Game, a souls.Action) bool { return g.Check(a) != nil }

type faultCase struct {
	name string
	want conformance.Guarantee
	fault
}

func faultsOfPlay() []faultCase {
	var games, calls atomic.Uint64
	return []faultCase{
		{"a global deals the cards", conformance.Repeatable, fault{seed: func(rng.Seed) rng.Seed { return rng.SeedOf(games.Add(1)) }}},
		{"events differ from run to run", conformance.Repeatable, fault{event: onKind(souls.Rolled, func(e *souls.Event) { e.Value = int32(calls.Add(1)) })}},
		{"a recycled game goes on where it was", conformance.Repeatable, fault{recycle: func(old, _ souls.Game) souls.Game { return old }}},
		{"actions come in no stable order", conformance.Repeatable, fault{legal: func(_ souls.Game, legal []souls.Action) []souls.Action {
			rng.Shuffle(rng.New(rng.SeedOf(calls.Add(1))), legal)
			return legal
		}}},
		{"a block counts only with a log", conformance.LogNeutral, fault{apply: func(g souls.Game, a souls.Action, log *[]souls.Event) error {
			if a.Verb == "block" && log == nil && g.Check(a) == nil {
				a = souls.Action{Seat: a.Seat, Verb: souls.Pass}
			}
			return g.Apply(a, log)
		}}},
		{"a seat with no block cannot pass", conformance.NeverStuck, fault{legal: func(_ souls.Game, legal []souls.Action) []souls.Action {
			return slices.DeleteFunc(legal, func(a souls.Action) bool { return a.Verb == souls.Pass })
		}}},
		{"a legal action is not listed", conformance.CheckIsLegal, fault{legal: func(_ souls.Game, legal []souls.Action) []souls.Action {
			return legal[min(1, max(len(legal)-1, 0)):]
		}}},
		{"a listed action is refused", conformance.CheckIsLegal, fault{check: refusing("send", func(_ souls.Game, a souls.Action) bool { return a.Card == "blaze" })}},
		{"a stray field is let by", conformance.CheckIsLegal, fault{check: func(g souls.Game, a souls.Action) error { a.N = 0; return g.Check(a) }}},
		{"only the prompted seat may concede", conformance.Concession, fault{check: refusing(souls.RuleOutOfTurn, func(g souls.Game, a souls.Action) bool {
			return g.Prompt().Seat != 0 && a.Seat != g.Prompt().Seat
		})}},
		{"conceding does nothing", conformance.Concession, fault{apply: func(g souls.Game, a souls.Action, log *[]souls.Event) error {
			if a.Verb == souls.Concede {
				return g.Check(a)
			}
			return g.Apply(a, log)
		}}},
		{"a refusal moves the random stream", conformance.CleanRefusal, fault{apply: func(g souls.Game, a souls.Action, log *[]souls.Event) error {
			if isIllegal(g, a) {
				g.Resample(g.Prompt().Seat, rng.New(rng.SeedOf(1)))
			}
			return g.Apply(a, log)
		}}},
		{"a refusal names no rule", conformance.CleanRefusal, fault{check: func(g souls.Game, a souls.Action) error {
			if isIllegal(g, a) {
				return errors.New("no")
			}
			return nil
		}}},
		{"the card is looked at before the seat", conformance.CleanRefusal, fault{check: refusing("send", func(g souls.Game, a souls.Action) bool {
			return a.Verb == "send" && isIllegal(g, a) && g.Prompt().Seat != 0
		})}},
		{"a clone is its original", conformance.OwnMemory, fault{clone: func(g, into souls.Game) souls.Game {
			if into != nil {
				return g
			}
			return g.Clone(nil)
		}}},
		{"a position loses the random stream", conformance.Restorable, fault{position: func(p []byte) []byte { return withField(p, "generator", nil) }}},
		{"a position loses the pending wisp", conformance.Restorable, fault{position: func(p []byte) []byte { return withField(p, "flight", nil) }}},
		{"a cut chain ends the game", conformance.ChainsEnd, fault{result: func(r *souls.Result) { r.Rule = souls.RuleStepBudget }}},
		{"a chain is cut by no stated rule", conformance.ChainsEnd, fault{event: onKind(souls.Rolled, func(e *souls.Event) { e.Kind = souls.CutOff })}},
		{"spent cards vanish", conformance.CardsConserved, fault{judge: func(_ souls.Game, v *souls.View) { v.Zones[2].Cards = nil }}},
		{"a game is drawn", conformance.GamesEnd, fault{result: func(r *souls.Result) { r.Winner = 0 }}},
		{"a game never ends", conformance.GamesEnd, fault{apply: func(g souls.Game, a souls.Action, _ *[]souls.Event) error { return g.Check(a) }}},
		{"an invariant breaks", conformance.Invariants, fault{invariants: []souls.Invariant{noBlocks}}},
		{"a label panics", conformance.NoPanic, fault{describe: func(g souls.Game, a souls.Action) souls.Choice {
			return souls.Choice{Label: string(g.View(a.Seat).Seats[a.Seat-1].Seat + 'A')}
		}}},
	}
}

var noBlocks = souls.Invariant{Name: "nobody blocks", Rule: "block", Check: func(t souls.Transition) error {
	if t.Action.Verb == "block" {
		return errors.New("a seat blocked")
	}
	return nil
}}

func faultsOfTelling() []faultCase {
	return []faultCase{
		{"a view names the deck", conformance.NoLeak, fault{view: func(g souls.Game, v *souls.View) { v.Zones[0].Cards = g.JudgeView().Zones[0].Cards }}},
		{"a view hints at the deck", conformance.NoLeak, fault{view: func(g souls.Game, v *souls.View) { v.Phase = souls.Phase(secret(g)) }}},
		{"a prompt hints at the deck", conformance.NoLeak, fault{prompt: func(g souls.Game, p *souls.Prompt) { p.Text = secret(g) }}},
		{"a label hints at the deck", conformance.NoLeak, fault{describe: func(g souls.Game, _ souls.Action) souls.Choice { return souls.Choice{Label: secret(g)} }}},
		{"a refusal hints at the deck", conformance.NoLeak, fault{check: func(g souls.Game, a souls.Action) error {
			if refusal, ok := errors.AsType[*souls.RuleError](g.Check(a)); ok {
				return &souls.RuleError{Rule: refusal.Rule, Reason: secret(g)}
			}
			return nil
		}}},
		{"all hear what is drawn", conformance.NoLeak, fault{event: onKind(souls.Moved, func(e *souls.Event) { e.Secret.Card = false })}},
		{"all hear the slot in a hand", conformance.NoLeak, fault{event: onKind(souls.Moved, func(e *souls.Event) { e.Secret.FromSlot = false })}},
		{"a window opens only for a seat that can block", conformance.NoLeak, fault{apply: skippingIdleWindows}},
		{"resampling changes the seat's own hand", conformance.FairResample, fault{resample: func(g *faultyGame, _ souls.Seat, src *rng.Source) { g.Game.Resample(0, src) }}},
		{"resampling keeps the true cards", conformance.FairResample, fault{resample: keeping("seats")}},
		{"resampling keeps the dice to come", conformance.FairResample, fault{resample: keeping("generator")}},
		{"resampling keeps forced dice", conformance.FairResample, fault{resample: keeping("dice")}},
		{"a view has the generator's state", conformance.SecretSeed, fault{view: func(g souls.Game, v *souls.View) {
			v.Phase = souls.Phase(bytes.Trim(field(g, "generator"), `"`))
		}}},
		{"an event has the wrong value", conformance.EventsReplay, fault{event: onKind(souls.Changed, func(e *souls.Event) { e.Value++ })}},
		{"a move is not logged", conformance.EventsReplay, fault{event: onKind(souls.Moved, func(e *souls.Event) { e.Kind = "missed" })}},
		{"a roll can be undone", conformance.EventsReplay, fault{event: onKind(souls.Rolled, func(e *souls.Event) { e.BarsUndo = false })}},
		{"an event cites no rule", conformance.RulesCited, fault{event: onKind(souls.Rolled, func(e *souls.Event) { e.Rule = "" })}},
		{"a refusal cites an unlisted rule", conformance.RulesCited, fault{check: refusing("whim", isIllegal)}},
		{"an event has no words", conformance.Explained, fault{narrate: func(souls.Event) string { return "" }}},
		{"an action has no label", conformance.Explained, fault{describe: func(souls.Game, souls.Action) souls.Choice { return souls.Choice{} }}},
		{"Why allows every card", conformance.Explained, fault{why: func(souls.Game, souls.Seat, souls.Place) error { return nil }}},
	}
}

// skippingIdleWindows passes for a seat that has no other choice, and so gives its hand away.
func skippingIdleWindows(g souls.Game, a souls.Action, log *[]souls.Event) error {
	err := g.Apply(a, log)
	if legal := g.Legal(nil); err == nil && len(legal) == 1 && legal[0].Verb == souls.Pass {
		return g.Apply(legal[0], log)
	}
	return err
}

func TestEachFaultIsCaught(t *testing.T) {
	caught := map[conformance.Guarantee]bool{conformance.Numbered: true} // by TestEachFaultOfNumbersIsCaught
	for _, c := range slices.Concat(faultsOfPlay(), faultsOfTelling()) {
		caught[c.want] = true
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			err := conformance.Check(wispsWith(c.fault), conformance.Games(2), conformance.Prompts(4), conformance.Decisions(200))
			if !slices.ContainsFunc(conformance.Failures(err), func(f *conformance.Failure) bool { return f.Guarantee == c.want }) {
				t.Errorf("want a failure of %s, got: %v", c.want, err)
			}
		})
	}
	for _, g := range conformance.Guarantees() {
		if !caught[g] {
			t.Errorf("no faulty ruleset breaks %s", g)
		}
	}
}
