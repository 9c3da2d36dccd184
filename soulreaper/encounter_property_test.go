package soulreaper_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
	sr "github.com/soulrules/souls/soulreaper"
)

// passive draws an ability, and makes of it a relic or a monster's power. One that cannot be gets a plain effect.
func passive(t *rapid.T, id souls.CardID, kind sr.Type) sr.Card {
	c := ability(t, id)
	c.Type, c.Cost, c.Limit, c.Reaction = kind, 0, 0, false
	if oneOf(t, "faceless", false, true) {
		c.Face = 0
	}
	c.Except = slices.DeleteFunc(c.Except, func(e sr.Exception) bool { return e == sr.ExceptAnswersReactions })
	if kind == sr.TypeMonster {
		c.Souls, c.Attack = between(t, "souls", 1, 9), between(t, "attack", 0, 3)
	}
	if _, err := sr.NewArena(arenaConfig(c)); err != nil {
		c.When, c.If, c.Except, c.Effects = "", nil, nil, []sr.Effect{{Do: sr.DoHeal, N: 1}}
	}
	return c
}

func arenaConfig(cards ...sr.Card) sr.ArenaConfig {
	return sr.ArenaConfig{Cards: cards, House: everyHouseRule, Funcs: map[string]sr.Func{"gamble": gamble}}
}

func generatedArena(t *rapid.T) (*sr.Arena, sr.Hero, sr.Foes) {
	hero := sr.Hero{Souls: between(t, "souls", 10, 60), Fork: between(t, "fork", 0, 4)}
	foes := sr.Foes{HeroFirst: oneOf(t, "first", false, true), NoRetreat: oneOf(t, "cornered", true, false), RoundLimit: oneOf(t, "rounds", 20, 2)}
	var cards []sr.Card
	for i := range 3 {
		id := func(kind string) souls.CardID { return souls.CardID(fmt.Sprint(kind, i)) }
		monster := passive(t, id("monster"), sr.TypeMonster)
		monster.Loot = []souls.CardID{id("ability"), id("relic")}
		cards = append(cards, monster, ability(t, id("ability")), passive(t, id("relic"), sr.TypeRelic))
		if i > 0 {
			hero.Abilities, hero.Relics = append(hero.Abilities, id("ability")), append(hero.Relics, id("relic"))
		}
	}
	foes.Monsters = rapid.SliceOfN(rapid.SampledFrom(ids("monster0 monster1 monster2")), 1, 4).Draw(t, "monsters")
	return sure(sr.NewArena(arenaConfig(cards...))), hero, foes
}

func TestGeneratedEncountersKeepTheGuarantees(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		arena, hero, foes := generatedArena(t)
		rules, seed := sure(arena.Encounter(hero, foes, rng.SeedOf(1), nil)).Ruleset(), conformance.Seed(rapid.Uint64().Draw(t, "seed"))
		enginetest.Check(t, rules, seed, conformance.AllowDraws(), conformance.Games(5), conformance.InvariantsOnly())
		enginetest.Check(t, rules, seed, conformance.AllowDraws(), conformance.Games(1), conformance.Prompts(3))
	})
}

func TestAnEncounterSavedAtEveryPromptPlaysTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		arena, hero, foes := generatedArena(t)
		seed := rng.SeedOf(rapid.Uint64().Draw(t, "seed"))
		var straight, resumed []souls.Event
		fight := sure(arena.Encounter(hero, foes, seed, &straight))
		saved := sure(arena.Encounter(hero, foes, seed, &resumed))
		for _, a := range enginetest.PlayOut(t, fight, rng.New(seed), &straight) {
			if err := saved.Apply(a, &resumed); err != nil {
				t.Fatal(err)
			}
			if err := json.Unmarshal(sure(json.Marshal(saved)), saved); err != nil {
				t.Fatal(err)
			}
		}
		if !slices.Equal(straight, resumed) || !slices.Equal(fight.Loot(), saved.Loot()) {
			t.Fatal("the saved fight went another way")
		}
		for _, e := range straight {
			if line := fight.Narrate(e); e.Seat > 1 || strings.Contains(strings.ToLower(line), "seat") {
				t.Fatalf("%v is told as %q", e, line)
			}
		}
		if fight.Ending() != sr.Lost {
			sure(arena.Encounter(fight.Hero(), foes, seed, nil))
		}
	})
}
