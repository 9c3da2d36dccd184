package main

import (
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/examples/internal/games"
)

func TestASetupForTheStandardSetIsStillTaken(t *testing.T) {
	rulesets, err := offer(games.Flags{Game: "codex", Options: `{"max-copies": 30}`})
	if err != nil {
		t.Fatal(err)
	}
	codex := rulesets[1]
	// A showcase card has this name too.
	namesake := []byte(`{"cards": [{"id": "mine", "name": "Riveter", "type": "soul", "rank": 0, "attribute": "light", "hp": 9}]}`)
	for _, test := range []struct {
		setup   souls.Setup
		seated  string
		leftOut int
	}{
		{souls.Setup{}, "Wildwood Foundry", 0},
		{souls.Setup{Options: []byte(`{"max-deck": 34}`)}, "Light Dark", 0},
		{souls.Setup{Cards: namesake, Decks: []souls.DeckList{{Name: "Mine", List: "1 maren\n29 Riveter\nSB: 1 maren"}}}, "Mine Mine", 1},
	} {
		var leftOut []souls.Omission
		test.setup.LeftOut = &leftOut
		rules, err := codex.With(test.setup)
		if err != nil {
			t.Fatalf("seating %s: %v", test.seated, err)
		}
		if got := strings.Join(rules.Info().Seating, " "); got != test.seated || len(leftOut) != test.leftOut {
			t.Errorf("it seats %s and leaves out %v, want %s and %d lines", got, leftOut, test.seated, test.leftOut)
		}
	}
	_, err = codex.With(souls.Setup{Decks: []souls.DeckList{{List: "1 maren\n28 mire-toad"}}})
	if err == nil || strings.Contains(err.Error(), "unknown card") {
		t.Errorf("a short deck of showcase cards gives %v, want only its size refused", err)
	}
}
