package deckfile

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/text"
)

// maxExport bounds a JSON or XML deck. EncoreDecks, which repeats each card's whole
// record, writes the largest.
const maxExport = 2 << 20

var errTooLarge = fmt.Errorf("larger than the limit of %d MiB for a deck in JSON or XML", maxExport>>20)

var jsonStart = regexp.MustCompile(`^\s*\{\s*["“}]`)

// A jsonDeck has the fields that list the cards, for each of three deck builders.
type jsonDeck struct {
	// wsmtools
	Ratios map[string]count `json:"Ratios"`
	// EncoreDecks, with an item for each copy
	Cards []struct {
		Code string `json:"cardcode"`
	} `json:"cards"`
	// Deck Log
	List      []deckLogCard `json:"list"`
	Sideboard []deckLogCard `json:"sub_list"`
}

type deckLogCard struct {
	Code  string `json:"card_number"`
	Count count  `json:"num"`
}

// A count is a number of copies, with or without quotes.
type count string

func (c *count) UnmarshalJSON(value []byte) error {
	var number json.Number
	if err := json.Unmarshal(value, &number); err != nil || number == "" {
		return errors.New("the count must be a whole number")
	}
	*c = count(text.Digits(string(number)))
	return nil
}

func coded(code, count string) setup.Entry {
	return setup.Entry{Name: strings.TrimSpace(code), Count: count, Coded: true}
}

func sideboard(name, count string) setup.Entry {
	return setup.Entry{Text: count + " " + name, LeftOut: souls.OmittedSideboard}
}

func jsonEntries(file string) ([]setup.Entry, error) {
	if len(file) > maxExport {
		return nil, errTooLarge
	}
	const forms = `a deck in JSON has "Ratios" (wsmtools), "cards" with a "cardcode" each (EncoreDecks), or "list" with a "card_number" and a "num" each (Deck Log)`
	var deck jsonDeck
	if fault := text.DecodePart([]byte(file), maxExport, &deck); fault != nil {
		if !json.Valid([]byte(file)) {
			return nil, fmt.Errorf("line %d: not valid JSON: %w", fault.Line, fault.Err)
		}
		return nil, fmt.Errorf("%w; %s", &souls.InputError{Line: fault.Line, Field: fault.Field, Err: fault.Err}, forms)
	}
	var entries []setup.Entry
	for _, code := range slices.Sorted(maps.Keys(deck.Ratios)) {
		entries = append(entries, coded(code, string(deck.Ratios[code])))
	}
	for _, card := range deck.Cards {
		entries = append(entries, coded(card.Code, ""))
	}
	for _, card := range deck.List {
		entries = append(entries, coded(card.Code, string(card.Count)))
	}
	if len(entries) == 0 || slices.ContainsFunc(entries, func(e setup.Entry) bool { return e.Name == "" }) {
		return nil, errors.New(forms)
	}
	for _, card := range deck.Sideboard {
		entries = append(entries, sideboard(card.Code, string(card.Count)))
	}
	return entries, nil
}

type cockatriceDeck struct {
	Zones []struct {
		Name  string `xml:"name,attr"`
		Cards []struct {
			Count string `xml:"number,attr"`
			Name  string `xml:"name,attr"`
		} `xml:"card"`
	} `xml:"zone"`
}

// cockatriceEntries takes the main zone for the deck. A card's name there is its code, has its code
// in it, or is just its name.
func cockatriceEntries(file string) ([]setup.Entry, error) {
	if len(file) > maxExport {
		return nil, errTooLarge
	}
	decoder := xml.NewDecoder(strings.NewReader(file))
	// The file is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var deck cockatriceDeck
	if err := decoder.Decode(&deck); err != nil {
		return nil, fmt.Errorf("not a Cockatrice deck: %.200s", text.OneLine(err.Error()))
	}
	var entries []setup.Entry
	for _, zone := range deck.Zones {
		for _, card := range zone.Cards {
			switch code := codePattern.FindString(card.Name); {
			case zone.Name != "main":
				entries = append(entries, sideboard(card.Name, card.Count))
			case code != "":
				entries = append(entries, coded(code, card.Count))
			default:
				entries = append(entries, setup.Entry{Name: card.Name, Count: card.Count})
			}
		}
	}
	if !slices.ContainsFunc(entries, func(e setup.Entry) bool { return e.LeftOut == "" }) {
		return nil, errors.New(`it has no cards in the zone "main"`)
	}
	return entries, nil
}
