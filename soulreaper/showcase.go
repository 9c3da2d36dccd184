package soulreaper

import (
	_ "embed" // for the showcase set

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
)

//go:embed showcase.json
var showcaseSet string

// Showcase returns the ruleset for two seats with the decks that show the game at its best,
// Thicket and Undertow. It has the cards and decks of [Standard] too.
func Showcase() souls.Ruleset { return setup.Must(New(ShowcaseConfig())) }

// ShowcaseConfig returns [StandardConfig] with the showcase cards added, and their decks seated.
// It turns on [Options.MonsterEffects], which makes no difference to the standard cards: open-face
// monsters stand guard, since nothing else can help a Reaper that has not had a turn yet.
func ShowcaseConfig() Config {
	config := StandardConfig()
	config.Options.MonsterEffects = true
	config.parts().AddStarter(showcaseSet)
	return config
}
