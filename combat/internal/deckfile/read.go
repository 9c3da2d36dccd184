// Package deckfile reads the files that deck builders export, and finds printed
// codes for package setup, which reads lists and spreadsheets.
package deckfile

import (
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
)

// Read reads a deck file of any form, given the ways to find a card by its name and by its code.
func Read(f setup.Faults, file string, names func() setup.NameIndex, byCode func(code string) (souls.CardID, error)) setup.ReadDeck {
	reader := setup.DeckReader{Names: names, FindCode: findCode, ByCode: byCode}
	list, _ := setup.DeckText(file) // the reader of lists reports any error
	var entries []setup.Entry
	var err error
	switch export := withoutComments(list); {
	case jsonStart.MatchString(export):
		entries, err = jsonEntries(export)
	case strings.Contains(export, "<cockatrice_deck"):
		entries, err = cockatriceEntries(export)
	default:
		return reader.Read(f, file)
	}
	if err != nil {
		f.Add(err)
		return setup.ReadDeck{}
	}
	return reader.Count(f, entries)
}

// withoutComments empties the lines that are comments, and the fence that a deck
// comes in when it is pasted from a chat.
func withoutComments(list string) string {
	lines := strings.Split(list, "\n")
	for i, line := range lines {
		if setup.IsComment(line) || strings.HasPrefix(line, "```") {
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n")
}
