package soulreaper_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
	sr "github.com/soulrules/souls/soulreaper"
)

func oneOf[T any](t *rapid.T, label string, values ...T) T {
	return rapid.SampledFrom(values).Draw(t, label)
}

func between(t *rapid.T, label string, lo, hi int) int { return rapid.IntRange(lo, hi).Draw(t, label) }

func instantEffect(t *rapid.T) sr.Effect {
	e := sr.Effect{
		Do: oneOf(t, "do", sr.DoDamage, sr.DoRider, sr.DoHeal, sr.DoMaxSouls, sr.DoFork, sr.DoDispel, sr.DoFunc),
		To: oneOf(t, "to", "", sr.ToSelf, sr.ToFoe, sr.ToAttacker, sr.ToDefender, sr.ToOthers, sr.ToAll),
		N:  between(t, "n", 1, 5),
	}
	switch e.Do {
	case sr.DoDamage:
		e.Times = oneOf(t, "times", 0, 0, 2, 1200)
	case sr.DoRider:
		e.N *= oneOf(t, "sign", 1, -1)
	case sr.DoDispel:
		e.N = 0
	case sr.DoFunc:
		e.To, e.Func, e.Text = "", "gamble", "gamble"
	}
	return e
}

func gamble(h sr.Handle) {
	h.SetCounter("stake", h.Counter("stake")+1)
	h.Heal(sr.ToSelf, h.Roll())
	h.Damage(sr.ToFoe, h.N())
}

func ability(t *rapid.T, id souls.CardID) sr.Card {
	c := sr.Card{
		ID: id, Type: sr.TypeAbility, Cost: between(t, "cost", 1, 3), Face: between(t, "face", 0, 4),
		When:    oneOf(t, "when", "", "", sr.WhenHit, sr.WhenDeath, sr.WhenFight, sr.WhenAttack, sr.WhenAbility),
		If:      oneOf(t, "if", nil, nil, nil, []sr.Condition{sr.IfWounded}, []sr.Condition{sr.IfFighting}),
		Limit:   between(t, "limit", 0, 1),
		Effects: rapid.SliceOfN(rapid.Custom(instantEffect), 0, 2).Draw(t, "effects"),
	}
	c.Guaranteed = c.Face == 0
	c.Reaction = c.When != "" && (c.When != sr.WhenHit && c.When != sr.WhenDeath || oneOf(t, "reaction", false, true))
	if c.Reaction && c.When != sr.WhenHit && between(t, "bystander", 0, 3) == 3 {
		c.If = []sr.Condition{sr.IfBystander}
	}
	except := func(applies bool, e sr.Exception) {
		if applies && between(t, string(e), 0, 3) == 3 {
			c.Except = append(c.Except, e)
		}
	}
	if len(c.Effects) == 0 || oneOf(t, "persistent", false, true) {
		c.Effects = append(c.Effects, sr.Effect{
			Do: oneOf(t, "do", sr.DoShield, sr.DoPrevention, sr.DoImage, sr.DoBuff, sr.DoAura, sr.DoMark),
			N:  between(t, "n", 1, 3), Rounds: between(t, "rounds", 0, 3),
		})
		except(true, oneOf(t, "renews", sr.ExceptRefreshes, sr.ExceptStacks))
		except(true, sr.ExceptOutlastsFight)
	}
	except(c.Reaction, sr.ExceptAnswersReactions)
	except(c.When == sr.WhenHit, sr.ExceptBeforeAttack)
	return c
}

// generated draws a ruleset with weak monsters and much loot, so that abilities meet.
func generated(t *rapid.T) *sr.Ruleset {
	config := sr.StandardConfig()
	config.Seats = between(t, "seats", 2, souls.MaxSeats)
	config.Funcs = map[string]sr.Func{"gamble": gamble}
	config.Options.StartingSouls = between(t, "souls", 5, 40)
	config.Options.FirstSeat = between(t, "first", 1, config.Seats)
	config.Options.TurnLimit = oneOf(t, "turns", 30, 3)
	config.Options.RoundLimit = oneOf(t, "rounds", 100, 2)
	config.Options.RewardRemaining = oneOf(t, "remaining", false, true)

	config.Cards = []sr.Card{{ID: "tine", Type: sr.TypeUpgrade, Cost: 2, Effects: []sr.Effect{{Do: sr.DoFork, N: 1}}}}
	loot := []souls.CardID{"tine"}
	for i := range 8 {
		loot = append(loot, souls.CardID(fmt.Sprint("ability-", i)))
		config.Cards = append(config.Cards, ability(t, loot[i+1]))
	}
	config.Decks = []souls.Deck{{Name: "one", Cards: map[souls.CardID]int{}}, {Name: "two", Cards: map[souls.CardID]int{}}}
	for i := range 18 {
		id := souls.CardID(fmt.Sprint("monster-", i))
		config.Cards = append(config.Cards, sr.Card{
			ID: id, Type: sr.TypeMonster, Souls: between(t, "souls", 1, 5), Attack: between(t, "attack", 0, 3),
			Loot: []souls.CardID{loot[i%len(loot)], oneOf(t, "loot", loot...)},
		})
		for _, deck := range config.Decks {
			deck.Cards[id] = between(t, "copies", 2, 3)
		}
	}
	rules, err := sr.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestGeneratedCardsKeepTheInvariants(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, seed := generated(t), conformance.Seed(rapid.Uint64().Draw(t, "seed"))
		enginetest.Check(t, rules, seed, conformance.Games(3), conformance.InvariantsOnly())
		if between(t, "thorough", 0, 9) == 5 {
			enginetest.Check(t, rules, seed, conformance.Games(1), conformance.Prompts(5))
		}
	})
}

// This reads the log alone, so it does not rest on the engine's own bookkeeping.
func TestTheLogShowsOneReactionRollABattle(t *testing.T) {
	rolls := 0
	rapid.Check(t, func(t *rapid.T) {
		seed := rng.SeedOf(rapid.Uint64().Draw(t, "seed"))
		var log []souls.Event
		enginetest.PlayOut(t, generated(t).New(seed, nil), rng.New(seed), &log)
		reacted := map[souls.Seat]bool{}
		for _, e := range log {
			switch {
			case e.Kind == sr.FightBegan:
				clear(reacted)
			case e.Kind == souls.Rolled && e.Rule == sr.RuleReaction, e.Rule == sr.RuleGuaranteedReaction:
				if reacted[e.Seat] {
					t.Fatalf("%v reacted twice in one battle", e.Seat)
				}
				reacted[e.Seat] = true
				rolls++
			}
		}
	})
	if rolls == 0 {
		t.Error("no generated game had a reaction")
	}
}

func TestSwappingTheSeatsSwapsTheResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		enginetest.SeatsSwap(t, generated(t), rng.SeedOf(rapid.Uint64().Draw(t, "seed")))
	})
}
