// Package deckfile reads decks that go by printed codes, in the forms that deck
// builders export. It leaves lists of names to package setup.
package deckfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
)

// A Reader reads decks of one catalogue's cards.
type Reader struct {
	// Find returns the card that a code stands for.
	Find func(code string) (souls.CardID, error)
	// Names is called only for a deck that names a card without its code.
	Names func() setup.NameIndex
}

// A row is some copies of one card.
type row struct {
	line int // 0 if the form has no lines
	// code and count are as written. If the row has no code, words has all of it.
	code, count, words string
}

// Read returns the copies of each card in a deck file, or nil if it cannot be read.
func (r Reader) Read(f setup.Faults, file string) map[souls.CardID]int {
	lines := setup.DeckLines(f, file)
	if lines == nil {
		return nil
	}
	for i, line := range lines {
		// A deck that is pasted from a chat comes in a fence.
		if setup.SaysNothing(line) || strings.HasPrefix(line, "```") {
			lines[i] = ""
		}
	}
	var rows []row
	var err error
	switch whole := strings.Join(lines, "\n"); {
	case jsonStart.MatchString(whole):
		rows, err = jsonRows(whole)
	case strings.Contains(whole, "<cockatrice_deck"):
		rows, err = cockatriceRows(whole)
	case slices.ContainsFunc(lines, hasCode):
		rows = textRows(lines)
	default:
		return r.Names().ReadDeck(f, file)
	}
	if err == nil && len(rows) > setup.MaxDeck {
		err = fmt.Errorf("it has more than the limit of %d cards", setup.MaxDeck)
	}
	if err != nil {
		f.Add(err)
		return nil
	}
	return r.count(f, rows)
}

// count returns nil after a fault, since the deck's size would then be a false one.
func (r Reader) count(f setup.Faults, rows []row) map[souls.CardID]int {
	cards, reported := map[souls.CardID]int{}, map[string]bool{}
	for _, row := range rows {
		// A list with a line for each copy has each fault several times.
		key := row.code + row.words
		if reported[key] || f.Full() {
			continue
		}
		if err := r.add(row, cards); err != nil {
			f.AtLine(row.line).Add(err)
			reported[key] = true
		}
	}
	if len(reported) > 0 || f.Full() {
		return nil
	}
	return cards
}

func (r Reader) add(row row, cards map[souls.CardID]int) error {
	if row.code == "" {
		return r.Names().ReadLine(row.words, cards)
	}
	id, err := r.Find(row.code)
	if err != nil {
		return err
	}
	copies, err := setup.Copies(row.count)
	if copies > 0 {
		cards[id] += copies
	}
	return err
}
