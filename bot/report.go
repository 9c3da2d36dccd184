package bot

import (
	"math"
	"slices"

	"github.com/soulrules/souls"
)

// A Report is what a [Batch] found. It holds only names and whole numbers, so
// reports merge exactly, and its size does not grow with the number of games.
// Write it with encoding/json, and read it back with [ReadReport].
type Report struct {
	Format   int    `json:"format"`
	Ruleset  string `json:"ruleset"`
	Revision int    `json:"revision"`
	// Setup is a digest of the seats, cards, decks and options.
	Setup string `json:"setup"`
	// Position is a digest of the position that the games began at, if they did.
	// Their turns are then counted from there.
	Position string `json:"position,omitempty"`
	// Players and Alternate are the batch's.
	Players   []string `json:"players"`
	Alternate bool     `json:"alternate"`

	// Seeds are those of the games counted, in order.
	Seeds     []Range `json:"seeds"`
	Games     int64   `json:"games"`
	Decisions int64   `json:"decisions"`
	// Unfinished games were still running after [MaxDecisions].
	Unfinished int64 `json:"unfinished"`
	// Turns[n] is the number of games that ended in turn n, counting all seats' turns.
	Turns []int64 `json:"turns"`

	// Opener is for whichever seat had the first turn of each game.
	Opener Tally   `json:"opener"`
	Seats  []Tally `json:"seats"`
	// A bot or a deck that has several seats in a game counts it once.
	Bots    []Tally  `json:"bots"`
	Decks   []Tally  `json:"decks"`
	Lineups []Lineup `json:"lineups"`

	// Cards and Rules have all of the ruleset's, in its order.
	Cards []CardUse `json:"cards"`
	Rules []RuleUse `json:"rules"`
}

// A Tally is the games that something took part in, and how many it won.
type Tally struct {
	Name  string `json:"name"`
	Games int64  `json:"games"`
	Wins  int64  `json:"wins"`
}

// Rate returns the share of the games that were won, or 0 if there were none.
func (t Tally) Rate() float64 { return float64(t.Wins) / float64(max(t.Games, 1)) }

// Interval returns Wilson's 95% confidence interval for the rate.
// With no games it is 0 to 1.
func (t Tally) Interval() (low, high float64) {
	const z = 1.959963984540054
	games, wins := float64(t.Games), float64(t.Wins)
	centre, spread := wins+z*z/2, z*math.Sqrt(wins*(1-t.Rate())+z*z/4)
	low, high = (centre-spread)/(games+z*z), (centre+spread)/(games+z*z)
	// With no wins or no losses a bound is the rate itself, which rounding may just miss.
	return max(min(low, t.Rate()), 0), min(max(high, t.Rate()), 1)
}

// A Lineup is the games in which the seats had certain decks.
type Lineup struct {
	// Decks and Wins are by seat, seat 1 first.
	Decks []string `json:"decks"`
	Games int64    `json:"games"`
	Wins  []int64  `json:"wins"`
}

// A CardUse is what became of one card.
type CardUse struct {
	ID   souls.CardID `json:"id"`
	Name string       `json:"name"`

	// Held counts the seats, over all games, that began with the card. Used
	// counts those of them that fielded it or had an effect from it, and Wins those
	// of these that won.
	Held int64 `json:"held"`
	Used int64 `json:"used"`
	Wins int64 `json:"wins"`

	// Fielded counts the times that it came face up onto a board, Chosen the
	// actions that named it, and Effects the events that it caused.
	Fielded int64 `json:"fielded"`
	Chosen  int64 `json:"chosen"`
	Effects int64 `json:"effects"`
}

// A RuleUse is how often one rule came up.
type RuleUse struct {
	ID souls.RuleID `json:"id"`
	// Games counts those in which an event cited the rule, and Ended those that it ended.
	Games int64 `json:"games"`
	Ended int64 `json:"ended"`
}

// Versus returns how a deck did in the games that also had a rival deck.
func (r *Report) Versus(deck, rival string) Tally {
	t := Tally{Name: deck}
	for _, l := range r.Lineups {
		if !slices.Contains(l.Decks, deck) || !slices.Contains(l.Decks, rival) {
			continue
		}
		t.Games += l.Games
		for seat, wins := range l.Wins {
			t.Wins += wins * one(l.Decks[seat] == deck)
		}
	}
	return t
}

// UnusedCards returns the cards that no seat used, those in no deck included.
func (r *Report) UnusedCards() []CardUse {
	return slices.DeleteFunc(slices.Clone(r.Cards), func(c CardUse) bool { return c.Fielded > 0 || c.Effects > 0 })
}

// UncitedRules returns the rules that no event cited, but for the shared ones
// that no bot can meet. A rule that only ever forbids is always among them.
func (r *Report) UncitedRules() []souls.RuleID {
	var uncited []souls.RuleID
	for _, rule := range r.Rules {
		switch rule.ID {
		case souls.RuleOutOfTurn, souls.RuleUnknownAction, souls.RuleGameOver, souls.RuleConcede, souls.RuleStop:
		default:
			if rule.Games == 0 {
				uncited = append(uncited, rule.ID)
			}
		}
	}
	return uncited
}
