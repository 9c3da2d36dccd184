package table

import (
	"fmt"
	"math/bits"
	"slices"
)

// SetSize is how many numbers a [Set] has room for.
const SetSize = 32

// A Set holds numbers below [SetSize], such as seats or the words of a vocabulary.
type Set[T ~uint8] uint32

// SetOf returns the set of some members.
func SetOf[T ~uint8](members ...T) (s Set[T]) {
	for _, member := range members {
		s.Add(member)
	}
	return s
}

// Has reports whether member is in the set.
func (s Set[T]) Has(member T) bool { return s>>member&1 != 0 }

// HasAll reports whether every member of another set is in this one.
func (s Set[T]) HasAll(other Set[T]) bool { return other&^s == 0 }

// Add puts member in the set. A vocabulary that has outgrown a set is a fault in the
// program, so Add panics on a member that there is no room for.
func (s *Set[T]) Add(member T) {
	if member >= SetSize {
		panic(tooLarge(member))
	}
	*s |= 1 << member
}

type tooLarge uint8

func (n tooLarge) Error() string {
	return fmt.Sprintf("table: a Set holds numbers below %d, not %d", SetSize, uint8(n))
}

// AddIf puts member in the set if ok.
func (s *Set[T]) AddIf(member T, ok bool) {
	if ok {
		s.Add(member)
	}
}

// Put puts member in the set, or takes it out.
func (s *Set[T]) Put(member T, in bool) {
	s.Remove(member)
	s.AddIf(member, in)
}

// Remove takes member out of the set.
func (s *Set[T]) Remove(member T) { *s &^= 1 << member }

// after returns the next member up from a number or, failing that, the lowest. There must be one.
func (s Set[T]) after(n T) T {
	if above := s >> n >> 1; above != 0 {
		return n + 1 + T(bits.TrailingZeros32(uint32(above)))
	}
	return s.First()
}

// First returns the lowest member. There must be one.
func (s Set[T]) First() T { return T(bits.TrailingZeros32(uint32(s))) }

// All yields the members in rising order.
func (s Set[T]) All(yield func(T) bool) {
	for s != 0 && yield(s.First()) {
		s &= s - 1
	}
}

// Len returns the number of members.
func (s Set[T]) Len() int { return bits.OnesCount32(uint32(s)) }

// Members lists the set in rising order. It is nil for an empty set.
func (s Set[T]) Members() []T { return slices.Collect(s.All) }
