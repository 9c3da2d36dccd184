package souls

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"

	"github.com/soulrules/souls/internal/text"
)

// ruleset returns the host's rules under a save's setup, and the setup to write
// when the match is saved again.
//
// A later release may refuse a card that an earlier one took. If the match cannot
// reach that card it does not matter, so a set that is refused is tried again
// with only the cards in reach.
func (r *Record) ruleset(host Ruleset, saved Setup) (Ruleset, Setup, error) {
	saved.ResetOptions = true
	rules, err := host.With(saved)
	if err == nil {
		return rules, rules.Setup(), nil
	}
	inReach, ok := reachableCards(saved, r.Start, r.Position)
	if !ok {
		return nil, Setup{}, err
	}
	narrow := saved
	narrow.Cards = inReach
	if rules, err = host.With(narrow); err != nil {
		return nil, Setup{}, err
	}
	whole := rules.Setup()
	whole.Cards = saved.Cards
	return rules, whole, nil
}

// reachableCards returns a setup's card set with only the seated decks, and the
// cards that those, the positions or other such cards name. It reads the set as
// plain JSON, since its ruleset has refused it, and returns false if it cannot.
func reachableCards(s Setup, positions ...json.RawMessage) (json.RawMessage, bool) {
	var set map[string]json.RawMessage
	var cards, decks []json.RawMessage
	if text.DecodeJSON(s.Cards, text.MaxSave, &set) != nil || json.Unmarshal(set["cards"], &cards) != nil || json.Unmarshal(set["decks"], &decks) != nil {
		return nil, false
	}
	decks = slices.DeleteFunc(decks, func(deck json.RawMessage) bool {
		return !slices.Contains(s.Decks, DeckList{Name: labelOf(deck).Name})
	})
	if len(decks) == 0 {
		return nil, false
	}
	unreached := map[string][]json.RawMessage{}
	for _, card := range cards {
		id := labelOf(card).ID
		unreached[id] = append(unreached[id], card)
	}
	cards = nil
	for unread := slices.Concat(decks, positions); len(unread) > 0; unread = unread[1:] {
		for _, word := range stringsIn(unread[0]) {
			cards, unread = append(cards, unreached[word]...), append(unread, unreached[word]...)
			delete(unreached, word)
		}
	}
	// All of this was read as JSON, so it encodes.
	set["cards"], _ = json.Marshal(cards)
	set["decks"], _ = json.Marshal(decks)
	narrowed, _ := json.Marshal(set)
	return narrowed, true
}

// A label is what names a card or a deck.
type label struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func labelOf(item json.RawMessage) label {
	var l label
	_ = json.Unmarshal(item, &l) // an item with no label is out of reach
	return l
}

// stringsIn lists each different string in a JSON value, keys too.
func stringsIn(value json.RawMessage) []string {
	found, tokens := map[string]bool{}, json.NewDecoder(bytes.NewReader(value))
	for token, err := tokens.Token(); err == nil; token, err = tokens.Token() {
		if word, ok := token.(string); ok && word != "" {
			found[word] = true
		}
	}
	return slices.Sorted(maps.Keys(found))
}
