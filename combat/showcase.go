package combat

import (
	_ "embed" // for the showcase set

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
)

//go:embed showcase.json
var showcaseSet string

// Showcase returns the ruleset with the decks that show the game at its best, Railway
// and Library. It has the cards and decks of [Standard] too.
func Showcase() souls.Ruleset { return setup.Must(New(ShowcaseConfig())) }

// ShowcaseConfig returns [StandardConfig] with the showcase cards added, and their decks seated.
func ShowcaseConfig() Config {
	config := StandardConfig()
	config.parts().AddStarter(showcaseSet)
	return config
}
