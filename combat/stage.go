package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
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
// See RuleFacing.
func (r ref) facing() ref {
	if !r.inFront() {
		return 0
	}
	return refOf(opponent(r.seat()), frontSlots+1-r.slot())
}

// inFrontOf returns the two slots in front of one in the back row, or none.
func (r ref) inFrontOf() refs {
	if r.slot() <= frontSlots || r.slot() > stageSlots {
		return 0
	}
	return (r - frontSlots).alone() | (r - frontSlots + 1).alone()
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
type refs = table.Set[ref]

func (r ref) alone() refs { return 1 << r }

func slotsOf(seat souls.Seat, slots words.Slots) refs { return refs(slots) << refOf(seat, 1) }

func stageOf(seat souls.Seat) refs { return slotsOf(seat, words.AnySlot) }
func frontOf(seat souls.Seat) refs { return slotsOf(seat, words.FrontRow) }

// slotNumbers returns the numbers of some slots on one seat's stage.
func slotNumbers(seat souls.Seat, slots refs) table.Set[uint8] {
	return table.Set[uint8](slots) >> refOf(seat, 0)
}

// A unit is a card in play, and what has happened to it this turn.
type unit struct {
	power, soul, shots int32
	// arrived has the zone that it came from, if it came this turn and an ability could ask.
	arrived effect.Zones
	card    table.Card
}

func (g *Game) occupied() refs { return g.filled & (stageOf(1) | stageOf(2)) }

func (g *Game) characters(seat souls.Seat) refs { return g.filled & stageOf(seat) }

// characterAt returns the ref of a slot that a user names, or 0 if no character is there.
func (g *Game) characterAt(seat souls.Seat, slot uint16) ref {
	if seat-1 < seats && slot-1 < stageSlots && g.occupied().Has(refOf(seat, slot)) {
		return refOf(seat, slot)
	}
	return 0
}

func (g *Game) cardIn(r ref) *card { return g.card(g.units[r].card) }

// pose returns how a character lies.
func (g *Game) pose(r ref) table.Pose { return g.table.At(r.onStage()).Pose }

func (g *Game) source(r ref) table.Source { return table.Source{Card: g.units[r].card, Spot: r.spot()} }

func (g *Game) setUnit(r ref, u unit) {
	for _, n := range g.cardIn(r).held {
		g.holders[n] &^= r.alone()
	}
	g.units[r] = u
	g.filled.Put(r, u.card != 0)
	for _, n := range g.cardIn(r).held {
		g.holders[n] |= r.alone()
	}
}

// seatUnit notes the card that has come into play at r from a zone.
func (g *Game) seatUnit(r ref, from table.Zone) {
	u := unit{card: g.table.At(r.spot()).Card}
	u.arrived.AddIf(from, g.summary.printed && r.slot() != climaxSlot)
	g.setUnit(r, u)
}

// vacate puts in the waiting room any card in a slot that another is about to take.
func (g *Game) vacate(r ref) {
	if g.filled.Has(r) {
		acting := g.acting
		g.acting = false // it is the rule's doing, so the effect does not follow the card
		g.retire(r, RuleOverlap)
		g.acting = acting
	}
}

// enter puts a card from a pile into play.
func (g *Game) enter(from table.Spot, r ref, pose table.Pose, rule souls.RuleID) {
	if from.Zone == markers && uint16(g.table.At(from).Under) == r.slot() {
		from = g.spareMarker(from, r)
	}
	g.vacate(r)
	g.move(from, r.spot(), pose, rule)
}

// spareMarker vacates a slot for a marker of the character that is there. It returns
// where the marker then is, since the others leave with the character.
func (g *Game) spareMarker(marker table.Spot, r ref) table.Spot {
	g.table.SetUnder(marker, 0)
	g.vacate(r)
	return g.topMarker(refOf(r.seat(), 0))
}

// retire sends a card in play to the waiting room.
func (g *Game) retire(r ref, rule souls.RuleID) { g.moveTo(r.spot(), waitingRoom, rule) }

// aboutToLeave sets off what waits for the card at r to leave play. It returns the card's
// numbers, if any ability has it in mind.
// See RuleLastKnown.
func (g *Game) aboutToLeave(r ref, to table.Zone) (last [effect.KeptNumbers]int32) {
	h := g.happening(words.Leaves, r.spot())
	h.From, h.To, h.Leaving = r.spot().Zone, to, true
	g.raise(&h)
	if g.effects.Knows(r.spot()) {
		for aspect := range last {
			last[aspect] = g.number(effect.Aspect(aspect), r.spot(), 0)
		}
	}
	if to == waitingRoom && r.slot() != climaxSlot {
		g.offerEncores(r, &h)
	}
	return last
}

// left empties a slot. Whatever comes to it later is a stranger to the attack and to
// the abilities under way.
func (g *Game) left(r ref) {
	g.setUnit(r, unit{})
	g.notes.Drop(r.spot())
	g.attack.lose(r)
	for o := range g.origins {
		o.gone = o.gone || o.at == r
	}
}

// shift moves a character to another slot, whose character, if any, takes its place.
// Both keep their markers and all that they have been given, but leave any attack.
func (g *Game) shift(from, to ref, rule souls.RuleID) {
	t, a, b := &g.table, from.spot(), to.spot()
	t.Shift(a, to.slot(), rule)
	moving, other := g.units[from], g.units[to]
	g.setUnit(to, moving)
	g.setUnit(from, other)
	g.attack.lose(from)
	g.attack.lose(to)
	g.effects.FollowSwap(a, b)
	g.uses.Swap(a, b)
	for i := range g.notes {
		g.notes[i].At = g.notes[i].At.Swapped(a, b)
	}
	for o := range g.origins {
		if o.self() != 0 {
			o.at = refAt(o.at.spot().Swapped(a, b))
		}
	}
	for i, c := range t.Cards(a.Seat, markers) {
		under := refOf(a.Seat, uint16(c.Under)).spot().Swapped(a, b)
		t.SetUnder(table.Spot{Seat: a.Seat, Zone: markers, Slot: uint16(i + 1)}, under.Slot)
	}
	g.raiseAt(to, words.Shifts)
	if other.card != 0 {
		g.raiseAt(from, words.Shifts)
	}
}

// turn stands, rests or reverses a character, for the ability under way if that is acting.
func (g *Game) turn(r ref, pose table.Pose, rule souls.RuleID) {
	was := g.pose(r)
	switch pose {
	case was:
	case table.Reversed:
		g.reverse(r, g.actor(), g.resolving.ability.Tags, rule)
	case table.Standing:
		g.table.SetPose(r.spot(), pose, rule)
		g.raiseAt(r, words.BecomesStanding)
	default:
		g.table.SetPose(r.spot(), pose, rule)
		if was == table.Standing {
			g.raiseAt(r, words.BecomesRested)
		}
	}
}
