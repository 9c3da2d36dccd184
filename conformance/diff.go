package conformance

// This file writes differences in the language of scenarios, for readers who know no Go.

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/soulrules/souls"
)

// unlike returns the difference between two values as an error, or nil if there is none.
func unlike[T comparable](what string, want, got T) error {
	if want == got {
		return nil
	}
	return contrast(what, []string{fmt.Sprint(want)}, []string{fmt.Sprint(got)})
}

// maxFound limits the lines that a failure lists, since one action may have thousands of events.
const maxFound = 50

// contrast sets lines that were wanted against those that were found.
func contrast(what string, want, got []string) error {
	var lines []string
	for _, line := range want {
		lines = append(lines, "- "+line)
	}
	shown := min(len(got), maxFound)
	for _, line := range got[:shown] {
		lines = append(lines, "+ "+line)
	}
	if shown < len(got) {
		lines = append(lines, fmt.Sprintf("and %d more", len(got)-shown))
	}
	return fmt.Errorf("%s (-want +got):%s", what, indented(lines))
}

func list[S ~string](items []S) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return "[" + strings.Join(words, " ") + "]"
}

func numbers(named map[string]int) string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(named)) {
		parts = append(parts, fmt.Sprintf("%s: %d", word(name), named[name]))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

// cardOr writes a card, or the word that a line has for none.
func cardOr(id souls.CardID, none string) string {
	switch string(id) {
	case "":
		return none
	case none:
		return string(encode(id))
	}
	return word(id)
}

func resultLine(r *souls.Result) string {
	switch {
	case r == nil:
		return "running"
	case r.Rule == "":
		return fmt.Sprintf("winner %d", r.Winner)
	}
	return fmt.Sprintf("winner %d %s", r.Winner, word(r.Rule))
}

// sameGame returns the lines in which two observations differ as an error, or nil if they do not.
func (v *vocabulary) sameGame(what string, want, got Observation) error {
	if reflect.DeepEqual(want, got) {
		return nil
	}
	before, after := v.describe(want), v.describe(got)
	lost, gained := lacking(after, before), lacking(before, after)
	if len(lost)+len(gained) == 0 {
		return nil // only the order of the legal actions or of the zones differs
	}
	return contrast(what, lost, gained)
}

// lacking returns those of some lines that are not among others.
func lacking(others, lines []string) []string {
	among := setOf(others)
	return filter(lines, func(line string) bool { return !among[line] })
}

// describe writes all of an observation, a fact to a line.
func (v *vocabulary) describe(o Observation) []string {
	table := o.View
	lines := []string{
		resultLine(o.Result), fmt.Sprint("turn ", table.Turn), "phase " + word(table.Phase),
		fmt.Sprintf("active %d", table.Active), fmt.Sprintf("prompt %d", o.Prompted),
		"dice " + string(encode(table.Dice)), "fight " + string(encode(table.Fight)),
		"chain " + string(encode(table.Chain)), "shown " + string(encode(table.Shown)),
	}
	for _, seat := range table.Seats {
		lines = append(lines, fmt.Sprintf("%d %s", seat.Seat, numbers(seat.Counters)))
		if seat.Out {
			lines = append(lines, fmt.Sprintf("out %d", seat.Seat))
		}
	}
	for _, zone := range table.Zones {
		lines = append(lines, v.describeZone(zone)...)
	}
	for _, a := range o.Legal {
		lines = append(lines, fmt.Sprint("legal ", a))
	}
	for i, e := range o.Events {
		lines = append(lines, fmt.Sprintf("event %d: %v", i+1, e))
	}
	var position fields
	if json.Unmarshal(o.Position, &position) != nil {
		return append(lines, "position "+cmp.Or(string(o.Position), "{}"))
	}
	for _, name := range slices.Sorted(maps.Keys(position)) {
		lines = append(lines, fmt.Sprintf("set %s %s", word(name), position[name]))
	}
	return lines
}

func (v *vocabulary) describeZone(zone souls.ZoneView) []string {
	lines := []string{fmt.Sprintf("%d.%s %s", zone.Seat, zone.Zone, list(listed(zone.Cards, v.hidden(zone.Zone))))}
	for _, card := range zone.Cards {
		all := cardFields{
			FaceDown: &card.FaceDown, Orientation: &card.Orientation,
			Stats: card.Stats, Counters: card.Counters, AttachedTo: (*writtenPlace)(&card.AttachedTo),
		}
		lines = append(lines, fmt.Sprintf("%v %v", card.Place, all))
	}
	return lines
}
