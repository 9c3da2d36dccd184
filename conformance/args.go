package conformance

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// args reads the values of a statement in turn. It keeps the first fault, so a
// command can read plainly and ask at the end.
type args struct {
	rest  []value
	err   error
	names names
}

// names are those that a line uses, to be checked against its ruleset.
type names struct {
	rules        []souls.RuleID
	cards        []souls.CardID
	places       []souls.Place
	kinds        []souls.Kind
	counters     []string
	cardCounters []string
}

func (a *args) failf(format string, values ...any) {
	if a.err == nil {
		a.err = fmt.Errorf(format, values...)
	}
}

func (a *args) more() bool { return a.err == nil && len(a.rest) > 0 }

// finish returns the first fault, counting values left over as one.
func (a *args) finish() error {
	if a.more() {
		a.failf("%s is one value too many", text.Quote(a.rest[0].String()))
	}
	return a.err
}

func (v value) String() string {
	if v.word != "" {
		return v.word
	}
	return string(v.json)
}

func (a *args) peek() value {
	if !a.more() {
		return value{json: json.RawMessage("null")}
	}
	return a.rest[0]
}

// opens reports whether the next value starts with a bracket.
func (a *args) opens(bracket byte) bool { return a.peek().word == "" && a.peek().json[0] == bracket }

// accept takes the next value if it is the given word.
func (a *args) accept(word string) bool {
	if a.peek().word != word {
		return false
	}
	a.rest = a.rest[1:]
	return true
}

func (a *args) value(what string) value {
	v := a.peek()
	if !a.more() {
		a.failf("%s is missing", what)
		return v
	}
	a.rest = a.rest[1:]
	return v
}

func (a *args) word(what string) string {
	v := a.value(what)
	if v.word == "" || !text.Printable(v.word) {
		a.failf("%s is not %s", text.Quote(v.String()), what)
	}
	return v.word
}

func (a *args) number(what string, least, most int) int {
	word := a.word(what)
	n, err := strconv.Atoi(text.Digits(word))
	if err != nil || n < least || n > most {
		a.failf("%s must be a whole number from %d to %d, not %s", what, least, most, text.Quote(word))
		return least
	}
	return n
}

func (a *args) int32(what string) int32 { return int32(a.number(what, math.MinInt32, math.MaxInt32)) }

// seat reads a seat, or 0 for nobody.
func (a *args) seat() souls.Seat {
	seat := souls.Seat(a.number("a seat", 0, math.MaxUint8))
	a.names.places = append(a.names.places, souls.Place{Seat: seat})
	return seat
}

// player reads a seat that is somebody.
func (a *args) player() souls.Seat {
	seat := souls.Seat(a.number("a seat", 1, souls.MaxSeats))
	a.names.places = append(a.names.places, souls.Place{Seat: seat})
	return seat
}

func (a *args) rule() souls.RuleID {
	id := souls.RuleID(a.word("a rule"))
	a.names.rules = append(a.names.rules, id)
	return id
}

func (a *args) card() souls.CardID {
	id := souls.CardID(a.word("a card"))
	a.names.cards = append(a.names.cards, id)
	return id
}

func (a *args) place() souls.Place {
	word := a.word("a place")
	place, ok := parsePlace(word)
	if !ok {
		a.failf("%s is not a place, such as 1, 1.hand or 2.stage.3", text.Quote(word))
	}
	a.names.places = append(a.names.places, place)
	return place
}

func parsePlace(word string) (souls.Place, bool) {
	parts := strings.SplitN(text.Digits(word), ".", 3)
	seat, err := strconv.ParseUint(parts[0], 10, 8)
	place := souls.Place{Seat: souls.Seat(seat)}
	if err != nil || len(parts) == 1 {
		return place, err == nil
	}
	place.Zone = souls.Zone(parts[1])
	if strings.IndexFunc(parts[1], unicode.IsLetter) != 0 {
		return place, false
	}
	if len(parts) == 2 {
		return place, true
	}
	slot, err := strconv.ParseUint(parts[2], 10, 16)
	place.Slot = uint16(slot)
	return place, err == nil && slot > 0
}

// fields are the members of a JSON object.
type fields map[string]json.RawMessage

// decode reads the next value as a T.
func decode[T any](a *args, what string) T {
	return decodeJSON[T](a, what, a.value(what).json)
}

func decodeJSON[T any](a *args, what string, data json.RawMessage) (decoded T) {
	if string(data) == "null" {
		a.failf("%s cannot be null", what)
	} else if fault := text.DecodeJSON(data, maxExpanded, &decoded); fault != nil {
		a.failf("%s: %w", strings.TrimSpace(what+" "+fault.Field), fault.Err)
	}
	return decoded
}
