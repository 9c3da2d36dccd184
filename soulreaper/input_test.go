package soulreaper_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

func refused(t *testing.T, input string, err error, want string) {
	t.Helper()
	if _, ok := errors.AsType[*souls.InputError](err); !ok || !strings.Contains(err.Error(), want) {
		t.Errorf("%s\ngot  %v\nwant %s", input, err, want)
	}
}

func TestBadCards(t *testing.T) {
	const ability = `"type": "ability", "face": 1, "cost": 1, `
	const heals = `, "effects": [{"do": "heal", "n": 1}]`
	rules := soulreaper.Standard()
	for fields, want := range map[string]string{
		`"type": "mobster"`:                                                          `mine.json: card "x": type: unknown word "mobster" (the nearest is "monster")`,
		`"type": "monster", "soul": 1`:                                               `mine.json: line 1: card "x": cards[0]: unknown field "soul"`,
		`"type": "monster"`:                                                          `souls: must be from 1 to 1000000, not 0`,
		`"type": "monster", "souls": 1, "loot": ["heel"]`:                            `loot[0]: unknown card "heel" (the nearest is "heal")`,
		`"type": "monster", "souls": 1, "loot": ["x"]`:                               `must be an ability or an upgrade`,
		`"type": "monster", "souls": 1, "name": "\u001b[2J"`:                         `name: has a control character`,
		`"type": "upgrade", "cost": 1` + heals:                                       `an upgrade may only raise`,
		ability + `"guaranteed": true` + heals:                                       `face: a Guaranteed ability has none`,
		ability + `"reaction": true` + heals:                                         `a Reaction needs a trigger`,
		ability + `"when": "attack"` + heals:                                         `only a Reaction may wait for "attack"`,
		ability + `"except": ["stacks"]` + heals:                                     `no persistent effect`,
		ability + `"if": ["attacked"]` + heals:                                       `needs the trigger "attack"`,
		ability + `"if": ["bystander"]` + heals:                                      `can never hold`,
		ability + `"if": ["monster-fight", "reaper-fight"]` + heals:                  `can never hold`,
		ability + `"effects": []`:                                                    `effects: there are none`,
		ability + `"effects": [{"do": "heal", "n": 1, "rounds": 2}]`:                 `effects[0].rounds: only a persistent effect lasts`,
		ability + `"effects": [{"do": "shield", "n": 1, "to": "foe"}]`:               `"shield" takes no target`,
		ability + `"effects": [{"do": "shield", "n": 1}, {"do": "image", "n": 1}]`:   `only one persistent effect`,
		ability + `"effects": [{"do": "func", "func": "zap", "text": "Zap a foe."}]`: `the Go function "zap" is missing`,
	} {
		_, err := rules.With(souls.Setup{CardsFile: "mine.json", Cards: []byte(`{"cards": [{"id": "x", ` + fields + `}]}`)})
		refused(t, fields, err, want)
	}
}

func TestBadSetups(t *testing.T) {
	rules := soulreaper.Standard()
	for want, setup := range map[string]souls.Setup{
		"takes 2 to 10 seats, not 11":          {Seats: 11},
		"takes 2 to 10 seats, not -1":          {Seats: -1},
		`options: line 1: unknown field "foo"`: {Options: []byte(`{"foo": 1}`)},
		"first-seat: must be from 1 to 2":      {Options: []byte(`{"first-seat": 3}`)},
		`the nearest is "Pyre"`:                {Decks: []souls.DeckList{{Name: "pire"}}},
		`the set is for "codex"`:               {Cards: []byte(`{"ruleset": "codex"}`)},
		"decks: there are none":                {Cards: []byte(`{"complete": true}`)},
		`card set: cards[0].id: is missing`:    {Cards: []byte(`{"cards": [{"name": "Wolf"}]}`)},
		"two cards have it":                    {Cards: []byte(`{"cards": [{"id": "a"}, {"id": "a"}]}`)},
		"(rule deck-size)\ndeck \"seat 1\": it has 4 of Grave Hound, and may have 3 (rule deck-copies)": {
			Decks: []souls.DeckList{{List: "4 Grave Hound"}},
		},
	} {
		_, err := rules.With(setup)
		refused(t, want, err, want)
	}
}

