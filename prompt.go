package souls

import (
	"encoding/json"
	"fmt"

	"github.com/soulrules/souls/internal/text"
)

// A Topic says what a [Prompt] is about. Each ruleset declares its own.
type Topic string

// A Prompt is the decision that a game is waiting for. It is comparable.
// All but Seat is private to that seat; see [Prompt.For].
type Prompt struct {
	// Seat decides now. It is 0 once the game is over.
	Seat  Seat  `json:"seat"`
	Topic Topic `json:"topic,omitempty"`
	// Text puts the question in plain English.
	Text string `json:"text,omitempty"`
	// Message is Text before it is worded. It is nil unless a [Reader] asks for messages.
	Message *Message `json:"message,omitempty"`
	// Source is the card that the decision is for, if there is one.
	Source Pick `json:"source,omitzero"`
	// Picks are those made so far in a run of prompts.
	Picks Picks `json:"picks,omitzero"`
	// Remaining is the most picks still to come in the run, this one included.
	Remaining int `json:"remaining,omitempty"`
}

// For returns the prompt as seat may know it.
func (p Prompt) For(seat Seat) Prompt {
	if seat != p.Seat {
		return Prompt{Seat: p.Seat}
	}
	return p
}

// A Pick is a card at a place. Card is empty if the card is hidden.
type Pick struct {
	Card  CardID `json:"card,omitempty"`
	Place Place  `json:"place,omitzero"`
}

const maxPicks = 6

// Picks is a short list held by value, so that a prompt allocates nothing.
// The zero value is empty. In JSON it is a plain list.
type Picks struct {
	list  [maxPicks]Pick
	count int
}

// Add appends a pick. Only the latest six are kept.
func (p *Picks) Add(pick Pick) {
	if p.count == maxPicks {
		p.count = copy(p.list[:], p.list[1:])
	}
	p.list[p.count] = pick
	p.count++
}

// All returns a copy of the picks, oldest first.
func (p Picks) All() []Pick { return p.list[:p.count] }

// Equal reports whether two lists hold the same picks.
func (p Picks) Equal(other Picks) bool { return p == other }

// String lists the picks.
func (p Picks) String() string { return fmt.Sprint(p.All()) }

// MarshalJSON writes the picks as a list.
func (p Picks) MarshalJSON() ([]byte, error) { return json.Marshal(p.All()) }

// UnmarshalJSON reads a list of picks.
func (p *Picks) UnmarshalJSON(data []byte) error {
	var list []Pick
	if fault := text.DecodePart(data, MaxFileSize, &list); fault != nil {
		return &InputError{Field: fault.Field, Err: fault.Err}
	}
	*p = Picks{}
	for _, pick := range list {
		p.Add(pick)
	}
	return nil
}
