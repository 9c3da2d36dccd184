package setup

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// A NameIndex finds cards by what users type for them: a name or an ID.
type NameIndex struct {
	// The closest match wins, so names that differ only in a mark can be told apart.
	exact, folded, plain map[string][]souls.CardID
	names                []string // the keys of exact, shortest first
	// marked has the names that a deck list could cut short, at a comment or a bracket.
	marked []string
}

// NewNameIndex returns the index of some cards.
func NewNameIndex(labels []Label) NameIndex {
	x := NameIndex{exact: map[string][]souls.CardID{}, folded: map[string][]souls.CardID{}, plain: map[string][]souls.CardID{}}
	add := func(m map[string][]souls.CardID, key string, id souls.CardID) {
		if ids := m[key]; key != "" && (len(ids) == 0 || ids[len(ids)-1] != id) {
			m[key] = append(ids, id)
		}
	}
	for _, label := range labels {
		add(x.exact, label.Name, label.ID)
		for _, name := range []string{label.Name, string(label.ID)} {
			add(x.folded, text.Fold(name), label.ID)
			add(x.plain, text.Plain(name), label.ID)
		}
	}
	for _, label := range labels {
		x.exact[string(label.ID)] = []souls.CardID{label.ID} // an ID always settles it
	}
	x.names = slices.SortedFunc(maps.Keys(x.exact), func(a, b string) int { return utf8.RuneCountInString(a) - utf8.RuneCountInString(b) })
	for _, name := range x.names {
		if strings.ContainsAny(name, "#([") || strings.Contains(name, "//") {
			x.marked = append(x.marked, name)
		}
	}
	return x
}

func (x NameIndex) find(typed string) []souls.CardID {
	if ids := x.exact[typed]; ids != nil {
		return ids
	}
	if ids := x.folded[text.Fold(typed)]; ids != nil {
		return ids
	}
	return x.plain[text.Plain(typed)]
}

func (x NameIndex) has(typed string) bool { return x.find(typed) != nil }

// card returns the one card that a name stands for. With an error it still returns
// any card that was plainly meant, so that the deck's other faults are true ones.
func (x NameIndex) card(typed string) (souls.CardID, error) {
	switch ids := x.find(typed); len(ids) {
	case 0:
		return x.misspelt(typed, x.names, ""), text.Unknown("card", typed, slices.Values(x.names))
	case 1:
		return ids[0], nil
	default:
		return ids[0], fmt.Errorf("%s could be %q or %q; write the ID", text.Quote(typed), ids[0], ids[1])
	}
}

// resembles reports whether typed could be a slip for any card's name.
func (x NameIndex) resembles(typed string) bool { return x.misspelt(typed, x.names, "") != "" }

// misspelt returns the card that typed is a slip for, if any, among those of some
// names that have a mark in them.
func (x NameIndex) misspelt(typed string, names []string, mark string) souls.CardID {
	var near []string
	length := utf8.RuneCountInString(typed)
	for _, name := range names {
		// A card database has many names, and most are ruled out by their length.
		n := utf8.RuneCountInString(name)
		if n-max(n/4, 2) > length {
			break
		}
		if n+max(n/4, 2) >= length && strings.Contains(name, mark) && text.Misspells(typed, name) {
			near = append(near, name)
		}
	}
	if near == nil {
		return ""
	}
	return x.exact[text.Nearest(typed, slices.Values(near))][0]
}
