package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/soulrules/souls"
)

// japanese has the program's own phrases, as terms. A user's catalogue may have them in the same way.
//
//go:embed ja.json
var japanese []byte

// say formats one of the program's own phrases, which is looked up by its English.
func (s *screen) say(format string, args ...any) string {
	return fmt.Sprintf(cmp.Or(s.words.Term("play."+format), format), args...)
}

func (s *screen) line(format string, args ...any) { s.printf("%s\n", s.say(format, args...)) }

// term returns the language's word for one of the engine's names, or else the name without its dashes.
func (s *screen) term(kind, name string) string {
	return cmp.Or(s.words.Term(kind+"."+name), strings.ReplaceAll(name, "-", " "))
}

func (s *screen) zone(zone souls.Zone) string { return s.term("zone", string(zone)) }

// seat calls a seat what the log does.
func (s *screen) seat(seat souls.Seat) string {
	return s.words.Text(souls.Message{Key: "part.seat", Args: map[string]souls.Arg{"n": {Type: souls.ArgNumber, Number: int(seat)}}})
}

// owned puts a seat's name to something of its own: "seat 2's deck".
func (s *screen) owned(seat souls.Seat, what string) string {
	return s.words.Text(souls.Message{Key: "part.owned", Args: map[string]souls.Arg{
		"seat": {Type: souls.ArgSeat, Seat: seat}, "card": {Type: souls.ArgText, Text: what},
	}})
}

func capital(text string) string {
	letters := []rune(text)
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}

func (s *screen) where(p souls.Place) string {
	switch {
	case p.Zone == "":
		return s.seat(p.Seat)
	case p.Slot == 0:
		return s.owned(p.Seat, s.zone(p.Zone))
	}
	return s.owned(p.Seat, fmt.Sprint(s.zone(p.Zone), " ", p.Slot))
}

// numbers lists counters or stats in the given order, and then any others by name.
func (s *screen) numbers(kind string, values map[string]int, order []string) []string {
	rank := func(name string) int { return slices.Index(append(slices.Clip(order), name), name) }
	var list []string
	for _, name := range slices.SortedFunc(maps.Keys(values), func(a, b string) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a, b)) }) {
		list = append(list, fmt.Sprintf("%s %d", s.term(kind, name), values[name]))
	}
	return list
}

// kind lists a card's type and tags.
func (s *screen) kind(card souls.Card) []string {
	list := []string{cmp.Or(s.words.Term("type."+card.Type), card.Type)}
	for _, tag := range card.Tags {
		list = append(list, cmp.Or(s.words.Term("tag."+tag), tag))
	}
	return list
}
