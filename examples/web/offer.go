package main

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/examples/internal/games"
)

// offer returns every game, with its showcase decks where the flags allow.
func offer(flags games.Flags) ([]souls.Ruleset, error) {
	flags.Showcase = true
	rulesets, err := flags.Offer()
	if err != nil {
		return nil, err
	}
	for i, rules := range rulesets {
		plain := games.Flags{Game: rules.Name()}
		if plain.Game == flags.Game {
			if len(flags.Cards) > 0 {
				continue // the host's cards lie on the standard set already, if they can
			}
			plain.Options = flags.Options
		}
		standard, err := plain.Ruleset()
		if worded, ok := rules.(souls.WordedRuleset); ok && err == nil {
			rulesets[i] = showcase{worded, standard}
		}
	}
	return rulesets, nil
}

// A showcase is a game with its showcase decks that also takes any setup which its
// standard set takes. A player's card may have a showcase card's name, and their
// options may rule the showcase decks out.
type showcase struct {
	souls.WordedRuleset
	standard souls.Ruleset
}

func (s showcase) With(setup souls.Setup) (souls.Ruleset, error) {
	rules, err := s.WordedRuleset.With(setup)
	if err == nil {
		return rules, nil
	}
	var leftOut []souls.Omission
	again := setup
	again.LeftOut = &leftOut
	rules, standardErr := s.standard.With(again)
	if standardErr != nil {
		return nil, err
	}
	if setup.LeftOut != nil {
		*setup.LeftOut = leftOut
	}
	return rules, nil
}
