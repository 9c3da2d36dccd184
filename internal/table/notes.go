package table

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// Limits on the counters that a Go function keeps on its card.
const (
	maxNotes    = 32
	maxNoteName = 100
)

// Notes are the counters that Go functions keep on face-up cards on boards or, at a
// spot with no slot, for a seat.
type Notes []Note

// A Note is one such counter.
type Note struct {
	At    Spot
	Name  string
	Value int32
}

func (n Notes) find(at Spot, name string) int {
	return slices.IndexFunc(n, func(note Note) bool { return note.At == at && note.Name == name })
}

// Get returns a counter, or 0.
func (n Notes) Get(at Spot, name string) int {
	if i := n.find(at, name); i >= 0 {
		return int(n[i].Value)
	}
	return 0
}

// On returns the counters on a card, or nil if it has none.
func (n Notes) On(at Spot) map[string]int {
	var counters map[string]int
	for _, note := range n {
		if note.At == at {
			if counters == nil {
				counters = map[string]int{}
			}
			counters[note.Name] = int(note.Value)
		}
	}
	return counters
}

// Drop forgets the counters on a card that has left its spot.
func (n *Notes) Drop(at Spot) {
	if len(*n) > 0 {
		*n = slices.DeleteFunc(*n, func(note Note) bool { return note.At == at })
	}
}

// add makes a new counter at 0, unless the card is full or the name will not do.
func (n *Notes) add(at Spot, name string, reserved []string) bool {
	held := 0
	for _, note := range *n {
		if note.At == at {
			held++
		}
	}
	ok := held < maxNotes && name != "" && len(name) <= maxNoteName && text.Printable(name) && !slices.Contains(reserved, name)
	if ok {
		*n = append(*n, Note{At: at, Name: name})
	}
	return ok
}

// SetNote sets a counter, as near to value as one goes, and logs any change. It
// does nothing for a name that is reserved, unprintable, or one too many.
func (t *Table) SetNote(n *Notes, at Spot, name string, value int, rule souls.RuleID, reserved ...string) {
	if n.find(at, name) < 0 && !n.add(at, name, reserved) {
		return
	}
	counter, within := &(*n)[n.find(at, name)].Value, Clamp(value)
	if at.Slot == 0 {
		t.SetSeatCounter(at.Seat, name, counter, within, rule)
	} else {
		t.SetCardCounter(at, name, counter, within, rule)
	}
}

// Note restores a counter that [Table.SetNote] could have set.
func (l *Loader) Note(field string, n *Notes, at Spot, name string, value int, reserved ...string) {
	if l.err == nil && l.Require(n.find(at, name) < 0 && n.add(at, name, reserved), field, "it cannot have the counter %s", text.Quote(name)) {
		(*n)[len(*n)-1].Value = l.Range(field, value, -MaxNumber, MaxNumber)
	}
}
