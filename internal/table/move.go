package table

import (
	"fmt"

	"github.com/soulrules/souls"
)

// Move takes the card at from to another of its owner's zones or slots, where it lies in a
// pose, and returns where it landed. It panics if there is no card, or no room for it.
//
// From a pile, slot 0 is the top card. On a pile a card lands on top, or for slot 1 at the bottom.
func (t *Table) Move(from Spot, to Zone, slot uint16, pose Pose, rule souls.RuleID) Spot {
	return t.move(from, from.Seat, to, slot, pose, rule)
}

func (t *Table) move(from Spot, seat souls.Seat, to Zone, slot uint16, pose Pose, rule souls.RuleID) Spot {
	source, dest, named := t.traitsOf(from.Zone), t.traitsOf(to), from.Slot != 0
	p := pileOf(from.Seat, from.Zone)
	if !named {
		from.Slot = t.lengths[p]
	}
	if from.Slot-1 >= t.lengths[p] || t.cellOf(p, from.Slot).Card == 0 {
		panic(t.cannotMove(from, to, "there is no card"))
	}
	card := *t.cellOf(p, from.Slot)
	if source.board {
		t.lift(p, from.Slot)
	} else {
		t.closeUp(p, from.Slot)
	}

	// Whoever sees the card at either end learns what it is, and whoever could name it still
	// can. But a card from a hand may be any of them, for all that the other seats know.
	saw, sees := source.audience(card.Pose), dest.audience(pose)
	learns := saw | sees
	if pose == Shown {
		learns, pose = knownToAll, Standing
	}
	if source.private {
		card.known = t.forgetOnLeaving(from, card, learns == knownToAll)
	} else if named {
		learns |= card.known
	}

	p = pileOf(seat, to)
	if slot == 0 {
		slot = t.free(p, dest.board)
	} else if slot == 1 && !dest.board {
		t.openUp(p)
	}
	if uint32(slot) > t.starts[p+1]-t.starts[p] {
		panic(t.cannotMove(from, to, "there is no room"))
	}
	t.put(p, slot, Copy{Card: card.Card, Pose: pose, known: (card.known | learns).in(dest).note(sees), Group: card.Group})
	if t.Log != nil {
		t.logMove(from, Spot{seat, to, slot}, learns, learns != saw, rule)
	}
	return Spot{seat, to, slot}
}

func (t *Table) cannotMove(from Spot, to Zone, reason string) string {
	return fmt.Sprintf("table: moving a card from %v to %s: %s", t.Place(from), t.zones[to].Zone, reason)
}

// logMove logs a move that has been made. learns is who may know the card, and
// news is whether that is more than saw it.
func (t *Table) logMove(from, to Spot, learns knowledge, news bool, rule souls.RuleID) {
	card := *t.cell(to)
	if t.counted(souls.Moved, rule, from.Seat) {
		if from.Zone != to.Zone && t.IsBoard(to.Zone) && card.Pose&FaceDown == 0 {
			t.counter.CountFielded(t.ids[card.Card], to.Seat)
		}
		return
	}
	e := t.emitAt(souls.Moved, rule, from, card.Card)
	e.To = t.Place(t.logged(to))
	if owner := t.Owner(to); owner != to.Seat {
		e.Owner = owner
	}
	e.FaceDown, e.Orientation, e.BarsUndo = card.Pose&FaceDown != 0, card.Pose.Orientation(), news
	e.Secret.Card, e.Secret.ToSlot = learns != knownToAll, t.traitsOf(to.Zone).private
	switch {
	case e.Secret.ToSlot, e.Secret.Card && learns.includes(knownToOwner):
		e.Secret.Seat = to.Seat
	case learns == knownToOpponent:
		e.Secret.Seat = t.Next(from.Seat)
	}
}

// Shift moves a face-up card, as it lies, to another slot of its board. Any face-up
// card that is there takes its place.
func (t *Table) Shift(from Spot, slot uint16, rule souls.RuleID) {
	p := pileOf(from.Seat, from.Zone)
	x, y := t.cellOf(p, from.Slot), t.cellOf(p, slot)
	if t.Log != nil {
		t.logShift(from, slot, rule)
	}
	*x, *y = *y, *x
	for i := range t.guests {
		t.guests[i].at = t.guests[i].at.Swapped(from, Spot{from.Seat, from.Zone, slot})
	}
	last := max(t.lengths[p], slot)
	for t.cellOf(p, last).Card == 0 {
		last--
	}
	t.lengths[p] = last
}

func (t *Table) logShift(from Spot, slot uint16, rule souls.RuleID) {
	card, to := t.cell(from), Spot{from.Seat, from.Zone, slot}
	if t.cell(to).Card != 0 {
		t.emitAt(souls.Swapped, rule, from, card.Card).To = t.Place(to)
		return
	}
	e := t.emitAt(souls.Moved, rule, from, card.Card)
	e.To, e.Orientation = t.Place(to), card.Pose.Orientation()
}
