package souls

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/soulrules/souls/internal/text"
)

// MaxFileSize is the most bytes in a card set, deck list or position. A ruleset
// may take larger card sets, and [WithCards] reads those.
const MaxFileSize = text.MaxFile

// A Setup is a change of seats, cards, decks and options, as users write them.
// The zero value changes nothing. docs/formats.md has the formats.
type Setup struct {
	Seats int `json:"seats,omitempty"`

	// Cards is the content of a card set file. Its cards and decks join the
	// present ones, unless it says that it is complete.
	Cards json.RawMessage `json:"cards,omitempty"`
	// CardsFile is what errors call Cards.
	CardsFile string `json:"cards-file,omitempty"`

	// Decks go to the seats in order, starting again if there are more seats.
	Decks []DeckList `json:"decks,omitempty"`

	// Options is a JSON object of the options to change.
	Options json.RawMessage `json:"options,omitempty"`
	// ResetOptions gives the options that Options leaves out their defaults, where
	// otherwise they stay as they are. [Load] sets it.
	ResetOptions bool `json:"-"`

	// LeftOut, if it is not nil, has appended to it what the deck lists hold that is
	// not in their decks, such as a sideboard. That happens even if the setup is refused.
	LeftOut *[]Omission `json:"-"`
}

// A DeckList is a deck as a user types it or, with no List, the name of one of
// the ruleset's decks.
type DeckList struct {
	Name string `json:"name,omitempty"`
	// List has a line for each card, such as "3 Grave Hound".
	List string `json:"list,omitempty"`
}

// An InputError is a fault in a card set, deck, option, position, save or
// scenario. The fields that do not apply are zero.
type InputError struct {
	// File is the file's name, or else what kind of input it was.
	File  string
	Line  int
	Card  CardID
	Field string
	// Err is the cause. It is a [*RuleError] where a rule was broken.
	Err error
}

// Error gives the place and then the cause.
func (e *InputError) Error() string {
	var parts []string
	if e.File != "" {
		parts = append(parts, e.File)
	}
	if e.Line > 0 {
		parts = append(parts, fmt.Sprintf("line %d", e.Line))
	}
	if e.Card != "" {
		parts = append(parts, "card "+text.Quote(e.Card))
	}
	if e.Field != "" {
		parts = append(parts, e.Field)
	}
	return strings.Join(append(parts, fmt.Sprint(e.Err)), ": ")
}

// Unwrap returns the cause.
func (e *InputError) Unwrap() error { return e.Err }
