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
	setup, info := rules.Setup(), rules.Info()
	setup.Decks = nil
	seated, others := splitDecks(info)
	if !slices.EqualFunc(seated, info.Decks[:len(seated)], func(a, b souls.Deck) bool { return a.Name == b.Name }) {
		// A set's decks are seated in order.
		if setup.Cards, err = withDecks(setup.Cards, slices.Concat(seated, others)); err != nil {
			return err
		}
	}
	readBack := func() error {
		setup.Cards = append(setup.Cards, '\n')
		_, err := standard.With(setup)
		return err
	}
	if readBack() != nil {
		// The decks that are not played now need not be legal.
		if setup.Cards, err = withDecks(setup.Cards, seated); err != nil {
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

// splitDecks returns the decks that are seated, in their seats' order, and the others.
func splitDecks(info souls.Info) (seated, others []souls.Deck) {
	for _, deck := range info.Decks {
		if slices.Contains(info.Seating, deck.Name) {
			seated = append(seated, deck)
		} else {
			others = append(others, deck)
		}
	}
	slices.SortFunc(seated, func(a, b souls.Deck) int {
		return slices.Index(info.Seating, a.Name) - slices.Index(info.Seating, b.Name)
	})
	return seated, others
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
