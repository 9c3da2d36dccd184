package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// Resample deals afresh the decks, and the other seat's hand and face-down cards.
// If that seat is part way through some picks, it begins them again.
func (g *Game) Resample(seat souls.Seat, src *rng.Source) {
	g.effects.Resample(seat, src, faceDownFacts{g.rules})
	switch {
	case seat != g.asked && g.run != (run{}):
		g.run = run{}
		g.advance()
	case g.asked != 0 && g.topic == askEffect:
		g.advance() // the same step asks again
	case g.asked != 0:
		g.ask(g.asked, g.topic) // its moves may have changed with its cards
	}
}

// faceDownFacts are what the rules give away about a face-down card.
type faceDownFacts struct{ rules *Ruleset }

func (faceDownFacts) Limits(at table.Spot) bool { return at.Zone == altar || at.Zone == ambushes }

func (f faceDownFacts) Fits(at table.Spot, card table.Card, _ int) bool {
	if at.Zone == altar {
		return f.rules.isLeader(card)
	}
	c := &f.rules.cards[card]
	return c.kind == TypeAmbush && c.fits.Has(f.rules.postOf(at))
}
