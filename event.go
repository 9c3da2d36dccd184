package souls

import (
	"fmt"
	"strings"
)

// A Kind says what an [Event] reports.
type Kind string

// The kinds that all rulesets share. Only these change the cards and counters of
// a [View]; the kinds that a ruleset adds just tell the story.
const (
	// Moved: Seat's Card went From one place To another, and lies there as
	// FaceDown and Orientation say. It keeps its counters only between board slots.
	// If To is another seat's, the card has changed hands or gone home.
	Moved Kind = "moved"
	// Created: a token of Card appeared in the board slot To.
	Created Kind = "created"
	// Vanished: the token Card at From left play, and is no more.
	Vanished Kind = "vanished"
	// Swapped: the cards in the board slots From and To changed places.
	Swapped Kind = "swapped"
	// Turned: the Card at From now lies as FaceDown and Orientation say.
	Turned Kind = "turned"
	// Revealed: the Card at From was shown to all, and stays as it was.
	Revealed Kind = "revealed"
	// Changed: Counter changed by N to Value. It is on the Card at From or, if
	// From has no zone, it is Seat's own.
	Changed Kind = "changed"
	// Shuffled: the hidden pile From was shuffled.
	Shuffled Kind = "shuffled"
	// Rolled: Seat rolled N.
	Rolled Kind = "rolled"
	// TurnBegan: Seat's turn, number N, began.
	TurnBegan Kind = "turn-began"
	// Eliminated: Seat is out of the game.
	Eliminated Kind = "eliminated"
	// CutOff: a loop passed the step budget in Seat's turn, and the rest of it was dropped.
	CutOff Kind = "cut-off"
	// Ended: the game is over. Seat is the winner, or 0 if there is none.
	Ended Kind = "ended"
)

// An Event is one thing that happened. A game's log holds its secrets: give a
// seat only what [Event.For] returns.
type Event struct {
	Kind Kind `json:"kind"`
	// Rule is why it happened.
	Rule RuleID `json:"rule"`
	Seat Seat   `json:"seat,omitempty"`
	Card CardID `json:"card,omitempty"`
	From Place  `json:"from,omitzero"`
	To   Place  `json:"to,omitzero"`
	N    int32  `json:"n,omitempty"`

	// Target is the card at To that a story is about, if all may know it. For a
	// move, it is the card that the moved one now lies under or beside.
	Target CardID `json:"target,omitempty"`

	// Value is the new value of Counter.
	Value   int32  `json:"value,omitempty"`
	Counter string `json:"counter,omitempty"`

	// Cause is the card whose effect this is, if any. It is always public.
	Cause Pick `json:"cause,omitzero"`

	Orientation Orientation `json:"orientation,omitempty"`
	FaceDown    bool        `json:"face-down,omitempty"`
	// Owner is set if a move leaves the card in play for another seat than this one.
	Owner Seat `json:"owner,omitempty"`

	// BarsUndo is set if a seat learned something, or chance was used.
	BarsUndo bool   `json:"bars-undo,omitempty"`
	Secret   Secret `json:"secret,omitzero"`
}

// A Secret says which parts of an [Event] only one seat may know.
// The zero value hides nothing.
type Secret struct {
	// Seat may know everything. If it is 0, nobody may.
	Seat Seat `json:"seat,omitempty"`

	Card     bool `json:"card,omitempty"`
	FromSlot bool `json:"from-slot,omitempty"`
	ToSlot   bool `json:"to-slot,omitempty"`
	// Event hides that anything happened at all.
	Event bool `json:"event,omitempty"`
}

// For returns the event as seat may know it, or false if it may not know of it.
func (e Event) For(seat Seat) (Event, bool) {
	secret := e.Secret
	e.Secret = Secret{}
	if seat != 0 && seat == secret.Seat {
		return e, true
	}
	if secret.Event {
		return Event{}, false
	}
	if secret.Card {
		e.Card = ""
	}
	if secret.FromSlot {
		e.From.Slot = 0
	}
	if secret.ToSlot {
		e.To.Slot = 0
	}
	return e, true
}

// String returns the event's fields on one line. For players, use [Ruleset.Narrate].
func (e Event) String() string {
	var b strings.Builder
	b.WriteString(string(e.Kind))
	writeField(&b, "seat", uint8(e.Seat))
	writeField(&b, "card", e.Card)
	writeField(&b, "from", e.From)
	writeField(&b, "to", e.To)
	writeField(&b, "target", e.Target)
	writeField(&b, "n", e.N)
	if e.Counter != "" {
		fmt.Fprintf(&b, " counter %s value %d", e.Counter, e.Value)
	}
	writeField(&b, "orientation", e.Orientation)
	writeField(&b, "face-down", e.FaceDown)
	writeField(&b, "cause", e.Cause.Card)
	writeField(&b, "rule", e.Rule)
	return b.String()
}
