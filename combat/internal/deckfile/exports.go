package deckfile

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/text"
)

// maxExport bounds a JSON or XML deck. EncoreDecks, which repeats each card's whole
// record, writes the largest.
const maxExport = 2 << 20

var errTooLarge = fmt.Errorf("larger than the limit of %d MiB for a deck in JSON or XML", maxExport>>20)

var jsonStart = regexp.MustCompile(`^\s*\{\s*["}]`)

// A jsonDeck has the fields that list the cards, for each of three deck builders.
type jsonDeck struct {
	// wsmtools
	Ratios map[string]json.Number `json:"Ratios"`
	// EncoreDecks, with an item for each copy
	Cards []struct {
		Code string `json:"cardcode"`
	} `json:"cards"`
	// Deck Log
	List []struct {
		Code  string      `json:"card_number"`
		Count json.Number `json:"num"`
	} `json:"list"`
}

func jsonRows(file string) ([]row, error) {
	if len(file) > maxExport {
		return nil, errTooLarge
	}
	const forms = `a deck in JSON has "Ratios" (wsmtools), "cards" with a "cardcode" each (EncoreDecks), or "list" with a "card_number" and a "num" each (Deck Log)`
	var deck jsonDeck
	if err := json.Unmarshal([]byte(file), &deck); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return nil, fmt.Errorf("line %d: not valid JSON: %w", 1+strings.Count(file[:syntax.Offset], "\n"), err)
		}
		return nil, errors.New(forms)
	}
	var rows []row
	for _, code := range slices.Sorted(maps.Keys(deck.Ratios)) {
		rows = append(rows, row{code: strings.TrimSpace(code), count: cmp.Or(string(deck.Ratios[code]), "null")})
	}
	for _, card := range deck.Cards {
		rows = append(rows, row{code: strings.TrimSpace(card.Code)})
	}
	for _, card := range deck.List {
		rows = append(rows, row{code: strings.TrimSpace(card.Code), count: string(card.Count)})
	}
	if len(rows) == 0 || slices.ContainsFunc(rows, func(r row) bool { return r.code == "" }) {
		return nil, errors.New(forms)
	}
	return rows, nil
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

// cockatriceRows reads the main zone. A card's name there is its code, has its code
// in it, or is just its name.
func cockatriceRows(file string) ([]row, error) {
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
	var rows []row
	for _, zone := range deck.Zones {
		if zone.Name != "main" {
			continue
		}
		for _, card := range zone.Cards {
			rows = append(rows, row{code: codePattern.FindString(card.Name), count: card.Count, words: card.Count + " " + card.Name})
		}
	}
	if len(rows) == 0 {
		return nil, errors.New(`it has no cards in the zone "main"`)
	}
	return rows, nil
}
