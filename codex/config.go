package codex

import (
	_ "embed" // for the starter set
	"maps"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

// A Config is all that a [Ruleset] is made from. Begin with [StandardConfig].
type Config struct {
	// Seats is 2; 0 means the same.
	Seats    int
	Cards    []Card
	Keywords Keywords
	Decks    []souls.Deck
	// Seating names the deck of each seat. If it is empty, the seats take Decks in order.
	Seating []string
	Options Options
	// Funcs are the Go functions that card text may call by name.
	Funcs map[string]Func `json:"-"`
}

// Options are the duel's numbers.
type Options struct {
	// MinDeck and MaxDeck bound a deck's size, Leaders included.
	MinDeck int `json:"min-deck"`
	MaxDeck int `json:"max-deck"`
	// MaxCopies is the most cards of one name in a deck.
	MaxCopies   int `json:"max-copies"`
	OpeningHand int `json:"opening-hand"`
	// FirstSeat takes the first turn.
	FirstSeat int `json:"first-seat"`

	// SoulSlots and RealmSlots give the rank of each slot on a side, from slot 1.
	SoulSlots  []int `json:"soul-slots"`
	RealmSlots []int `json:"realm-slots"`
	// AltarRank limits what the chosen Leader may cast, carry or set.
	AltarRank int `json:"altar-rank"`

	// Draws and Recruits are the cards drawn, and the most Souls recruited, in a turn.
	Draws    int `json:"draws"`
	Recruits int `json:"recruits"`
	// FirstBattleTurn is the first turn, counting both seats', that has a battle phase.
	FirstBattleTurn int `json:"first-battle-turn"`
	// UseLimit is the uses a turn of an effect with no printed limit.
	UseLimit int `json:"use-limit"`
}

// A cardSet is the content of a card set file.
type cardSet struct {
	setup.CardSet[Card]
	Keywords Keywords `json:"keywords,omitempty"`
}

//go:embed starter.json
var starterSet string

// StandardConfig returns the starter cards and decks, and the default options.
func StandardConfig() Config {
	starter := setup.Starter[cardSet](starterSet)
	return Config{Seats: seats, Cards: starter.Cards, Keywords: starter.Keywords, Decks: starter.Decks, Options: defaultOptions()}
}

func defaultOptions() Options {
	return Options{
		MinDeck: 30, MaxDeck: 60, MaxCopies: 3, OpeningHand: 5, FirstSeat: 1,
		SoulSlots: []int{0, 1, 1, 2, 3}, RealmSlots: []int{1, 3},
		Draws: 1, Recruits: 1, FirstBattleTurn: 2, UseLimit: 20,
	}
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

func (o *Options) check(f setup.Faults) {
	least := f.Range("min-deck", o.MinDeck, 1, setup.MaxDeck)
	f.Range("max-deck", o.MaxDeck, int(least), setup.MaxDeck)
	f.Range("max-copies", o.MaxCopies, 1, setup.MaxDeck)
	f.Range("opening-hand", o.OpeningHand, 0, int(least)-1)
	f.Range("first-seat", o.FirstSeat, 1, seats)
	checkSlots(f, "soul-slots", o.SoulSlots, maxSoulSlots)
	checkSlots(f, "realm-slots", o.RealmSlots, maxRealmSlots)
	f.Range("altar-rank", o.AltarRank, 0, MaxRank)
	f.Range("draws", o.Draws, 1, setup.MaxDeck)
	f.Range("recruits", o.Recruits, 1, setup.MaxDeck)
	f.Range("first-battle-turn", o.FirstBattleTurn, 1, table.MaxNumber)
	f.Range("use-limit", o.UseLimit, 1, maxNumber)
}

func checkSlots(f setup.Faults, field string, ranks []int, most int) {
	if f.Require(1 <= len(ranks) && len(ranks) <= most, field, "must list from 1 to %d ranks, not %d", most, len(ranks)) {
		for i, rank := range ranks {
			f.InItem(field, i).Range("", rank, 0, MaxRank)
		}
	}
}
