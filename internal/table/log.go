package table

import "github.com/soulrules/souls"

// Emit appends an event, and returns it for the caller to fill in at once.
// It panics if Log is nil.
func (t *Table) Emit(kind souls.Kind, rule souls.RuleID, seat souls.Seat) *souls.Event {
	if t.counted(kind, rule, seat) {
		return t.Latest()
	}
	*t.Log = append(*t.Log, souls.Event{})
	e := &(*t.Log)[len(*t.Log)-1]
	e.Kind, e.Rule, e.Seat = kind, rule, seat
	if t.Cause.Card != 0 {
		e.Cause = t.Pick(Source{t.Cause.Card, t.Public(t.Cause.Spot)})
	}
	return e
}

// Latest returns the last event, for the caller to add to. It panics if Log is nil.
func (t *Table) Latest() *souls.Event { return &(*t.Log)[len(*t.Log)-1] }

// emitAt is Emit for a card at a spot, whose slot stays as secret as its zone.
func (t *Table) emitAt(kind souls.Kind, rule souls.RuleID, at Spot, card Card) *souls.Event {
	if t.counted(kind, rule, at.Seat) {
		return t.Latest()
	}
	e := t.Emit(kind, rule, at.Seat)
	e.Card, e.From = t.ids[card], t.Place(t.logged(at))
	if t.zones[at.Zone].private {
		e.Secret = souls.Secret{Seat: at.Seat, FromSlot: true}
	}
	return e
}

// logged drops the slot of a spot that no seat can see into.
func (t *Table) logged(s Spot) Spot {
	if z := &t.zones[s.Zone]; !z.public && !z.private {
		s.Slot = 0
	}
	return s
}

// Public drops the slot of a spot that some seat cannot see into.
func (t *Table) Public(s Spot) Spot {
	if !t.zones[s.Zone].public {
		s.Slot = 0
	}
	return s
}

// Tell logs a public event that changes nothing on the table.
func (t *Table) Tell(kind souls.Kind, rule souls.RuleID, seat souls.Seat, n int32) {
	if t.Log != nil {
		t.Emit(kind, rule, seat).N = n
	}
}

// TellCard is Tell about a card that all may know, and perhaps its target.
func (t *Table) TellCard(kind souls.Kind, rule souls.RuleID, card Source, to Spot, n int32) {
	if t.Log != nil {
		t.tellCard(kind, rule, card, to, n)
	}
}

func (t *Table) tellCard(kind souls.Kind, rule souls.RuleID, card Source, to Spot, n int32) {
	if t.counted(kind, rule, card.Spot.Seat) {
		return
	}
	e := t.Emit(kind, rule, card.Spot.Seat)
	e.Card, e.From, e.To, e.N = t.ids[card.Card], t.Place(t.Public(card.Spot)), t.Place(t.Public(to)), n
	e.Target = t.Shown(to)
}

// Shown returns the card in a slot if every seat can see it, and otherwise "".
func (t *Table) Shown(s Spot) souls.CardID {
	if s.Slot == 0 || !t.zones[s.Zone].shows(t.At(s), false) {
		return ""
	}
	return t.ids[t.At(s).Card]
}

// SetSeatCounter sets one of a seat's counters, and logs any change.
func (t *Table) SetSeatCounter(seat souls.Seat, name string, counter *int32, value int32, rule souls.RuleID) {
	if t.Log != nil && value != *counter {
		e := t.Emit(souls.Changed, rule, seat)
		e.Counter, e.N, e.Value = name, value-*counter, value
	}
	*counter = value
}

// SetCardCounter sets a counter on a face-up card on a board, and logs any change.
func (t *Table) SetCardCounter(at Spot, name string, counter *int32, value int32, rule souls.RuleID) {
	if t.Log != nil && value != *counter {
		e := t.emitAt(souls.Changed, rule, at, t.At(at).Card)
		e.Counter, e.N, e.Value = name, value-*counter, value
	}
	*counter = value
}
