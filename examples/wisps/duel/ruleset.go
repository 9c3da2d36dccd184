// Package duel is Wisps, a small card game built on the exported API alone. It
// shows all that a new ruleset has to do.
//
// On its turn a seat sends a wisp from its hand at a rival, who may block with
// one of their own. A die says whether it hits. Then the sender draws.
package duel

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

const (
	name               = "wisps"
	minSeats, maxSeats = 2, 4
	handSize           = 3
	maxDeck, maxNumber = 60, 1000
)

// A wisp is a printed card.
type wisp struct {
	ID    souls.CardID `json:"id"`
	Power int          `json:"power"`
}

type cardSet struct {
	Cards []wisp       `json:"cards"`
	Decks []souls.Deck `json:"decks"`
}

type options struct {
	Light int `json:"light"`
}

type ruleset struct {
	seats   int
	power   map[souls.CardID]int
	decks   map[string]map[souls.CardID]int
	seating []string
	options options
}

// Standard returns the rules for two seats with the starter cards.
func Standard() souls.Ruleset {
	return &ruleset{
		seats:   minSeats,
		power:   map[souls.CardID]int{"spark": 1, "ember": 2, "flame": 3, "blaze": 5},
		decks:   map[string]map[souls.CardID]int{"starter": {"spark": 5, "ember": 5, "flame": 4, "blaze": 2}},
		seating: []string{"starter"},
		options: options{Light: 10},
	}
}

func (r *ruleset) Name() string { return name }

func (r *ruleset) Info() souls.Info {
	info := souls.Info{
		Title: "Wisps", Revision: 1, Seats: r.seats, MinSeats: minSeats, MaxSeats: maxSeats,
		Counters: []string{light}, Stats: []string{"power"},
	}
	for _, deck := range slices.Sorted(maps.Keys(r.decks)) {
		info.Decks = append(info.Decks, souls.Deck{Name: deck, Cards: maps.Clone(r.decks[deck])})
	}
	for i := range r.seats {
		info.Seating = append(info.Seating, r.seating[i%len(r.seating)])
	}
	return info
}

func (r *ruleset) Cards() []souls.Card {
	var cards []souls.Card
	for _, id := range slices.Sorted(maps.Keys(r.power)) {
		cards = append(cards, souls.Card{ID: id, Name: string(id), Type: "wisp", Stats: map[string]int{"power": r.power[id]}})
	}
	return cards
}

func (r *ruleset) Zones() []souls.ZoneInfo {
	return []souls.ZoneInfo{
		{Zone: deck, Visibility: souls.Hidden, Shape: souls.Pile},
		{Zone: hand, Visibility: souls.Private, Shape: souls.Pile},
		{Zone: spent, Visibility: souls.Public, Shape: souls.Pile},
	}
}

func (r *ruleset) Setup() souls.Setup {
	info, setup := r.Info(), souls.Setup{Seats: r.seats}
	set := cardSet{Decks: info.Decks}
	for _, card := range r.Cards() {
		set.Cards = append(set.Cards, wisp{card.ID, r.power[card.ID]})
	}
	setup.Cards, _ = json.Marshal(set) // plain data always encodes
	setup.Options, _ = json.Marshal(r.options)
	for _, deck := range info.Seating {
		setup.Decks = append(setup.Decks, souls.DeckList{Name: deck})
	}
	return setup
}

// With takes decks by name only: this game reads no typed lists.
func (r *ruleset) With(s souls.Setup) (souls.Ruleset, error) {
	next := &ruleset{cmp.Or(s.Seats, r.seats), maps.Clone(r.power), maps.Clone(r.decks), r.seating, r.options}
	var set cardSet
	if err := errors.Join(decode("card set", s.Cards, &set), decode("options", s.Options, &next.options)); err != nil {
		return nil, err
	}
	for _, card := range set.Cards {
		next.power[card.ID] = card.Power
	}
	for _, deck := range set.Decks {
		next.decks[deck.Name] = deck.Cards
	}
	if len(s.Decks) > 0 {
		next.seating = nil
	}
	for _, list := range s.Decks {
		if next.decks[list.Name] == nil || list.List != "" {
			return nil, &souls.InputError{File: "decks", Err: fmt.Errorf("%q must name a deck of the card set", list.Name)}
		}
		next.seating = append(next.seating, list.Name)
	}
	if err := next.check(); err != nil {
		return nil, &souls.InputError{File: "setup", Err: err}
	}
	return next, nil
}

func (r *ruleset) check() error {
	if r.seats < minSeats || r.seats > maxSeats {
		return fmt.Errorf("the game takes %d to %d seats", minSeats, maxSeats)
	}
	for _, n := range append(slices.Collect(maps.Values(r.power)), r.options.Light) {
		if n < 1 || n > maxNumber {
			return fmt.Errorf("power and light must be from 1 to %d", maxNumber)
		}
	}
	for _, deck := range r.seating {
		size := 0
		for _, id := range slices.Sorted(maps.Keys(r.decks[deck])) {
			if copies := r.decks[deck][id]; r.power[id] == 0 || copies < 0 || copies > maxDeck {
				return fmt.Errorf("deck %q cannot have %d of %q", deck, copies, id)
			}
			size += r.decks[deck][id]
		}
		if size <= handSize || size > maxDeck {
			return &souls.RuleError{Rule: ruleDeck, Reason: fmt.Sprintf("deck %q has %d cards", deck, size)}
		}
	}
	return nil
}

// decode reads JSON, if there is any.
func decode[T any](file string, data []byte, into *T) error {
	if data == nil {
		return nil
	}
	return souls.DecodeJSON(file, data, into)
}

func (r *ruleset) New(seed rng.Seed, log *[]souls.Event) souls.Game {
	g := &game{rules: r, dice: *rng.New(seed), players: make([]player, r.seats)}
	for i, deck := range r.Info().Seating {
		p := &g.players[i]
		p.Light = r.options.Light
		for _, id := range slices.Sorted(maps.Keys(r.decks[deck])) {
			p.Deck = append(p.Deck, slices.Repeat([]souls.CardID{id}, r.decks[deck][id])...)
		}
		rng.Shuffle(&g.dice, p.Deck)
		for range handSize {
			g.draw(souls.Seat(i+1), log)
		}
	}
	g.beginTurn(1, log)
	return g
}
