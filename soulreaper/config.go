package soulreaper

import (
	_ "embed" // for the starter set
	"maps"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

// A Config is all that a [Ruleset] is made from. Begin with [StandardConfig].
type Config struct {
	// Seats is from 2 to 10; 0 means 2.
	Seats int
	Cards []Card
	// Decks are monster decks. Each one's ability deck is whatever its monsters yield.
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
	// StartingSouls is each Reaper's Souls and Max HP at the start.
	StartingSouls int `json:"starting-souls"`
	// ForkDamage is the damage of a Reaper's hit at the start.
	ForkDamage int `json:"fork-damage"`
	// FirstSeat takes the first turn.
	FirstSeat int `json:"first-seat"`
	// TurnLimit is the turns that each seat gets, or 0 for no limit.
	TurnLimit int `json:"turn-limit"`
	// RoundLimit is the rounds after which the attacker must retreat, or 0 for no limit.
	RoundLimit int `json:"round-limit"`
	// RewardRemaining makes a monster's reward the Souls it had just before the
	// killing blow, not those printed on it.
	RewardRemaining bool `json:"reward-remaining"`
	// MonsterEffects is a house rule that lets monsters have effects, statics and abilities of their own.
	MonsterEffects bool `json:"monster-effects,omitempty"`
}

//go:embed starter.json
var starterSet string

// StandardConfig returns two seats, the starter cards and decks, and the default options.
func StandardConfig() Config {
	starter := setup.Starter[setup.CardSet[Card]](starterSet)
	return Config{Seats: 2, Cards: starter.Cards, Decks: starter.Decks, Options: defaultOptions()}
}

func defaultOptions() Options {
	return Options{StartingSouls: 20, ForkDamage: 2, FirstSeat: 1, TurnLimit: 100, RoundLimit: 100}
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
	f.Range("starting-souls", o.StartingSouls, 1, table.MaxNumber)
	f.Range("fork-damage", o.ForkDamage, 0, table.MaxNumber)
	f.Range("first-seat", o.FirstSeat, 1, seats)
	f.Range("turn-limit", o.TurnLimit, 0, table.MaxNumber)
	f.Range("round-limit", o.RoundLimit, 0, table.MaxNumber)
}
