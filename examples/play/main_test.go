package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/examples/internal/games"
)

func play(t *testing.T, typed string, args ...string) string {
	t.Helper()
	var out strings.Builder
	if err := run(t.Context(), append([]string{"-seed", "1", "-level", "random"}, args...), strings.NewReader(typed), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func contains(t *testing.T, out string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(out, want) {
			t.Errorf("the output lacks %q:\n%s", want, out)
		}
	}
}

func TestEveryGameReachesAWinner(t *testing.T) {
	winner := regexp.MustCompile(`\nWinner: seat \d+\.[^\n]*\n$`)
	for _, rules := range games.All() {
		watched := play(t, "", "-game", rules.Name(), "-watch")
		played := play(t, strings.Repeat("1\n", 20_000), "-game", rules.Name())
		if !winner.MatchString(watched) || !winner.MatchString(played) {
			t.Errorf("%s did not end by naming a winner", rules.Name())
		}
		if again := play(t, "", "-game", rules.Name(), "-watch"); again != watched {
			t.Errorf("%s: one seed gave two games", rules.Name())
		}
	}
}

func TestAMistypedLineAsksAgain(t *testing.T) {
	out := play(t, "banana\n0\n99\n\nhelp\nundo\ncard zzz\nrules 35 cards\nconcede\n")
	if got := strings.Count(out, "Type a number from 1 to"); got != 4 {
		t.Errorf("asked again %d times, want 4", got)
	}
	contains(t, out, "save [FILE]", "cannot undo", `no card has "zzz"`, "deck-size (core)", "Winner: seat 2.")
}

func TestUndo(t *testing.T) {
	// Draw, lay the monster open-face, and think again.
	contains(t, play(t, "1\n2\nundo\n"), "taken back.\n\nSeat 1 (you)")
}

func TestSaveAndResume(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my game.json")
	before := play(t, "1\nsave "+path+"\nquit\n")
	menu := before[strings.LastIndex(before, "Fight this monster now"):strings.Index(before, "> Saved")]
	contains(t, play(t, "", "-resume", path), menu)
}

// keepers is a deck of one card, which can search and take a marker.
const keepers = `{"format": 1, "ruleset": "combat",
	"cards": [{"id": "keeper", "name": "Keeper", "type": "character", "power": 1000, "text": "` +
	`【ACT】 Search your deck for up to 1 character, reveal it to your opponent, put it into your hand, and shuffle your deck.\n` +
	`【ACT】 Put the top card of your deck face down underneath this card as a marker.\n` +
	`【CONT】 You can put any number of cards with the same card name as this card into your deck."}],
	"decks": [{"name": "Keepers", "cards": {"keeper": 50}}]}`

func TestASearchAndMarkers(t *testing.T) {
	cards := filepath.Join(t.TempDir(), "cards.json")
	if err := os.WriteFile(cards, []byte(keepers), 0o600); err != nil {
		t.Fatal(err)
	}
	// Keep the hand, clock nothing, play a keeper, take two markers, and search.
	out := play(t, "2\n2\n1\n7\n7\n6\n", "-game", "combat", "-cards", cards, "-deck", "Keepers", "-deck", "Keepers")
	contains(t, out, "markers: 2 x A hidden card\n", "searches its deck.\n\nYou see, in seat 1's deck:\n     - 42 x Keeper (", "\n"+textIndent+"【CONT】")
	for _, clutter := range []string{"memory 0", "markers 0", "markers 2", "The deck has"} {
		if strings.Contains(out, clutter) {
			t.Errorf("the output has %q:\n%s", clutter, out)
		}
	}
}

func TestOwnCardsAndDeck(t *testing.T) {
	dir := t.TempDir()
	cards, deck := filepath.Join(dir, "cards.json"), filepath.Join(dir, "deck.txt")
	set := strings.ReplaceAll(play(t, "", "-print-cards"), "Grave Hound", "Good Dog")
	if err := os.WriteFile(cards, []byte(set), 0o600); err != nil {
		t.Fatal(err)
	}
	contains(t, play(t, "card dog\n", "-cards", cards, "-deck", "barrow"), "Good Dog (monster, souls 4", "you, with the deck Barrow")

	if err := os.WriteFile(deck, []byte("4 Grave Hound\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := run(t.Context(), []string{"-deck", deck}, strings.NewReader(""), new(strings.Builder))
	if err == nil {
		t.Fatal("a deck of four cards was accepted")
	}
	contains(t, err.Error(), "deck-size", "deck-copies")
}

func TestOutputThatIsLostIsAnError(t *testing.T) {
	_, closed := io.Pipe()
	closed.Close()
	if err := run(t.Context(), []string{"-watch", "-level", "random"}, strings.NewReader(""), closed); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

func TestAPrintedSetReadsBackThoughADeckThatIsNotPlayedIsIllegal(t *testing.T) {
	file := filepath.Join(t.TempDir(), "cards.json")
	for _, rules := range games.All() {
		decks, _ := json.Marshal(append([]souls.Deck{{Name: "Draft"}}, rules.Info().Decks...))
		set := fmt.Appendf(nil, `{"cards": [], "decks": %s}`, decks)
		if err := os.WriteFile(file, set, 0o600); err != nil {
			t.Fatal(err)
		}
		printed := play(t, "", "-game", rules.Name(), "-cards", file, "-deck", rules.Info().Seating[1], "-print-cards")
		again, err := rules.With(souls.Setup{Cards: []byte(printed)})
		if err != nil || again.Info().Seating[0] != rules.Info().Seating[1] || len(again.Cards()) != len(rules.Cards()) {
			t.Errorf("%s: the set does not read back: %v", rules.Name(), err)
		}
	}
}
