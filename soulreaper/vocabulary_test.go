package soulreaper_test

import (
	"cmp"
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
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
	sr "github.com/soulrules/souls/soulreaper"
)

type object = enginetest.Object

func merged(o, more object) object {
	maps.Copy(o, more)
	return o
}

func pick[T any](v *enginetest.Vocabulary, values ...T) T {
	return enginetest.OneOf(v.Source, values...)
}

func vocabulary(t *rapid.T) *enginetest.Vocabulary {
	v := &enginetest.Vocabulary{
		Source: rng.New(rng.SeedOf(rapid.Uint64().Draw(t, "cards"))), Token: "token", Tribe: "Beast",
		Piles: []object{{"zone": "discard"}, {"zone": "discard", "side": "opposing"}},
		Stats: []string{"attack"}, SeatStats: []string{"cost", "damage-taken", "attack"},
		Keywords:   []string{"guard", "cannot-heal", "silenced"},
		CardEvents: []string{"destroyed", "activated", "kills"}, SeatEvents: []string{"fight", "round", "round-end", "hit", "hits", "death", "rolls", "misses"},
		Replaceable: []string{"hit", "death"}, Facts: []string{"wounded", "fighting", "attacked"}, Into: []string{"top", "bottom", "deck", "discard"},
	}
	v.Filter = func() object {
		return pick(v, object{}, object{"zone": "open-face"}, object{"zone": "open-face", "side": pick(v, "own", "opposing")})
	}
	v.Loose = func() object {
		return pick(v, object{"type": "monster"}, object{"tribe": "Beast"}, object{"at-most": object{"souls": 3}})
	}
	v.Verb = func() object {
		whom := pick(v, object{}, object{}, object{"to": pick(v, "self", "foe", "defender", "others", "all", "monsters")},
			object{"of": v.Loose(), "pick": 1, "random": pick(v, false, true)}, object{"of": object{"lowest": "souls"}})
		stat := object{"stat": pick(v, "souls", "missing", "attack", "shield", "poison", "die"), "of": pick(v, "self", "foe"), "max": 3}
		return pick(v,
			merged(object{"do": pick(v, "damage", "damage", "drain", "heal", "rider"), "n": 1, "per": pick(v, nil, stat, v.Amount())}, whom),
			merged(object{"do": pick(v, "damage", "drain"), "n": 1, "times": 2}, whom), merged(object{"do": "dispel"}, whom),
			object{"do": "func", "func": "haggle", "text": "haggle"}, object{"do": "damage", "per": object{"stat": "event"}},
			merged(object{"do": pick(v, "poison", "stun", "mark"), "n": 1, "rounds": pick(v, 0, 2)}, whom),
			merged(object{"do": "counter", "counter": "rage", "n": pick(v, 1, 2, -1), "then": []object{{"do": "heal", "per": object{"stat": "rage"}}}}, whom),
			merged(object{"do": "destroy"}, whom), object{"do": pick(v, "damage", "destroy"), "n": pick(v, 0, 2), "of": v.Filter()},
			merged(object{"do": "grant", "stats": object{"attack": 1}, "rounds": 2}, whom),
			object{"do": "later", "when": "rolls", "whose": "any", "effects": []object{merged(object{"do": pick(v, "reroll", "set-die"), "n": pick(v, 0, 1)}, whom)}},
			object{"do": pick(v, "reflect", "shield", "image", "aura"), "per": stat})
	}
	return v
}

// haggle asks for a choice, and for one of the seat's open-face monsters.
func haggle(h sr.Handle) {
	seat := cmp.Or(h.Seat(), h.View().Active) // a monster has no seat
	var row []souls.Place
	for _, card := range h.View().Cards(seat, sr.ZoneOpenFace) {
		row = append(row, card.Place)
	}
	price, _ := h.Choose(seat, "How hard?", "Not at all", "A little")
	if card, picked := h.Pick(seat, "Which monster?", row...); picked {
		h.DamageAt(card, price)
	}
	h.Heal(sr.ToSelf, price)
}

