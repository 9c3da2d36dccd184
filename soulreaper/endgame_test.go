package soulreaper_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
	sr "github.com/soulrules/souls/soulreaper"
)

// watchLastLap plays a game from the last lap of turns, in which the Reapers control every
// ability and are close in Souls, to its end.
func watchLastLap(t *rapid.T, see func(*sr.Ruleset, souls.Transition)) {
	seats := between(t, "seats left", 2, 3)
	config := generated(t).Config()
	config.Seats, config.Options.FirstSeat = seats, between(t, "first seat", 1, seats)
	rules, err := sr.New(config)
	if err != nil {
		t.Fatal(err)
	}
	var abilities []souls.CardID
	for _, c := range config.Cards {
		if c.Type == sr.TypeAbility {
			abilities = append(abilities, c.ID)
		}
	}
	p := sr.Position{Lap: config.Options.TurnLimit, Frame: souls.Frame{Active: souls.Seat(between(t, "active", 1, seats))}}
	for range seats {
		p.Seats = append(p.Seats, sr.SeatPosition{
			Souls: new(between(t, "souls", 11, 12)), MaxSouls: 12, Abilities: abilities,
			OpenFace: oneOf(t, "open-face", nil, []souls.CardID{"monster-0"}), Discard: oneOf(t, "defeated", nil, []souls.CardID{"monster-1"}),
		})
	}
	seed := rng.SeedOf(rapid.Uint64().Draw(t, "seed"))
	game, err := rules.Start(p, seed, nil)
	if err != nil {
		t.Fatal(err)
	}
	enginetest.Watch(t, rules, game, rng.New(seed), func(step souls.Transition) { see(rules, step) })
}

func TestHealingPastMaxHPIsLost(t *testing.T) {
	const byAbility, byReward = "an ability heals past Max HP", "a reward passes Max HP"
	cases := enginetest.MustReach(t, byAbility, byReward)
	rapid.Check(t, func(t *rapid.T) {
		watchLastLap(t, func(rules *sr.Ruleset, step souls.Transition) {
			for _, e := range step.Events {
				if e.Kind != souls.Changed || e.Counter != sr.CounterSouls || e.N <= 0 {
					continue
				}
				for _, c := range rules.Config().Cards {
					heals := slices.DeleteFunc(c.Effects, func(printed sr.Effect) bool { return printed.Do != sr.DoHeal })
					cases.Note(byAbility, e.Rule == sr.RuleHealCap && c.ID == e.Cause.Card && len(heals) == 1 && int(e.N) < heals[0].N)
					cases.Note(byReward, e.Rule == sr.RuleReward && c.ID == "monster-0" && int(e.N) < c.Souls)
				}
			}
		})
	})
}

func TestPayingForAnActiveEffectAgainDoesNothing(t *testing.T) {
	const active = "an ability is paid for while its effect is active"
	cases := enginetest.MustReach(t, active)
	rapid.Check(t, func(t *rapid.T) {
		watchLastLap(t, func(_ *sr.Ruleset, step souls.Transition) {
			if slices.ContainsFunc(step.Events, func(e souls.Event) bool { return e.Kind == sr.Failed }) {
				view := step.Before.View(0)
				cases.Note(active, view.At(step.Action.From).Counters[sr.CounterActive] > 0)
			}
		})
	})
}

func TestTheTurnLimitAlwaysHasAWinner(t *testing.T) {
	const bySouls, byMonsters, bySeat = "the most Souls", "a tie on Souls", "a tie on Souls and monsters"
	cases := enginetest.MustReach(t, bySouls, byMonsters, bySeat)
	rapid.Check(t, func(t *rapid.T) {
		watchLastLap(t, func(rules *sr.Ruleset, step souls.Transition) {
			result, _ := step.After.Result()
			if result.Rule != sr.RuleTurnLimit {
				return
			}
			view, first := step.After.View(0), rules.Config().Options.FirstSeat
			standing := func(seat souls.Seat) []int {
				return []int{view.Counter(seat, sr.CounterSouls), view.Count(seat, sr.ZoneDiscard), (int(seat) + len(view.Seats) - first) % len(view.Seats)}
			}
			in := slices.DeleteFunc(slices.Clone(view.Seats), func(s souls.SeatView) bool { return s.Out })
			slices.SortFunc(in, func(a, b souls.SeatView) int { return slices.Compare(standing(b.Seat), standing(a.Seat)) })
			best, next := standing(in[0].Seat), standing(in[1].Seat)
			if result.Winner != in[0].Seat {
				t.Fatalf("%v wins, and %v is ahead with %v", result.Winner, in[0].Seat, best)
			}
			cases.Note(bySouls, best[0] != next[0])
			cases.Note(byMonsters, best[0] == next[0] && best[1] != next[1])
			cases.Note(bySeat, slices.Equal(best[:2], next[:2]))
		})
	})
}
