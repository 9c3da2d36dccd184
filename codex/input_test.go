package codex_test

import (
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

func must(t enginetest.Failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, input string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%.200s\ngives %v\nwant %q", input, err, want)
	}
}

// smallConfig has a Leader "chief", a Soul "pawn", and a rank 0 card "c" with some text.
func smallConfig(kind codex.Type, text string) codex.Config {
	card := codex.Card{ID: "c", Type: kind, Attribute: codex.Light, Text: text}
	if kind.HasStats() {
		card.HP = 5
	}
	return codex.Config{
		Cards: []codex.Card{
			card,
			{ID: "chief", Type: codex.TypeSoul, Rank: 3, Attribute: codex.Light, Leader: true, ATK: 3, HP: 10},
			{ID: "pawn", Type: codex.TypeSoul, Attribute: codex.Dark, ATK: 2, HP: 3},
		},
		Keywords: someKeywords(),
		Decks:    []souls.Deck{{Name: "small", Cards: map[souls.CardID]int{"chief": 1, "pawn": 3}}},
		Options: codex.Options{
			MinDeck: 1, MaxDeck: 60, MaxCopies: 3, FirstSeat: 1, SoulSlots: []int{0, 1, 3}, RealmSlots: []int{1},
			Draws: 1, Recruits: 1, FirstBattleTurn: 2, UseLimit: 20,
		},
	}
}

func TestTextThatCannotRun(t *testing.T) {
	for kind, cases := range map[codex.Type]map[string]string{
		codex.TypeSoul: {
			"Instant: inflict 2 damage on each enemy Dark Soul of rank 1":        `column 10: unknown phrase "inflict 2 damage on each enemy Dark Soul of rank 1" (the nearest is "deal N damage to WHO")`,
			"Instant: draw 1 card and drwa 2 cards":                              `column 26: unknown phrase "drwa 2 cards" (the nearest is "draw 2 cards")`,
			"Instant: draw 1 card if you like":                                   `unknown phrase "you like"`,
			"Instant: draw 1 card and":                                           `unknown phrase "and"`,
			"Instant: Target: an enemey Soul. Effect: capture it":                `(the nearest is "an enemy Soul")`,
			"Instant: Target: an enemy dragon. Effect: capture it":               `(the nearest is "an enemy `,
			"Instant: Target: 3 enemy Souls. Effect: capture it":                 "or for a Target two",
			"Instant: Target: enemy Souls. Effect: capture it":                   "this part describes one card",
			"Instant: Target: a Soul, a Soul and a Realm. Effect: capture it":    "at most two targets",
			"Instant: Target: a Realm. Effect: capture it":                       `no card could be "it" here`,
			"Instant: Target: a Light Dark Soul. Effect: capture it":             "no card could be",
			"Instant: Target: a rank 4 Soul. Effect: capture it":                 "no card could be",
			"Instant: Condition: you contrl a Soul. Effect: draw 1 card":         `(the nearest is "you control a Soul")`,
			"Instant: Condition: each Soul is damaged. Effect: draw a card":      "a Condition counts cards",
			"Instant: capture it":                                                `"it" refers to nothing`,
			"Static: an enemy Soul gets -1 ATK":                                  "picks no card",
			"Instant: teleport each Soul":                                        "one Soul is teleported at a time",
			"Instant: capture the caster":                                        `"the caster" means nothing on a card of the type Soul`,
			"Instant: draw 0 cards":                                              "at least 1",
			"Instant: this Soul gets +10000 ATK":                                 "at most 9999",
			"Instant: discard 7 cards":                                           "at most 6 cards",
			"Instant: call luck":                                                 `the Go function "luck" is missing`,
			"Instant: Cost: draw 1 card. Effect: draw 1 card":                    "a Cost discards cards, or",
			"Instant: Cost: capture each Soul. Effect: draw 1 card":              "one named card",
			"Instant: Cost: discard a card, discard a card. Effect: draw a card": "at most one discard",
			"Instant: when this Soul attacks, draw 1 card":                       "only a Timing effect names an event",
			"Instant: Ambusher: a Soul. Effect: draw 1 card":                     "only an Ambush",
			"Static: draw 1 card":                                                "only changes values",
			"Static: this Soul gets +1 ATK this turn":                            "has no duration",
			"Static 1/Turn: this Soul gets +1 ATK":                               "no limit, Target or Cost",
			"Timing: draw 1 card":                                                "names its event first",
			"Timing: when this Soul atacks, draw 1 card":                         `(the nearest is "when this Soul attacks")`,
			"Timing: at the end of your turn, capture that Soul":                 "refers to nothing",
			"Last Word: when this Soul attacks, draw 1 card":                     "has an event already",
			"Instant: " + strings.Repeat("draw 1 card, ", 33):                    "at most 32 phrases",
			strings.Repeat("Instant: draw 1 card. ", 33):                         "the limit is 32",
			strings.Repeat(" ", 4001):                                            "limit of 4000 bytes",
		},
		codex.TypeRealm:    {"  Reinforcement: draw 1 card": `column 3: Reinforcement stands for "when this Soul is recruited", so it is not for a card of the type Realm`},
		codex.TypeArmament: {"Reinforcement: draw 1 card": "when this Soul is equipped"},
		codex.TypeAmbush:   {"Timing: when a Soul attacks, capture it": "is Activated or Instant"},
		codex.TypeEvent: {
			"Instant: Caster: an enemy Soul. Effect: draw 1 card": "no card could be",
			"Instant: Caster: another Soul. Effect: draw 1 card":  "another than itself",
		},
	} {
		for text, want := range cases {
			_, err := codex.New(smallConfig(kind, text))
			refused(t, text, err, want)
			refused(t, text, err, `card "c": text: `)
		}
	}
}

