package table

import (
	"slices"

	"github.com/soulrules/souls"
)

const (
	// maxZones is the most zones that [NewLayout] accepts.
	maxZones = 11
	// maxPiles has room for every seat's zones, seat 0 included.
	maxPiles = (souls.MaxSeats + 1) * maxZones
)

// A pile is one seat's zone, as an index into a table's starts and lengths.
type pile uint

func pileOf(seat souls.Seat, z Zone) pile { return pile(seat)*maxZones + pile(z) }

// Cards returns a zone's cards, bottom first, valid until the next change. On a
// board, index i is slot i+1, an empty slot has Card 0, and empty slots at the
// end are left off. Callers must not write to it.
func (t *Table) Cards(seat souls.Seat, z Zone) []Copy {
	p := pileOf(seat, z)
	start := uint(t.starts[p])
	return t.cells[start : start+uint(t.lengths[p])]
}

// Len returns the number of cards in a pile. For a board it is the last slot in
// use, and so 0 just when the board is empty.
func (t *Table) Len(seat souls.Seat, z Zone) int { return int(t.lengths[pileOf(seat, z)]) }

// Count returns the number of cards on a board.
func (t *Table) Count(seat souls.Seat, z Zone) int {
	n := 0
	for _, c := range t.Cards(seat, z) {
		if c.Card != 0 {
			n++
		}
	}
	return n
}

// Room returns the most cards that a zone can hold.
func (t *Table) Room(seat souls.Seat, z Zone) int {
	p := pileOf(seat, z)
	return int(t.starts[p+1] - t.starts[p])
}

// At returns the card in a slot, or the zero Copy. Slot 0 holds nothing.
func (t *Table) At(s Spot) Copy {
	if p := pileOf(s.Seat, s.Zone); s.Slot-1 < t.lengths[p] {
		return *t.cellOf(p, s.Slot)
	}
	return Copy{}
}

func (t *Table) cell(s Spot) *Copy { return t.cellOf(pileOf(s.Seat, s.Zone), s.Slot) }

func (t *Table) cellOf(p pile, slot uint16) *Copy { return &t.cells[uint(t.starts[p])+uint(slot)-1] }

// Top returns the top card of a pile, or 0 if it is empty.
func (t *Table) Top(seat souls.Seat, z Zone) Card {
	return t.At(Spot{seat, z, t.lengths[pileOf(seat, z)]}).Card
}

// FromEnd returns the spot that is depth cards from the top of a pile, or from its bottom.
func (t *Table) FromEnd(seat souls.Seat, z Zone, depth int, bottom bool) Spot {
	if bottom {
		return Spot{seat, z, uint16(depth + 1)}
	}
	return Spot{seat, z, uint16(t.Len(seat, z) - depth)}
}

// Find returns the lowest slot that holds the card with an ID, or 0.
func (t *Table) Find(seat souls.Seat, z Zone, id souls.CardID) uint16 {
	ids := t.ids
	for i, c := range t.Cards(seat, z) {
		if ids[c.Card] == id && c.Card != 0 {
			return uint16(i + 1)
		}
	}
	return 0
}

// SlotOf returns the lowest slot that holds a card, or 0.
func (t *Table) SlotOf(seat souls.Seat, z Zone, card Card) uint16 {
	return uint16(1 + slices.IndexFunc(t.Cards(seat, z), func(c Copy) bool { return c.Card == card }))
}

// Repeats reports whether the card at index i of a pile is also found before it.
func Repeats(cards []Copy, i int) bool {
	return slices.ContainsFunc(cards[:i], func(c Copy) bool { return c.Card == cards[i].Card })
}

// lift empties a slot of a board.
func (t *Table) lift(p pile, slot uint16) {
	*t.cellOf(p, slot) = Copy{}
	if slot != t.lengths[p] {
		return
	}
	for slot--; slot > 0 && t.cellOf(p, slot).Card == 0; {
		slot--
	}
	t.lengths[p] = slot
}

// closeUp takes the card in a slot out of a pile.
func (t *Table) closeUp(p pile, slot uint16) {
	if n := t.lengths[p]; slot < n {
		cards := t.cells[t.starts[p]:][:n]
		copy(cards[slot-1:], cards[slot:])
	}
	t.lengths[p]--
}

// openUp makes room at the bottom of a pile.
func (t *Table) openUp(p pile) {
	start := uint(t.starts[p])
	copy(t.cells[start+1:], t.cells[start:start+uint(t.lengths[p])])
	t.lengths[p]++
}

// free returns the slot above a pile's top card, or the first gap in a board.
func (t *Table) free(p pile, board bool) uint16 {
	if !board {
		return t.lengths[p] + 1
	}
	slot := uint16(1)
	for t.cellOf(p, slot).Card != 0 {
		slot++
	}
	return slot
}

// put lays a card in a slot that is free.
func (t *Table) put(p pile, slot uint16, card Copy) {
	*t.cellOf(p, slot) = card
	t.lengths[p] = max(t.lengths[p], slot)
}
