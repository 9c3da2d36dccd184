package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/estimate"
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
			at := spot(seat, fighters, i)
			f := g.fighter(at)
			atk, def := g.stats(at)
			worth += worthOf(g.cardAt(at).rank, atk-f.atkBoost, def-f.defBoost, f.kills)
		}
	}
	return float64(worth * int64(lowDeck+min(t.Len(seat, deck), lowDeck)))
}

// worthOf returns what a fighter is worth, given the stats that it keeps from turn to turn.
func worthOf(r rank, atk, def, kills int32) int64 {
	worth := fighterWorth*int64(r)*int64(r) + int64(3*max(atk, 0)+max(def, 0))/4
	if r != legendary {
		worth += killWorth * int64(min(kills, killsToRise(r)))
	}
	return worth
}
