package table

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/soulrules/souls"
)

// Each quicker way to move cards must leave the table and the log as Move does.
func TestShortcutsMoveAsMoveDoes(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	rapid.Check(t, func(t *rapid.T) {
		quick, plain := deal("abca", "abb"), deal("abca", "abb")
		both := func(do func(*Table)) { do(quick); do(plain) }
		pick := func(t *rapid.T, z Zone) Spot {
			at := Spot{1, z, uint16(rapid.IntRange(1, max(1, plain.Len(1, z))).Draw(t, "slot"))}
			if plain.At(at).Card == 0 {
				t.Skip("no card there")
			}
			return at
		}
		zone := func(t *rapid.T, zones ...Zone) Zone {
			z := rapid.SampledFrom(zones).Draw(t, "zone")
			if plain.Count(1, z) == plain.Room(1, z) {
				t.Skip("no room there")
			}
			return z
		}
		t.Repeat(map[string]func(*rapid.T){
			"reveal": func(t *rapid.T) {
				at := pick(t, hand)
				both(func(table *Table) { table.Reveal(at, "rule") })
			},
			"set": func(t *rapid.T) {
				from, to := pick(t, hand), zone(t, field)
				both(func(table *Table) { table.MoveAs(from, to, 0, FaceDown, "rule") })
			},
			"play": func(t *rapid.T) {
				from, to := pick(t, hand), zone(t, field, discard)
				if got, want := quick.Play(from, to, 0, "rule"), plain.Move(from, to, 0, "rule"); got != want {
					t.Fatalf("it landed at %v, not %v", got, want)
				}
			},
			"discard": func(t *rapid.T) {
				from := pick(t, field)
				quick.Discard(from, discard, "rule")
				plain.Move(from, discard, 0, "rule")
			},
			"top": func(t *rapid.T) {
				from, to := pick(t, rapid.SampledFrom([]Zone{deck, discard}).Draw(t, "from")).Zone, zone(t, deck, hand, discard)
				if from != to {
					quick.MoveTop(1, from, to, "rule")
					plain.Move(Spot{1, from, 0}, to, 0, "rule")
				}
			},
			"run": func(t *rapid.T) {
				from, to := pick(t, discard), zone(t, deck, hand)
				n := rapid.IntRange(1, plain.Len(1, discard)-int(from.Slot)+1).Draw(t, "n")
				quick.MoveRun(from, n, to, "rule")
				for range n {
					plain.Move(from, to, 0, "rule")
				}
			},
			"": func(t *rapid.T) { sameTables(t, quick, plain) },
		})
	})
}

func sameTables(t *rapid.T, got, want *Table) {
	for z := range discard + 1 {
		if !slices.Equal(got.Cards(1, z), want.Cards(1, z)) {
			t.Fatalf("zone %d has %v, want %v", z, got.Cards(1, z), want.Cards(1, z))
		}
	}
	if !slices.Equal(*got.Log, *want.Log) {
		t.Fatalf("the log is\n%v\nwant\n%v", *got.Log, *want.Log)
	}
}

func TestShiftKeepsPosesAndFindsTheLastSlot(t *testing.T) {
	table := deal("", "ab")
	table.MoveAs(Spot{1, hand, 1}, field, 3, Rested, "play")
	table.Play(Spot{1, hand, 1}, field, 1, "play")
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

func TestCardsThatShareABitAreNotTakenForCopies(t *testing.T) {
	cards := []Copy{{Card: 1}, {Card: 65}, {Card: 2}, {Card: 65}, {Card: 1}, {Card: 129}}
	var seen Seen
	for i, want := range []bool{false, false, false, true, true, false} {
		if got := seen.Repeats(cards, i); got != want {
			t.Errorf("card %d repeats: %v, want %v", i, got, want)
		}
	}
}
