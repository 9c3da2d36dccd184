package table

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// Shuffle shuffles a hidden pile.
func (t *Table) Shuffle(seat souls.Seat, z Zone, rule souls.RuleID) {
	cards := t.Cards(seat, z)
	forget(cards)
	rng.Shuffle(&t.Rand, cards)
	if t.Log != nil {
		t.emitAt(souls.Shuffled, rule, Spot{seat, z, 0}, 0).BarsUndo = true
	}
}

// DieFaces is the number of faces on the games' dice.
const DieFaces = 6

// Roll rolls a die for seat. If the die is a card's, card says which.
func (t *Table) Roll(seat souls.Seat, card Card, rule souls.RuleID) uint8 {
	face := t.Rand.Roll(DieFaces)
	if t.Log != nil {
		e := t.Emit(souls.Rolled, rule, seat)
		e.Card, e.N, e.BarsUndo = t.ids[card], int32(face), true
	}
	return uint8(face)
}
