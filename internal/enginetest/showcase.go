package enginetest

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
)

// Showcase tests a ruleset's showcase cards and decks, which add to the standard ones.
func Showcase(t *testing.T, showcase, standard souls.Ruleset) {
	t.Run("standard cards and decks are kept", func(t *testing.T) { keepsStandard(t, showcase, standard) })
	t.Run("setup is whole", func(t *testing.T) { setupIsWhole(t, showcase) })
	t.Run("observations", func(t *testing.T) { observations(t, showcase) })
	for _, deck := range showcase.Info().Decks {
		if hasDeck(standard, deck) {
			continue
		}
		t.Run("guarantees of "+deck.Name, func(t *testing.T) {
			seating := []souls.DeckList{{Name: deck.Name}, {Name: showcase.Info().Seating[0]}}
			Check(t, With(t, showcase, souls.Setup{Decks: seating}), conformance.Games(6))
		})
	}
}

func keepsStandard(t *testing.T, showcase, standard souls.Ruleset) {
	cards := map[souls.CardID]souls.Card{}
	for _, card := range showcase.Cards() {
		cards[card.ID] = card
	}
	for _, card := range standard.Cards() {
		if diff := cmp.Diff(card, cards[card.ID]); diff != "" {
			t.Errorf("%s differs (-standard +showcase):\n%s", card.ID, diff)
		}
	}
	for _, deck := range standard.Info().Decks {
		if !hasDeck(showcase, deck) {
			t.Errorf("the deck %s is missing or changed", deck.Name)
		}
		if slices.Contains(showcase.Info().Seating, deck.Name) {
			t.Errorf("the showcase seats the standard deck %s", deck.Name)
		}
	}
}

func hasDeck(rules souls.Ruleset, deck souls.Deck) bool {
	return slices.ContainsFunc(rules.Info().Decks, func(other souls.Deck) bool { return cmp.Equal(deck, other) })
}
