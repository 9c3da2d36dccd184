package souls_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

// tablesOfEverySize has each ruleset both as standard and with other room to fill.
func tablesOfEverySize(t *testing.T) map[string]souls.Ruleset {
	return map[string]souls.Ruleset{
		"soulreaper":        soulreaper.Standard(),
		"soulreaper for 7":  enginetest.With(t, soulreaper.Standard(), souls.Setup{Seats: 7}),
		"battle":            battleofsouls.Standard(),
		"battle for 4":      enginetest.With(t, battleofsouls.Standard(), souls.Setup{Seats: 4}),
		"codex":             codex.Standard(),
		"codex, wide":       enginetest.With(t, codex.Standard(), souls.Setup{Options: []byte(`{"soul-slots": [0, 0, 1, 1, 2, 2, 3, 3]}`)}),
		"combat":            combat.Standard(),
		"combat tournament": enginetest.With(t, combat.Standard(), souls.Setup{Options: []byte(`{"tournament": true}`)}),
	}
}

func TestNewIntoAnyGameIsNew(t *testing.T) {
	all := tablesOfEverySize(t)
	for name, rules := range all {
		opening := positionOf(t, rules.New(rng.SeedOf(1), nil))
		var want, got []souls.Event
		enginetest.PlayOut(t, rules.New(rng.SeedOf(1), &want), rng.New(rng.SeedOf(2)), &want)

		for oldName, oldRules := range all {
			for i, old := range stagesOf(t, oldRules) {
				got = got[:0]
				game := rules.(souls.RecyclingRuleset).NewInto(old, rng.SeedOf(1), &got)
				sameOpening := bytes.Equal(opening, positionOf(t, game))
				enginetest.PlayOut(t, game, rng.New(rng.SeedOf(2)), &got)
				if !sameOpening || !slices.Equal(want, got) {
					t.Fatalf("%s plays differently in the memory of %s at stage %d", name, oldName, i)
				}
			}
		}
	}
}

// stagesOf returns nil, and then one random game as it stands at times from its start to its end.
func stagesOf(t *testing.T, rules souls.Ruleset) []souls.Game {
	const spread = 20
	game, stages := rules.New(rng.SeedOf(3), nil), []souls.Game{nil}
	actions := enginetest.PlayOut(t, game.Clone(nil), rng.New(rng.SeedOf(3)), nil)
	for run := range slices.Chunk(actions, 1+len(actions)/spread) {
		stages = append(stages, game.Clone(nil))
		for _, a := range run {
			must(t, game.Apply(a, nil))
		}
	}
	return append(stages, game)
}

func positionOf(t *testing.T, game souls.Game) []byte {
	t.Helper()
	position, err := game.MarshalJSON()
	must(t, err)
	return position
}
