package effect

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A Host is a game as its effects see it. It gives the ruleset's own leaves their
// meaning. Only Do, Give and Paid may change anything.
type Host interface {
	// Has, Holds and Measure evaluate a [Quality], a [Fact] and a [Measure].
	Has(quality Filter, card Ref, s Scope) bool
	Holds(fact Condition, s Scope) bool
	Measure(amount Amount, s Scope) int32
	// Number returns one of a card's numbers after all effects.
	Number(aspect Aspect, card Ref, s Scope) int32
	// Playing returns the card that plays a role, or false if none does.
	Playing(role Role, s Scope) (Ref, bool)

	// Possible reports whether a seat should be offered a [Try] that begins with a
	// step. Whether it is asked must give away no secret.
	Possible(step Step, s Scope) bool
	// Do performs as much of a [Verb] as it can at once, keeping its place in the
	// [Progress]. It is called again until it calls [Frame.Next] or [Frame.Stop].
	Do(verb Step, s Scope)
	// Give makes a lasting change, usually by adding it to the [State].
	Give(l Lasting)
	// Paid is called once a cost has been paid whole.
	Paid(s Scope)
}

// A Scope is the point of view from which a part of a tree is read.
type Scope struct {
	// Seat is [You].
	Seat souls.Seat
	// Depth counts the continuous effects that wait on this reading, so that a host can
	// end a circle of them.
	Depth uint8
	// Card has the ability, and lies at This unless that is zero. Source is the card
	// that it is printed on, which differs if it was granted.
	Card, Source table.Card
	This         table.Spot
	Subject      table.Spot
	// Vars names the ability's variables. A continuous ability has none.
	Vars VarsID
}

// KeptNumbers is how many aspects, from 0, are kept of a card that leaves play.
const KeptNumbers = 3

// A Past is what a card was when it left play. The zero value is for one that has not.
type Past struct {
	Left    table.Spot
	Numbers [KeptNumbers]int32
}

// A Ref is one physical card, as an effect knows it. It holds until a card moves or a variable changes.
type Ref struct {
	// At is zero once the card is lost. Card is then 0 too, unless all could name it.
	At   table.Spot
	Card table.Card
	// Past is nil unless the card has left play.
	Past *Past
}

// Lost reports whether the card has gone where the effect cannot follow.
func (r Ref) Lost() bool { return r.At.Seat == 0 }

// A Machine runs the effects of one game, one ability at a time.
type Machine struct {
	table *table.Table
	host  Host
	State
}

// Attach gives the machine its game. A copy of a game attaches its own machine.
func (m *Machine) Attach(t *table.Table, h Host) { m.table, m.host = t, h }

// RefAt returns the card at a spot.
func (m *Machine) RefAt(at table.Spot) Ref { return Ref{At: at, Card: m.table.At(at).Card} }

// Covers reports whether a seat is on a side.
func (s Scope) Covers(side Side, seat souls.Seat) bool {
	return side == Anyone || (side == You) == (seat == s.Seat)
}

// SeatOf returns the one seat that a side stands for: the next still in for
// [Opponent], and otherwise the scope's own.
func (m *Machine) SeatOf(side Side, s Scope) souls.Seat {
	if side == Opponent {
		return m.table.Next(s.Seat)
	}
	return s.Seat
}
