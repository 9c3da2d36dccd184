package souls

import (
	"fmt"

	"github.com/soulrules/souls/internal/text"
)

// An Omission is a part of a deck list that was left out of the deck. It is no
// fault, but whoever wrote the list should be told. [Setup.LeftOut] collects them.
type Omission struct {
	Deck string `json:"deck"`
	// Line is 0 in a file whose form has no lines.
	Line int `json:"line,omitempty"`
	// Text is what was written, as one short line.
	Text   string         `json:"text"`
	Reason OmissionReason `json:"reason"`
}

// An OmissionReason says what a line that was left out was taken for.
type OmissionReason string

// The reasons.
const (
	OmittedSideboard OmissionReason = "sideboard"
	OmittedComment   OmissionReason = "comment" // only one that names a card
	OmittedTitle     OmissionReason = "title"
	OmittedHeading   OmissionReason = "heading" // or a total
)

// String gives the place, the text and the reason.
func (o Omission) String() string {
	place := "deck " + text.Quote(o.Deck)
	if o.Line > 0 {
		place += fmt.Sprintf(": line %d", o.Line)
	}
	return fmt.Sprintf("%s: left out %s (%s)", place, text.Quote(o.Text), o.Reason)
}
