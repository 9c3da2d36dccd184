package rng_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls/rng"
)

// vector is the seed of the test vector in the ChaCha8Rand specification.
func vector() *rng.Source { return rng.New(rng.Seed([]byte("ABCDEFGHIJKLMNOPQRSTUVWXYZ123456"))) }

func take[T any](n int, next func() T) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = next()
	}
	return values
}

func same[T comparable](t *testing.T, what string, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// The words are the specification's. The rest were worked out from them by a
// separate program that follows the steps in the package comment.
func TestPinned(t *testing.T) {
	same(t, "words", take(3, vector().Uint64), 0xb773b6063d4616a5, 0x1160af22a66abc3c, 0x8c2599d9418d287c)

	s := vector()
	same(t, "rolls", take(12, func() int { return s.Roll(6) }), 1, 2, 5, 5, 5, 4, 5, 1, 1, 2, 4, 4)
	s = vector()
	same(t, "ranges", take(6, func() int8 { return rng.Between[int8](s, -5, 5) }), -5, -3, 2, 2, 3, 2)
	s = vector()
	same(t, "small and large ranges in turn",
		[]int{rng.Below(s, 256), rng.Below(s, 257), rng.Below(s, 256), rng.Below(s, 1000), rng.Below(s, 2), rng.Below(s, 2), rng.Below(s, 2)},
		22, 17, 61, 547, 1, 1, 0)
	s = vector()
	same(t, "the end of a run that rejects 15 pieces", take(4000, func() int { return rng.Below(s, 241) })[3997:], 180, 195, 141)
	s = vector()
	same(t, "a range that rejects half of all words", take(4, func() uint64 { return rng.Below[uint64](s, 1<<63+1) }),
		0x4612cceca0c6943e, 0x7048777c7f5f53c, 0x6fbcddb0beb67753, 0x6cf295ace6156934)

	pile := []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}
	rng.Shuffle(vector(), pile)
	same(t, "shuffle", pile, 2, 7, 10, 9, 4, 5, 8, 6, 3, 1)

	next := vector().NextSeed()
	same(t, "next seed", next[:9], 0xa5, 0x16, 0x46, 0x3d, 0x06, 0xb6, 0x73, 0xb7, 0x3c)
}

func TestShufflesAreEquallyLikely(t *testing.T) {
	const trials, orders, expected = 48_000, 24, 2000
	s, seen := rng.New(rng.SeedOf(1)), map[[4]int]float64{}
	for range trials {
		pile := [4]int{1, 2, 3, 4}
		rng.Shuffle(s, pile[:])
		seen[pile]++
	}
	chiSquared := 0.0
	for _, n := range seen {
		chiSquared += (n - expected) * (n - expected) / expected
	}
	if len(seen) != orders || chiSquared > 49.7 { // the 99.9th percentile for 23 degrees of freedom
		t.Errorf("%d orders, chi-squared %.1f", len(seen), chiSquared)
	}
}

func TestEmptyRangesTakeNoWord(t *testing.T) {
	s := vector()
	same(t, "results", []int{rng.Below(s, 1), rng.Below(s, -3), rng.Between(s, 4, 2), s.Roll(0)}, 0, 0, 4, 1)
	same(t, "the widest range", []uint64{rng.Between[uint64](s, 0, math.MaxUint64)}, 0xb773b6063d4616a5)
}

func TestForcedOutcomesComeFirstAndTakeNoWord(t *testing.T) {
	s := vector()
	s.ForceRolls(6, 20)
	s.ForceShuffle(4, 2)
	s.ForceShuffle()
	s.ForceShuffle(9)
	twin := *s

	pile := []string{"bottom", "b", "c", "top"}
	rng.Shuffle(s, pile)
	rng.Shuffle(s, pile)
	same(t, "pile", pile, "b", "top", "c", "bottom")
	// A d6 has no 20, so that roll waits for a larger die.
	same(t, "rolls", []int{s.Roll(6), s.Roll(6), s.Roll(20)}, 6, 1, 20)
	rng.Shuffle(s, pile)
	same(t, "unused, here and in the copy", []int{s.Forced(), twin.Forced()}, 1, 5)
}

func TestStateRestoresAtEveryPoint(t *testing.T) {
	s := vector()
	s.ForceRolls(3)
	for range 300 { // past two changes of key
		encoded, err := json.Marshal(s.State())
		var state rng.State
		restored := rng.New(rng.SeedOf(9))
		if err != nil || json.Unmarshal(encoded, &state) != nil || restored.Restore(state) != nil {
			t.Fatalf("%s did not restore", encoded)
		}
		same(t, "what follows", []uint64{uint64(restored.Roll(6)), restored.Uint64()}, 3, s.Uint64())
		twin := *s
		same(t, "the spare pieces", take(5, func() int { return rng.Below(restored, 256) }), take(5, func() int { return rng.Below(&twin, 256) })...)
		rng.Below(s, 6)
	}
}

func TestBadTextIsRefused(t *testing.T) {
	for _, bad := range []string{"zz", "00", strings.Repeat("f", 80), strings.Repeat("0", 82), strings.Repeat("0", 96)} {
		s := vector()
		var seed rng.Seed
		if s.Restore(rng.State{Generator: bad, Dice: []int{1}}) == nil || seed.UnmarshalText([]byte(bad)) == nil {
			t.Errorf("%q was accepted", bad)
		}
		same(t, "the roll after a refusal", []int{s.Roll(6)}, 1)
	}
}

func ExampleSource_ForceRolls() {
	dice := rng.New(rng.SeedOf(1))
	dice.ForceRolls(6, 6)
	fmt.Println(dice.Roll(6)+dice.Roll(6), dice.Forced())
	// Output: 12 0
}

func ExampleSeedOf() {
	encoded, _ := json.Marshal(rng.SeedOf(258))
	fmt.Println(string(encoded))
	// Output: "0201000000000000000000000000000000000000000000000000000000000000"
}

func TestANilSourceIsNamed(t *testing.T) {
	var none *rng.Source
	for name, draw := range map[string]func(){
		"Roll": func() { none.Roll(6) }, "Below": func() { rng.Below(none, 6) },
		"Shuffle": func() { rng.Shuffle(none, []int{1, 2}) }, "NextSeed": func() { none.NextSeed() },
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if said, _ := recover().(string); !strings.Contains(said, "the source is nil") {
					t.Errorf("the panic says %q", said)
				}
			}()
			draw()
		})
	}
}
