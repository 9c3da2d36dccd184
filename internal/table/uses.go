package table

import "slices"

// Uses counts how often abilities have been used, in the order of their first use. A game
// empties it when its limits start afresh, as at the end of a turn.
type Uses []Use

// A Use is the count for one ability.
type Use struct {
	Ability
	Times int32
}

// An Ability names one of a card's abilities, for counting. A ruleset leaves out what its limits
// do not go by: the spot, if all copies of a card share one, or the card, if the spot settles it.
type Ability struct {
	At     Spot
	Card   Card
	Number uint8
}

// Of returns an ability's count.
func (u Uses) Of(a Ability) int32 {
	for i := range u {
		if u[i].Ability == a {
			return u[i].Times
		}
	}
	return 0
}

// Add counts some more uses of an ability.
func (u *Uses) Add(a Ability, times int32) {
	for i := range *u {
		if use := &(*u)[i]; use.Ability == a {
			use.Times = Clamp(use.Times + times)
			return
		}
	}
	*u = append(*u, Use{a, times})
}

// Drop forgets the uses of a card that has left its spot.
func (u *Uses) Drop(at Spot) {
	*u = slices.DeleteFunc(*u, func(use Use) bool { return use.At == at })
}

// Follow keeps the uses with their cards, as piles close up and open up after a move. The card
// that has moved is a new one, and has none.
func (u *Uses) Follow(l *Layout, from, to Spot) {
	u.Drop(from)
	for i := range *u {
		(*u)[i].At = l.Displaced((*u)[i].At, from, to)
	}
}

// Swap keeps the uses with their cards, when those in two slots change places.
func (u Uses) Swap(a, b Spot) {
	for i := range u {
		u[i].At = u[i].At.Swapped(a, b)
	}
}
