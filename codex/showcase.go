package codex

import (
	_ "embed" // for the showcase set

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
)

//go:embed showcase.json
var showcaseSet string

// Showcase returns the ruleset with the decks that show the game at its best: Wildwood and
// Foundry, which it seats, and Mire. It has the cards and decks of [Standard] too.
func Showcase() souls.Ruleset { return setup.Must(New(ShowcaseConfig())) }

// ShowcaseConfig returns [StandardConfig] with the showcase cards added, and their decks seated.
func ShowcaseConfig() Config {
	config, showcase := StandardConfig(), setup.Starter[cardSet](showcaseSet)
	config.Keywords = config.Keywords.with(showcase.Keywords)
	config.Cards = append(config.Cards, showcase.Cards...)
	config.Decks = append(config.Decks, showcase.Decks...)
	for _, deck := range showcase.Decks[:seats] {
		config.Seating = append(config.Seating, deck.Name)
	}
	return config
}