func TestAdviceLeadsToWhatWasMeant(t *testing.T) {
	for text, want := range map[string]string{
		"Instant: your opponent draws 1 card and discards 1 card":                       `written in full: "your opponent discards 1 card"`,
		"Instant: this Soul gets +1 ATK and is Unyielding":                              `written in full: "this Soul is Unyielding"`,
		"Instant: Target: a Soul. Effect: it gets 1 ATK":                                `needs its sign: "+1 ATK" or "-1 ATK"`,
		"Instant: this Soul gets +1 ATK and 2 HP":                                       `"+2 HP"`,
		"Instant: Until end of turn, this Soul gets +1 ATK":                             "a duration directly follows its change",
		"Activated: draw 1 card. 1/Turn":                                                "a limit stands next to the kind",
		"Activated: once per turn, draw 1 card":                                         "a limit stands next to the kind",
		"Activated: flip":                                                               "(no phrase is near it)",
		"Activated: Cost: discard 1 card. Draw 2 cards.":                                `column 34: the effect does not say what happens: "Draw 2 cards" is read as part of the Cost`,
		"Timing: when this Soul attacks draw a card":                                    "is read as its event",
		"Instant: Target: a Soul. Condition: the target is damaged. Effect: capture it": `"Target: a damaged Soul"`,
		"Instant: Target: a Soul. Condition: it is damaged. Effect: capture it":         `"Target: a damaged Soul"`,
	} {
		_, err := codex.New(smallConfig(codex.TypeSoul, text))
		refused(t, text, err, want)
	}
}

func TestBadSetups(t *testing.T) {
	rules, err := codex.New(smallConfig(codex.TypeSoul, "Aura: this Soul gets +1 ATK"))
	must(t, err)
	for cards, want := range map[string]string{
		`{"keywords": {"Soul Cost": {"kind": "static"}}}`:                              "none of them a kind or a label",
		`{"keywords": {"Rush": {"kind": "instnat"}}}`:                                  `keyword "Rush".kind: unknown kind "instnat" (the nearest is "instant"`,
		`{"keywords": {"Rush": {"kind": "static", "when": "at dawn"}}}`:                "only a Timing keyword",
		`{"keywords": {"Rush": {"kind": "timing", "when": "at dawn"}}}`:                `unknown phrase "at dawn"`,
		`{"keywords": {"Rush": {"kind": "static"}, "RUSH": {"kind": "static"}}}`:       "differ only in letter case",
		`{"keywords": {"AURA": {"kind": "timing"}}}`:                                   "names its event first",
		`{"cards": [{"id": "x", "type": "soul", "attribute": "dark", "hp": 1000001}]}`: "hp: must be from -1000000 to 1000000",
		`{"cards": [{"id": "x", "type": "soul", "attack": 1}]}`:                        `"attack"`,
	} {
		_, err := rules.With(souls.Setup{Cards: []byte(cards)})
		refused(t, cards, err, want)
	}
	for options, want := range map[string]string{
		`{"soul-slots": []}`:               "from 1 to 10 ranks",
		`{"realm-slots": [0, 0, 0, 0, 0]}`: "from 1 to 4 ranks",
		`{"soul-slots": [0, 4]}`:           "soul-slots[1]: must be from 0 to 3",
		`{"opening-hand": 1}`:              "opening-hand: must be from 0 to 0",
		`{"draws": 0}`:                     "draws: must be from 1",
	} {
		_, err := rules.With(souls.Setup{Options: []byte(options)})
		refused(t, options, err, want)
	}
	_, err = rules.With(souls.Setup{Seats: 3})
	refused(t, "three seats", err, "codex takes 2 seats")
}

