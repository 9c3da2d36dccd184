package battleofsouls

import (
	"math/bits"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// slots is a set of places on one seat's field, with a byte for each zone.
type slots uint32

const (
	zoneBits  = 8
	fieldBits = 3 * zoneBits
	everySlot = ^slots(0)
)

func slotsOf(z table.Zone) slots { return (1<<zoneBits - 1) << ((z - fighters) * zoneBits % 32) }

func firstSlots(z table.Zone, n int) slots { return (1<<n - 1) << bitOf(table.Spot{Zone: z, Slot: 1}) }

// slotAt returns the set of just one spot on the field.
func slotAt(at table.Spot) slots { return 1 << (bitOf(at) % 32) }

func bitOf(at table.Spot) uint { return uint(at.Zone-fighters)*zoneBits + uint(at.Slot) }

// allBut returns every slot of a seat's field but for one spot, which may be anywhere.
func allBut(at table.Spot, seat souls.Seat) slots {
	if at.Seat == seat && onField(at.Zone) {
		return ^slotAt(at)
	}
	return everySlot
}

func (s slots) has(at table.Spot) bool { return s&slotAt(at) != 0 }

// first returns the earliest of a seat's slots, in order of zone and then slot.
func (s slots) first(seat souls.Seat) table.Spot {
	bit := uint16(s.firstBit())
	return table.Spot{Seat: seat, Zone: fighters + table.Zone(bit/zoneBits), Slot: bit % zoneBits}
}

func (s slots) firstBit() int { return bits.TrailingZeros32(uint32(s)) }

// lowest returns the set of just the first.
func (s slots) lowest() slots { return s & -s }

// rest returns all but the first.
func (s slots) rest() slots { return s & (s - 1) }

// A roster sorts a seat's field by what the rules keep asking of it, so that they
// need not look at every card. It holds only public facts: of a set card, that it is set.
type roster struct {
	faceDown, resting    slots
	responding, boosting slots
	proven               slots                // have the kill counters to be tributed for the next rank
	ranked               [legendary + 1]slots // anyRank has every card
	waiting              [onEnd + 1]slots     // by the triggers of their abilities
}

func (g *Game) roster(seat souls.Seat) *roster { return &g.player(seat).roster }

func (r *roster) in(z table.Zone) slots { return r.ranked[anyRank] & slotsOf(z) }

// enlist puts a card on its seat's roster, as it arrives on the field or is flipped.
func (g *Game) enlist(at table.Spot) {
	p, slot, held := g.player(at.Seat), slotAt(at), g.table.At(at)
	r, c := &p.roster, &g.rules.cards[held.Card]
	p.cards[bitOf(at)] = c
	r.ranked[anyRank] |= slot
	switch held.Pose {
	case table.FaceDown:
		r.faceDown |= slot
		return
	case table.Rested:
		r.resting |= slot
	}
	r.faceDown &^= slot
	r.ranked[c.rank] |= slot
	if c.responds {
		r.responding |= slot
	}
	if len(c.boosts) > 0 {
		r.boosting |= slot
	}
	for rest := uint16(c.triggers); rest != 0; rest &= rest - 1 {
		r.waiting[bits.TrailingZeros16(rest)] |= slot
	}
}

// noteKills must follow any change to a fighter's kill counters.
func (g *Game) noteKills(at table.Spot) {
	p := g.player(at.Seat)
	if p.roster.proven &^= slotAt(at); p.fighters[at.Slot-1].kills >= killsToRise(p.cards[bitOf(at)].rank) {
		p.roster.proven |= slotAt(at)
	}
}

// strike takes a card that has left the field off the roster.
func (r *roster) strike(slot slots) {
	r.faceDown &^= slot
	r.resting &^= slot
	r.responding &^= slot
	r.boosting &^= slot
	r.proven &^= slot
	for i := range r.ranked {
		r.ranked[i] &^= slot
	}
	for i := range r.waiting {
		r.waiting[i] &^= slot
	}
}
