package conformance

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

type eventTest func(souls.Event) bool

// eventFields has the fields that a line may ask of an event.
var eventFields = map[string]func(*args) eventTest{
	"seat":  func(a *args) eventTest { return has(a.seat(), func(e souls.Event) souls.Seat { return e.Seat }) },
	"card":  func(a *args) eventTest { return has(a.card(), func(e souls.Event) souls.CardID { return e.Card }) },
	"n":     func(a *args) eventTest { return has(a.int32("n"), func(e souls.Event) int32 { return e.N }) },
	"value": func(a *args) eventTest { return has(a.int32("value"), func(e souls.Event) int32 { return e.Value }) },
	"rule":  func(a *args) eventTest { return has(a.rule(), func(e souls.Event) souls.RuleID { return e.Rule }) },
	"cause": func(a *args) eventTest {
		return has(a.card(), func(e souls.Event) souls.CardID { return e.Cause.Card })
	},
	"counter": func(a *args) eventTest {
		name := a.word("a counter")
		a.names.cardCounters = append(a.names.cardCounters, name)
		return has(name, func(e souls.Event) string { return e.Counter })
	},
	"from": func(a *args) eventTest {
		place := a.place()
		return func(e souls.Event) bool { return within(e.From, place) }
	},
	"to": func(a *args) eventTest {
		place := a.place()
		return func(e souls.Event) bool { return within(e.To, place) }
	},
}

func has[T comparable](want T, field func(souls.Event) T) eventTest {
	return func(e souls.Event) bool { return field(e) == want }
}

// readEvent returns a test for the event on a line, and the line's words for it.
func readEvent(a *args) (eventTest, string) {
	var words []string
	for _, v := range a.rest {
		words = append(words, v.String())
	}
	kind := souls.Kind(a.word("a kind of event"))
	tests := map[string]eventTest{"kind": func(e souls.Event) bool { return e.Kind == kind }}
	for a.more() {
		name := a.word("an event's field")
		switch read := eventFields[name]; {
		case read == nil:
			a.failf("%w", text.Unknown("event field", name, maps.Keys(eventFields)))
		case tests[name] != nil:
			a.failf("%s is given twice", name)
		default:
			tests[name] = read(a)
		}
	}
	a.names.kinds = append(a.names.kinds, kind)
	return func(e souls.Event) bool {
		for _, test := range tests {
			if !test(e) {
				return false
			}
		}
		return true
	}, strings.Join(words, " ")
}

func expectEvent(a *args) expectation {
	matches, written := readEvent(a)
	// A misspelt kind or counter fails this line anyway.
	a.names.kinds, a.names.cardCounters = nil, nil
	return expectation{aboutEvents, func(r *run) error {
		events, err := r.events()
		if err != nil {
			return err
		}
		events = events[min(r.expected, len(events)):]
		i := slices.IndexFunc(events, matches)
		if i < 0 {
			return contrast("no such event follows", []string{written}, printed(events))
		}
		r.expected += i + 1
		return nil
	}}
}

func expectNoEvent(a *args) expectation {
	matches, _ := readEvent(a)
	return expectation{aboutEvents, func(r *run) error {
		events, err := r.events()
		if err != nil {
			return err
		}
		if found := filter(events, matches); len(found) > 0 {
			return fmt.Errorf("there are such events:%s", indented(printed(found)))
		}
		return nil
	}}
}

func printed[T fmt.Stringer](items []T) []string {
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = item.String()
	}
	return lines
}
