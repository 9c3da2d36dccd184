package table

import "github.com/soulrules/souls"

// A Numbered is the game that holds a table.
type Numbered interface {
	ApplyID(id souls.ActionID, log *[]souls.Event) error
}

// ApplyCounted implements [souls.CountingGame] for g, whose table this is.
//
// The game is given a log, so that it emits its events as usual. But [Table.Emit] tells the
// counter and adds nothing, and what the game then fills in goes to one event that nobody reads.
func (t *Table) ApplyCounted(g Numbered, id souls.ActionID, counter souls.EventCounter) error {
	if counter == nil {
		return g.ApplyID(id, nil)
	}
	if t.unread == nil {
		t.unread = &[]souls.Event{{}}
	}
	t.counter = counter
	err := g.ApplyID(id, t.unread)
	t.counter = nil
	return err
}

// counted tells any counter of an event, and reports whether that is all there is to do.
func (t *Table) counted(kind souls.Kind, rule souls.RuleID, seat souls.Seat) bool {
	if t.counter == nil {
		return false
	}
	t.counter.CountEvent(kind, rule, seat)
	if t.Cause.Card != 0 {
		t.counter.CountEffect(t.ids[t.Cause.Card], t.Cause.Spot.Seat)
	}
	return true
}
