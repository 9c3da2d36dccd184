package main

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/soulrules/souls"
)

// A tally counts some cards.
type tally struct {
	Cards    int `json:"cards"`
	Playable int `json:"playable"`
}

func (t tally) with(playable bool) tally {
	if playable {
		t.Playable++
	}
	t.Cards++
	return t
}

func (t tally) row() string {
	return fmt.Sprintf("%d\t%d\t%.1f%%", t.Cards, t.Playable, 100*float64(t.Playable)/float64(max(t.Cards, 1)))
}

type report struct {
	tally
	Sets    map[string]tally `json:"sets"`
	Refused []refusedCard    `json:"refused"`
}

type refusedCard struct {
	ID     souls.CardID `json:"id"`
	Name   string       `json:"name"`
	Reason string       `json:"reason"`
	Phrase string       `json:"phrase,omitempty"`
}

func newReport(rules souls.Ruleset, cards []souls.Card) (report, error) {
	r := report{Sets: map[string]tally{}, Refused: []refusedCard{}}
	for _, card := range cards {
		reading, err := read(rules, string(card.ID))
		if err != nil {
			return report{}, err
		}
		playable, set := reading.Refusal == "", setOf(card.ID)
		r.tally, r.Sets[set] = r.with(playable), r.Sets[set].with(playable)
		if !playable {
			r.Refused = append(r.Refused, refusedCard{card.ID, card.Name, reading.Refusal, reading.Phrase})
		}
	}
	return r, nil
}

// setOf returns the part of a printed code before its last dash.
func setOf(id souls.CardID) string {
	dash := strings.LastIndex(string(id), "-")
	if dash < 0 || !strings.Contains(string(id), "/") {
		return "(no set)"
	}
	return string(id[:dash])
}

func (r report) print(out io.Writer, phrases int) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "Set\tCards\tPlayable\tShare")
	for _, set := range slices.Sorted(maps.Keys(r.Sets)) {
		fmt.Fprintf(w, "%s\t%s\n", set, r.Sets[set].row())
	}
	fmt.Fprintf(w, "All\t%s\n", r.row())

	if groups := r.byPhrase(); min(len(groups), phrases) > 0 {
		fmt.Fprintln(w, "\nCards\tSuch as\tStopped by")
		for _, group := range groups[:min(len(groups), phrases)] {
			fmt.Fprintf(w, "%d\t%s\t%s\n", len(group), group[0].ID, group[0].stoppedBy())
		}
	}
	return w.Flush()
}

func (c refusedCard) stoppedBy() string { return cmp.Or(c.Phrase, "("+c.Reason+")") }

// byPhrase groups the refused cards by what stopped them, the largest group first.
func (r report) byPhrase() [][]refusedCard {
	groups := map[string][]refusedCard{}
	for _, card := range r.Refused {
		groups[card.stoppedBy()] = append(groups[card.stoppedBy()], card)
	}
	return slices.SortedFunc(maps.Values(groups), func(a, b []refusedCard) int {
		return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(a[0].ID, b[0].ID))
	})
}
