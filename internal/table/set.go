package table

import (
	"math/bits"
	"slices"
)

// A Set holds numbers below 16, such as seats or the words of a vocabulary.
type Set[T ~uint8] uint16

// Has reports whether member is in the set.
func (s Set[T]) Has(member T) bool { return uint32(s)&(1<<(member%32)) != 0 }

// Add puts member in the set.
func (s *Set[T]) Add(member T) { *s |= 1 << (member % 16) }

// AddIf puts member in the set if ok.
func (s *Set[T]) AddIf(member T, ok bool) {
	if ok {
		s.Add(member)
	}
}

// Remove takes member out of the set.
func (s *Set[T]) Remove(member T) { *s &^= 1 << (member % 16) }

// after returns the next member up from a number or, failing that, the lowest. There must be one.
func (s Set[T]) after(n T) T {
	twice := uint32(s)<<16 | uint32(s)
	return (n + 1 + T(bits.TrailingZeros32(twice>>(n%16)>>1))) % 16
}

// All yields the members in rising order.
func (s Set[T]) All(yield func(T) bool) {
	for s != 0 && yield(T(bits.TrailingZeros16(uint16(s)))) {
		s &= s - 1
	}
}

// Members lists the set in rising order. It is nil for an empty set.
func (s Set[T]) Members() []T { return slices.Collect(s.All) }
