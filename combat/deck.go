package combat

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

const (
	deckSize    = 50
	maxCopies   = 4
	maxClimaxes = 8
)

var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'")

// namesakes are the cards of one name in a deck.
type namesakes struct {
	name          string
	copies, limit int // the limit is 0 unless one of them sets it
}

func (r *Ruleset) checkDeck(f setup.Faults, deck setup.Deck) {
	named, climaxes := map[string]namesakes{}, 0
	for card, copies := range deck.Copies {
		c, key := r.cards[card], r.deckName(card)
		named[key] = namesakes{r.catalog.Name(card), named[key].copies + copies, max(named[key].limit, c.copies)}
		if c.kind == climax {
			climaxes += copies
		}
		r.checkPlayable(f, c.id)
	}
	f.Rule(len(deck.Cards) == deckSize, RuleDeckSize, "it has %d cards, and must have %d", len(deck.Cards), deckSize)
	for _, key := range slices.Sorted(maps.Keys(named)) {
		n, limit := named[key], cmp.Or(named[key].limit, maxCopies)
		f.Rule(n.copies <= limit, RuleDeckCopies, "it has %d of %s, and may have %d", n.copies, n.name, limit)
	}
	f.Rule(climaxes <= maxClimaxes, RuleDeckClimaxes, "it has %d climaxes, and may have %d", climaxes, maxClimaxes)
}

// deckName returns the name by which a card's copies are counted. The database
// sets one name with curly or straight quotes from one printing to the next, so
// those are alike in a card that has a printed code.
func (r *Ruleset) deckName(card table.Card) string {
	name := r.catalog.Name(card)
	if !isCode(r.catalog.ID(card)) {
		return name
	}
	return straightQuotes.Replace(norm.NFKC.String(name))
}
