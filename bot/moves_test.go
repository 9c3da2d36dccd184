package bot_test

import (
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/rng"
)

// wrapped is a ruleset whose games are wrapped in a user's own type.
type wrapped struct {
	souls.Ruleset
	wrap func(souls.Game) souls.Game
}

func (w wrapped) New(seed rng.Seed, log *[]souls.Event) souls.Game {
	return w.wrap(w.Ruleset.New(seed, log))
}

// unnumbered hides a game's numbers, and so is played by Action values with a log. It is judged by its Estimate.
type unnumbered struct{ souls.EstimatingGame }

// observedOnly hides them too, and can be judged by a model.
type observedOnly struct{ souls.ObservingGame }

func (g observedOnly) Clone(souls.Game) souls.Game {
	return observedOnly{g.ObservingGame.Clone(nil).(souls.ObservingGame)}
}

func withoutNumbers(g souls.Game) souls.Game { return unnumbered{g.(souls.EstimatingGame)} }

func (g unnumbered) Clone(into souls.Game) souls.Game {
	old, _ := into.(unnumbered)
	return withoutNumbers(g.EstimatingGame.Clone(old.EstimatingGame))
}

func TestNumbersAndCountingChangeNoReport(t *testing.T) {
	eachRuleset(t, func(t *testing.T, rules souls.Ruleset) {
		hide := func(g souls.Game) souls.Game { return observedOnly{g.(souls.ObservingGame)} }
		model, err := bot.Training{Rules: rules, Games: 2}.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		search := bot.Search{Iterations: 40, Evaluator: model}
		for _, batch := range []bot.Batch{
			{Games: 200},
			{Games: 2, Players: []bot.Player{search, bot.Random{}}, Alternate: true},
		} {
			var reports [2]*bot.Report
			for i, rules := range []souls.Ruleset{wrapped{rules, hide}, rules} {
				var err error
				batch.Rules = rules
				if reports[i], err = batch.Run(t.Context()); err != nil {
					t.Fatal(err)
				}
			}
			if diff := cmp.Diff(reports[0], reports[1]); diff != "" {
				t.Errorf("(-by actions and events, +by numbers):\n%s", diff)
			}
		}
	})
}

// firstOnly has the numbered methods of the game that it embeds, and knows nothing of them.
type firstOnly struct {
	*combat.Game
	applied, others *atomic.Int64
}

func (g firstOnly) Legal(dst []souls.Action) []souls.Action {
	all := g.Game.Legal(dst)
	return all[:min(len(all), len(dst)+2)]
}

func (g firstOnly) Apply(a souls.Action, log *[]souls.Event) error {
	g.applied.Add(1)
	if legal := g.Legal(nil); a != legal[0] && a != legal[len(legal)-1] {
		g.others.Add(1)
	}
	return g.Game.Apply(a, log)
}

func (g firstOnly) Clone(souls.Game) souls.Game {
	g.Game = g.Game.Clone(nil).(*combat.Game)
	return g
}

func TestBotsKeepToAWrappersLegalAndApply(t *testing.T) {
	var applied, others atomic.Int64
	wrap := func(g souls.Game) souls.Game { return firstOnly{g.(*combat.Game), &applied, &others} }
	report, err := bot.Batch{Rules: wrapped{combat.Standard(), wrap}, Games: 2}.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if applied.Load() != report.Decisions {
		t.Errorf("the wrapper applied %d of a batch's %d decisions", applied.Load(), report.Decisions)
	}

	// Each line of a search begins with one action, and goes on until the other seat has decided.
	const lines = 100
	applied.Store(0)
	choose(t, bot.Search{Iterations: lines}, wrap(combat.Standard().New(rng.SeedOf(1), nil)), 1)
	if applied.Load() < 2*lines {
		t.Errorf("the wrapper applied only %d actions in %d lines", applied.Load(), lines)
	}
	if others.Load() > 0 {
		t.Errorf("%d actions were not among those that the wrapper lists", others.Load())
	}
}
