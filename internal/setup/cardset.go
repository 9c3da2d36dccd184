package setup

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// A CardSet is the content of a card set file. A ruleset whose sets have more
// fields embeds it.
type CardSet[C any] struct {
	// Schema tells an editor where the JSON Schema is. The engine passes over it.
	Schema string `json:"$schema,omitempty"`
	// Format is the version of the file's format, and Ruleset the game. Each is checked if it is given.
	Format  int    `json:"format,omitempty"`
	Ruleset string `json:"ruleset,omitempty"`
	// Complete sets replace the present cards and decks; others join them.
	Complete bool `json:"complete,omitempty"`
	// Cards replace any that have their IDs.
	Cards []C `json:"cards"`
	// Decks, if there are any, go to the seats in order.
	Decks []souls.Deck `json:"decks,omitempty"`
}

// A Label is what names a card. Name is the ID if the card has no other.
type Label struct {
	ID   souls.CardID
	Name string
}

// Parts points into a ruleset's Config at the fields that every Config has.
type Parts[C, O any] struct {
	Ruleset string
	Label   func(*C) Label
	// DefaultOptions are also those of a save from before an option was added.
	DefaultOptions func() O
	// ReadDeck, if set, reads deck lists in place of a [DeckReader] of Cards.
	ReadDeck func(f Faults, list string) ReadDeck

	Seats   *int
	Cards   *[]C
	Decks   *[]souls.Deck
	Seating *[]string
	Options *O
}

// ReadCards reads a setup's card set, if it has one, into set.
func ReadCards[S any](s souls.Setup, ruleset string, set *S) error {
	return ReadCardsBy(s, ruleset, func(file []byte) *text.Fault { return text.DecodeVersioned(file, text.MaxFile, souls.Format, set) })
}

// ReadCardsBy is ReadCards for a ruleset that decodes the file itself.
func ReadCardsBy(s souls.Setup, ruleset string, decode func(file []byte) *text.Fault) error {
	// Every fault repeats the file's name, so a long one would multiply.
	if len(s.CardsFile) > MaxText {
		return &souls.InputError{Field: "cards-file", Err: fmt.Errorf("is longer than the limit of %d bytes", MaxText)}
	}
	if s.Cards == nil {
		return nil
	}
	return inputError(cmp.Or(s.CardsFile, CardSetFile), text.ForRuleset(s.Cards, "set", ruleset, decode(s.Cards)))
}

func inputError(file string, fault *text.Fault) error {
	if fault == nil {
		return nil
	}
	return &souls.InputError{File: file, Line: fault.Line, Card: souls.CardID(fault.Card), Field: fault.Field, Err: fault.Err}
}

func (p Parts[C, O]) addSet(f Faults, set CardSet[C]) {
	f.Require(set.Ruleset == "" || set.Ruleset == p.Ruleset, "ruleset", "the set is for %s, not %s", text.Quote(set.Ruleset), p.Ruleset)
	for i := range set.Cards {
		f.InItem("cards", i).Require(p.Label(&set.Cards[i]).ID != "", "id", "is missing")
	}
	if set.Complete {
		*p.Cards, *p.Decks = nil, nil
	}
	*p.Cards = overlay(*p.Cards, set.Cards, func(c *C) string { return string(p.Label(c).ID) })
	*p.Decks = overlay(*p.Decks, set.Decks, func(d *souls.Deck) string { return d.Name })
	if set.Complete || len(set.Decks) > 0 {
		// Someone who brings decks means to play them.
		*p.Seating = deckNames(set.Decks)
	}
}

// overlay returns old and added together, less those of old that added replaces.
func overlay[T any](old, added []T, key func(*T) string) []T {
	replaced := make(map[string]bool, len(added))
	for i := range added {
		replaced[key(&added[i])] = true
	}
	kept := make([]T, 0, len(old)+len(added))
	for i := range old {
		if !replaced[key(&old[i])] {
			kept = append(kept, old[i])
		}
	}
	return append(kept, added...)
}

func deckNames(decks []souls.Deck) []string {
	var names []string
	for _, deck := range decks {
		names = append(names, deck.Name)
	}
	return names
}

// Labels returns the label of each card.
func (p Parts[C, O]) Labels() []Label {
	labels := make([]Label, len(*p.Cards))
	for i := range labels {
		labels[i] = p.Label(&(*p.Cards)[i])
		labels[i].Name = cmp.Or(labels[i].Name, string(labels[i].ID))
	}
	return labels
}

// Compile returns what each card compiles to, by [table.Card], once [Parts.Catalog] has sorted them.
func Compile[C, O, K any](f Faults, p Parts[C, O], compile func(Faults, *C) K) []K {
	compiled := make([]K, 1+len(*p.Cards))
	for i := range *p.Cards {
		printed := &(*p.Cards)[i]
		compiled[1+i] = compile(f.InCard(p.Label(printed).ID), printed)
	}
	return compiled
}

// Faces implements [souls.Ruleset.Cards].
func Faces[C any](cards []C, face func(*C) souls.Card) []souls.Card {
	faces := make([]souls.Card, len(cards))
	for i := range cards {
		faces[i] = face(&cards[i])
	}
	return faces
}

// Set returns the config's cards and decks as a complete card set.
func (p Parts[C, O]) Set() CardSet[C] {
	return CardSet[C]{Format: souls.Format, Ruleset: p.Ruleset, Complete: true, Cards: *p.Cards, Decks: *p.Decks}
}

// Setup returns the whole config.
func (p Parts[C, O]) Setup() souls.Setup { return p.SetupWith(JSON(p.Set())) }

// SetupWith is Setup for a ruleset whose card set has more fields, given that set in JSON.
func (p Parts[C, O]) SetupWith(set json.RawMessage) souls.Setup {
	s := souls.Setup{Seats: *p.Seats, Cards: set, Options: JSON(p.Options)}
	for _, name := range seating(*p.Seating, *p.Decks, *p.Seats) {
		s.Decks = append(s.Decks, souls.DeckList{Name: name})
	}
	return s
}

// JSON returns plain data as JSON, indented unless that would make a file too large
// to read back. It is for types that always encode.
func JSON[T any](data T) json.RawMessage {
	encoded, _ := json.MarshalIndent(data, "", "  ")
	if len(encoded) < text.MaxFile {
		return encoded
	}
	var compact bytes.Buffer
	encoder := json.NewEncoder(&compact)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(data)
	return bytes.TrimSpace(compact.Bytes())
}

// Copy returns a deep copy of plain data. Fields that JSON leaves out are zero in it.
func Copy[T any](data T) T {
	var copied T
	encoded, _ := json.Marshal(data)
	_ = json.Unmarshal(encoded, &copied)
	return copied
}

// Must returns a value that is built from the module's own data, which tests
// have shown to be sound. No input reaches it.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Starter reads a card set that is embedded in the module.
func Starter[S any](embedded string) S {
	var set S
	err := ReadCards(souls.Setup{Cards: json.RawMessage(embedded)}, "", &set)
	return Must(set, err)
}

// AddStarter lays a card set that is embedded in the module over a config, and seats its decks.
func (p Parts[C, O]) AddStarter(embedded string) {
	p.addSet(NewFaults(), Starter[CardSet[C]](embedded))
}
