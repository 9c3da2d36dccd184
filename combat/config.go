package combat

import (
	_ "embed" // for the starter set
	"maps"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

// A Config is all that a [Ruleset] is made from. Begin with [StandardConfig].
type Config struct {
	// Seats is 2, and so is 0.
	Seats int
	Cards []Card
	Decks []souls.Deck
	// Seating names the deck of each seat. If it is empty, the seats take Decks in order.
	Seating []string
	Options Options
	// Funcs are the Go functions that cards may call by name.
	Funcs map[string]Func `json:"-"`
}

// Options are the choice of profile, and the numbers that the rules leave open.
type Options struct {
	// Tournament follows the publisher's rules where they differ from the text on combat.
	Tournament bool `json:"tournament"`
	// FirstSeat takes the first turn.
	FirstSeat int `json:"first-seat"`
	// SwapLimit is the most swaps in a turn, and UseLimit the most uses of one
	// activated ability. Either is 0 for no limit.
	SwapLimit int `json:"swap-limit"`
	UseLimit  int `json:"use-limit"`
	// TurnLimit is the turns that each seat gets, or 0 for no limit.
	TurnLimit int `json:"turn-limit"`
	// BlankRefused plays refused cards with no abilities, where otherwise they stop a deck.
	BlankRefused bool `json:"blank-refused,omitempty"`
}

//go:embed starter.json
var starterSet string

// StandardConfig returns the starter cards and decks, and the default options.
func StandardConfig() Config {
	starter := setup.Starter[setup.CardSet[Card]](starterSet)
	return Config{Seats: seats, Cards: starter.Cards, Decks: starter.Decks, Options: defaultOptions()}
}

func defaultOptions() Options {
	return Options{FirstSeat: 1, SwapLimit: 20, UseLimit: 20, TurnLimit: 200}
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

func (o Options) check(f setup.Faults) {
	f.Range("first-seat", o.FirstSeat, 1, seats)
	f.Range("swap-limit", o.SwapLimit, 0, maxUses)
	f.Range("use-limit", o.UseLimit, 0, maxUses)
	f.Range("turn-limit", o.TurnLimit, 0, table.MaxNumber)
}
