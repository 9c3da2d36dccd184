package souls

// An ActionID is an [Action] as a number. It stands for the same action in every
// game of one [Ruleset] value.
type ActionID int32

// A NumberedGame is a [Game] that can be played by numbers, which is faster, and
// what learning agents need. [Concede] has no number.
//
// A type that embeds one and overrides Legal, Check or Apply must override LegalIDs
// and ApplyID too, before it is played by numbers. Package bot cannot tell whether it
// has, and so plays every such type by Action values.
type NumberedGame interface {
	Game

	// LegalIDs appends the numbers of the actions that Legal lists to dst, in its order.
	LegalIDs(dst []ActionID) []ActionID

	// ApplyID is Apply for the action with a number. It refuses one that is not legal
	// now with a [*RuleError], and then changes nothing.
	ApplyID(id ActionID, log *[]Event) error

	// NumIDs returns how many numbers the ruleset has, from 0. That depends on the
	// seats, the options and the decks in play, and not on what other cards there are.
	//
	// A position may hold cards that the decks do not. Their actions have numbers from
	// NumIDs up, and such a game's numbers are sure to hold only for it and its clones.
	NumIDs() int

	// ActionOf returns the action that a number stands for, or false if there is none.
	ActionOf(id ActionID) (Action, bool)

	// IDOf returns an action's number, or false if it has none. Every legal action has
	// one, and so have many that are never legal.
	IDOf(a Action) (ActionID, bool)
}
