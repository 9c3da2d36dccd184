package games

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestWhichDecksAreSeatedAndPaired(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{
		"tweak.json": `{"cards": [{"id": "candle-page", "type": "soul", "rank": 0, "attribute": "light", "hp": 9}]}`,
		// This card has a showcase card's name, and the list means this one.
		"namesake.json": `{"cards": [{"id": "mine", "name": "Riveter", "type": "soul", "rank": 0, "attribute": "light", "hp": 9}]}`,
		"mine.txt":      "1 maren\n29 Riveter",
		"mixed.txt":     "1 maren\n29 mire-toad",
	} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const anyCopies = `{"max-copies": 30}`
	for _, test := range []struct {
		flags          Flags
		seated, paired string
	}{
		{Flags{}, "Wildwood Foundry", "Foundry Mire Wildwood"},
		{Flags{Options: `{"draws": 2}`}, "Wildwood Foundry", "Foundry Mire Wildwood"},
		{Flags{Options: `{"max-deck": 34}`}, "Light Dark", "Dark Light"},
		{Flags{Decks: []string{"Dark"}}, "Dark Dark", "Dark Light"},
		{Flags{Decks: []string{"Mire"}}, "Mire Mire", "Foundry Mire Wildwood"},
		{Flags{Decks: []string{"Light", "Mire"}}, "Light Mire", "Light Mire"},
		{Flags{Cards: []string{"tweak.json"}}, "Light Dark", "Dark Light"},
		{Flags{Cards: []string{"namesake.json"}, Decks: []string{"mine.txt"}, Options: anyCopies}, "mine.txt mine.txt", "Dark Light mine.txt"},
		{Flags{Decks: []string{"mixed.txt"}, Options: anyCopies}, "mixed.txt mixed.txt", "Foundry Mire Wildwood mixed.txt"},
	} {
		f := test.flags
		f.Game, f.Showcase = "codex", true
		rules, err := f.Ruleset()
		if err != nil {
			t.Fatalf("%+v: %v", f, err)
		}
		_, decks, err := f.Paired()
		if err != nil {
			t.Fatalf("%+v: %v", f, err)
		}
		var names []string
		for _, deck := range decks {
			names = append(names, deck.Name)
		}
		slices.Sort(names)
		if seated, paired := strings.Join(rules.Info().Seating, " "), strings.Join(names, " "); seated != test.seated || paired != test.paired {
			t.Errorf("%+v: it seats %s and pairs %s, want %s and %s", f, seated, paired, test.seated, test.paired)
		}
	}
}

func TestAPositionHasTheStandardDecksUnlessItNamesAShowcaseCard(t *testing.T) {
	t.Chdir(t.TempDir())
	for card, want := range map[string]string{"candle-page": "Light", "mire-toad": "Wildwood"} {
		if err := os.WriteFile("p.json", []byte(`{"seats": [{"hand": ["`+card+`"]}]}`), 0o600); err != nil {
			t.Fatal(err)
		}
		f := Flags{Game: "codex", Showcase: true}
		if rules, _, err := f.AtPosition("p.json"); err != nil || rules.Info().Seating[0] != want {
			t.Errorf("with %s in hand, seat 1 does not have %s: %v", card, want, err)
		}
	}
}

func TestOnlyAProgramThatAsksIsOfferedTheShowcase(t *testing.T) {
	standard := All()
	for _, showcase := range []bool{false, true} {
		f := Flags{Game: "combat", Showcase: showcase}
		offered, err := f.Offer()
		if err != nil {
			t.Fatal(err)
		}
		for i, g := range list() {
			if same := slices.Equal(offered[i].Info().Seating, standard[i].Info().Seating); same == showcase || offered[i].Name() != g.name {
				t.Errorf("Showcase %t: for %s it offers %s with %v", showcase, g.name, offered[i].Name(), offered[i].Info().Seating)
			}
		}
	}
}
