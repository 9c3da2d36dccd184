package table

import (
	"slices"
	"testing"

	"github.com/soulrules/souls"
)

func TestShiftKeepsPosesAndFindsTheLastSlot(t *testing.T) {
	table := deal("", "ab")
	table.Move(Spot{1, hand, 1}, field, 3, Rested, "play")
	table.Move(Spot{1, hand, 1}, field, 1, Standing, "play")
	*table.Log = nil
	table.Shift(Spot{1, field, 3}, 2, "shift")
	table.Shift(Spot{1, field, 1}, 2, "shift")
	if want := []Copy{{Card: cardA, Pose: Rested}, {Card: cardB}}; !slices.Equal(table.Cards(1, field), want) {
		t.Errorf("the field has %v, want %v", table.Cards(1, field), want)
	}
	if log := *table.Log; len(log) != 2 || log[0].Kind != souls.Moved || log[0].Orientation != souls.Rested || log[1].Kind != souls.Swapped {
		t.Errorf("the log is %v, want a move of a rested card and then a swap", log)
	}
}

func TestLaterCopiesRepeat(t *testing.T) {
	cards := []Copy{{Card: 1}, {Card: 65}, {Card: 2}, {Card: 65}, {Card: 1}}
	for i, want := range []bool{false, false, false, true, true} {
		if got := Repeats(cards, i); got != want {
			t.Errorf("card %d repeats: %v, want %v", i, got, want)
		}
	}
}
