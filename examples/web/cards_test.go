package main

import (
	"maps"
	"os"
	"testing"

	"github.com/soulrules/souls/examples/internal/games"
)

func TestOnlyTheHostsNewCardsAreCounted(t *testing.T) {
	t.Chdir(t.TempDir())
	// The first card replaces a starter card.
	const set = `{"cards": [{"id": "candle-page", "type": "soul", "rank": 0, "attribute": "light", "hp": 9},
		{"id": "mine", "name": "Mine", "type": "soul", "rank": 0, "attribute": "light", "hp": 9}]}`
	if err := os.WriteFile("set.json", []byte(set), 0o600); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]map[string]int{"": {}, "set.json": {"codex": 1}} {
		flags := games.Flags{Game: "codex"}
		if file != "" {
			flags.Cards = []string{file}
		}
		rulesets, err := offer(flags)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := countHostCards(flags, rulesets); err != nil || !maps.Equal(got, want) {
			t.Errorf("-cards %q: got %v and %v, want %v", file, got, err, want)
		}
	}
}