func haggling() map[string]sr.Func { return map[string]sr.Func{"haggle": haggle} }

func cardOf(t *rapid.T, o object) (c sr.Card) {
	if err := json.Unmarshal(sure(json.Marshal(o)), &c); err != nil {
		t.Fatal(err)
	}
	return c
}

// richCard adds the shared vocabulary to a card. That has words for which this game has no zones, so it draws until accept does.
func richCard(t *rapid.T, v *enginetest.Vocabulary, base object, accept func(sr.Card) error) sr.Card {
	var err error
	for range 2000 {
		c := merged(object{"effects": v.Effects(pick(v, 0, 1, 1, 2)), "when": pick(v, "", "", "", "hit", "death", "fight", "attack", "activation")}, base)
		merged(c, pick(v, nil, nil, object{"statics": []object{v.Static()}}, object{"while": v.Test()}, object{"except": []string{pick(v, "refreshes", "stacks", "outlasts-fight")}},
			object{"abilities": []object{merged(v.Watch(), object{"effects": v.Effects(0), "limit": 2})}}))
		if c["type"] == "ability" {
			merged(c, pick(v, object{"guaranteed": true}, object{"face": 1 + rng.Below(v.Source, 4)}))
			c["cost"], c["reaction"] = 1, c["when"] != "" && c["when"] != "hit"
		}
		if c["when"] == "activation" {
			c["effects"] = []object{{"do": "negate", "may": pick(v, false, true), "then": []object{v.Verb()}}}
		}
		card := cardOf(t, c)
		if err = accept(card); err == nil {
			return card
		}
	}
	t.Fatal(err)
	return sr.Card{}
}

func tokenCard() sr.Card {
	return sr.Card{ID: "token", Type: sr.TypeMonster, Souls: 2, Attack: 1, Features: sr.Features{Token: true, Tribes: []string{"Beast"}}}
}

// rich draws a ruleset whose abilities use the whole vocabulary.
func rich(t *rapid.T) *sr.Ruleset {
	v := vocabulary(t)
	config := sr.Config{Seats: pick(v, 2, 2, 3), Options: sr.StandardConfig().Options, Funcs: haggling(), Cards: []sr.Card{tokenCard()}}
	config.Options.TurnLimit, config.Options.RoundLimit, config.Options.StartingSouls = 8, 6, 30
	config.Decks = []souls.Deck{{Name: "rich", Cards: map[souls.CardID]int{}}}
	for i := range 12 {
		id := souls.CardID(fmt.Sprint("monster-", i))
		config.Decks[0].Cards[id] = 3
		config.Cards = append(config.Cards, sr.Card{ID: id, Type: sr.TypeMonster, Souls: 1 + i%4, Attack: i % 2})
	}
	config.Options.MonsterEffects = pick(v, false, true)
	plain := config
	accept := func(c sr.Card) error {
		trial := plain
		c.ID = "trial"
		trial.Cards = append(slices.Clip(plain.Cards), c)
		_, err := sr.New(trial)
		return err
	}
	config.Cards = slices.Clone(config.Cards)
	for i := 0; i < 3 && config.Options.MonsterEffects; i++ {
		config.Cards[1+i] = richCard(t, v, object{"id": config.Cards[1+i].ID, "type": "monster", "souls": 5, "attack": 1, "face": pick(v, 0, 0, 2)}, accept)
	}
	for i := range 6 {
		card := richCard(t, v, object{"id": fmt.Sprint("ability-", i), "type": "ability"}, accept)
		config.Cards = append(slices.Clone(config.Cards), card)
		for _, monster := range []int{1 + i, 1 + (i+1)%6, 7 + i} {
			config.Cards[monster].Loot = append(config.Cards[monster].Loot, card.ID)
		}
	}
	return sure(sr.New(config))
}

