package table

import (
	"slices"

	"github.com/soulrules/souls"
)

// A Priority is a chance to act that goes once round the table. The zero value
// is over.
type Priority struct {
	// Holder has the chance now. It is 0 once every seat has had it.
	Holder souls.Seat
	// Waiting are the seats that have yet to pass, the holder among them.
	Waiting Set[souls.Seat]
}

// Round returns a chance for each seat still in, from first or else the next one.
func (t *Table) Round(first souls.Seat) Priority {
	return Priority{Holder: t.Next(first - 1), Waiting: t.in}
}

// Pass hands the chance on, in turn order, to a seat that is waiting.
func (p *Priority) Pass() {
	p.Waiting.Remove(p.Holder)
	if p.Waiting == 0 {
		p.Holder = 0
		return
	}
	p.Holder = p.Waiting.after(p.Holder)
}

// List writes down the seats that are waiting, in the order they will be asked.
func (p Priority) List() []souls.Seat {
	var seats []souls.Seat
	for ; p.Holder != 0; p.Pass() {
		seats = append(seats, p.Holder)
	}
	return seats
}

// Priority reads what [Priority.List] wrote.
func (l *Loader) Priority(field string, seats []souls.Seat) Priority {
	if len(seats) == 0 {
		return Priority{}
	}
	p := Priority{Holder: seats[0], Waiting: l.Seats(field, seats...)}
	if l.err != nil || !l.Require(slices.Equal(p.List(), seats), field, "must be in turn order, with no seat twice") {
		return Priority{}
	}
	return p
}

// Seats requires some seats to be at the table, in or out, and returns them as a set.
func (l *Loader) Seats(field string, seats ...souls.Seat) Set[souls.Seat] {
	var s Set[souls.Seat]
	for _, seat := range seats {
		if l.Seat(field, seat) {
			s.Add(seat)
		}
	}
	return s
}

// SeatsAfter returns how many places round the table seat sits after first.
func (t *Table) SeatsAfter(first, seat souls.Seat) souls.Seat {
	return (seat + t.seats - first) % t.seats
}

// SeatOfTurn returns the seat that a turn falls to while every seat is in.
func SeatOfTurn(turn, first, seats int) souls.Seat {
	return souls.Seat(((max(turn, 1)-1)%seats+first-1)%seats + 1)
}
