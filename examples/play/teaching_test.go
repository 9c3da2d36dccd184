package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/soulrules/souls/examples/internal/games"
)

func file(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file.json")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEveryGameOpensWithHowToWin(t *testing.T) {
	for _, rules := range games.All() {
		contains(t, play(t, "", "-game", rules.Name()), rules.Info().Title+"\nHow to win: ")
	}
}

func TestLootIsExplained(t *testing.T) {
	out := play(t, "", "-position", file(t, `{"seats": [{"open-face": ["grave-hound", "candle-wisp"], "abilities": ["heal"]}]}`))
	contains(t, out, "Yields Critical.\n"+textIndent+"Critical (ability, face 2, cost 1): Your hit", "You have Heal already.")
}

func TestLeadersAreShownBeforeTheChoice(t *testing.T) {
	contains(t, play(t, "", "-game", "codex", "-deck", "Light"), "1. Choose Maren, Dawn Warden\n       Maren, Dawn Warden (soul, leader", "your other Light Souls get +1 ATK")
}

func TestCopiesInAHandShareALine(t *testing.T) {
	position := file(t, `{"seats": [{"hand": ["tumbler", "drummer", "tumbler"]}]}`)
	if out := play(t, "", "-game", "combat", "-position", position); strings.Count(out, "Tumbler (") != 1 || !strings.Contains(out, "- 2 x Tumbler (") {
		t.Errorf("got:\n%s", out)
	}
}

func TestFightingOn(t *testing.T) {
	// The Reaper's die is first in each pair. Its hit deals 2, the ogre has 8 Souls and deals 2, and Critical needs a 2.
	for name, c := range map[string]struct {
		seat, dice, typed string
		prompts           int
		want              string
	}{
		"to the end":           {`"souls": 20`, "1,5, 5,5, 1,5, 1,5, 1,5", "3\n", 1, "Furnace Ogre is defeated"},
		"to half the Souls":    {`"souls": 8`, "5,5, 5,1, 5,1, 5,1", "3\n2\n", 2, "Your Souls are down to 4"},
		"past what was passed": {`"abilities": ["critical"]`, "1,5, 2,5, 2,5, 2,5", "3\n3\n", 2, "Furnace Ogre is defeated"},
		"until a plain pass":   {`"abilities": ["critical"]`, "1,5, 2,5", "3\n2\n2\n", 3, "Seat 1 retreats"},
		"past a waste":         {`"abilities": ["death-mark"]`, "5,5, 4,5, 4,5, 4,5", "3\n1\n", 2, "Furnace Ogre is defeated"},
		"not past what's used": {`"abilities": ["critical"]`, "5,5, 2,5, 2,5, 1,5", "3\n1\n3\n3\n", 4, "Furnace Ogre is defeated"},
	} {
		position := `{"seats": [{` + c.seat + `, "open-face": ["furnace-ogre"]}], "stop": "fight",
			"fight": {"against": {"zone": "open-face", "seat": 1, "slot": 1}}, "dice": [` + c.dice + `]}`
		out := play(t, c.typed, "-position", file(t, position))
		if got := strings.Count(out, "\n> "); got != c.prompts {
			t.Errorf("%s: %d prompts, want %d:\n%s", name, got, c.prompts, out)
		}
		contains(t, out, "3. Fight on until something changes", c.want, "There is no winner.")
	}
}

func TestAWrittenPositionPlaysOn(t *testing.T) {
	for _, rules := range games.All() {
		path := filepath.Join(t.TempDir(), "position.json")
		before := play(t, "1\nposition "+path+"\n", "-game", rules.Name())
		before, _, _ = strings.Cut(before, "> Written")
		contains(t, play(t, "", "-game", rules.Name(), "-position", path), before[strings.LastIndex(before, "\n\n"):])
	}
}

func TestABadPositionIsRefusedByName(t *testing.T) {
	path := file(t, `{"seats": [{"open-face": ["grave-hund"]}]}`)
	err := run(t.Context(), []string{"-position", path}, strings.NewReader(""), io.Discard)
	if err == nil {
		t.Fatal("it was accepted")
	}
	contains(t, err.Error(), path, "grave-hound")
}

func TestPrintedCardsKeepTheirMeta(t *testing.T) {
	cards := file(t, `{"$schema": "s.json", "cards": [{"id": "a", "type": "monster", "souls": 1, "meta": {"art": "a.png"}}]}`)
	contains(t, play(t, "", "-cards", cards, "-print-cards"), `"art": "a.png"`)
}
