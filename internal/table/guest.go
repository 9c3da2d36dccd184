package table

import (
	"slices"

	"github.com/soulrules/souls"
)

// A guest is a face-up card on a board that did not come from that seat's deck: a token, or
// another seat's card. They are few, so they are listed apart from the cards themselves.
type guest struct {
	at    Spot
	owner souls.Seat // 0 for a token
}

func (t *Table) guestAt(at Spot) int {
	return slices.IndexFunc(t.guests, func(g guest) bool { return g.at == at })
}

// HasGuests reports whether any token or borrowed card is in play. If none is, [Table.Move] will do for [Table.Carry].
func (t *Table) HasGuests() bool { return len(t.guests) > 0 }

// Owner returns the seat whose piles the card at a spot goes to, or 0 for a token.
func (t *Table) Owner(at Spot) souls.Seat {
	if i := t.guestAt(at); i >= 0 {
		return t.guests[i].owner
	}
	return at.Seat
}

// Create puts a token in a slot of a public board, or for slot 0 in the first empty one, and
// returns where. The caller has made sure that there is room.
func (t *Table) Create(card Card, to Spot, rule souls.RuleID) Spot {
	p := pileOf(to.Seat, to.Zone)
	if to.Slot == 0 {
		to.Slot = t.free(p, true)
	}
	t.put(p, to.Slot, Copy{Card: card})
	t.guests = append(t.guests, guest{at: to})
	if t.Log != nil {
		e := t.Emit(souls.Created, rule, to.Seat)
		e.Card, e.To = t.ids[card], t.Place(to)
	}
	return to
}

// Carry is [Table.Move] for a game that has tokens or changes of control. A card may go face up
// to any seat's public board. To a pile it goes to its owner's, whichever seat is named; a token
// vanishes instead, and the zero Spot is returned.
func (t *Table) Carry(from, to Spot, pose Pose, rule souls.RuleID) Spot {
	owner := t.Owner(from)
	if i := t.guestAt(from); i >= 0 {
		t.guests = slices.Delete(t.guests, i, i+1)
	}
	switch {
	case t.IsBoard(to.Zone):
	case owner == 0:
		t.vanish(from, rule)
		return Spot{}
	default:
		to.Seat = owner
	}
	if to.Seat != owner { // noted first, so that the event can name its owner
		if to.Slot == 0 {
			to.Slot = t.free(pileOf(to.Seat, to.Zone), true)
		}
		t.guests = append(t.guests, guest{to, owner})
	}
	return t.move(from, to.Seat, to.Zone, to.Slot, pose, rule)
}

func (t *Table) vanish(at Spot, rule souls.RuleID) {
	if t.Log != nil {
		t.emitAt(souls.Vanished, rule, at, t.At(at).Card)
	}
	t.lift(pileOf(at.Seat, at.Zone), at.Slot)
}

func (t *Table) writeGuests(f *souls.Frame) {
	for _, g := range t.guests {
		if g.owner == 0 {
			f.Tokens = append(f.Tokens, t.Place(g.at))
		} else {
			f.Borrowed = append(f.Borrowed, souls.Borrowed{At: t.Place(g.at), Seat: g.owner})
		}
	}
}

// withLent adds to each seat's number of cards those that others have borrowed from it.
func withLent(owned []int, borrowed []souls.Borrowed) []int {
	owned = slices.Clone(owned)
	for _, b := range borrowed {
		if i := int(b.Seat) - 1; 0 <= i && i < len(owned) {
			owned[i]++
		}
	}
	return owned
}

func (l *Loader) loadGuests() {
	for _, at := range l.frame.Tokens {
		l.guest("tokens", at, 0)
	}
	for _, b := range l.frame.Borrowed {
		if l.Seat("borrowed.seat", b.Seat) && l.Require(b.Seat != b.At.Seat, "borrowed.seat", "a seat does not borrow its own card") {
			l.guest("borrowed", b.At, b.Seat)
		}
	}
}

func (l *Loader) guest(field string, p souls.Place, owner souls.Seat) {
	t := l.table
	at, ok := l.Occupied(field, p)
	if ok && l.Require(l.GuestZones.Has(at.Zone) && t.Shown(at) != "" && t.guestAt(at) < 0, field, "the card at %s cannot be one, or is listed twice", p) {
		t.guests = append(t.guests, guest{at, owner})
	}
}
