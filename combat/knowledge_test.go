package combat_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
)

// knowing returns a game at a position, with an event "x" that has some text, and a character for each other letter.
func knowing(t *testing.T, text, position string) (*combat.Ruleset, *combat.Game) {
	cards := []combat.Card{{ID: "x", Name: "Errand", Type: combat.TypeEvent, Text: text}}
	for _, letter := range "abcdhs" {
		cards = append(cards, combat.Card{ID: souls.CardID(letter), Type: combat.TypeCharacter, Power: 500})
	}
	rules := rulesWith(t, nil, cards...)
	return rules, restore(t, rules, position)
}

// expectGuesses checks what a viewer thinks one of seat 1's zones may hold, also once the game is saved and restored.
func expectGuesses(t *testing.T, rules *combat.Ruleset, game *combat.Game, viewer souls.Seat, zone souls.Zone, want string) {
	t.Helper()
	position, _ := game.MarshalJSON()
	for _, game := range []souls.Game{game, restore(t, rules, string(position))} {
		if got := guesses(game, viewer, zone); got != want {
			t.Errorf("seat %d thinks that the %s is one of %q, want %q", viewer, zone, got, want)
		}
	}
}

func shown(game souls.Game, seat souls.Seat) (letters string) {
	for _, pick := range game.View(seat).Shown {
		letters += string(pick.Card)
	}
	return letters
}

func TestASearchTellsItsSeatAloneWhatIsInTheDeck(t *testing.T) {
	rules, game := knowing(t,
		"Search your deck for up to 1 character, reveal it to your opponent, put it into your hand, shuffle your deck, and put the top card of your deck into your stock.",
		`{"seats": [{"deck": ["c", "a", "d", "b"], "hand": ["x"], "stock": ["s"]}]}`)
	expectGuesses(t, rules, game, 1, combat.ZoneStock, "a b c d s")

	events := apply(t, game, combat.Play(1, "x"))
	if got, other := shown(game, 1), shown(game, 2)+shown(game, 0); got != "abcd" || other != "" {
		t.Errorf("the searcher is shown %q, and the others %q", got, other)
	}
	for _, e := range events {
		if heard, _ := e.For(2); heard.Card != "" && heard.Card != "x" {
			t.Errorf("seat 2 hears %q", heard)
		}
	}
	if text := game.Prompt().Text; !strings.Contains(text, "Errand: “Search your deck for up to 1 character") {
		t.Errorf("the prompt is %q", text)
	}
	expectGuesses(t, rules, game, 1, combat.ZoneStock, "s")

	apply(t, game, combat.Pick(1, "d", souls.Place{Seat: 1, Zone: combat.ZoneDeck}, souls.Place{}))
	expectGuesses(t, rules, game, 1, combat.ZoneStock, "as bs cs")
	expectGuesses(t, rules, game, 2, combat.ZoneStock, "ab ac as bc bs cs")
	expectGuesses(t, rules, game, 2, combat.ZoneHand, "d")
}

func TestALookIsRememberedByItsSeatAlone(t *testing.T) {
	rules, game := knowing(t,
		"Look at up to 2 cards from the top of your deck, put them on the top of your deck in any order, and put the top card of your deck into your stock.",
		`{"seats": [{"deck": ["a", "b", "c"], "hand": ["x"]}]}`)
	apply(t, game, combat.Play(1, "x"), combat.Choose(1, 2))
	if got, other := shown(game, 1), shown(game, 2); got != "ab" || other != "" {
		t.Errorf("seat 1 is shown %q, and seat 2 %q", got, other)
	}
	deck := souls.Place{Seat: 1, Zone: combat.ZoneDeck}
	apply(t, game, combat.Pick(1, "a", deck, deck))
	expectGuesses(t, rules, game, 1, combat.ZoneStock, "b")
	expectGuesses(t, rules, game, 2, combat.ZoneStock, "a b c")
}

func TestALookAtTheOtherDeckIsHiddenFromItsOwner(t *testing.T) {
	rules, game := knowing(t, "Look at the top card of your opponent's deck.",
		`{"turn": 2, "seats": [{"deck": ["a"], "stock": ["s"]}, {"hand": ["x"]}]}`)
	events := apply(t, game, combat.Play(2, "x"))
	for seat, want := range []souls.CardID{"", "", "a"} {
		look, _ := events[slices.IndexFunc(events, func(e souls.Event) bool { return e.Kind == combat.Looked })].For(souls.Seat(seat))
		if look.Card != want {
			t.Errorf("seat %d hears %q", seat, look)
		}
	}
	expectGuesses(t, rules, game, 2, combat.ZoneDeck, "a")
	expectGuesses(t, rules, game, 1, combat.ZoneDeck, "a s")
	expectGuesses(t, rules, game, 0, combat.ZoneDeck, "a s")
}

func TestCardsReturnedToARefreshedDeckAreKnownToBeThere(t *testing.T) {
	rules, game := knowing(t, "Return all cards from your waiting room to your deck, and shuffle your deck.",
		`{"seats": [{"deck": ["a", "b"], "waiting-room": ["c"], "hand": ["x", "h"], "refresh": {"shuffled": ["a", "b"]}}]}`)
	apply(t, game, combat.Play(1, "x"))
	expectGuesses(t, rules, game, 2, combat.ZoneDeck, "abc")
}
