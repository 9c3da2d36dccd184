package bot_test

import (
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/soulreaper"
)

func TestTurnsCountFromAPosition(t *testing.T) {
	b := bot.Batch{Rules: soulreaper.Standard(), Games: 20, Position: []byte(`{"turn": 8, "stop": "turn", "seats": [{"souls": 1}, {}]}`)}
	r, err := b.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	// Turn 8 is seat 2's, and it has too many Souls to lose in it. A game that it does not win stops as turn 9 begins.
	if len(r.Turns) != 3 || r.Turns[1] != r.Seats[1].Wins || r.Seats[1].Wins == 0 || r.Opener.Wins != r.Seats[1].Wins {
		t.Errorf("got turns %v, seats %v and opener %v", r.Turns, r.Seats, r.Opener)
	}
	b.Decks = []souls.DeckList{{Name: "Pyre"}}
	if _, err := b.Run(t.Context()); err == nil || !strings.Contains(err.Error(), "pairs no decks") {
		t.Errorf("with decks, got %v", err)
	}
}
