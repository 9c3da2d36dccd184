// Package meaning has what the rulesets share in saying what their events mean. An event
// that reports a wound seldom says who dealt it, so a [Reader] remembers that from those before.
package meaning

import "github.com/soulrules/souls"

// A Reader goes through the events of one move.
type Reader struct {
	// Striker and Struck are the two sides of the latest blow. The ruleset sets them.
	Striker, Struck souls.Party
	// harmedBy has who last harmed each card or seat.
	harmedBy map[souls.Party]souls.Party
}

// Read returns what each of a move's events means, by a ruleset's function for one.
func Read(events []souls.Event, mean func(*Reader, souls.Event) souls.Meaning) []souls.Meaning {
	reader, meanings := Reader{harmedBy: map[souls.Party]souls.Party{}}, make([]souls.Meaning, len(events))
	for i, e := range events {
		meanings[i] = mean(&reader, e)
	}
	return meanings
}

// Seat returns a seat as a party.
func Seat(seat souls.Seat) souls.Party { return souls.Party{Place: souls.Place{Seat: seat}} }

// Subject returns the card at an event's From or, if there is none, its seat.
func Subject(e souls.Event) souls.Party {
	if e.From.Zone == "" {
		return Seat(e.Seat)
	}
	return souls.Party{Card: e.Card, Place: e.From}
}

// Target returns the card or the seat at an event's To.
func Target(e souls.Event) souls.Party { return souls.Party{Card: e.Target, Place: e.To} }

// Cause returns the card whose effect an event is, or nobody.
func Cause(e souls.Event) souls.Party { return souls.Party{Card: e.Cause.Card, Place: e.Cause.Place} }

// Foe returns the side of the latest blow that is not a seat's.
func (r *Reader) Foe(seat souls.Seat) souls.Party {
	if r.Striker.Place.Seat == seat {
		return r.Struck
	}
	return r.Striker
}

// Harm notes who is to blame if a card or a seat now falls.
func (r *Reader) Harm(by, to souls.Party) { r.harmedBy[to] = by }

// Damage returns the meaning of a loss of life, and notes who dealt it.
func (r *Reader) Damage(by, to souls.Party, amount int32) souls.Meaning {
	r.Harm(by, to)
	return souls.Meaning{Kind: souls.MeansDamage, By: by, To: to, Amount: int(amount)}
}

// Cost returns the meaning of an event that lowers a counter to pay a cost.
func (r *Reader) Cost(e souls.Event) souls.Meaning {
	r.Harm(Seat(e.Seat), Subject(e))
	return souls.Meaning{Kind: souls.MeansCost, By: Seat(e.Seat), To: Subject(e), Amount: int(-e.N), Counter: e.Counter}
}

// Falls returns the defeat of a card or a seat by whoever harmed it last.
func (r *Reader) Falls(to souls.Party) souls.Meaning { return Defeat(r.harmedBy[to], to) }

// CardCost returns the meaning of an event whose card pays a cost.
func CardCost(e souls.Event) souls.Meaning {
	return souls.Meaning{Kind: souls.MeansCost, By: Seat(e.Seat), To: Subject(e), Amount: 1}
}

// Healing returns the meaning of a gain of life.
func Healing(by, to souls.Party, amount int32) souls.Meaning {
	return souls.Meaning{Kind: souls.MeansHealing, By: by, To: to, Amount: int(amount)}
}

// Attack returns the meaning of an attack's declaration.
func Attack(by, to souls.Party) souls.Meaning {
	return souls.Meaning{Kind: souls.MeansAttack, By: by, To: to}
}

// Defeat returns the meaning of a card's or a seat's defeat.
func Defeat(by, to souls.Party) souls.Meaning {
	return souls.Meaning{Kind: souls.MeansDefeat, By: by, To: to}
}

// Loses returns the defeat of a seat by a rule, such as that of conceding.
func Loses(seat souls.Seat) souls.Meaning { return Defeat(souls.Party{}, Seat(seat)) }
