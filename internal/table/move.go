package table

import "github.com/soulrules/souls"

// Move takes the card at from to another of its owner's zones or slots, standing
// and face up, and returns where it landed. The caller has made sure that there is
// a card, and room for it. On a pile it lands on top, or for slot 1 at the bottom.
//
// From a pile, slot 0 takes the top card blind, and any other slot is the owner's
// pick. Shuffle a hidden pile after picking from it.
func (t *Table) Move(from Spot, to Zone, slot uint16, rule souls.RuleID) Spot {
	return t.MoveAs(from, to, slot, Standing, rule)
}

// onShow is the pose of a card on its way, while all look at it.
const onShow Pose = 128

// MoveShown is Move with the card shown to all on its way, as after a search.
func (t *Table) MoveShown(from Spot, to Zone, slot uint16, rule souls.RuleID) Spot {
	return t.MoveAs(from, to, slot, onShow, rule)
}

// MoveAs is Move to a board, where the card lies in the given pose.
func (t *Table) MoveAs(from Spot, to Zone, slot uint16, pose Pose, rule souls.RuleID) Spot {
	return t.move(from, to, slot, pose, from.Slot != 0 || t.manner(from.Zone).private, rule)
}

// Take is MoveAs for a card that is found by its place, so that taking it from a hidden
// pile tells nobody anything. Its event names it to those who could name it already.
func (t *Table) Take(from Spot, to Zone, slot uint16, pose Pose, rule souls.RuleID) Spot {
	return t.move(from, to, slot, pose, t.manner(from.Zone).private, rule)
}

func (t *Table) move(from Spot, to Zone, slot uint16, pose Pose, picked bool, rule souls.RuleID) Spot {
	source, p := t.manner(from.Zone), pileOf(from.Seat, from.Zone)
	named := from.Slot != 0 && !picked
	if from.Slot == 0 {
		from.Slot = t.lengths[p]
	}
	card := *t.cellOf(p, from.Slot)
	if source.board {
		t.lift(p, from.Slot)
	} else {
		t.closeUp(p, from.Slot, 1)
	}

	dest := t.manner(to)
	saw, sees := source.audience(card.Pose), dest.audience(pose)
	learns := saw | sees
	if pose == onShow {
		learns, pose = knownToAll, Standing
	}
	switch {
	case picked && !source.public:
		learns |= knownToOwner
		card.known = t.blur(from, card, learns == knownToAll)
	case named:
		learns |= card.known
	}

	switch p = pileOf(from.Seat, to); {
	case slot == 0:
		slot = t.free(p, dest.board)
	case slot == 1 && !dest.board:
		t.openUp(p)
	}
	t.put(p, slot, Copy{Card: card.Card, Pose: pose, known: (card.known | learns).in(dest).note(sees), Group: card.Group})
	if t.Log != nil {
		t.logMove(from, Spot{from.Seat, to, slot}, learns, learns != saw, rule)
	}
	return Spot{from.Seat, to, slot}
}

// Play is a quicker Move, from a slot of a hand to a public zone.
func (t *Table) Play(from Spot, to Zone, slot uint16, rule souls.RuleID) Spot {
	hand := t.Cards(from.Seat, from.Zone)
	card := hand[from.Slot-1]
	t.lengths[pileOf(from.Seat, from.Zone)]--
	for i := int(from.Slot); i < len(hand); i++ {
		hand[i-1] = hand[i]
	}
	if card.known != knownToAll {
		forgetOne(hand[:len(hand)-1], card.Card)
	}
	p := pileOf(from.Seat, to)
	if slot == 0 {
		slot = t.free(p, t.manner(to).board)
	}
	t.put(p, slot, Copy{Card: card.Card})
	if t.Log != nil {
		t.logMove(from, Spot{from.Seat, to, slot}, knownToAll, true, rule)
	}
	return Spot{from.Seat, to, slot}
}

