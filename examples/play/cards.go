package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/examples/internal/games"
)

// printCards writes the card set, once it is sure that -cards will take it back with
// the same seats and options.
func printCards(out, notes io.Writer, rules souls.Ruleset) error {
	standard, err := games.Named(rules.Name())
	if err != nil {
		return err
	}
	setup := rules.Setup()
	setup.Decks = nil
	readBack := func() error {
		setup.Cards = append(setup.Cards, '\n')
		_, err := standard.With(setup)
		return err
	}
	if readBack() != nil {
		// A set's decks are seated in order, and those that are not played now need not be legal.
		if setup.Cards, err = withDecks(setup.Cards, seatedDecks(rules.Info())); err != nil {
			return err
		}
		if err := readBack(); err != nil {
			return fmt.Errorf("these cards do not make a set that -cards would read: %w", err)
		}
		fmt.Fprintln(notes, "The set has only the seated decks, because it would be refused with the others.")
	}
	_, err = out.Write(setup.Cards)
	return err
}

func seatedDecks(info souls.Info) []souls.Deck {
	decks := slices.DeleteFunc(info.Decks, func(d souls.Deck) bool { return !slices.Contains(info.Seating, d.Name) })
	slices.SortFunc(decks, func(a, b souls.Deck) int {
		return slices.Index(info.Seating, a.Name) - slices.Index(info.Seating, b.Name)
	})
	return decks
}

// withDecks returns a card set with other decks in place of its own.
func withDecks(set json.RawMessage, decks []souls.Deck) (json.RawMessage, error) {
	var fields map[string]json.RawMessage
	err := json.Unmarshal(set, &fields)
	if err != nil {
		return nil, err
	}
	fields["decks"], err = json.Marshal(decks)
	if err != nil {
		return nil, err
	}
	indented, err := json.MarshalIndent(fields, "", "  ")
	if len(indented) < souls.MaxFileSize {
		return indented, err
	}
	return json.Marshal(fields)
}