// richEncounter draws a fight in which abilities, relics and monsters use the whole vocabulary.
func richEncounter(t *rapid.T) souls.Ruleset {
	v := vocabulary(t)
	arena := func(cards ...sr.Card) (*sr.Arena, error) {
		return sr.NewArena(sr.ArenaConfig{Cards: append(cards, tokenCard()), House: everyHouseRule, Funcs: haggling()})
	}
	var cards []sr.Card
	for i, kind := range []string{"ability", "ability", "relic", "relic", "monster", "monster"} {
		base := object{"id": fmt.Sprint(kind, i%2), "type": kind}
		if kind == "monster" {
			merged(base, object{"souls": pick(v, 2, 9), "attack": 1, "face": pick(v, 0, 0, 2)})
		}
		cards = append(cards, richCard(t, v, base, func(c sr.Card) error {
			_, err := arena(c)
			return err
		}))
	}
	hero := sr.Hero{Souls: 40, Fork: 2, Abilities: ids("ability0 ability1"), Relics: ids("relic0 relic1")}
	foes := sr.Foes{Monsters: ids(pick(v, "monster0", "monster0 monster1", "monster1 monster0 monster1")), NoRetreat: pick(v, true, true, false), RoundLimit: 8}
	return sure(sure(arena(cards...)).Encounter(hero, foes, rng.SeedOf(1), nil)).Ruleset()
}

func conforms(t *rapid.T, rules souls.Ruleset, options ...conformance.Option) {
	options = append(options, conformance.Seed(rapid.Uint64().Draw(t, "seed")), conformance.Games(1))
	enginetest.Check(t, rules, append(options, conformance.InvariantsOnly())...)
	if between(t, "thorough", 0, 4) == 2 {
		enginetest.Check(t, rules, append(options, conformance.Prompts(12))...)
	}
}

func TestTheWholeVocabularyConforms(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { conforms(t, rich(t)) })
}

func TestTheWholeVocabularyConformsInAnEncounter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { conforms(t, richEncounter(t), conformance.AllowDraws()) })
}

func TestTheWholeVocabularyGoesByTurnOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { enginetest.SeatsSwap(t, rich(t), rng.SeedOf(rapid.Uint64().Draw(t, "seed"))) })
}

