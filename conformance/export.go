package conformance

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/soulrules/souls"
)

// Export writes a stretch of a match as a scenario: it starts when from moves had
// been made, plays on until to had, and expects the table as it then was. Change
// an expectation to what should have happened, and a bug report is a test.
//
// The scenario holds every secret of the match, the dice to come included.
func Export(match *souls.Match, from, to int) ([]byte, error) {
	if match == nil {
		return nil, errors.New("the match to export is nil")
	}
	record, err := match.Record()
	if err != nil {
		return nil, err
	}
	if from < 0 || from > to || to > len(record.Moves) {
		return nil, fmt.Errorf("there is no stretch from %d to %d in a match of %d moves", from, to, len(record.Moves))
	}
	first, err := match.GameAt(from)
	if err != nil {
		return nil, err
	}
	last, err := match.GameAt(to)
	if err != nil {
		return nil, err
	}

	e, moves := &exporter{rules: match.Ruleset()}, record.Moves[from:to]
	e.line("ruleset %s", word(record.Ruleset))
	e.setup(record.Setup)
	e.line("\nscenario A match from move %d to move %d", from, to)
	e.cited(moves)
	e.position(first, last)
	for _, move := range moves {
		e.line("%v", move.Action)
	}
	e.expectations(last)
	return e.text.Bytes(), e.err
}

// An exporter writes a scenario's lines, and keeps the first fault.
type exporter struct {
	rules souls.Ruleset
	text  bytes.Buffer
	err   error
}

func (e *exporter) line(format string, args ...any) { fmt.Fprintf(&e.text, format+"\n", args...) }

// parts reads JSON, if there is any.
func parts[T any](e *exporter, data []byte) (read T) {
	if data != nil {
		e.err = firstError(e.err, json.Unmarshal(data, &read))
	}
	return read
}

var plainWord = regexp.MustCompile(`^\pL[\pL\pN_-]*$`)

// word returns text in quotes, unless it reads the same without.
func word[S ~string](s S) string {
	if plainWord.MatchString(string(s)) && !json.Valid([]byte(s)) {
		return string(s)
	}
	return string(encode(s))
}

// eachField writes a line for each field of an object, in order of name.
func (e *exporter) eachField(command string, object fields) {
	for _, name := range slices.Sorted(maps.Keys(object)) {
		e.line("%s %s %s", command, word(name), encode(object[name]))
	}
}

func (e *exporter) setup(setup souls.Setup) {
	info := e.rules.Info()
	e.line("seats %d", info.Seats)
	e.eachField("option", parts[fields](e, setup.Options))
	set := parts[fields](e, setup.Cards)
	cards := parts[[]fields](e, set["cards"])
	delete(set, "cards")
	delete(set, "decks")
	e.eachField("card-set", set)
	for _, card := range cards {
		id := parts[string](e, card["id"])
		delete(card, "id")
		e.line("card %s %s", word(id), encode(card))
	}
	for seat, name := range info.Seating {
		if i := slices.IndexFunc(info.Decks, func(d souls.Deck) bool { return d.Name == name }); i >= 0 {
			e.line("deck %d %s", seat+1, encode(info.Decks[i].Cards))
		}
	}
}

func (e *exporter) cited(moves []souls.Move) {
	cited := map[string]bool{}
	for _, move := range moves {
		for _, event := range move.Events {
			cited[word(event.Rule)] = true
		}
	}
	if len(cited) > 0 {
		e.line("rules %s", strings.Join(slices.Sorted(maps.Keys(cited)), " "))
	}
}

func (e *exporter) position(first, last souls.Game) {
	start, startErr := first.MarshalJSON()
	end, endErr := last.MarshalJSON()
	e.err = firstError(e.err, startErr, endErr)
	position := parts[fields](e, start)
	seats := parts[[]fields](e, position["seats"])
	for _, name := range []string{"seats", "dice", "shuffles"} {
		delete(position, name)
	}
	e.eachField("set", position)
	for i, seat := range seats {
		e.line("seat %d %s", i+1, encode(seat))
	}

	// What was forced, but is used only after the stretch, would fail the scenario.
	forced, left := parts[souls.Frame](e, start), parts[souls.Frame](e, end)
	if dice := forced.Dice[:max(0, len(forced.Dice)-len(left.Dice))]; len(dice) > 0 {
		e.line("set dice %s", encode(dice))
	}
	for _, depths := range forced.Shuffles[:max(0, len(forced.Shuffles)-len(left.Shuffles))] {
		e.line("shuffle %s", encode(depths))
	}
}

func (e *exporter) expectations(game souls.Game) {
	table, words := game.JudgeView(), newVocabulary(e.rules)
	if result, over := game.Result(); over {
		e.line("expect winner %d %s", result.Winner, word(result.Rule))
	} else {
		e.line("expect running\nexpect turn %d\nexpect active %d", table.Turn, table.Active)
	}
	for _, seat := range table.Seats {
		if seat.Out {
			e.line("expect out %d", seat.Seat)
		}
		for _, name := range e.rules.Info().Counters {
			e.line("expect %d %s %d", seat.Seat, word(name), seat.Counters[name])
		}
	}
	for _, zone := range table.Zones {
		e.zone(zone, words.hidden(zone.Zone))
	}
	if pass := (souls.Action{Seat: game.Prompt().Seat, Verb: souls.Pass}); game.Check(pass) == nil {
		e.line("%v # keeps the runner from passing before it looks", pass)
	}
}

func (e *exporter) zone(zone souls.ZoneView, hidden bool) {
	var ids []string
	for _, id := range listed(zone.Cards, hidden) {
		ids = append(ids, word(id))
	}
	e.line("expect %d.%s [%s]", zone.Seat, zone.Zone, strings.Join(ids, " "))
	if zone.Shape != souls.Board {
		return
	}
	for _, card := range zone.Cards {
		described := parts[fields](e, encode(card))
		delete(described, "place")
		e.line("expect %v %s", card.Place, encode(described))
	}
}
