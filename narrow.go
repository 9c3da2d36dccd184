package souls

import "github.com/soulrules/souls/internal/guard"

// A NarrowingRuleset is a [Ruleset] that may have far more cards than one game
// can reach. Its saves hold only those in reach.
type NarrowingRuleset interface {
	Ruleset
	// ReachableSetup is Setup less the decks that are not seated, and the cards that
	// cannot come up in a game from a position, or in a new game if that is nil.
	// It may keep them where there are few.
	ReachableSetup(position []byte) (Setup, error)
}

// Narrow returns the ruleset under its ReachableSetup, by which a game from the
// position, or a new game if that is nil, plays just the same. If rules is not a
// [NarrowingRuleset], or refuses the position, Narrow returns it as it is.
func Narrow(rules Ruleset, position []byte) Ruleset {
	narrowing, ok := rules.(NarrowingRuleset)
	if !ok || guard.IsNil(rules) {
		return rules
	}
	reachable, err := narrowing.ReachableSetup(position)
	if err != nil {
		return rules
	}
	// Going through With keeps whatever a wrapper adds to the ruleset that it embeds.
	narrowed, err := rules.With(reachable)
	if err != nil {
		return rules
	}
	return narrowed
}

// Cards lists the cards that a frontend may have to draw, in order of ID. Any seat
// may know them. For a match that began at a position they are all of the
// ruleset's, since a shorter list would tell what the position hides.
func (m *Match) Cards() []Card {
	if m.start != nil {
		return m.rules.Cards()
	}
	return Narrow(m.rules, nil).Cards()
}
