package rng

import "slices"

// ForceRolls queues the faces that the next rolls will show.
func (s *Source) ForceRolls(faces ...int) {
	s.mustExist()
	s.rolls = slices.Concat(s.rolls, faces)
}

// ForceShuffle queues the outcome of one shuffle. The pile's top is the end of
// its slice, and depths count down from there, starting at 1. The items at those
// depths come out on top, the first one uppermost, and the rest keep their
// order. So with no depths the shuffle changes nothing.
func (s *Source) ForceShuffle(depths ...int) {
	s.mustExist()
	s.shuffles = append(slices.Clip(s.shuffles), append([]int{}, depths...))
}

// Forced returns how many forced rolls and shuffles are still unused.
func (s *Source) Forced() int { return len(s.rolls) + len(s.shuffles) }

// stack brings the items at depths to the top of pile. It does nothing, and
// returns false, if a depth is repeated or is not in the pile.
func stack[T any](pile []T, depths []int) bool {
	lifted := make([]bool, len(pile))
	top := make([]T, 0, len(depths))
	for _, depth := range slices.Backward(depths) {
		if depth < 1 || depth > len(pile) || lifted[len(pile)-depth] {
			return false
		}
		lifted[len(pile)-depth] = true
		top = append(top, pile[len(pile)-depth])
	}
	rest := pile[:0]
	for i, item := range pile {
		if !lifted[i] {
			rest = append(rest, item)
		}
	}
	copy(pile[len(rest):], top)
	return true
}
