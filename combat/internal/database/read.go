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
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/text"
)

// A record is a card as the database has it, less the fields that play no part.
type record struct {
	Code, Name, Type, Color      cell
	Level, Cost, Power, Soul     cell
	Trigger, Attributes, Ability []cell

	misshapen string // a field that has the wrong kind of JSON value
	repeated  string // a field that is given twice
}

// field returns where the value of a field goes, or nil if it plays no part.
func (r *record) field(name string) any {
	switch name {
	case "code":
		return &r.Code
	case "name":
		return &r.Name
	case "type":
		return &r.Type
	case "color":
		return &r.Color
	case "level":
		return &r.Level
	case "cost":
		return &r.Cost
	case "power":
		return &r.Power
	case "soul":
		return &r.Soul
	case "trigger":
		return &r.Trigger
	case "attributes":
		return &r.Attributes
	case "ability":
		return &r.Ability
	}
	return nil
}

// A cell is a string, a number or null, as one printable line.
type cell string

func (c *cell) UnmarshalJSON(value []byte) error {
	s := strings.Trim(text.Digits(string(value)), `"`)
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
		r, err := readRecord(decoder)
		if err != nil {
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

// readRecord reads an item field by field, since encoding/json would hide one that
// is repeated. An item that is not an object has no fields.
func readRecord(decoder *json.Decoder) (r record, err error) {
	if token, err := decoder.Token(); token != json.Delim('{') {
		return r, err
	}
	var seen []string
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return r, err
		}
		name, _ := token.(string) // the decoder allows nothing else here
		name = strings.ToLower(name)
		into := r.field(name)
		switch {
		case into == nil:
			into = new(json.RawMessage)
		case slices.Contains(seen, name):
			r.repeated = name
		default:
			seen = append(seen, name)
		}
		err = decoder.Decode(into)
		if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			r.misshapen = name
		} else if err != nil {
			return r, err
		}
	}
	_, err = decoder.Token()
	return r, err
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
