package bot

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// ReadReport reads a report that was written as JSON, and checks that it adds up
// and that its names are safe to print. A fault in it is a [*souls.InputError],
// under the name given.
func ReadReport(name string, from io.Reader) (*Report, error) {
	var r Report
	if err := readJSON(name, from, &r); err != nil {
		return nil, err
	}
	if err := r.check(); err != nil {
		return nil, &souls.InputError{File: name, Err: err}
	}
	return &r, nil
}

func readJSON[T any](name string, from io.Reader, into *T) error {
	if from == nil {
		return fmt.Errorf("the reader of %s is nil", name)
	}
	data, err := io.ReadAll(io.LimitReader(from, text.MaxFile+1))
	if err != nil {
		return fmt.Errorf("reading %s: %w", name, err)
	}
	if fault := text.DecodeVersioned(data, text.MaxFile, souls.Format, into); fault != nil {
		return &souls.InputError{File: name, Line: fault.Line, Field: fault.Field, Err: fault.Err}
	}
	return nil
}

// check returns an error for a report that no batch could have given.
func (r *Report) check() error {
	switch {
	case r.Format < 1 || len(r.Seats) == 0:
		return errors.New("not a report: it has no format or no seats")
	case !text.Printable(strings.Join(r.names(), "")):
		return errors.New("a name in the report has a control character in it")
	case slices.ContainsFunc(r.counts(), func(n *int64) bool { return *n < 0 || *n > MaxSeed }):
		return fmt.Errorf("the report's counts must be from 0 to %d", MaxSeed)
	case slices.ContainsFunc(r.Seeds, func(s Range) bool { return s.First < 0 || s.Last < s.First || s.Last > MaxSeed }):
		return fmt.Errorf("the report's ranges of seeds must run upwards, from 0 to %d", MaxSeed)
	case len(r.Decks) > MaxDecks || len(r.Lineups) > MaxDecks*MaxDecks:
		return fmt.Errorf("the report has more than the limit of %d decks", MaxDecks)
	}
	if _, err := union(r.Seeds); err != nil {
		return err
	}
	if part := r.miscounted(); part != "" {
		return fmt.Errorf("the report's %s do not agree with its %d games", part, r.Games)
	}
	return nil
}

func (r *Report) names() []string {
	names := append([]string{r.Ruleset, r.Setup}, r.Players...)
	for _, t := range r.tallies() {
		names = append(names, t.Name)
	}
	for _, l := range r.Lineups {
		names = append(names, l.Decks...)
	}
	for _, c := range r.Cards {
		names = append(names, string(c.ID), c.Name)
	}
	for _, rule := range r.Rules {
		names = append(names, string(rule.ID))
	}
	return names
}

// miscounted names a part of the report that does not add up, or returns "".
func (r *Report) miscounted() string {
	itself := func(n int64) int64 { return n }
	switch {
	case sum(r.Seeds, func(s Range) int64 { return s.Last - s.First + 1 }) != r.Games:
		return "seeds"
	case sum(r.Turns, itself) != r.Games:
		return "turns"
	case r.Unfinished+sum(r.Rules, func(u RuleUse) int64 { return u.Ended }) > r.Games:
		return "endings"
	case slices.ContainsFunc(r.tallies(), func(t *Tally) bool { return t.Wins > t.Games || t.Games > r.Games }):
		return "wins"
	case slices.ContainsFunc(r.Cards, func(c CardUse) bool { return c.Wins > c.Used || c.Used > c.Held }):
		return "cards"
	case sum(r.Lineups, func(l Lineup) int64 { return l.Games }) != r.Games,
		slices.ContainsFunc(r.Lineups, func(l Lineup) bool {
			return sum(l.Wins, itself) > l.Games || len(l.Decks) > 0 && len(l.Decks) != len(l.Wins)
		}):
		return "lineups"
	}
	return ""
}

// sum adds up counts, and stops rising once it is past any that a report may hold.
func sum[T any](items []T, count func(T) int64) int64 {
	var total int64
	for _, item := range items {
		total = min(total+count(item), MaxSeed+1)
	}
	return total
}
