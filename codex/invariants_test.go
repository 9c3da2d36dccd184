package codex

import (
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// stepWithAUse plays at random until a Soul on a soul slot uses an effect, and stays there.
func stepWithAUse(t *testing.T, rules souls.Ruleset) (step souls.Transition, used souls.Event) {
	t.Helper()
	src := rng.New(rng.SeedOf(1))
	for seed := range uint64(100) {
		game := rules.New(rng.SeedOf(seed), nil)
		for legal := game.Legal(nil); len(legal) > 0; legal = game.Legal(nil) {
			step = souls.Transition{Before: game.Clone(nil), After: game, Action: legal[rng.Below(src, len(legal))]}
			if err := game.Apply(step.Action, &step.Events); err != nil {
				t.Fatal(err)
			}
			for _, e := range step.Events {
				if _, stays := game.(*Game).Piece(e.From); stays && e.Kind == Used && e.From.Zone == ZoneSouls {
					return step, e
				}
			}
		}
	}
	t.Fatal("no Soul used an effect")
	return step, used
}

func TestInvariantsPassWithoutAllocating(t *testing.T) {
	rules := Standard().(*Ruleset)
	step, _ := stepWithAUse(t, rules)
	for _, invariant := range rules.Invariants() {
		var err error
		if allocs := testing.AllocsPerRun(5, func() { err = invariant.Check(step) }); allocs != 0 || err != nil {
			t.Errorf("%s: %v allocations, error %v", invariant.Name, allocs, err)
		}
	}
}

func TestInvariantsCatchABrokenEngine(t *testing.T) {
	rules := Standard().(*Ruleset)
	sound, used := stepWithAUse(t, rules)
	p := rules.postAt(used.From)
	logged := func(n int, e souls.Event) func(*Game, *souls.Transition) {
		return func(_ *Game, step *souls.Transition) {
			for range n {
				step.Events = append(step.Events, e)
			}
		}
	}
	breaks := map[souls.RuleID]func(*Game, *souls.Transition){
		RuleValues:   func(g *Game, _ *souls.Transition) { g.units[p].armament = g.units[p].card },
		RuleField:    func(g *Game, _ *souls.Transition) { g.having[light] ^= p.set() },
		RuleHP:       func(g *Game, _ *souls.Transition) { g.units[p].damage = -1 },
		RuleCapture:  func(g *Game, _ *souls.Transition) { g.units[p].damage = int32(g.values(p).HP) },
		RuleBothFall: func(g *Game, _ *souls.Transition) { g.table.End(0, RuleBothFall) },
		RuleNegative: logged(1, souls.Event{Rule: RuleBattleDamage, N: -1}),
		RuleAltar:    logged(1, souls.Event{Kind: souls.Moved, From: Altar(1)}),
		RuleLimits:   logged(rules.config.Options.UseLimit, used),
		RuleSlotRank: func(g *Game, _ *souls.Transition) {
			lowered := *rules
			lowered.ranks[p] = g.card(g.units[p].card).rank - 1
			g.rules = &lowered
		},
	}
	for _, invariant := range rules.Invariants() {
		step := sound
		step.After = sound.After.Clone(nil)
		breaks[invariant.Rule](step.After.(*Game), &step)
		if invariant.Check(step) == nil {
			t.Errorf("%q passed a step that breaks it", invariant.Name)
		}
	}
}
