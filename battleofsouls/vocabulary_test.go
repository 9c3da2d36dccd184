package battleofsouls_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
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
		Piles:       []object{{"zone": "hand"}, {"zone": "hand", "side": "opposing"}, {"zone": "discard"}, {"zone": "discard", "side": "opposing"}, {"zone": "discard", "side": "any"}, {"zone": "support"}},
		Stats:       []string{"atk", "def"},
		SeatStats:   []string{"cost", "damage-taken"},
		Keywords:    []string{"guard", "cannot-attack", "direct", "indestructible", "untargetable", "frozen", "vigilant", "cannot-be-attacked", "silenced"},
		CardEvents:  []string{"deployed", "attacks", "attacked", "hits", "kills", "destroyed", "played", "battles", "leaves", "targeted", "rests", "discarded"},
		SeatEvents:  []string{"ready", "end", "damaged", "draws", "draw", "main-1", "battle", "main-2"},
		Replaceable: []string{"destroyed", "damaged"},
		Facts:       []string{"behind", "lost-fighter", "attacked"}, Into: []string{"hand", "top", "bottom", "deck", "discard", "removed", "field"},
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
			object{"do": "counter", "counter": "charge", "n": enginetest.OneOf(src, 2, -1), "to": enginetest.OneOf(src, "this", "you", "active")},
			merged(object{"do": "counter", "counter": "charge"}, cards), merged(object{"do": "swap"}, cards),
			merged(object{"do": "set", "stats": object{"atk": 300}, "per": object{"stat": enginetest.OneOf(src, "charge", "hand"), "of": "you"}, "until": "always"}, cards),
			object{"do": "grant", "to": "all", "keywords": []string{enginetest.OneOf(src, "cannot-deploy", "cannot-flip", "no-hand-limit")}, "until": "next-turn"},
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
		flung := object{"cost": object{"tribute": object{}}, "effects": []object{{"do": "damage", "per": object{"stat": "atk", "of": "tributed"}, "if": object{"is": "in-play"}}, v.Verb()}}
		answer := object{"if": []string{"opponent-activated"}, "while": object{"of": "answered", "fits": v.Loose()}, "effects": []object{v.Verb(), {"do": "move", "to": "answered", "into": "hand"}}}
		return enginetest.OneOf(src, aimed, enginetest.OneOf(src, flung, answer), object{"effects": v.Effects(2)}, object{"effects": v.Effects(1)}, object{"effects": v.Effects(1), "while": v.Test(), "cost": object{"sp": 200}})
	}
	switch {
	case c["type"] == "fighter":
		merged(c, object{"rank": "warrior", "atk": 500 * rng.Below(src, 6), "def": 500 * rng.Below(src, 6)})
	case c["continuous"] == nil:
		c["play"] = used()
	default:
		c["play"] = enginetest.OneOf(src, object{}, object{"target": object{"side": "any"}},
			object{"effects": []object{{"do": "revive", "of": object{"side": "any"}}, {"do": "attach", "to": "it"}}},
			object{"effects": []object{{"do": "attach", "of": v.Filter(), "pick": 1}}})
	}
	fromPile := merged(used(), object{"zone": enginetest.OneOf(src, "hand", "discard"), "response": rng.Below(src, 3) == 0})
	if c["type"] != "fighter" && c["type"] != "battlefield" && c["continuous"] == nil {
		c["abilities"] = enginetest.OneOf(src, nil, nil, []object{fromPile})
		return c
	}
	c["statics"] = enginetest.OneOf(src, nil, []object{v.Static()})
	c["abilities"] = []object{enginetest.OneOf(src, used(), merged(v.Watch(), object{"effects": v.Effects(1)})), enginetest.OneOf(src, fromPile,
		object{"cost": object{"counter": "charge"}, "effects": v.Effects(0)},
		object{"when": "battles", "effects": []object{{"do": enginetest.OneOf(src, "destroy", "return"), "to": "foe", "may": true}}},
		object{"when": "leaves", "effects": append(v.Effects(0), object{"do": "move", "to": "this", "into": "hand", "may": true})},
		object{"when": "attacked", "whose": "any", "effects": []object{{"do": "redirect", "of": v.Filter(), "pick": 1}}},
		object{"when": "attacks", "effects": []object{{"do": "attack-again", "to": "attacker"}}},
	)}
	return c
}

