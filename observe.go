package souls

// An ObservingGame is a [Game] that can describe a position in numbers, for a program
// that learns to judge it.
type ObservingGame interface {
	Game

	// Features names the numbers of an observation, in order. They are the same in every
	// game of a ruleset, whatever its cards, decks, options and seats.
	Features() []string

	// Observe appends to dst one number from -1 to 1 for each feature, and allocates nothing
	// if dst has room. They depend only on what seat may know, and are the same on every
	// platform. For a seat that is not at the table they are all 0.
	Observe(seat Seat, dst []float32) []float32

	// Settled reports whether no effect, payment or exchange of blows is part way through,
	// so that an observation shows all that has come of the actions so far. The answer
	// may be a secret of the prompted seat's.
	Settled() bool
}