func TestBadPositions(t *testing.T) {
	const (
		rat    = `"seats": [{"souls": ["crypt-rat"]}]`
		wither = `"seat": 1, "card": "wither"`
		onRat  = `{"zone": "souls", "seat": 1, "slot": 1}`
	)
	rules := codex.Standard()
	for position, want := range map[string]string{
		`"seats": [{"altar": "crypt-rat"}]`:                                                  "is not a Leader",
		`"seats": [{"souls": ["wither"]}]`:                                                   "is not of the type Soul",
		`"seats": [{"souls": ["dusk-reaver"]}]`:                                              "needs a higher rank",
		`"seats": [{"ambushes": ["grave-grasp"]}]`:                                           "needs a higher rank",
		`"seats": [{"realms": ["", "", "throne-of-ash"]}]`:                                   "has only 2 slots",
		`"seats": [{"armaments": ["bone-dagger"]}]`:                                          "has no Soul to lie under",
		`"seats": [{"state": [{"slot": 2}]}]`:                                                "there is no Soul or Realm",
		`"seats": [{"state": [{"zone": "altar", "damage": 99}]}]`:                            "has no HP left",
		`"seats": [{"state": [{"zone": "altar", "arrived": true}]}]`:                         "cannot have been recruited",
		`"seats": [{"state": [{"zone": "altar", "attacked": true}]}]`:                        "cannot have attacked",
		`"seats": [{"state": [{"zone": "altar"}, {"zone": "altar"}]}]`:                       "listed twice",
		`"seats": [{"state": [{"zone": "altar", "bonuses": [{"turns": 3}]}]}]`:               "turns: must be from 0 to 2",
		`"seats": [{"new-ambushes": [1]}]`:                                                   "no Ambush can have been set",
		`"phase": "setup", "seats": [{"deck": []}]`:                                          "has no Leader to choose",
		`"phase": "setup", ` + rat:                                                           "only in the deck and on the altar",
		`"turn": 1, "phase": "battle"`:                                                       "no battle before turn 2",
		`"recruits": 2`:                                                                      "recruits: must be from 0 to 1",
		`"responders": [1, 1]`:                                                               "no seat twice",
		`"turn": 2, "attack": {"attacker": ` + onRat + `}, ` + rat:                           "must be a Soul of the active seat",
		`"turn": 2, "attack": {"defender": {"zone": "altar", "seat": 1, "slot": 1}}, ` + rat: "not a Leader that has another Soul",
		`"chain": [{` + wither + `, "effect": 1}]`:                                           "has no effect 1",
		`"chain": [{` + wither + `, "target": ` + onRat + `}], ` + rat:                       "cannot be aimed at that card",
		`"chain": [{` + wither + `, "phrase": 1}, {` + wither + `}]`:                         "only the last link",
		`"chain": [{"seat": 1, "card": "cinder-imp", "self": ` + onRat + `}], ` + rat:        "cannot have been used from there",
		`"waiting": [{` + wither + `}]`:                                                      "only a Timing effect waits",
		`"used-this-game": [{` + wither + `}, {` + wither + `}]`:                             "listed twice",
		`"used-this-turn": [{"seat": 1, "card": "bog-witch"}]`:                               "face up in play",
		`"turn": 3, "picks": [{"seat": 1, "verb": "end-turn"}]`:                              "does not leave a run of picks unfinished",
	} {
		var log []souls.Event
		_, err := rules.Restore([]byte("{"+position+"}"), rng.SeedOf(1), &log)
		refused(t, position, err, want)
		if len(log) > 0 {
			t.Errorf("%s is refused, and logs %v", position, log)
		}
	}
}