// rich draws a ruleset whose cards use the whole of the shared vocabulary.
func rich(t *rapid.T) souls.Ruleset {
	v := vocabulary(rng.New(rng.SeedOf(rapid.Uint64().Draw(t, "cards"))))
	cards, deck := []object{richCard(v, object{"id": "token", "type": "fighter", "token": true})}, object{}
	cards = append(cards, object{"id": "charger", "type": "tactic", "play": object{"effects": []object{{"do": "counter", "counter": "charge", "of": object{}}}}})
	for i, c := range []object{
		{"type": "fighter", "tribes": []string{"Beast"}}, {"type": "fighter"}, {"type": "fighter"}, {"type": "fighter"}, {"type": "equipment"},
		{"type": "equipment"}, {"type": "equipment"}, {"type": "equipment", "continuous": true}, {"type": "tactic"}, {"type": "tactic", "continuous": true}, {"type": "battlefield"},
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

func TestBadVocabularyIsRefused(t *testing.T) {
	const draw = `{'do':'draw','n':1}`
	nested := strings.Repeat(`{'do':'do','effects':[`, 8) + draw + strings.Repeat(`]}`, 8)
	many := `{'do':'do','effects':[` + strings.Repeat(draw+",", 30) + draw + `]}`
	for effects, want := range map[string]string{
		nested:                                "deeper than the limit of 8",
		strings.Repeat(many+",", 3) + many:    "limit of 100",
		`{'do':'serch'}`:                      `"search"`,
		`{'do':'mill','into':'hand'}`:         `into: "mill" takes none`,
		`{'do':'destroy','to':'it'}`:          "there is none",
		`{'do':'destroy','to':'looked'}`:      `needs a "look"`,
		`{'do':'destroy','to':'that'}`:        "a trigger is about",
		`{'do':'token','card':'katana'}`:      "a token is a fighter",
		`{'do':'choose','options':[]}`:        "from 2 to 8",
		`{'do':'draw','n':1,'if':{}}`:         "tests nothing",
		`{'do':'attach','of':{}}`:             "only continuous",
		`{'do':'counter','counter':'atk'}`:    "has a meaning already",
		`{'do':'draw','per':{'stat':'akt'}}`:  "unknown stat or counter",
		`{'do':'set','of':{},'stats':{}}`:     "or both",
		`{'do':'search','of':{'side':'any'}}`: "only your own deck",
		`{'do':'destroy','to':'tributed'}`:    `no "tribute"`,
		`{'do':'destroy','to':'answered'}`:    "opponent-activated",
		`{'do':'grant','of':{}}`:              "gives nothing",

		`{'do':'each','to':'all','effects':[{'do':'discard','to':'it'},{'do':'draw','n':1,'to':'it'}]}`: `with "as"`,

		`{'do':'destroy','of':{},'random':true}`:                              "pick: is missing",
		`{'do':'destroy','of':{'tribe':'Samuray'}}`:                           `"Samurai"`,
		`{'do':'draw','per':{'count':{'zone':'hand','type':'tactic'}}}`:       "are secret",
		`{'do':'grant','to':'you','keywords':['guard']}`:                      "not for a seat",
		`{'do':'grant','of':{},'abilities':[{'effects':[` + draw + `]}]}`:     "only a triggered ability",
		`{'do':'later','when':'end','instead':true,'effects':[` + draw + `]}`: "cannot be replaced",
	} {
		_, err := bos.Standard().With(souls.Setup{Cards: quoted(`{'cards':[{'id':'bad','type':'tactic','play':{'effects':[` + effects + `]}}]}`)})
		refused(t, effects, err, want)
	}
}

// atPrompt plays one-use Equipment with some effects, and returns the game at its first question.
func atPrompt(t *testing.T, effects ...bos.Effect) (*bos.Ruleset, *bos.Game) {
	config := bos.StandardConfig()
	config.Funcs = map[string]bos.Func{"haggle": haggle}
	config.Cards = append(config.Cards, bos.Card{ID: "trial", Type: bos.TypeEquipment, Play: &bos.Ability{Effects: effects}})
	rules := rulesetOf(t, config)
	own := bos.SeatPosition{Hand: []souls.CardID{"trial", "ronin", "veto"}, Deck: []souls.CardID{"katana", "ballista", "ronin", "veto", "sekigahara"}}
	game, err := rules.Start(bos.Position{Seats: []bos.SeatPosition{own}}, rng.SeedOf(1), nil)
	must(t, err)
	must(t, game.Apply(bos.Play(1, "trial", souls.Place{}), nil))
	return rules, game
}

func TestAFunctionAsksAcrossSaves(t *testing.T) {
	rules, game := atPrompt(t, bos.Effect{Do: bos.DoFunc, Func: "haggle", Text: "haggle"})
	for _, answer := range []souls.Action{bos.Choose(2, 2), bos.Pick(1, "veto", bos.ZoneHand)} {
		var err error
		game, err = rules.Start(game.Position(), rng.SeedOf(1), nil)
		must(t, err)
		must(t, game.Apply(answer, nil))
	}
	if held := game.Position().Seats[0].Hand; !slices.Equal(held, []souls.CardID{"ronin"}) || game.SP(2) != 7900 {
		t.Errorf("seat 1 holds %v and seat 2 has %d SP; want the veto sold for 100", held, game.SP(2))
	}
}

func TestOnlyTheSeatThatLookedKeepsTheCards(t *testing.T) {
	_, game := atPrompt(t, bos.Effect{Do: "look", N: 2}, bos.Effect{Do: "move", To: "looked", Clauses: &bos.Clauses{Pick: 1, Into: "hand"}})
	if own, other := game.View(1).Shown, game.View(2).Shown; len(own) != 2 || len(other) != 0 {
		t.Fatalf("seat 1 is shown %v, and seat 2 %v", own, other)
	}
	kept := map[souls.Seat]int{}
	for seed := range uint64(20) {
		for _, seat := range []souls.Seat{1, 2} {
			dealt := game.Clone(nil).(*bos.Game)
			dealt.Resample(seat, rng.New(rng.SeedOf(seed)))
			if slices.Equal(dealt.Position().Seats[0].Deck[:2], []souls.CardID{"katana", "ballista"}) {
				kept[seat]++
			}
		}
	}
	if kept[1] != 20 || kept[2] > 10 {
		t.Errorf("of 20 deals, the top two cards stay in %d for the seat that looked, and in %d for the other", kept[1], kept[2])
	}
}

func TestTamperedEffectsAreRefusedOrPlayOn(t *testing.T) {
	numbers := regexp.MustCompile(`"(step|done|left|variable|change|script|slot|seat|n|until|ability)":\d+`)
	rapid.Check(t, func(t *rapid.T) {
		rules, src := rich(t), rng.New(rng.SeedOf(rapid.Uint64().Draw(t, "seed")))
		for game := rules.New(src.NextSeed(), nil); game.Prompt().Seat != 0; {
			must(t, game.Apply(enginetest.OneOf(src, game.Legal(nil)...), nil))
			if topic := game.Prompt().Topic; topic != bos.TopicPick && topic != bos.TopicOffer || rng.Below(src, 8) != 0 {
				continue
			}
			position, err := game.MarshalJSON()
			must(t, err)
			field := enginetest.OneOf(src, numbers.FindAllSubmatchIndex(position, -1)...)
			position = slices.Concat(position[:field[3]], fmt.Append(nil, `":`, rng.Below(src, 6)), position[field[1]:])
			if tampered, err := rules.Restore(position, src.NextSeed(), nil); err == nil {
				enginetest.PlayOut(t, tampered, src, new([]souls.Event))
			} else if _, ok := errors.AsType[*souls.InputError](err); !ok {
				t.Fatal(err)
			}
		}
	})
}
