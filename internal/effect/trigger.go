package effect

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A Happening is one event, as a [Trigger] tests it.
type Happening struct {
	Event Event
	Seat  souls.Seat
	// Card and Cause have Card 0 if there is none, and no spot if the card has gone.
	Card, Cause table.Source
	From, To    table.Zone
	// Tags are those of the ability that caused it.
	Tags Tags
	N    int32
	// Leaving is set if it is raised just before Card moves.
	Leaving bool
	// StandIn is set if Card only stands for one that has gone, and so may have no name.
	StandIn bool
}

func refTo(card table.Source) Ref { return Ref{At: card.Spot, Card: card.Card} }

// SetsOff reports whether a happening sets off an ability.
func (m *Machine) SetsOff(h *Happening, a *Ability, s Scope) bool {
	for i := range a.Triggers {
		if t := &a.Triggers[i]; t.Event == h.Event && m.meets(h, t, s) {
			return true
		}
	}
	return false
}

func (m *Machine) meets(h *Happening, t *Trigger, s Scope) bool {
	return s.Covers(t.Seat, h.Seat) && h.Tags.HasAll(t.ByTags) &&
		(t.From == 0 || t.From.Has(h.From)) && (t.To == 0 || t.To.Has(h.To)) &&
		(t.Card == nil || (h.Card.Card != 0 || h.StandIn) && m.Matches(t.Card, refTo(h.Card), s)) &&
		(t.By == nil || h.Cause.Card != 0 && m.Matches(t.By, refTo(h.Cause), s)) &&
		m.Holds(t.While, s)
}

// Record gives an ability that a happening has set off its cards and its number. Any
// of its variables that has the happening's card follows that through its move.
func (m *Machine) Record(h *Happening, vars VarsID) {
	m.Store(vars, EventNumber, h.N)
	if h.Card.Card != 0 {
		m.Clear(vars, EventCard)
		m.Bind(vars, EventCard, refTo(h.Card))
	}
	if h.Cause.Card != 0 {
		m.Clear(vars, EventCause)
		m.Bind(vars, EventCause, refTo(h.Cause))
	}
	for i := range m.Bindings {
		if b := &m.Bindings[i]; b.Vars == vars && b.At == h.Card.Spot {
			b.Leaving = h.Leaving
		}
	}
}
