package battleofsouls_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
	bos "github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

type object = enginetest.Object

func merged(o, more object) object {
	maps.Copy(o, more)
	return o
}

func vocabulary(src *rng.Source) *enginetest.Vocabulary {
	v := &enginetest.Vocabulary{
		Source: src, Token: "token", Tribe: "Beast",
		Piles:      []object{{"zone": "hand"}, {"zone": "hand", "side": "opposing"}, {"zone": "discard"}, {"zone": "discard", "side": "opposing"}, {"zone": "support"}},
		Stats:      []string{"atk", "def"},
		SeatStats:  []string{"cost", "damage-taken"},
		Keywords:   []string{"guard", "cannot-attack", "direct", "indestructible", "untargetable", "frozen", "silenced"},
		CardEvents: []string{"deployed", "attacks", "attacked", "hits", "kills", "destroyed", "played"},
		SeatEvents: []string{"ready", "end", "damaged", "draws"}, Replaceable: []string{"destroyed", "damaged"},
		Facts: []string{"behind", "lost-fighter", "attacked"}, Into: []string{"hand", "top", "bottom", "deck", "discard", "removed"},
	}
	v.Filter = func() object {
		return enginetest.OneOf(src, object{}, object{"side": "own"}, object{"side": "opposing"}, object{"resting": false})
	}
	v.Loose = func() object {
		return enginetest.OneOf(src, object{"type": "fighter"}, object{"type": "tactic"}, object{"tribe": "Beast"}, object{"rank": "warrior"})
	}
	v.Verb = func() object {
		cards := object{"of": v.Narrow(), "pick": 1}
		return enginetest.OneOf(src,
			object{"do": "damage", "n": 300, "per": v.Amount()}, object{"do": "draw", "n": 1}, object{"do": "pay", "n": 500},
			object{"do": "fetch", "of": merged(object{"zone": "deck"}, v.Loose())}, object{"do": "func", "func": "haggle", "text": "haggle"},
			merged(object{"do": "boost", "atk": 500, "per": v.Amount(), "until": enginetest.OneOf(src, "turn", "always")}, cards),
			merged(object{"do": enginetest.OneOf(src, "destroy", "return", "rest", "attack-again")}, cards))
	}
	return v
}

// haggle asks an opponent for a choice, and its own seat for a card in its hand.
func haggle(h bos.Handle) {
	var held []souls.Place
	for _, card := range h.View().Cards(h.Seat(), bos.ZoneHand) {
		held = append(held, card.Place)
	}
	price, _ := h.Choose(h.Opponents()[0], "What is it worth?", "Nothing", "100 SP")
	if card, picked := h.Pick(h.Seat(), "Which card do you sell?", held...); picked {
		h.Discard(card)
		h.Damage(h.Opponents()[0], 100*price)
	}
}

func richCard(v *enginetest.Vocabulary, c object) object {
	src := v.Source
	used := func() object {
		aimed := object{"target": v.Narrow(), "second-target": v.Filter(), "cost": object{"discard": 1}, "effects": []object{
			{"do": enginetest.OneOf(src, "control", "destroy", "copy")}, v.Verb(), {"do": "boost", "def": 1, "to": "second-target", "per": object{"stat": "atk", "of": "target"}},
		}}
		return enginetest.OneOf(src, aimed, object{"effects": v.Effects(2)}, object{"effects": v.Effects(1)}, object{"effects": v.Effects(1), "while": v.Test(), "cost": object{"sp": 200}})
	}
	if c["type"] == "fighter" {
		merged(c, object{"rank": "warrior", "atk": 500 * rng.Below(src, 6), "def": 500 * rng.Below(src, 6)})
	} else if c["continuous"] == nil {
		c["play"] = used()
	}
	if c["type"] == "tactic" || c["type"] == "equipment" && c["continuous"] == nil {
		return c
	}
	c["statics"] = enginetest.OneOf(src, nil, []object{v.Static()})
	c["abilities"] = []object{enginetest.OneOf(src, used(), merged(v.Watch(), object{"effects": v.Effects(1)}))}
	return c
}

// rich draws a ruleset whose cards use the whole of the shared vocabulary.
func rich(t *rapid.T) souls.Ruleset {
	v := vocabulary(rng.New(rng.SeedOf(rapid.Uint64().Draw(t, "cards"))))
	cards, deck := []object{richCard(v, object{"id": "token", "type": "fighter", "token": true})}, object{}
	for i, c := range []object{
		{"type": "fighter", "tribes": []string{"Beast"}}, {"type": "fighter"}, {"type": "fighter"}, {"type": "fighter"}, {"type": "equipment"},
		{"type": "equipment"}, {"type": "equipment"}, {"type": "equipment", "continuous": true}, {"type": "tactic"}, {"type": "battlefield"},
	} {
		c["id"], deck[fmt.Sprint("card-", i)] = fmt.Sprint("card-", i), 4
		cards = append(cards, richCard(v, c))
	}
	data, err := json.Marshal(object{"cards": cards, "decks": []object{{"name": "rich", "cards": deck}}})
	must(t, err)
	config := bos.Config{Seats: oneOf(t, "seats", 2, 2, 3), Options: bos.StandardConfig().Options, Funcs: map[string]bos.Func{"haggle": haggle}}
	must(t, json.Unmarshal(data, &config))
	rules, err := bos.New(config)
	if err != nil {
		t.Fatalf("%v, in %s", err, data)
	}
	return rules
}

func TestTheWholeVocabularyConforms(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules, seed := rich(t), conformance.Seed(rapid.Uint64().Draw(t, "seed"))
		enginetest.Check(t, rules, seed, conformance.Games(1), conformance.InvariantsOnly())
		if between(t, "thorough", 0, 9) == 5 {
			enginetest.Check(t, rules, seed, conformance.Games(1), conformance.Prompts(12))
		}
	})
}

func TestTheWholeVocabularyGoesByTurnOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { enginetest.SeatsSwap(t, rich(t), rng.SeedOf(rapid.Uint64().Draw(t, "seed"))) })
}

func TestCookbook(t *testing.T) { enginetest.Cookbook(t, "battleofsouls") }
