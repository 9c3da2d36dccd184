package battleofsouls

import "github.com/soulrules/souls/internal/setup"

const (
	minDeck    = 40
	maxCopies  = 4
	maxLegends = 3
)

func (r *Ruleset) checkDeck(f setup.Faults, deck setup.Deck) {
	size, most := len(deck.Cards), r.config.Options.MaxDeck
	f.Rule(size >= minDeck, RuleDeckSize, "it has %d cards, and needs at least %d", size, minDeck)
	f.Rule(size <= most, RuleLargestDeck, "it has %d cards, and may have %d", size, most)
	legends := 0
	for card, copies := range deck.Copies {
		f.Rule(copies <= maxCopies, RuleDeckCopies, "it has %d of %s, and may have %d", copies, r.catalog.Name(card), maxCopies)
		f.Rule(!r.printed(card).Token, RuleToken, "%s is a token, which no deck may hold", r.catalog.Name(card))
		if r.cards[card].rank == legendary {
			legends += copies
		}
	}
	f.Rule(legends <= maxLegends, RuleDeckLegends, "it has %d Legendary Warriors, and may have %d", legends, maxLegends)
}
