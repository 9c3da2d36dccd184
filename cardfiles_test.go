package souls_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
)

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestWithCardsLaysFilesInOrder(t *testing.T) {
	set := func(id, name string) string {
		return `{"cards": [{"id": "` + id + `", "name": "` + name + `", "type": "climax"}]}`
	}
	dir := folderOf(t, map[string]string{
		"a.json": set("x1", "first"), "b.JSON": set("x1", "second"), "c.json": set("x2", "first"),
		"._a.json": "junk", "README.md": "junk", "own.txt": set("x2", "own"),
	})
	decks := []souls.DeckList{{Name: combat.Standard().Info().Seating[1]}}
	for want, s := range map[string]souls.Setup{
		"second own":      {Decks: decks},
		"second own last": {Decks: decks, Cards: []byte(set("x3", "last"))},
	} {
		rules, err := souls.WithCards(combat.Standard(), s, dir, filepath.Join(dir, "own.txt"))
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, card := range rules.Cards() {
			if strings.HasPrefix(string(card.ID), "x") {
				names = append(names, card.Name)
			}
		}
		if got := strings.Join(names, " "); got != want || !slices.Equal(rules.Info().Seating, []string{decks[0].Name, decks[0].Name}) {
			t.Errorf("got %q and the decks %q, want %q", got, rules.Info().Seating, want)
		}
	}
}

func TestWithCardsNamesWhatIsWrong(t *testing.T) {
	for path, want := range map[string]string{
		t.TempDir():                          "has no .json file",
		filepath.Join(t.TempDir(), "absent"): "absent",
		folderOf(t, map[string]string{"a.json": "[]", "b.json": "[\n{"}): "b.json: line 2",
	} {
		if _, err := souls.WithCards(combat.Standard(), souls.Setup{}, path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
