package table

import (
	"maps"
	"slices"
	"strconv"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// fourSeats returns an empty table from which seat 3 is out.
func fourSeats(t *testing.T) (*Table, *Loader) {
	t.Helper()
	table := new(Table)
	l, err := table.Load(&deal("", "").Layout, "test", &souls.Frame{Out: []souls.Seat{3}}, []int{1, 1, 1, 1}, rng.SeedOf(1))
	if err != nil {
		t.Fatal(err)
	}
	return table, l
}

func TestPriorityGoesOnceRoundTheSeatsStillIn(t *testing.T) {
	table, l := fourSeats(t)
	for first, want := range map[souls.Seat][]souls.Seat{1: {1, 2, 4}, 2: {2, 4, 1}, 3: {4, 1, 2}, 5: {1, 2, 4}} {
		round := table.Round(first)
		if got := round.List(); !slices.Equal(got, want) || l.Priority("asking", got) != round {
			t.Errorf("from seat %d it goes %v, want %v, and to be read back", first, got, want)
		}
	}
}

func TestPriorityIsReadOnlyInTurnOrder(t *testing.T) {
	for _, seats := range [][]souls.Seat{{1, 4, 2}, {1, 1}, {0}, {2, 200}} {
		_, l := fourSeats(t)
		l.Priority("asking", seats)
		if l.Err() == nil {
			t.Errorf("%v was accepted", seats)
		}
	}
}

func TestNotesKeepToTheirLimits(t *testing.T) {
	table, _ := fourSeats(t)
	var notes Notes
	one, other := Spot{1, field, 1}, Spot{1, field, 2}
	for name, value := range map[string]int{"big": 2_000_000, "": 1, "taken": 1, "bell\a": 1} {
		table.SetNote(&notes, one, name, value, "rule", "taken")
	}
	for i := range 40 {
		table.SetNote(&notes, other, strconv.Itoa(i), i, "rule")
	}
	if got := len(notes.On(other)); got != 32 {
		t.Errorf("a card holds %d counters, want 32", got)
	}
	notes.Drop(other)
	if !maps.Equal(notes.On(one), map[string]int{"big": 1_000_000}) || notes.Get(other, "5") != 0 {
		t.Errorf("the notes are %v", notes)
	}
}
