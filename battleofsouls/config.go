package battleofsouls

import (
	_ "embed" // for the starter set
	"maps"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
)

// A Config is all that a [Ruleset] is made from. Begin with [StandardConfig].
type Config struct {
	// Seats is from 2 to 10; 0 means 2.
	Seats int
	Cards []Card
	Decks []souls.Deck
	// Seating names the deck of each seat, starting again if there are more seats.
	// If it is empty, the seats take Decks in order.
	Seating []string
	Options Options
	// Funcs are the Go functions that cards may call by name.
	Funcs map[string]Func `json:"-"`
}

// Options are the numbers that the game's text leaves open.
type Options struct {
	// FirstSeat takes the first turn.
	FirstSeat int `json:"first-seat"`
	// MaxDeck is the most cards in a deck.
	MaxDeck int `json:"max-deck"`
	// UsesATurn is how often an ability works in a turn, unless it has its own limit.
	UsesATurn int `json:"uses-a-turn"`
	// CarryKills passes the kill counters of the highest tribute to the new fighter.
	CarryKills bool `json:"carry-kills"`
}

//go:embed starter.json
var starterSet string

// StandardConfig returns two seats, the starter cards and decks, and the default options.
func StandardConfig() Config {
	starter := setup.Starter[setup.CardSet[Card]](starterSet)
	return Config{Seats: 2, Cards: starter.Cards, Decks: starter.Decks, Options: defaultOptions()}
}

func defaultOptions() Options {
	return Options{FirstSeat: 1, MaxDeck: 60, UsesATurn: 1}
}

func (c Config) clone() Config {
	copied := setup.Copy(c)
	copied.Funcs = maps.Clone(c.Funcs)
	return copied
}

func (c *Config) parts() setup.Parts[Card, Options] {
	return setup.Parts[Card, Options]{
		Ruleset: name,
		Label:   func(card *Card) setup.Label { return setup.Label{ID: card.ID, Name: card.Name} },
		Seats:   &c.Seats, Cards: &c.Cards, Decks: &c.Decks, Seating: &c.Seating, Options: &c.Options,

		DefaultOptions: defaultOptions,
	}
}

func (o Options) check(f setup.Faults, seats int) {
	f.Range("first-seat", o.FirstSeat, 1, seats)
	f.Range("max-deck", o.MaxDeck, minDeck, setup.MaxDeck)
	f.Range("uses-a-turn", o.UsesATurn, 1, maxUses)
}
