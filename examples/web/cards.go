package main

import (
	"net/http"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/examples/internal/games"
)

// countHostCards returns, by game, how many cards the -cards flag has added to the game's own.
func countHostCards(flags games.Flags, rulesets []souls.Ruleset) (map[string]int, error) {
	counts := map[string]int{}
	if len(flags.Cards) == 0 {
		return counts, nil
	}
	plain, err := (&games.Flags{Game: flags.Game, Showcase: true}).Ruleset()
	if err != nil {
		return nil, err
	}
	own := map[souls.CardID]bool{}
	for _, card := range plain.Cards() {
		own[card.ID] = true
	}
	for _, rules := range rulesets {
		if rules.Name() != flags.Game {
			continue
		}
		for _, card := range rules.Cards() {
			if !own[card.ID] {
				counts[flags.Game]++
			}
		}
	}
	return counts, nil
}

// serveHostCards saves the lobby from fetching a whole database to learn that there is one.
func (s *site) serveHostCards(w http.ResponseWriter, _ *http.Request) {
	reply(w, http.StatusOK, s.hostCards)
}