func TestTamperedEffectsAreRefusedOrPlayOn(t *testing.T) {
	numbers := regexp.MustCompile(`"(step|done|left|variable|change|script|slot|seat|n|pending|on-monster)":\d+`)
	rapid.Check(t, func(t *rapid.T) {
		rules, src := richEncounter(t), rng.New(rng.SeedOf(rapid.Uint64().Draw(t, "seed")))
		for game := rules.New(src.NextSeed(), nil); game.Prompt().Seat != 0; {
			if position := sure(game.MarshalJSON()); game.Prompt().Source.Card != "" && rng.Below(src, 4) == 0 {
				field := enginetest.OneOf(src, numbers.FindAllSubmatchIndex(position, -1)...)
				position = slices.Concat(position[:field[3]], fmt.Append(nil, `":`, rng.Below(src, 6)), position[field[1]:])
				if tampered, err := rules.Restore(position, src.NextSeed(), nil); err == nil {
					enginetest.PlayOut(t, tampered, src, new([]souls.Event))
				} else if _, ok := errors.AsType[*souls.InputError](err); !ok {
					t.Fatal(err)
				}
			}
			if err := game.Apply(enginetest.OneOf(src, game.Legal(nil)...), nil); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestCookbook(t *testing.T) { enginetest.Cookbook(t, "soulreaper") }

func TestBadVocabularyIsRefused(t *testing.T) {
	for effects, want := range map[string]string{
		`{'do':'discard'}`:                     "has no hand",
		`{'do':'search','into':'hand'}`:        `unknown name "hand"`,
		`{'do':'move','to':'foe'}`:             "not in the fight",
		`{'do':'negate'}`:                      `needs a card with the trigger "activation"`,
		`{'do':'token','card':'heal'}`:         "a token is a monster",
		`{'do':'poison','n':1,'to':'all'}`:     "has one target",
		`{'do':'heal','per':{'stat':'event'}}`: "a trigger's number",

		`{'do':'damage','n':3},{'do':'heal','n':2,'if':{'stat':'souls','of':'foe','at-most':0}}`: `"when": "kills"`,
		`{'do':'damage','n':3},{'do':'damage','n':2,'of':{'lowest':'souls'}}`:                    "has not landed",
		`{'do':'drain','n':3},{'do':'rider','per':{'stat':'missing'}}`:                           "has not landed",
		`{'do':'reroll'}`:                                             `whose "when" is "rolls"`,
		`{'do':'destroy','to':'others'}`:                              "only a monster",
		`{'do':'damage','n':1,'to':'that'}`:                           "names nothing here",
		`{'do':'damage','per':{'stat':'rage'}}`:                       `unknown stat or counter "rage"`,
		`{'do':'heal','n':1,'of':{'zone':'open-face'}}`:               "only on the monsters in the fight",
		`{'do':'damage','n':1},{'do':'heal','per':{'stat':'result'}}`: `use "drain"`,
		`{'do':'control','of':{'zone':'open-face'},'until':'fight'}`:  "at least for the turn",
		`{'do':'later','when':'damaged','effects':[{'do':'dispel'}]}`: `unknown name "damaged"`,
	} {
		set := `{'cards':[{'id':'bad','type':'ability','face':1,'cost':1,'effects':[` + effects + `]}]}`
		_, err := sr.Standard().With(souls.Setup{Cards: []byte(strings.ReplaceAll(set, "'", `"`))})
		refused(t, effects, err, want)
	}
	_, err := sr.NewArena(arenaConfig(sr.Card{ID: "bad", Type: sr.TypeRelic, Effects: []sr.Effect{{Do: sr.DoMill}}}))
	refused(t, "mill", err, "an encounter has no decks")
}

func TestAHeroCarriesOnlyTheCountersThatOutlastTheFight(t *testing.T) {
	relic := func(id souls.CardID, except ...sr.Exception) sr.Card {
		place := sr.Effect{Do: sr.DoCounter, Counter: string(id), To: sr.ToSelf}
		return sr.Card{ID: id, Type: sr.TypeRelic, When: sr.WhenFight, Except: except, Effects: []sr.Effect{place}}
	}
	arena := sure(sr.NewArena(arenaConfig(relic("fame", sr.ExceptOutlastsFight), relic("rage"), tokenCard())))
	hero := sr.Hero{Souls: 9, Fork: 2, Relics: ids("fame rage")}
	for range 2 {
		hero = rolling(t, arena, hero, sr.Foes{Monsters: ids("token")}).Hero()
	}
	if want := []sr.CounterPosition{{Name: "fame", Value: 2}}; !slices.Equal(hero.Counters, want) {
		t.Errorf("got %v, want %v", hero.Counters, want)
	}
}

func TestAFunctionAsksAcrossSaves(t *testing.T) {
	relic := sr.Card{ID: "trial", Type: sr.TypeRelic, When: sr.WhenFight, Effects: []sr.Effect{{Do: sr.DoFunc, Func: "haggle", Text: "haggle"}}}
	arena := sure(sr.NewArena(sr.ArenaConfig{Cards: []sr.Card{relic, tokenCard()}, House: everyHouseRule, Funcs: haggling()}))
	fight := sure(arena.Encounter(sr.Hero{Souls: 5, MaxSouls: 9, Relics: ids("trial")}, sr.Foes{Monsters: ids("token token")}, rng.SeedOf(1), nil))
	second := souls.Place{Zone: sr.ZoneOpenFace, Seat: 1, Slot: 2}
	for _, answer := range []souls.Action{sr.Choose(1, 2), sr.PickTarget(1, second)} {
		must(t, json.Unmarshal(sure(json.Marshal(fight)), fight))
		must(t, fight.Apply(answer, nil))
	}
	if v := fight.View(1); v.At(second).Stats[sr.StatSouls] != 1 || fight.Hero().Souls != 6 {
		t.Errorf("the monster is %v and the hero %v; want 1 damage and 1 healed", v.At(second), fight.Hero())
	}
}

// Each case is one round against monsters in slots, in which the hero attacks the first that it may, and all roll 1.
func TestEffectsInAPack(t *testing.T) {
	var cards []sr.Card
	must(t, json.Unmarshal([]byte(strings.ReplaceAll(`[
		{'id':'rat','type':'monster','souls':6,'attack':1,'tribes':['Rat']},
		{'id':'wall','type':'monster','souls':6,'keywords':['guard']},
		{'id':'king','type':'monster','souls':2,'statics':[{'of':{'tribe':'Rat'},'stats':{'attack':3}}]},
		{'id':'queen','type':'monster','souls':6,'statics':[{'of':{'tribe':'Rat'},'stats':{'attack':3}}]},
		{'id':'slime','type':'monster','souls':2,'when':'death','effects':[{'do':'token','card':'rat','n':2}]},
		{'id':'spore','type':'monster','souls':1,'when':'death','effects':[{'do':'damage','n':2}]},
		{'id':'briar','type':'monster','souls':6,'abilities':[{'when':'hit','effects':[{'do':'damage','n':3}]}]},
		{'id':'hex','type':'relic','abilities':[{'when':'rolls','whose':'opposing','effects':[{'do':'set-die','n':6,'to':'foe'}]}]},
		{'id':'quake','type':'relic','face':1,'effects':[{'do':'damage','n':1,'to':'monsters'}]},
		{'id':'fumes','type':'relic','when':'fight','effects':[{'do':'poison','n':2,'to':'monsters'}]},
		{'id':'leech','type':'relic','when':'fight','effects':[{'do':'drain','n':4,'of':{'lowest':'souls'}}]}
	]`, "'", `"`)), &cards))
	arena := sure(sr.NewArena(arenaConfig(cards...)))
	for _, c := range []struct{ relics, monsters, want string }{
		{"quake", "rat rat", "8 [3 5]"},
		{"hex", "rat rat", "10 [4 6]"},
		{"fumes", "rat rat", "8 [2 4]"},
		{"quake", "rat spore spore", "7 [3 0 0]"}, // two rewards of 1, two bursts of 2, and a bite
		{"leech", "rat king", "13 [4 0]"},         // the king has only 2 to drain, and gives 2
		{"", "rat wall", "9 [6 4]"},
		{"", "queen rat", "6 [4 6]"},
		{"", "king rat", "11 [0 6]"}, // its bonus dies with it
		{"", "slime wall", "10 [2 4]"},
		{"", "slime", "12 [0 6 6]"},
		{"", "briar briar", "7 [4 6]"},
	} {
		hero := sr.Hero{Souls: 10, MaxSouls: 20, Fork: 2, Relics: ids(c.relics)}
		fight := rolling(t, arena, hero, sr.Foes{Monsters: ids(c.monsters), HeroFirst: true})
		if fight.Prompt().Text == "Attack which monster?" {
			must(t, fight.Apply(fight.Legal(nil)[0], nil))
		}
		var left []int
		for _, card := range fight.View(1).Cards(1, sr.ZoneOpenFace) {
			left = append(left, card.Stats[sr.StatSouls])
		}
		if got := fmt.Sprint(fight.Hero().Souls, left); got != c.want {
			t.Errorf("%s against %s: got %s, want %s", c.relics, c.monsters, got, c.want)
		}
	}
}

// rolling returns the first encounter whose first four dice are 1.
func rolling(t *testing.T, arena *sr.Arena, hero sr.Hero, foes sr.Foes) *sr.Encounter {
	for n := range uint64(100_000) {
		src := rng.New(rng.SeedOf(n))
		if [...]int{src.Roll(6), src.Roll(6), src.Roll(6), src.Roll(6)} == [...]int{1, 1, 1, 1} {
			return sure(arena.Encounter(hero, foes, rng.SeedOf(n), nil))
		}
	}
	t.Fatal("no seed rolls four 1s")
	return nil
}
