package soulreaper

import (
	"slices"

	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

const (
	minDeck   = 35
	maxCopies = 3
)

func (r *Ruleset) checkDeck(f setup.Faults, deck setup.Deck) {
	f.Rule(len(deck.Cards) >= minDeck, RuleDeckSize, "it has %d cards, and needs at least %d", len(deck.Cards), minDeck)
	for card, copies := range deck.Copies {
		f.Rule(r.cards[card].kind == TypeMonster, RuleDeckSize, "%s is not a monster", r.catalog.Name(card))
		f.Rule(!r.config.Cards[card-1].Token, RuleToken, "%s is a token", r.catalog.Name(card))
		f.Rule(copies <= maxCopies, RuleDeckCopies, "it has %d of %s, and may have %d", copies, r.catalog.Name(card), maxCopies)
	}
	owned := len(deck.Cards) + len(r.lootOf(deck.Cards)) + r.guestRoom()
	f.Require(owned <= table.MaxOwned, "", "with its loot it has %d cards, and the limit is %d", owned, table.MaxOwned)
}

// lootOf returns the ability deck that goes with some monsters. It leaves out
// the cards that none of them yields, which could never leave it.
func (r *Ruleset) lootOf(monsters []table.Card) []table.Card {
	var loot []table.Card
	for _, monster := range monsters {
		loot = append(loot, r.cards[monster].loot...)
	}
	slices.Sort(loot)
	return slices.Compact(loot)
}
