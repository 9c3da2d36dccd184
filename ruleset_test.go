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
		var want []souls.Event
		fresh := rules.New(rng.SeedOf(1), &want)
		enginetest.PlayOut(t, fresh, rng.New(rng.SeedOf(2)), &want)

		olds := map[string]souls.Game{"nil": nil}
		for oldName, oldRules := range all {
			olds[oldName] = enginetest.MidGame(t, oldRules)
		}
		for oldName, old := range olds {
			var got []souls.Event
			game := rules.(souls.RecyclingRuleset).NewInto(old, rng.SeedOf(1), &got)
			enginetest.PlayOut(t, game, rng.New(rng.SeedOf(2)), &got)
			if !slices.Equal(want, got) || !bytes.Equal(positionOf(t, fresh), positionOf(t, game)) {
				t.Errorf("%s plays differently in the memory of %s", name, oldName)
			}
		}
	}
}

func positionOf(t *testing.T, game souls.Game) []byte {
	t.Helper()
	position, err := game.MarshalJSON()
	if err != nil {
		t.Fatal(err)
	}
	return position
}
