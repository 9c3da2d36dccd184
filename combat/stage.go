package combat

import (
	"math/bits"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

const (
	frontSlots  = 3
	stageSlots  = 5
	climaxSlot  = stageSlots + 1
	refsPerSeat = 8 // a power of two, so that a ref comes apart cheaply
	refCount    = seats * refsPerSeat
)

// A ref is a slot where a card can be in play: each seat's stage, and then its
// climax zone. Ref 0 is nowhere.
type ref uint8

func refOf(seat souls.Seat, slot uint16) ref { return ref(seat-1)*refsPerSeat + ref(slot) }

func (r ref) seat() souls.Seat { return souls.Seat(1 + r/refsPerSeat) }

func (r ref) slot() uint16 { return uint16(r % refsPerSeat) }

func (r ref) inFront() bool { return r.slot()-1 < frontSlots }

// facing returns the slot across the lane, or 0 for one that is not in the front row.
func (r ref) facing() ref {
	if !r.inFront() {
		return 0
	}
	return refOf(opponent(r.seat()), frontSlots+1-r.slot())
}

func (r ref) spot() table.Spot {
	switch r.slot() {
	case 0:
		return table.Spot{}
	case climaxSlot:
		return table.Spot{Seat: r.seat(), Zone: climaxZone, Slot: 1}
	default:
		return r.onStage()
	}
}

// onStage is [ref.spot] for a character.
func (r ref) onStage() table.Spot { return table.Spot{Seat: r.seat(), Zone: stage, Slot: r.slot()} }

// refAt is the inverse of [ref.spot].
func refAt(at table.Spot) ref {
	if at.Zone == climaxZone {
		return refOf(at.Seat, climaxSlot)
	}
	return refOf(at.Seat, at.Slot)
}

// refs is a set of slots.
type refs uint16

func (r ref) alone() refs { return 1 << (r % 16) }

func stageOf(seat souls.Seat) refs { return (1<<stageSlots - 1) << refOf(seat, 1) }
func frontOf(seat souls.Seat) refs { return (1<<frontSlots - 1) << refOf(seat, 1) }

func (s refs) has(r ref) bool { return s&r.alone() != 0 }

func (s *refs) put(r ref, in bool) {
	if *s &^= r.alone(); in {
		*s |= r.alone()
	}
}

func (s refs) first() ref { return ref(bits.TrailingZeros16(uint16(s))) }

func (s refs) all(yield func(ref) bool) {
	for s != 0 && yield(s.first()) {
		s &= s - 1
	}
}

// A unit is a card in play, and what has happened to it this turn.
type unit struct {
	power, soul, shots int32
	card               table.Card
	uses               [maxAbilities]uint8
}

func (g *Game) occupied() refs { return g.roster.slots(occupying) }

func (g *Game) characters(seat souls.Seat) refs { return g.occupied() & stageOf(seat) }

// characterAt returns the ref of a slot that a user names, or 0 if no character is there.
func (g *Game) characterAt(seat souls.Seat, slot uint16) ref {
	if seat-1 < seats && slot-1 < stageSlots && g.occupied().has(refOf(seat, slot)) {
		return refOf(seat, slot)
	}
	return 0
}

func (g *Game) cardIn(r ref) *card { return g.faces[r%refCount] }

// pose returns how a character lies.
func (g *Game) pose(r ref) table.Pose { return g.table.At(r.onStage()).Pose }

func (g *Game) source(r ref) table.Source { return table.Source{Card: g.units[r].card, Spot: r.spot()} }

// setUnit changes who is in a slot, and keeps the sets true.
func (g *Game) setUnit(r ref, u unit) {
	c := g.card(u.card)
	g.units[r], g.faces[r] = u, c
	marks := c.marks
	if u.power < 0 {
		marks |= sapping
	}
	g.roster.mark(r, marks)
}

// vacate retires any character in a slot that another is about to take.
func (g *Game) vacate(r ref) {
	if g.occupied().has(r) {
		g.retire(r, RuleOverlap)
	}
}

// summon puts a character from its owner's waiting room on the stage, rested.
func (g *Game) summon(from table.Spot, r ref, rule souls.RuleID) {
	card := g.table.At(from).Card
	g.vacate(r)
	g.table.MoveAs(from, stage, r.slot(), table.Rested, rule)
	g.setUnit(r, unit{card: card})
}

// leave takes a card out of play. Whatever comes to its slot later is a stranger
// to the attack and to the abilities under way.
func (g *Game) leave(r ref, to table.Zone, rule souls.RuleID) {
	at := r.spot()
	if to == waitingRoom {
		g.table.Discard(at, to, rule)
	} else {
		g.table.Move(at, to, 0, rule)
	}
	g.setUnit(r, unit{})
	g.notes.Drop(at)
	g.attack.lose(r)
	g.follow(r, 0)
}

// retire sends a character to the waiting room, from where an encore may bring it back.
func (g *Game) retire(r ref, rule souls.RuleID) {
	g.fire(r, onRetired)
	g.waiting = append(g.waiting, g.originAt(r, byEncore))
	g.leave(r, waitingRoom, rule)
}

// shift moves a character to another slot, whose character, if any, takes its place.
func (g *Game) shift(from, to ref, rule souls.RuleID) {
	g.table.Shift(from.onStage(), to.slot(), rule)
	g.units[from], g.units[to] = g.units[to], g.units[from]
	g.faces[from], g.faces[to] = g.faces[to], g.faces[from]
	g.roster.exchange(from, to)
	for i := range g.notes {
		switch at := &g.notes[i].At; *at {
		case from.spot():
			*at = to.spot()
		case to.spot():
			*at = from.spot()
		}
	}
}
