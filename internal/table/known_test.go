package table

import "testing"

func TestKnownSaysWhoSawACardGoOutOfSight(t *testing.T) {
	table := deal("a", "bc")
	table.Move(Spot{1, hand, 1}, deck, 0, Standing, "put back")
	table.Move(Spot{1, hand, 1}, deck, 0, Shown, "show and put back")
	for i, want := range [][2]bool{{false, false}, {true, false}, {true, true}} {
		if c := table.Cards(1, deck)[i]; [2]bool{c.Known(true), c.Known(false)} != want {
			t.Errorf("card %d: its owner and others know it: %v, %v; want %v", i, c.Known(true), c.Known(false), want)
		}
	}
}
