package souls

import (
	"fmt"
	"strconv"
	"strings"
)

// A Seat is a player, counted from 1. Seat 0 is a spectator, or nobody.
type Seat uint8

// MaxSeats is the most seats that any game has.
const MaxSeats = 10

// String returns "seat 2", or "nobody" for seat 0.
func (s Seat) String() string {
	if s == 0 {
		return "nobody"
	}
	return fmt.Sprintf("seat %d", s)
}

// MarshalJSON writes a seat as a number. Without it, encoding/json would take a
// list of seats for bytes.
func (s Seat) MarshalJSON() ([]byte, error) { return strconv.AppendUint(nil, uint64(s), 10), nil }

// A Verb says what an [Action] does. Each ruleset declares its own.
type Verb string

// The verbs that all rulesets share.
const (
	// Pass declines an optional prompt: it lets a response window go by, or ends
	// a run of optional picks. It never ends a turn or a phase.
	Pass Verb = "pass"
	// Concede gives up the game. Any seat still in may, at any time, with every
	// other field of the action zero. It is never listed as legal.
	Concede Verb = "concede"
)

// A CardID names a printed card, never one physical copy.
type CardID string

// A Zone names a part of the table. Each ruleset declares its own.
type Zone string

// A Place is where a card lies. With no Zone it stands for the seat itself.
type Place struct {
	Zone Zone `json:"zone,omitempty"`
	Seat Seat `json:"seat,omitempty"`
	// Slot counts from 1, and in a [Pile] from the bottom. It is 0 where the card
	// is picked by name, or where the reader may not know its position.
	Slot uint16 `json:"slot,omitempty"`
}

// String returns the place as scenarios write it: "2.stage.3", "1.hand" or "2".
func (p Place) String() string {
	switch {
	case p.Zone == "":
		return fmt.Sprintf("%d", p.Seat)
	case p.Slot == 0:
		return fmt.Sprintf("%d.%s", p.Seat, p.Zone)
	}
	return fmt.Sprintf("%d.%s.%d", p.Seat, p.Zone, p.Slot)
}

// An Action is one decision. It is legal only exactly as [Game.Legal] lists it,
// with the fields that its verb does not use left zero.
type Action struct {
	Seat Seat `json:"seat"`
	Verb Verb `json:"verb"`
	// Card and From are the card that acts or is picked. A pick from a [Pile] has
	// slot 0, and stands for any copy of the card there.
	Card CardID `json:"card,omitempty"`
	From Place  `json:"from,omitzero"`
	// To is the target or the destination.
	To Place `json:"to,omitzero"`
	// N picks among a card's abilities, or among other numbered choices.
	N int32 `json:"n,omitempty"`
}

// String returns the action as scenarios write it: "1 play imp from 1.hand to 1.stage.2".
func (a Action) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%d %s", a.Seat, a.Verb)
	if a.Card != "" {
		fmt.Fprintf(&b, " %s", a.Card)
	}
	writeField(&b, "from", a.From)
	writeField(&b, "to", a.To)
	writeField(&b, "n", a.N)
	return b.String()
}

// writeField adds a labelled value to b, unless it is zero.
func writeField[T comparable](b *strings.Builder, label string, value T) {
	var zero T
	if value != zero {
		fmt.Fprintf(b, " %s %v", label, value)
	}
}

// A Choice is an action as a menu shows it.
type Choice struct {
	Label string `json:"label"`
	// Note says more about the action, such as its odds.
	Note string `json:"note,omitempty"`
	// Warning is set when the action is legal but surely harms the seat that takes it.
	Warning string `json:"warning,omitempty"`

	// These are the three before they are worded. They are nil unless a [Reader] asks for messages.
	LabelMessage   *Message `json:"label-message,omitempty"`
	NoteMessage    *Message `json:"note-message,omitempty"`
	WarningMessage *Message `json:"warning-message,omitempty"`
}
