package bot

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
)

// Merge returns the report that one batch over all the reports' seeds would have
// given. It refuses reports that share a seed, or that differ in their rules,
// cards, decks, options or bots. It changes none of them.
func Merge(reports ...*Report) (*Report, error) {
	if len(reports) == 0 || slices.Contains(reports, nil) {
		return nil, errors.New("there is no report to merge")
	}
	merged := reports[0].blank()
	for _, r := range reports {
		if err := r.check(); err != nil {
			return nil, err
		}
		if what := difference(merged.blank(), r.blank()); what != "" {
			return nil, fmt.Errorf("the reports differ in their %s", what)
		}
		var err error
		if merged.Seeds, err = union(slices.Concat(merged.Seeds, r.Seeds)); err != nil {
			return nil, err
		}
		merged.add(r)
	}
	return merged, nil
}

// difference says how two blank reports differ, or returns "".
func difference(a, b *Report) string {
	switch {
	case a.Ruleset != b.Ruleset:
		return fmt.Sprintf("game: %s and %s", a.Ruleset, b.Ruleset)
	case a.Revision != b.Revision:
		return fmt.Sprintf("revision of the rules: %d and %d", a.Revision, b.Revision)
	case !slices.Equal(a.Players, b.Players):
		return fmt.Sprintf("bots: %v and %v", a.Players, b.Players)
	case a.Position != b.Position:
		return "starting position"
	case a.Alternate != b.Alternate:
		return "seating of bots: only one alternates"
	case !reflect.DeepEqual(a, b):
		return "seats, cards, decks or options"
	}
	return ""
}

// counts returns every count in the report, in an order that depends only on its
// batch. Turns comes last, because its length varies.
func (r *Report) counts() []*int64 {
	counts := []*int64{&r.Games, &r.Decisions, &r.Unfinished}
	for _, t := range r.tallies() {
		counts = append(counts, &t.Games, &t.Wins)
	}
	for i := range r.Lineups {
		counts = append(append(counts, &r.Lineups[i].Games), pointers(r.Lineups[i].Wins)...)
	}
	for _, c := range pointers(r.Cards) {
		counts = append(counts, &c.Held, &c.Used, &c.Wins, &c.Fielded, &c.Chosen, &c.Effects)
	}
	for _, rule := range pointers(r.Rules) {
		counts = append(counts, &rule.Games, &rule.Ended)
	}
	return append(counts, pointers(r.Turns)...)
}

func (r *Report) tallies() []*Tally {
	return slices.Concat([]*Tally{&r.Opener}, pointers(r.Seats), pointers(r.Bots), pointers(r.Decks))
}

func pointers[T any](items []T) []*T {
	all := make([]*T, len(items))
	for i := range items {
		all[i] = &items[i]
	}
	return all
}

// add takes in the counts of a report from the same batch.
func (r *Report) add(other *Report) {
	r.reach(len(other.Turns) - 1)
	sums := r.counts()
	for i, count := range other.counts() {
		*sums[i] += *count
	}
}

// reach makes room to count games of a given number of turns.
func (r *Report) reach(turns int) {
	for len(r.Turns) <= turns {
		r.Turns = append(r.Turns, 0)
	}
}

// blank returns a report from the same batch, of no games.
func (r *Report) blank() *Report {
	b := *r
	b.Seeds, b.Turns = []Range{}, []int64{}
	b.Players, b.Seats, b.Bots, b.Decks = slices.Clone(r.Players), slices.Clone(r.Seats), slices.Clone(r.Bots), slices.Clone(r.Decks)
	b.Lineups, b.Cards, b.Rules = slices.Clone(r.Lineups), slices.Clone(r.Cards), slices.Clone(r.Rules)
	for _, l := range pointers(b.Lineups) {
		l.Decks, l.Wins = slices.Clone(l.Decks), slices.Clone(l.Wins)
	}
	for _, count := range b.counts() {
		*count = 0
	}
	return &b
}
