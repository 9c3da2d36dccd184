// Package database reads the files of the community's English card database,
// WeissSchwarz-ENG-DB. It mends the slips that have only one meaning, and notes
// any others as damage to one card, so that no card keeps the rest from loading.
package database

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/text"
)

// A record is a card as the database has it, less the fields that play no part.
type record struct {
	Code       cell   `json:"code"`
	Name       cell   `json:"name"`
	Type       cell   `json:"type"`
	Color      cell   `json:"color"`
	Level      cell   `json:"level"`
	Cost       cell   `json:"cost"`
	Power      cell   `json:"power"`
	Soul       cell   `json:"soul"`
	Trigger    []cell `json:"trigger"`
	Attributes []cell `json:"attributes"`
	Ability    []cell `json:"ability"`

	misshapen string // a field that has the wrong kind of JSON value
}

// A cell is a string, a number or null, as one printable line.
type cell string

func (c *cell) UnmarshalJSON(value []byte) error {
	s := string(bytes.Trim(value, `"`))
	// Decoding every value a second time would make loading a third slower.
	if s == "null" || strings.Contains(s, `\`) {
		s = ""
		_ = json.Unmarshal(value, &s) // anything but a string is left empty
	}
	*c = cell(text.OneLine(s))
	return nil
}

// empty reports whether the cell is one of the database's ways to say nothing.
func (c cell) empty() bool { return strings.Trim(string(c), "-－―ー— ") == "" }

// Read returns the cards in a file, which is a JSON list in UTF-8.
func Read(file []byte) ([]Card, *text.Fault) {
	decoder := json.NewDecoder(bytes.NewReader(file))
	records, err := readRecords(decoder)
	if err != nil {
		offset := decoder.InputOffset()
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			offset, err = int64(len(file)), errors.New("the JSON ends too early; is the file cut short?")
		}
		return nil, &text.Fault{Line: 1 + bytes.Count(file[:offset], []byte("\n")), Err: text.Respell(file, err)}
	}
	cards, seen, traits := make([]Card, 0, len(records)), map[string]int{}, traitsOf(records)
	for i := range records {
		card := records[i].card(traits)
		if first, twice := seen[card.Code]; !twice {
			seen[card.Code] = len(cards)
			cards = append(cards, card)
		} else if !reflect.DeepEqual(card, cards[first]) {
			cards[first].damaged("two different cards have its code")
		}
	}
	return cards, nil
}

func readRecords(decoder *json.Decoder) ([]record, error) {
	if _, err := decoder.Token(); err != nil {
		return nil, err
	}
	var records []record
	for decoder.More() {
		if len(records) == setup.MaxCatalogue {
			return nil, fmt.Errorf("it has more than the limit of %d cards", setup.MaxCatalogue)
		}
		var r record
		err := decoder.Decode(&r)
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			r.misshapen = wrong.Field
		} else if err != nil {
			return nil, err
		}
		r.Code = r.Code.asID()
		if r.Code == "" || len(r.Code) > setup.MaxName {
			return nil, fmt.Errorf(`item %d has no code, or too long a one; a list is read as a file of the card database, and a card set of your own is {"cards": […]}`, len(records)+1)
		}
		records = append(records, r)
	}
	if _, err := decoder.Token(); err != nil {
		return nil, err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("there is more text after the JSON ends")
	}
	return records, nil
}

// asID drops from a code whatever an ID may not have.
func (c cell) asID() cell {
	return cell(strings.Map(func(r rune) rune {
		if setup.BarredFromID(r) {
			return -1
		}
		return r
	}, norm.NFKC.String(string(c))))
}
