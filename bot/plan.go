package bot

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/rng"
)

// A plan is a checked [Batch], with all that its games look up. Workers share it.
type plan struct {
	lineups []lineup
	players []Player
	bots    []int // each player's index in Report.Bots
	// rotations is the number of ways in which the players are seated.
	rotations int64

	cards  map[souls.CardID]int // indices in Report.Cards
	rules  map[souls.RuleID]int // and in Report.Rules
	boards []souls.Zone
	empty  *Report
}

// A lineup is one seating of decks.
type lineup struct {
	rules souls.Ruleset
	decks []int   // each seat's index in Report.Decks
	cards [][]int // the different cards that each seat has
}

func newPlan(b Batch) (_ *plan, err error) {
	defer guard.Recover(&err) // it deals a game of each lineup
	if err := b.check(); err != nil {
		return nil, err
	}
	seatings, err := pairDecks(b.Rules, b.Decks)
	if err != nil {
		return nil, err
	}
	p := &plan{players: b.Players, rotations: 1}
	if len(p.players) == 0 {
		p.players = []Player{Random{}}
	}
	if b.Alternate {
		p.rotations = int64(len(p.players))
	}
	if err := p.describe(seatings[0]); err != nil {
		return nil, err
	}
	if b.Position != nil {
		if seatings[0], p.empty.Position, err = b.fromPosition(); err != nil {
			return nil, err
		}
	}
	for _, rules := range seatings {
		p.addLineup(rules)
	}
	return p, nil
}

func (b Batch) check() error {
	switch {
	case guard.IsNil(b.Rules):
		return errors.New("a batch needs a ruleset")
	case b.Games < 1:
		return fmt.Errorf("a batch needs at least 1 game, not %d", b.Games)
	case b.FirstSeed < 0 || b.Games-1 > MaxSeed-b.FirstSeed:
		return fmt.Errorf("a batch's seeds must be from 0 to %d", MaxSeed)
	case len(b.Decks) > MaxDecks:
		return fmt.Errorf("there are %d decks to pair, and the limit is %d", len(b.Decks), MaxDecks)
	case len(b.Players) > b.Rules.Info().Seats:
		return fmt.Errorf("there are %d bots for %d seats", len(b.Players), b.Rules.Info().Seats)
	case slices.Contains(b.Players, nil):
		return errors.New("one of the batch's players is nil")
	}
	return nil
}

// pairDecks returns the rules under each ordered pair of different decks.
func pairDecks(rules souls.Ruleset, decks []souls.DeckList) ([]souls.Ruleset, error) {
	var names []string
	for _, deck := range decks {
		var err error
		if rules, err = rules.With(souls.Setup{Decks: []souls.DeckList{deck}}); err != nil {
			return nil, err
		}
		indexOrAdd(&names, rules.Info().Seating[0])
	}
	if len(names) < 2 {
		return []souls.Ruleset{rules}, nil
	}
	var seatings []souls.Ruleset
	for _, first := range names {
		for _, second := range names {
			if first == second {
				continue
			}
			paired, err := rules.With(souls.Setup{Decks: []souls.DeckList{{Name: first}, {Name: second}}})
			if err != nil {
				return nil, err
			}
			seatings = append(seatings, paired)
		}
	}
	return seatings, nil
}

// describe starts the empty report, with all that does not depend on the lineup.
func (p *plan) describe(rules souls.Ruleset) error {
	setup, err := json.Marshal(rules.Setup())
	if err != nil {
		return err
	}
	info := rules.Info()
	r := &Report{
		Format: souls.Format, Ruleset: rules.Name(), Revision: info.Revision,
		Setup: fmt.Sprintf("%x", sha256.Sum256(setup)), Alternate: p.rotations > 1,
		Seeds: []Range{}, Turns: []int64{}, Opener: Tally{Name: "first to play"},
	}
	for seat := range info.Seats {
		r.Seats = append(r.Seats, Tally{Name: souls.Seat(seat + 1).String()})
	}
	for _, player := range p.players {
		r.Players = append(r.Players, nameOf(player))
		p.bots = append(p.bots, indexOrAdd(&r.Bots, Tally{Name: nameOf(player)}))
	}
	p.empty, p.cards, p.rules = r, map[souls.CardID]int{}, map[souls.RuleID]int{}
	for i, card := range rules.Cards() {
		p.cards[card.ID] = i
		r.Cards = append(r.Cards, CardUse{ID: card.ID, Name: card.Name})
	}
	for i, rule := range rules.Rules() {
		p.rules[rule.ID] = i
		r.Rules = append(r.Rules, RuleUse{ID: rule.ID})
	}
	for _, zone := range rules.Zones() {
		if zone.Shape == souls.Board {
			p.boards = append(p.boards, zone.Zone)
		}
	}
	return nil
}

func nameOf(player Player) string {
	if named, ok := player.(fmt.Stringer); ok {
		return named.String()
	}
	return fmt.Sprintf("%T", player)
}

func (p *plan) addLineup(rules souls.Ruleset) {
	info := rules.Info()
	l := lineup{rules: rules, cards: p.holdings(rules, info.Seats)}
	for _, name := range info.Seating {
		l.decks = append(l.decks, indexOrAdd(&p.empty.Decks, Tally{Name: name}))
	}
	p.lineups = append(p.lineups, l)
	p.empty.Lineups = append(p.empty.Lineups, Lineup{Decks: info.Seating, Wins: make([]int64, info.Seats)})
}

// holdings returns the different cards that each seat has as a game starts. It
// reads them off the table, because a deck's list may not name them all.
func (p *plan) holdings(rules souls.Ruleset, seats int) [][]int {
	held := make([][]int, seats)
	for _, zone := range rules.New(rng.Seed{}, nil).JudgeView().Zones {
		for _, card := range zone.Cards {
			for i := range held {
				if zone.Seat == 0 || int(zone.Seat) == i+1 {
					indexOrAdd(&held[i], p.cards[card.Card])
				}
			}
		}
	}
	return held
}

// seating returns the lineup and the rotation of players that a seed stands for.
// Every run of len(p.lineups) × p.rotations seeds has each combination once.
func (p *plan) seating(seed int64) (lineup, rotation int) {
	return int(seed / p.rotations % int64(len(p.lineups))), int(seed % p.rotations)
}

// player returns the index of the player in a seat.
func (p *plan) player(seat souls.Seat, rotation int) int {
	return (int(seat) - 1 + rotation) % len(p.players)
}

// indexOrAdd returns the index of item in the list, having added it if need be.
func indexOrAdd[T comparable](list *[]T, item T) int {
	if i := slices.Index(*list, item); i >= 0 {
		return i
	}
	*list = append(*list, item)
	return len(*list) - 1
}
