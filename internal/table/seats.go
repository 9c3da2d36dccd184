package table

import (
	"github.com/soulrules/souls"
)

// Seats returns the number of seats, in or out.
func (t *Table) Seats() souls.Seat { return t.seats }

// In reports whether seat exists and is still in the game.
func (t *Table) In(seat souls.Seat) bool { return t.in>>seat&1 != 0 }

// Remaining returns the seats that are still in the game.
func (t *Table) Remaining() Set[souls.Seat] { return t.in }

// SeatsIn returns how many seats are still in the game.
func (t *Table) SeatsIn() int { return t.in.Len() }

// Next returns the seat after this one in turn order that is still in.
// That may be seat itself. There is always one, since the last seat wins and is never put out.
func (t *Table) Next(seat souls.Seat) souls.Seat { return t.in.after(seat) }

// TurnOrder yields every seat, in or out, from the one whose turn it is. What happens
// to several seats goes in this order, so that no result depends on a seat's number.
func (t *Table) TurnOrder(yield func(souls.Seat) bool) {
	seat := max(t.Active, 1)
	for range t.seats {
		if !yield(seat) {
			return
		}
		seat++
		if seat > t.seats {
			seat = 1
		}
	}
}

// CompareSeats orders two seats as [Table.TurnOrder] does.
func (t *Table) CompareSeats(a, b souls.Seat) int {
	return int(t.SeatsAfter(t.Active, a)) - int(t.SeatsAfter(t.Active, b))
}

// BeginTurn starts the next turn, which is seat's.
func (t *Table) BeginTurn(seat souls.Seat, rule souls.RuleID) {
	t.Turn++
	t.Active = seat
	t.Tell(souls.TurnBegan, rule, seat, t.Turn)
}

// Eliminate puts a seat out of the game. If one seat is left, it wins by the same
// rule, and if the only seat is out, nobody does.
// Once the game is over, Eliminate does nothing.
func (t *Table) Eliminate(seat souls.Seat, rule souls.RuleID) {
	if t.over || !t.In(seat) {
		return
	}
	t.in.Remove(seat)
	t.Tell(souls.Eliminated, rule, seat, 0)
	switch t.SeatsIn() {
	case 0:
		t.End(0, rule)
	case 1:
		t.End(t.Next(seat), rule)
	}
}

// End ends the game, unless it is over already. The winner is 0 for a draw.
func (t *Table) End(winner souls.Seat, rule souls.RuleID) {
	if !t.over {
		t.over, t.result = true, souls.Result{Winner: winner, Rule: rule}
		t.Tell(souls.Ended, rule, winner, 0)
	}
}

// StopAt ends the game if its position asked to stop at this point, and reports
// whether the game is over. The request is used up, so that play can go on later.
func (t *Table) StopAt(point souls.Stop) bool {
	if t.Stop == point {
		t.Stop = ""
		t.End(0, souls.RuleStop)
	}
	return t.over
}

// Over reports whether the game has ended.
func (t *Table) Over() bool { return t.over }

// Result returns how the game ended, or false while it runs.
func (t *Table) Result() (souls.Result, bool) { return t.result, t.over }
