package souls

// A Frame is the part of a position that is the same in every ruleset. Each
// ruleset's Position embeds it. Every field may be left out.
type Frame struct {
	// Format is the version of the position format, and Ruleset the name of the
	// ruleset. They are checked if they are given.
	Format  int    `json:"format,omitempty"`
	Ruleset string `json:"ruleset,omitempty"`

	// Turn counts the turns of all seats, from 1. Active is the seat whose turn
	// it is; left out, it is the one that Turn falls to, counting from the first seat,
	// if every seat is in. Phase is the part of that turn, and by default the main one.
	Turn   int   `json:"turn,omitempty"`
	Active Seat  `json:"active,omitempty"`
	Phase  Phase `json:"phase,omitempty"`
	// Out lists the seats that have left the game.
	Out []Seat `json:"out,omitempty"`

	// Stop ends the game early, with no winner, by the rule [RuleStop]: after the
	// next fight if it is [AfterFight], or after the turn if it is [AfterTurn].
	Stop Stop `json:"stop,omitempty"`
	// Result is set once the game is over. To play on from a game that was
	// stopped, remove it.
	Result *Result `json:"result,omitempty"`

	// Dice and Shuffles force the next outcomes, and Generator is the place in
	// the random stream; see State in package rng.
	Dice      []int   `json:"dice,omitempty"`
	Shuffles  [][]int `json:"shuffles,omitempty"`
	Generator string  `json:"generator,omitempty"`

	// Known lists the cards out of sight that every seat can name, because they
	// were seen going there. KnownToOwner lists those that only their owner can,
	// and KnownToOpponent those that the other of two seats has looked at.
	Known           []Place `json:"known,omitempty"`
	KnownToOwner    []Place `json:"known-to-owner,omitempty"`
	KnownToOpponent []Place `json:"known-to-opponent,omitempty"`

	// Tokens lists the cards in play that effects have made, and Borrowed those that are another seat's.
	Tokens   []Place    `json:"tokens,omitempty"`
	Borrowed []Borrowed `json:"borrowed,omitempty"`
}

// A Phase is a part of a turn. Each ruleset declares its own.
type Phase string

// A Stop is a point at which a position ends its game early.
type Stop string

// The points at which a game can stop.
const (
	AfterFight Stop = "fight" // when the next fight, battle or attack is over
	AfterTurn  Stop = "turn"  // when the turn is over
)