func TestEffectsCannotRememberAnotherCardAsTheirOwn(t *testing.T) {
	rules := enginetest.With(t, soulreaper.Standard(), souls.Setup{Cards: []byte(`{"cards": [{"id": "omen", "type": "ability",
		"guaranteed": true, "cost": 1, "effects": [{"do": "later", "when": "round", "effects": [{"do": "heal", "n": 1}]}]}]}`)})
	const (
		fight  = `{"seats": [{"abilities": ["omen", "heal"]}], "fight": {"against": {"seat": 2}`
		omen   = `"seat": 1, "card": "omen", `
		cards  = `"cards": [{"variable": 201, "at": {"zone": "abilities", "seat": 1, "slot": 2}}]`
		script = `"source": "omen", "script": 1`
		job    = omen + `"memory": {` + cards + `}, `
	)
	for position, want := range map[string]string{
		fight + `, "resolving": {` + job + `"at": {"zone": "abilities", "seat": 1, "slot": 1}}}}`: "fight.resolving.memory: it must have its own card at 1.abilities.1",
		fight + `, "due": [{` + job + `"script": {` + script + `}}]}}`:                            "fight.due.memory: the card at 1.abilities.2 is not its own",
		fight + `}, "delayed": [{` + omen + script + `, ` + cards + `}]}`:                         "delayed.cards: the card at 1.abilities.2 is not its own",
	} {
		_, err := rules.Restore([]byte(position), rng.SeedOf(1), nil)
		refused(t, position, err, want)
	}
}

func TestBadPositions(t *testing.T) {
	const fight = `"fight": {"against": {"seat": 2}`
	rules := enginetest.With(t, soulreaper.Standard(), souls.Setup{Seats: 3})
	for fields, want := range map[string]string{
		`"format": 2`:                                "format 2 is newer",
		`"ruleset": "codex"`:                         `the position is for "codex"`,
		`"seats": [{}, {}, {}, {}]`:                  "there are 4, and the ruleset is set up for 3",
		`"active": 4`:                                "there is no seat 4",
		`"out": [1, 2]`:                              "needs two seats",
		`"seats": [{"souls": 0}]`:                    "must be listed as out",
		`"dice": [7]`:                                "a die has no face 7",
		`"generator": "ab"`:                          "generator: not a generator state",
		`"seats": [{"souls": 9, "max-souls": 8}]`:    "seats[0].max-souls: must be from 9",
		`"seats": [{"deck": ["heal"]}]`:              `seats[0].deck: the ability "heal" does not belong there`,
		`"seats": [{"deck": [""]}]`:                  `seats[0].deck: unknown card ""`,
		`"seats": [{"abilities": ["heal", "heal"]}]`: "or the seat has it twice",
		`"seats": [{}, {"drawn": "hex-moth"}]`:       "it is not this seat's turn",
		`"fight": {"against": {"seat": 1}}`:          "cannot fight itself",
		`"fight": {"against": {"zone": "open-face", "seat": 1, "slot": 1}}`:                 `there is no card at "1.open-face.1"`,
		`"seats": [{"abilities": ["soul-shield"], "active": [{"ability": "soul-shield"}]}]`: "cannot be active outside a fight",
		fight + `, "next": "lunch"}`:                              `fight.next: unknown word "lunch"`,
		fight + `, "dice": [1, 1]}`:                               "have not been rolled yet",
		fight + `, "used": [{"seat": 1, "ability": "heal"}]}`:     `seat 1 does not control "heal"`,
		fight + `, "windows": [{"on": "fight", "waiting": [9]}]}`: "there is no seat 9",
		fight + `, "windows": [{"on": "fight", "die": 2}]}`:       "is not listed as having reacted",
	} {
		var log []souls.Event
		game, err := rules.Restore([]byte("{"+fields+"}"), rng.SeedOf(1), &log)
		refused(t, fields, err, want)
		if game != nil || log != nil {
			t.Errorf("%s: a refusal came with a game or events", fields)
		}
	}
}

func TestARulesetKeepsItsOwnCopy(t *testing.T) {
	config := soulreaper.StandardConfig()
	rules, err := soulreaper.New(config)
	if err != nil {
		t.Fatal(err)
	}
	before := string(rules.Setup().Cards)
	for _, c := range []soulreaper.Config{config, rules.Config()} {
		for i := range c.Cards {
			clear(c.Cards[i].Effects)
		}
		clear(c.Decks[0].Cards)
	}
	clear(rules.Info().Decks[0].Cards)
	if string(rules.Setup().Cards) != before {
		t.Error("changing a config changed the ruleset")
	}
}
