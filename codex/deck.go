package codex

import (
	"maps"
	"slices"

	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

// checkDeck does not look at attributes, since RuleMixing lets a deck hold both.
func (r *Ruleset) checkDeck(f setup.Faults, deck setup.Deck) {
	o, size := &r.config.Options, len(deck.Cards)
	f.Rule(o.MinDeck <= size && size <= o.MaxDeck, RuleDeckSize, "it has %d cards, and needs from %d to %d", size, o.MinDeck, o.MaxDeck)
	f.Rule(slices.ContainsFunc(deck.Cards, r.isLeader), RuleAltar, "it has no Leader to choose")
	byName := map[table.Card]int{}
	for card, copies := range deck.Copies {
		byName[r.cards[card].namesake] += copies
	}
	for _, card := range slices.Compact(slices.Clone(deck.Cards)) {
		if r.config.Cards[card-1].Token {
			f.Rule(false, RuleToken, "%s is a token, which no deck may hold", r.catalog.Name(card))
		}
	}
	for _, card := range slices.Sorted(maps.Keys(byName)) {
		f.Rule(byName[card] <= o.MaxCopies, RuleDeckCopies, "it has %d of %s, and may have %d", byName[card], r.catalog.Name(card), o.MaxCopies)
	}
}

func (r *Ruleset) isLeader(c table.Card) bool { return r.cards[c].traits.Has(leader) }
