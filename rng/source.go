// Package rng is seeded randomness that comes out the same on every platform
// and in every release.
//
// The stream is ChaCha8Rand (https://c2sp.org/chacha8rand), as in math/rand/v2.
// That package does not promise how it turns the stream into ranges and
// shuffles, so this one has its own. A port matches it by following these steps:
//
//   - Below(n), for n above 256: take the next 64-bit word x and form the 128-bit
//     product x·n. If its low half is less than 2⁶⁴ mod n, start again. Otherwise
//     the result is its high half.
//   - Below(n), for n from 2 to 256, is the same with a 16-bit x, a 32-bit product
//     and 2¹⁶ mod n. When it needs an x and has none to spare, it takes the next
//     word and cuts it into four, to use from the lowest up. Nothing else uses these.
//   - Below(n), for n ≤ 1, is 0 and takes nothing.
//   - Between(lo, hi) is lo + Below(hi − lo + 1), and Roll(sides) is 1 + Below(sides).
//   - Shuffle: for i from the last index down to 1, swap items i and Below(i + 1).
//
// A forced roll or shuffle takes nothing from the stream.
package rng

import (
	"math/bits"
	"math/rand/v2"

	"golang.org/x/exp/constraints"
)

// A Source is a random stream, and the rolls and shuffles forced ahead of it.
// It is held by value: a copy is independent of its original. Get one from [New]
// or [Source.Reseed]. It is not safe for concurrent use.
type Source struct {
	stream rand.ChaCha8
	// spare has the unused pieces of a word, next lowest, with a 1 above the last.
	spare uint64

	// Copies share these arrays, which is safe because nothing writes to them.
	rolls    []int
	shuffles [][]int
}

// New returns a Source at the start of seed's stream.
func New(seed Seed) *Source {
	s := new(Source)
	s.stream.Seed(seed)
	return s
}

// Reseed moves s to the start of seed's stream and drops whatever was forced.
func (s *Source) Reseed(seed Seed) {
	s.mustExist()
	s.stream.Seed(seed)
	s.spare, s.rolls, s.shuffles = 0, nil, nil
}

// Uint64 returns the next word of the stream. It makes s a [rand.Source].
func (s *Source) Uint64() uint64 {
	s.mustExist()
	return s.stream.Uint64()
}

// NextSeed returns a seed made of the next four words, each little-endian.
func (s *Source) NextSeed() Seed {
	s.mustExist()
	var seed Seed
	_, _ = s.stream.Read(seed[:]) // never fails, and whole words leave nothing buffered
	return seed
}

// Roll returns a face from 1 to sides. The next forced roll is used if the die
// has that face; otherwise it stays queued.
func (s *Source) Roll(sides int) int {
	s.mustExist()
	if len(s.rolls) > 0 && 1 <= s.rolls[0] && s.rolls[0] <= sides {
		face := s.rolls[0]
		s.rolls = s.rolls[1:]
		return face
	}
	return 1 + Below(s, sides)
}

// Below returns a number from 0 to n-1, each equally likely. It returns 0 if n < 1.
func Below[N constraints.Integer](s *Source, n N) N {
	if n <= 1 {
		return 0
	}
	return N(s.below(uint64(n)))
}

// Between returns a number from lo to hi inclusive, each equally likely.
// It returns lo if hi < lo.
func Between[N constraints.Integer](s *Source, lo, hi N) N {
	if hi <= lo {
		return lo
	}
	count := uint64(hi) - uint64(lo) + 1
	if count == 0 { // all 2⁶⁴ values
		return lo + N(s.Uint64())
	}
	return lo + N(s.below(count))
}

// A die or a deck needs few bits, and so a draw up to maxSmall takes only a piece of a word.
const (
	maxSmall  = 256
	pieceBits = 16
)

// below is Lemire's method, which seldom needs to divide.
func (s *Source) below(n uint64) uint64 {
	s.mustExist()
	if n > maxSmall {
		return s.belowLarge(n)
	}
	for {
		pieces := s.spare
		s.spare >>= pieceBits
		if s.spare == 0 {
			pieces = s.stream.Uint64()
			s.spare = pieces>>pieceBits | 1<<(64-pieceBits)
		}
		product := uint64(uint16(pieces)) * n
		if lo, n := uint16(product), uint16(n); lo >= n || lo >= -n%n {
			return product >> pieceBits
		}
	}
}

// belowAtOnce is below for three small draws in four, and is short enough to inline.
// For any other it takes nothing, and returns false.
func (s *Source) belowAtOnce(n uint64) (uint64, bool) {
	product, rest := uint64(uint16(s.spare))*n, s.spare>>pieceBits
	if rest == 0 || n > maxSmall || uint16(product) < uint16(n) {
		return 0, false
	}
	s.spare = rest
	return product >> pieceBits, true
}

func (s *Source) belowLarge(n uint64) uint64 {
	hi, lo := bits.Mul64(s.stream.Uint64(), n)
	if lo < n {
		for biased := -n % n; lo < biased; {
			hi, lo = bits.Mul64(s.stream.Uint64(), n)
		}
	}
	return hi
}

// Shuffle puts pile in a random order, each equally likely. The next forced
// shuffle is used if it fits the pile; otherwise it stays queued.
func Shuffle[T any](s *Source, pile []T) {
	s.mustExist()
	if len(s.shuffles) > 0 && stack(pile, s.shuffles[0]) {
		s.shuffles = s.shuffles[1:]
		return
	}
	for i := len(pile) - 1; i > 0; i-- {
		j, drawn := s.belowAtOnce(uint64(i) + 1)
		if !drawn {
			j = s.below(uint64(i) + 1)
		}
		pile[i], pile[j] = pile[j], pile[i]
	}
}

// mustExist names a caller's mistake. A draw has no error to return, and any number
// that it made up would spoil a seeded game in silence.
func (s *Source) mustExist() {
	if s == nil {
		panic("rng: the source is nil; make one with rng.New")
	}
}
