package combat_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/rng"
)

func expectFault(t *testing.T, input string, err error, want string) {
	t.Helper()
	if _, ok := errors.AsType[*souls.InputError](err); !ok || !strings.Contains(err.Error(), want) {
		t.Errorf("%s\n\tgives %v\n\twant an input error with %q", input, err, want)
	}
}

func TestBadCardsAreRefused(t *testing.T) {
	const draw = `"effects": [{"do": "draw", "n": 1}]`
	ability := func(fields string) string { return `"type": "character", "power": 1, "abilities": [{` + fields + `}]` }
	effect := func(fields string) string { return `"type": "event", "effects": [{` + fields + `}]` }
	rules := combat.Standard()
	for _, c := range [][2]string{
		{ability(`"kind": "automatic", "when": "reversed", "cost": {"retire": true}, "effects": [{"do": "reverse", "to": "battle-opponent"}]`), "has left its slot"},
		{`"type": "climb"`, `the nearest is "climax"`},
		{`"type": "character"`, "power: must be from 1"},
		{`"type": "character", "power": 1, "level": 4`, "level: must be from 0 to 3"},
		{`"type": "character", "power": 1, "counter": true`, "only an event"},
		{`"type": "character", "power": 1, "traits": ["\u001b"]`, "control character"},
		{`"type": "climax", "cost": 1`, "no level or cost"},
		{`"type": "climax", "soul": 1`, "only a character"},
		{`"type": "climax", "colour": "pink"`, "colour: unknown word"},
		{`"type": "climax", "icons": ["sole"]`, `the nearest is "soul"`},
		{`"type": "climax", "icons": ["treasure", "treasure"]`, "one treasure at most"},
		{`"type": "climax", "icons": ["soul", "soul", "soul", "soul", "soul"]`, "the limit is 4"},
		{`"type": "climax", "abilities": [{"kind": "activated", ` + draw + `}]`, "a climax's ability"},
		{`"type": "event"`, "there are none"},
		{ability(draw), "kind: is missing"},
		{ability(`"kind": "automatic", ` + draw), "when: is missing"},
		{ability(`"kind": "activated", "when": "played", ` + draw), "only an automatic ability"},
		{ability(`"kind": "continuous", ` + draw), "a continuous effect is"},
		{ability(`"kind": "assist", "cost": {"stock": 1}, "effects": [{"do": "soul", "n": 1}]`), "a continuous ability has none"},
		{ability(`"kind": "activated", "effects": [{"do": "resist"}]`), "is for a continuous ability"},
		{ability(`"kind": "activated", "cost": {"discard": 5}, ` + draw), "cost.discard: must be from 0 to 4"},
		{ability(`"kind": "backup"`), "power: must be from 1"},
		{ability(`"kind": "backup", "power": 1, "cost": {"rest": true}`), "only a character on the stage"},
		{ability(`"kind": "backup", "power": 1, "if": ["alone"]`), "is for a character on the stage"},
		{ability(`"kind": "encore"`), "a cost and nothing else"},
		{effect(`"do": "power", "n": 1`), "needs another target"},
		{effect(`"do": "power", "to": "ally"`), "n: is missing"},
		{effect(`"do": "draw", "n": 51`), "must be from 1 to 50"},
		{effect(`"do": "draw", "n": 1, "to": "ally"`), `acts on "you" or "opponent"`},
		{effect(`"do": "draw", "n": 1, "may": true`), "has no pick"},
		{effect(`"do": "retire", "to": "you"`), "acts on characters"},
		{effect(`"do": "summon", "only": {"type": "climax"}`), "acts on characters"},
		{effect(`"do": "func", "func": "lost", "text": "x"`), "missing from Config.Funcs"},
	} {
		_, err := rules.With(souls.Setup{Cards: fmt.Appendf(nil, `{"cards": [{"id": "bad", %s}]}`, c[0])})
		expectFault(t, c[0], err, c[1])
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	_, err := combat.Standard().With(souls.Setup{Seats: 3})
	expectFault(t, "3 seats", err, "takes 2 seats")
	_, err = combat.Standard().With(souls.Setup{Options: []byte(`{"swap-limit": 251}`)})
	expectFault(t, "swap-limit", err, "must be from 0 to 250")
}

func TestInconsistentPositionsAreRefused(t *testing.T) {
	const attacking = `"phase": "attack", "seats": [{"stage": ["blank"]}], `
	rules := rulesWith(t, nil)
	for _, c := range [][2]string{
		{`"seats": [{}, {}, {}]`, "there are 3"},
		{`"seats": [{"hand": ["blanc"]}]`, `the nearest is "blank"`},
		{`"seats": [{"hand": [` + strings.Repeat(`"blank", `, 150) + `"blank"]}]`, "limit of 200"},
		{`"seats": [{"stage": ["peak"]}]`, "is not a character"},
		{`"seats": [{"stage": ["", "", "", "", "", "blank"]}]`, "only 5 slots"},
		{`"seats": [{"rested": [1]}]`, "slot 1 is empty"},
		{`"seats": [{"stage": ["blank"], "rested": [1], "reversed": [1]}]`, "listed twice"},
		{`"seats": [{"climax": "peak"}]`, "from its climax phase on"},
		{`"seats": [{"resolution": ["blank"]}]`, "and no more"},
		{`"seats": [{"this-turn": [{"slot": 9}]}]`, "slot 9 is empty"},
		{`"seats": [{"stage": ["blank"], "counters": [{"slot": 1, "name": "shots", "value": 1}]}]`, "cannot have the counter"},
		{`"seats": [{"deck": ["one"], "refresh": {"shuffled": ["two"]}}]`, "not listed"},
		{`"seats": [{"deck": [], "stock": ["one"], "refresh": {"old-stock": 1}}]`, "not listed"},
		{`"phase": "mian"`, `the nearest is "main"`},
		{`"phase": "mulligan", "turn": 2`, "before the first turn"},
		{`"done": true`, "stand, draw and clock"},
		{`"attack": {"style": "direct", "slot": 1}`, "the phase must be"},
		{attacking + `"attack": {"style": "direct", "slot": 2}`, "no character is there"},
		{attacking + `"attack": {"style": "side", "slot": 1}`, "no character faces"},
		{attacking + `"attack": {"style": "direct", "slot": 1, "next": "icons"}`, "attack.trigger"},
		{attacking + `"attack": {"style": "direct", "slot": 1, "next": "icons", "trigger": "one"}`, "must have the trigger card"},
		{attacking + `"attack": {"style": "direct", "slot": 1, "icons": ["draw"]}`, "attack.icons"},
		{`"waiting": [{"seat": 1, "card": "blank", "ability": 1}]`, "it has no abilities"},
		{`"waiting": [{"seat": 1, "card": "blank", "rule": "encore"}]`, "gone from its slot"},
		{`"waiting": [{"seat": 1, "card": "fire-eater", "ability": 1, "slot": 1}]`, "is not in slot 1"},
		{`"resolving": [{"seat": 1, "rule": "draw"}]`, "does not resolve"},
		{`"resolving": [{"seat": 1, "rule": "draw", "do": "draw", "on": 3, "n": 1}]`, "no seat 3"},
		{`"resolving": [{"seat": 1, "card": "dredge", "ability": 1}]`, "the event that is resolving"},
		{`"picks": [{"seat": 1, "verb": "end-main"}]`, "not the start of"},
	} {
		var log []souls.Event
		_, err := rules.Restore([]byte("{"+c[0]+"}"), rng.SeedOf(1), &log)
		expectFault(t, c[0], err, c[1])
		if len(log) > 0 {
			t.Errorf("%s is refused, but logs %v", c[0], log)
		}
	}
}

func TestADeckLeftOutIsTheRestOfTheSeatsOwn(t *testing.T) {
	game := restore(t, combat.Standard(), `{"seats": [{"stage": ["strongman"], "hand": ["strongman", "kraken"]}]}`)
	strongmen := 0
	for _, id := range game.Position().Seats[0].Deck {
		if id == "strongman" {
			strongmen++
		}
	}
	if got := [3]int{game.Player(1).Deck, strongmen, game.Player(2).Deck}; got != [3]int{48, 2, 50} {
		t.Errorf("seat 1's deck, its strongmen and seat 2's deck number %v", got)
	}
}
