package souls

import "github.com/soulrules/souls/rng"

// A Ruleset is one game's rules bound to cards, decks and options. It is
// immutable and safe for concurrent use, and what it returns is the caller's own.
type Ruleset interface {
	// Name is the name of the ruleset's package.
	Name() string

	// Info describes the game and how it is set up.
	Info() Info

	// Rules lists every rule that a refusal or an event may cite.
	Rules() []Rule

	// Cards lists the cards in order of ID.
	Cards() []Card

	// Zones lists the parts of the table.
	Zones() []ZoneInfo

	// With returns the same rules under another setup. What the setup leaves
	// out, and any Go functions that cards call, stay as they are. Each fault in
	// the error is an [*InputError].
	With(s Setup) (Ruleset, error)

	// Setup returns the whole of the present setup, which With accepts.
	Setup() Setup

	// New starts a game and plays on to the first prompt, appending what happens
	// to log. A nil log records nothing.
	New(seed rng.Seed, log *[]Event) Game

	// Restore starts a game from a position and plays on to the first prompt;
	// one saved at a prompt logs no events. It checks that the position is
	// consistent, not that its decks are legal. The seed serves a position that has
	// no generator state.
	Restore(position []byte, seed rng.Seed, log *[]Event) (Game, error)

	// Narrate tells an event in plain English, with no more than the event holds.
	// It returns "" for a move or a shuffle that the event before has summed up, as
	// when a whole pile goes into a deck. A log leaves those out.
	Narrate(e Event) string
}

// A RecyclingRuleset is a [Ruleset] that can start a game without allocating, so
// that a long run of games gives the garbage collector no work. A type that
// embeds one and overrides New must override NewInto too.
type RecyclingRuleset interface {
	Ruleset
	// NewInto is New in the memory of into, which the caller gives up; into may be
	// nil or any game. Nothing of the old game shows in the new one.
	NewInto(into Game, seed rng.Seed, log *[]Event) Game
}

// Info describes a [Ruleset].
type Info struct {
	// Title is the game's name as players know it.
	Title string `json:"title"`
	// Goal tells a newcomer how to win, in a few sentences.
	Goal string `json:"goal,omitempty"`
	// Revision rises whenever a correction changes how games play out.
	Revision int `json:"revision"`

	Seats    int `json:"seats"`
	MinSeats int `json:"min-seats"`
	MaxSeats int `json:"max-seats"`

	// Decks are those that a [Setup] may choose by name.
	Decks []Deck `json:"decks,omitempty"`
	// Seating names the deck of each seat, seat 1 first.
	Seating []string `json:"seating,omitempty"`
	// Funcs names the Go functions that the cards call.
	Funcs []string `json:"funcs,omitempty"`

	// Counters are the names of a seat's numbers, and Stats those of a card's,
	// in the order to show them.
	Counters []string `json:"counters,omitempty"`
	Stats    []string `json:"stats,omitempty"`
}

// A Card is what a frontend needs to draw a printed card. Its words come from
// users: show them as text, never as markup.
type Card struct {
	ID   CardID `json:"id"`
	Name string `json:"name"`
	Type string `json:"type"`
	// Tags are short labels, such as a colour, a sect or a trigger icon.
	Tags  []string       `json:"tags,omitempty"`
	Stats map[string]int `json:"stats,omitempty"`
	// Text says what the card does. It comes from the same data that runs.
	Text string `json:"text,omitempty"`
	// Mentions are other cards that a player needs to see to judge this one, such as a monster's loot.
	Mentions []CardID `json:"mentions,omitempty"`
	// Meta is what the card's designer gave it, untouched.
	Meta Meta `json:"meta,omitzero"`
}

// A Deck is a named list of cards, with the number of copies of each.
type Deck struct {
	// Name is what a setup chooses it by.
	Name string `json:"name"`
	// Cards gives the number of copies for each card's ID.
	Cards map[CardID]int `json:"cards"`
}

// ZoneInfo describes a zone.
type ZoneInfo struct {
	Zone Zone `json:"zone"`
	// Shared is set if there is one for the table, under seat 0, not one for each seat.
	Shared     bool       `json:"shared,omitempty"`
	Visibility Visibility `json:"visibility"`
	Shape      Shape      `json:"shape"`
	// Slots is the size of a [Board], or 0 if it grows as needed.
	Slots int `json:"slots,omitempty"`
	// Labels, if any, caption the slots in order.
	Labels []string `json:"labels,omitempty"`
}

// Visibility says who sees the cards in a zone. How many there are is always public.
type Visibility string

// The visibilities.
const (
	Public  Visibility = "public"  // everyone; but only the owner sees a face-down card
	Private Visibility = "private" // the owner alone
	Hidden  Visibility = "hidden"  // nobody
)

// A Shape says how the cards in a zone are arranged.
type Shape string

// The shapes.
const (
	Pile  Shape = "pile"  // in order from the bottom, closing up when one leaves
	Board Shape = "board" // in numbered slots that never shift
)
