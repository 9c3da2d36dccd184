package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// Resample deals afresh the decks, and the hands and set cards of the other seats.
// If one of those is part way through picking a cost, it starts again.
func (g *Game) Resample(seat souls.Seat, src *rng.Source) {
	g.table.Resample(seat, src, setCards{g.rules})
	switch {
	case g.payment.open() && g.asked != seat:
		g.payment = payment{}
		g.advance()
	case g.asked != 0:
		g.ask(g.asked, g.topic) // its moves may be others now
	}
}

// setCards is the public fact that a set card is Equipment or a Tactic.
type setCards struct{ rules *Ruleset }

func (setCards) Limits(at table.Spot) bool { return at.Zone == support }

func (s setCards) Fits(_ table.Spot, card table.Card, _ int) bool {
	return s.rules.cards[card].settable()
}
