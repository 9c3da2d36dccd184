// Package sample has card types that are recursive, generic and embedded.
package sample

// A Set is the root.
type Set struct {
	Steps []Step `json:"steps"`
}

// A Step is one thing to do.
type Step struct {
	Do Verb `json:"do"`
	// To hides the field of that name in Shared.
	To Target `json:"to,omitempty"`
	Shared[Step]
	Numbers *Pair[int]  `json:"numbers,omitempty"`
	Verbs   *Pair[Verb] `json:"verbs,omitempty"`
}

// Shared is embedded in its own argument.
type Shared[S any] struct {
	// Then follows [DoHit], and OrElse a miss.
	Then   []S `json:"then,omitempty"`
	OrElse []S `json:"or-else,omitempty"`
	To     int `json:"to,omitempty"`
}

// A Pair is used with two arguments.
type Pair[T any] struct {
	First T `json:"first,omitempty"`
}

// A Verb is a closed vocabulary.
type Verb string

const prefix = "re"

// The verbs.
const (
	DoHit  Verb = "hit" // strike once
	DoRest      = Verb(prefix + "st")

	doSecret Verb = "secret"
)

// A Target is an open vocabulary.
//
//schema:open
type Target string

// ToSelf is the one that is built in.
const ToSelf Target = "self"
