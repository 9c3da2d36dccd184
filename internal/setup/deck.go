package setup

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// A DeckReader reads decks of one ruleset's cards.
type DeckReader struct {
	// Names is called only for a deck that has more than codes in it.
	Names func() NameIndex

	// These are for a game whose cards have printed codes. FindCode returns the code
	// in a line, if there is one, and any count beside it. ByCode looks one up.
	FindCode func(line string) (code, count string)
	ByCode   func(code string) (souls.CardID, error)
}

// An Entry is one line or item of a deck file.
type Entry struct {
	Line int // 0 if the form has no lines
	Text string
	// Name and Count are as written. No count means one copy.
	Name, Count string
	// Coded is set if Name is a printed code.
	Coded bool
	// LeftOut is set if the entry is no part of the deck.
	LeftOut souls.OmissionReason

	err error // why it cannot be read
}

// A ReadDeck is what a deck file came to.
type ReadDeck struct {
	// Cards is nil if there is no deck worth checking against the rules.
	Cards   map[souls.CardID]int
	LeftOut []souls.Omission
}

// Count adds up the entries of a deck file.
func (d DeckReader) Count(f Faults, entries []Entry) ReadDeck {
	deck, total := ReadDeck{Cards: map[souls.CardID]int{}}, 0
	badCodes := map[string]bool{} // a list with a line for each copy repeats them
	for _, e := range entries {
		switch {
		case e.LeftOut != "":
			deck.LeftOut = append(deck.LeftOut, souls.Omission{Line: e.Line, Text: fmt.Sprintf("%.*s", MaxName, text.OneLine(e.Text)), Reason: e.LeftOut})
		case !f.Full() && total <= MaxDeck && !badCodes[e.Name]:
			id, copies, err := d.card(e)
			f.AtLine(e.Line).Add(err)
			if err != nil && e.Coded {
				badCodes[e.Name] = true
			}
			if id != "" && copies > 0 {
				deck.Cards[id] += copies
				total += copies
			}
		}
	}
	if !f.Require(total <= MaxDeck, "", "it has more than the limit of %d cards", MaxDeck) || len(badCodes) > 0 {
		deck.Cards = nil
	}
	return deck
}

// card returns an entry's first fault, and as much of the entry as could be read.
func (d DeckReader) card(e Entry) (id souls.CardID, copies int, err error) {
	switch {
	case e.err != nil:
		err = e.err
	case e.Name == "":
		err = errors.New("the row names no card")
	case e.Coded:
		id, err = d.ByCode(e.Name)
	default:
		id, err = d.Names().card(e.Name)
	}
	copies, ok := e.copies()
	if err == nil && !ok {
		err = fmt.Errorf("the count must be a whole number from 0 to %d, not %s", MaxDeck, text.Quote(e.Count))
	}
	return id, copies, err
}

// wholeNumber allows the "3.0" or "3,00" that a spreadsheet may write for 3.
var wholeNumber = regexp.MustCompile(`^(\d{1,4})(?:[.,]0{1,2})?$`)

func (e Entry) copies() (int, bool) {
	m := wholeNumber.FindStringSubmatch(cmp.Or(e.Count, "1"))
	if m == nil {
		return 0, false
	}
	n, err := strconv.Atoi(m[1])
	return n, err == nil
}