// Discard is a quicker Move, from a slot of a board onto a public pile.
func (t *Table) Discard(from Spot, to Zone, rule souls.RuleID) {
	source, dest := pileOf(from.Seat, from.Zone), pileOf(from.Seat, to)
	card := *t.cellOf(source, from.Slot)
	t.lift(source, from.Slot)
	t.lengths[dest]++
	*t.cellOf(dest, t.lengths[dest]) = Copy{Card: card.Card}
	if t.Log != nil {
		t.logMove(from, Spot{from.Seat, to, t.lengths[dest]}, knownToAll, card.Pose&FaceDown != 0, rule)
	}
}

// MoveTop moves the top card of a pile that is not a hand onto another pile, or
// next to the last card on a board. It returns the card as it was.
func (t *Table) MoveTop(seat souls.Seat, from, to Zone, rule souls.RuleID) Copy {
	source, dest := pileOf(seat, from), pileOf(seat, to)
	left, landed := t.lengths[source], t.lengths[dest]+1
	t.lengths[source], t.lengths[dest] = left-1, landed

	saw, sees := t.manner(from).seenBy, t.manner(to).seenBy
	card := *t.cellOf(source, left)
	*t.cellOf(dest, landed) = Copy{Card: card.Card, known: (card.known | saw).in(t.manner(to)).note(sees), Group: card.Group}
	if t.Log != nil {
		t.logMove(Spot{seat, from, left}, Spot{seat, to, landed}, max(saw, sees), sees > saw, rule)
	}
	return card
}

// MoveRun moves n cards of a public pile onto another pile, one by one from a slot upwards.
func (t *Table) MoveRun(from Spot, n int, to Zone, rule souls.RuleID) {
	source, dest := pileOf(from.Seat, from.Zone), pileOf(from.Seat, to)
	known := knownToAll.note(t.manner(to).seenBy)
	below := t.lengths[dest]
	t.lengths[dest] += uint16(n)
	run, landed := t.Cards(from.Seat, from.Zone)[from.Slot-1:], t.Cards(from.Seat, to)[below:]
	for i := range landed {
		landed[i] = Copy{Card: run[i].Card, known: known}
	}
	for slot := below + 1; t.Log != nil && slot <= t.lengths[dest]; slot++ {
		t.logMove(from, Spot{from.Seat, to, slot}, knownToAll, false, rule)
	}
	t.closeUp(source, from.Slot, uint16(n))
}

// MoveAll moves a whole pile onto another, bottom card first.
func (t *Table) MoveAll(seat souls.Seat, from, to Zone, rule souls.RuleID) {
	for t.Len(seat, from) > 0 {
		t.Move(Spot{seat, from, 1}, to, 0, rule)
	}
}

// logMove logs a move that has been made. learns is who may know the card, and
// news is whether that is more than saw it.
func (t *Table) logMove(from, to Spot, learns knowledge, news bool, rule souls.RuleID) {
	card := *t.cell(to)
	e := t.emitAt(souls.Moved, rule, from, card.Card)
	e.To = t.Place(t.logged(to))
	e.FaceDown, e.Orientation, e.BarsUndo = card.Pose&FaceDown != 0, card.Pose.Orientation(), news
	e.Secret.Card, e.Secret.ToSlot = learns != knownToAll, t.manner(to.Zone).private
	switch {
	case e.Secret.ToSlot, e.Secret.Card && learns.includes(knownToOwner):
		e.Secret.Seat = from.Seat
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
	last := max(t.lengths[p], slot)
	for t.cellOf(p, last).Card == 0 {
		last--
	}
	t.lengths[p] = last
}

func (t *Table) logShift(from Spot, slot uint16, rule souls.RuleID) {
	card, to := t.cell(from), Spot{from.Seat, from.Zone, slot}
	e := t.emitAt(souls.Swapped, rule, from, card.Card)
	if e.To = t.Place(to); t.cell(to).Card == 0 {
		e.Kind, e.Orientation = souls.Moved, card.Pose.Orientation()
	}
}
