package combat_test

import (
	"errors"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/rng"
)

func rulesCalling(t *testing.T, fn combat.Func) *combat.Ruleset {
	return rulesWith(t, map[string]combat.Func{"spell": fn}, combat.Card{
		ID: "mage", Type: combat.TypeCharacter, Power: 1000,
		Abilities: []combat.Ability{{Kind: combat.KindActivated, Effects: []combat.Effect{{Do: combat.DoFunc, Func: "spell", N: 2, Text: "cast a spell"}}}},
	})
}

// cast uses a mage whose ability calls fn.
func cast(t *testing.T, fn combat.Func) (*combat.Game, []souls.Event) {
	game := restore(t, rulesCalling(t, fn), `{"seats": [{"stage": ["", "mage"]},
		{"stage": ["hermit-crab", "blank"], "deck": ["one", "peak", "two", "blank", "blank"]}]}`)
	return game, apply(t, game, combat.Activate(1, "mage", 2, 1))
}

func TestAFunctionKeepsTheRules(t *testing.T) {
	game, _ := cast(t, func(h combat.Handle) {
		h.Order(h.Opponent(), combat.DoDamage, h.N()) // cancelled
		h.Order(h.Opponent(), combat.DoClock, 1)
		h.Affect(h.Opponent(), 1, combat.DoReverse, 0) // resisted
		h.Affect(h.Opponent(), 2, combat.DoPower, math.MinInt)
		h.Affect(h.Seat(), h.Slot(), combat.DoSoul, h.Player(h.Opponent()).Deck)
		h.SetCounter("spells", h.Counter("spells")+1)
	})
	p := game.Position().Seats[1]
	if !slices.Equal(p.Clock, []souls.CardID{"two"}) || !slices.Equal(p.WaitingRoom, []souls.CardID{"one", "peak", "blank"}) || len(p.Reversed) > 0 {
		t.Errorf("seat 2 is left with %+v", p)
	}
	apply(t, game, combat.Swap(1, "mage", 2, 4))
	if mage := game.View(2).Cards(1, combat.ZoneStage)[0]; mage.Stats[combat.StatSoul] != 6 || mage.Counters["spells"] != 1 {
		t.Errorf("the mage is %+v", mage)
	}
}

func TestAFunctionRollsTheGamesDice(t *testing.T) {
	rules := rulesCalling(t, func(h combat.Handle) { h.Affect(h.Seat(), h.Slot(), combat.DoPower, 100*h.Roll()) })
	game := restore(t, rules, `{"dice": [4], "seats": [{"stage": ["mage"]}]}`)
	events := apply(t, game, combat.Activate(1, "mage", 1, 1))
	rolled := slices.ContainsFunc(events, func(e souls.Event) bool { return e.Kind == souls.Rolled && e.N == 4 && e.BarsUndo })
	if mage, _ := game.Character(1, 1); mage.Power != 1400 || !rolled {
		t.Errorf("the mage has %d power after %v; want 1400, after a roll of 4", mage.Power, events)
	}
}

func TestASenselessCallDoesNothing(t *testing.T) {
	_, events := cast(t, func(h combat.Handle) {
		h.Order(3, combat.DoDraw, 1)
		h.Order(1, combat.DoDraw, -1)
		h.Order(1, combat.DoPower, 1)
		h.Order(1, "dance", 1)
		h.Affect(1, 1, combat.DoRest, 0)
		h.Affect(0, 99, combat.DoRest, 0)
		h.Affect(1, 2, combat.DoDraw, 1)
		h.Affect(1, 2, "dance", 1)
		h.SetCounter("\x1b", 1)
	})
	if len(events) != 1 || events[0].Kind != combat.Used {
		t.Errorf("the events are %v", events)
	}
}

func TestALongFunctionRunsWhole(t *testing.T) {
	game, events := cast(t, func(h combat.Handle) {
		for range 5000 {
			h.Affect(1, 2, combat.DoPower, 1)
		}
	})
	if mage, _ := game.Character(1, 2); mage.Power != 1000+5000 || events[len(events)-1].Kind == souls.CutOff {
		t.Errorf("the mage is %+v, and the last event is %v", mage, events[len(events)-1])
	}
}

func TestASaveNeedsItsFunctions(t *testing.T) {
	rules, path := rulesCalling(t, func(combat.Handle) {}), filepath.Join(t.TempDir(), "save.json")
	match, err := souls.NewMatchAt(rules, []byte(`{"seats": [{"stage": ["mage"]}]}`), rng.SeedOf(1))
	if err == nil {
		err = match.SaveFile(path)
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, err := souls.LoadFile(path, rules); err != nil {
		t.Error(err)
	}
	_, err = souls.LoadFile(path, combat.Standard())
	if _, ok := errors.AsType[*souls.InputError](err); !ok || !strings.Contains(err.Error(), `"spell"`) {
		t.Errorf("loading without the function gives %v", err)
	}
}

func TestAFunctionThatLoopsUntilItWorksIsStopped(t *testing.T) {
	_, events := cast(t, func(h combat.Handle) {
		for h.Player(h.Seat()).Hand < 99 {
			h.Order(h.Seat(), combat.DoDraw, 0)
		}
	})
	if !slices.Contains(events, souls.Event{Kind: souls.CutOff, Rule: souls.RuleStepBudget, Seat: 1}) {
		t.Error("no event says that it was cut off")
	}
}
