package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/estimate"
	"github.com/soulrules/souls/internal/table"
)

// What each thing is worth to a seat, in SP.
const (
	handWorth    = 450
	fieldWorth   = 500 // of a set card, Equipment or a Battlefield, besides its boosts
	fighterWorth = 300 // besides its stats
	killWorth    = 130 // up to what the next rank takes
	baseWorth    = 4000
	// lowDeck is where running out begins to count.
	lowDeck = 4
)

// Estimate returns a rough chance that seat wins, from its SP and what its cards
// are likely to win it.
func (g *Game) Estimate(seat souls.Seat) float64 {
	return estimate.Share(&g.table, seat, g.strength)
}

func (g *Game) strength(seat souls.Seat) float64 {
	t := &g.table
	worth := baseWorth + int64(g.player(seat).sp) + handWorth*int64(min(t.Len(seat, hand), fullHand)) +
		fieldWorth*int64(t.Count(seat, support)+t.Len(seat, battlefield))
	for i, held := range t.Cards(seat, fighters) {
		if held.Card != 0 {
			worth += g.worthOf(spot(seat, fighters, i))
		}
	}
	return float64(worth * int64(lowDeck+min(t.Len(seat, deck), lowDeck)))
}

func (g *Game) worthOf(at table.Spot) int64 {
	f, rank := g.fighter(at), g.cardAt(at).rank
	atk, def := g.stats(at)
	atk, def = max(0, atk-f.atkBoost), max(0, def-f.defBoost)
	worth := fighterWorth*int64(rank)*int64(rank) + int64(3*atk+def)/4
	if rank != legendary {
		worth += killWorth * int64(min(f.kills, killsToRise(rank)))
	}
	return worth
}
