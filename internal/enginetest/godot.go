package enginetest

import (
	"bytes"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/godottest"
	"github.com/soulrules/souls/rng"
)

// readsWhatGodotWrites fails t unless today's cards, options and positions mean the same after a trip through Godot.
func readsWhatGodotWrites(t *testing.T, rules souls.Ruleset) {
	setup := rules.Setup()
	again := With(t, rules, souls.Setup{Cards: godottest.Rewrite(t, setup.Cards), Options: godottest.Rewrite(t, setup.Options), Decks: setup.Decks}).Setup()
	keeps(t, "the card set", setup.Cards, again.Cards)
	keeps(t, "the options", setup.Options, again.Options)

	const sampleEvery = 7
	game := rules.New(rng.SeedOf(1), nil)
	for i, a := range PlayOut(t, game.Clone(nil), rng.New(rng.SeedOf(1)), nil) {
		must(t, game.Apply(a, nil))
		if i%sampleEvery != 0 {
			continue
		}
		position := indented(t, game)
		restored, err := rules.Restore(godottest.Rewrite(t, position), rng.SeedOf(2), nil)
		must(t, err)
		if !bytes.Equal(indented(t, restored), position) {
			t.Fatalf("the position after %d moves has changed", i+1)
		}
	}
}
