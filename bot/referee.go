package bot

import (
	"context"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/rng"
)

// A referee plays one worker's games and keeps their score. It notes a game apart
// until it ends, so that one cut short leaves no trace in the report.
type referee struct {
	*plan
	report *Report

	src    rng.Source
	game   souls.Game // the last one, whose memory serves the next
	sample souls.Game
	legal  []souls.Action
	events []souls.Event
	notes  notes
}

// notes are what has happened in the present game.
type notes struct {
	decisions, turns int
	opener           souls.Seat
	cited            []bool // by rule
	cards            []cardNotes
	touched          []int // the cards that have notes
}

type cardNotes struct {
	users                    uint16 // a bit for each seat
	fielded, chosen, effects int64
}

func newReferee(p *plan) *referee {
	return &referee{
		plan: p, report: p.empty.blank(),
		notes: notes{cited: make([]bool, len(p.empty.Rules)), cards: make([]cardNotes, len(p.empty.Cards))},
	}
}

func (r *referee) play(ctx context.Context, n int64) (err error) {
	defer guard.Recover(&err)
	lineup, rotation := r.seating(n)
	seed := rng.SeedOf(uint64(n))
	r.notes.reset()
	game := r.start(r.lineups[lineup].rules, seed)
	r.noteEvents()

	seed[len(seed)-1] = 1 // the players' stream is not the game's
	r.src.Reseed(seed)
	for ; r.notes.decisions < MaxDecisions; r.notes.decisions++ {
		if r.legal = game.Legal(r.legal[:0]); len(r.legal) == 0 {
			break
		}
		player := r.players[r.player(r.legal[0].Seat, rotation)]
		action, err := r.ask(ctx, player, game)
		if err != nil {
			return err
		}
		if err := game.Apply(action, &r.events); err != nil {
			return fmt.Errorf("%s chose %q: %w", nameOf(player), action, err)
		}
		if card := r.noteCard(action.Card); card != nil {
			card.chosen++
		}
		r.noteEvents()
	}
	r.record(game, lineup, rotation)
	return nil
}

func (r *referee) start(rules souls.Ruleset, seed rng.Seed) souls.Game {
	if recycling, ok := rules.(souls.RecyclingRuleset); ok {
		r.game = recycling.NewInto(r.game, seed, &r.events)
		return r.game
	}
	return rules.New(seed, &r.events)
}

// ask gets a decision from a player, who sees only what its seat may know.
func (r *referee) ask(ctx context.Context, player Player, game souls.Game) (souls.Action, error) {
	if _, blind := player.(Random); blind || len(r.legal) == 1 {
		return anyOf(r.legal, &r.src), nil
	}
	seat := r.legal[0].Seat
	r.sample = game.Clone(r.sample)
	r.sample.Resample(seat, &r.src)
	action, err := player.Choose(ctx, r.sample, &r.src)
	if err == nil && action.Seat != seat {
		err = fmt.Errorf("%s plays %v, and chose %q", nameOf(player), seat, action)
	}
	return action, err
}

func (n *notes) reset() {
	n.decisions, n.turns, n.opener = 0, 0, 0
	clear(n.cited)
	for _, i := range n.touched {
		n.cards[i] = cardNotes{}
	}
	n.touched = n.touched[:0]
}

// noteEvents takes in the log, and empties it.
func (r *referee) noteEvents() {
	for i := range r.events {
		e := &r.events[i]
		if rule, ok := r.rules[e.Rule]; ok {
			r.notes.cited[rule] = true
		}
		if e.Kind == souls.TurnBegan {
			if r.notes.turns++; r.notes.turns == 1 {
				r.notes.opener = e.Seat
			}
		}
		if card := r.noteCard(e.Cause.Card); card != nil {
			card.effects++
			card.users |= 1 << e.Cause.Place.Seat
		}
		if card := r.noteCard(r.fielded(e)); card != nil {
			card.fielded++
			card.users |= 1 << e.Seat
		}
	}
	r.events = r.events[:0]
}

// fielded returns the card, if any, that an event brings face up onto a board.
// Of the ways to turn a card, only turning it up tells a seat anything.
func (r *referee) fielded(e *souls.Event) souls.CardID {
	entered := e.Kind == souls.Moved && e.From.Zone != e.To.Zone && slices.Contains(r.boards, e.To.Zone)
	if !e.FaceDown && (entered || e.Kind == souls.Turned && e.BarsUndo) {
		return e.Card
	}
	return ""
}

// noteCard returns a card's notes for the caller to add to, or nil for no card.
func (r *referee) noteCard(id souls.CardID) *cardNotes {
	if id == "" {
		return nil
	}
	i, ok := r.cards[id]
	if !ok {
		return nil
	}
	if r.notes.cards[i] == (cardNotes{}) {
		r.notes.touched = append(r.notes.touched, i)
	}
	return &r.notes.cards[i]
}

// record adds a game and its notes to the report.
func (r *referee) record(game souls.Game, lineup, rotation int) {
	report := r.report
	result, over := game.Result()
	report.Games++
	report.Decisions += int64(r.notes.decisions)
	report.reach(r.notes.turns)
	report.Turns[r.notes.turns]++
	if !over {
		report.Unfinished++
	} else if rule, ok := r.rules[result.Rule]; ok {
		report.Rules[rule].Ended++
	}
	for rule, cited := range r.notes.cited {
		report.Rules[rule].Games += one(cited)
	}
	r.recordWinner(result.Winner, lineup, rotation)
	r.recordCards(result.Winner, lineup)
}

func (r *referee) recordWinner(winner souls.Seat, lineup, rotation int) {
	report, decks := r.report, r.lineups[lineup].decks
	report.Lineups[lineup].Games++
	report.Opener.Games++
	for i := range report.Seats {
		report.Seats[i].Games++
	}
	for i := range report.Bots {
		report.Bots[i].Games++
	}
	for i, deck := range decks {
		report.Decks[deck].Games += one(!slices.Contains(decks[:i], deck))
	}
	if winner == 0 {
		return
	}
	report.Lineups[lineup].Wins[winner-1]++
	report.Opener.Wins += one(winner == r.notes.opener)
	report.Seats[winner-1].Wins++
	report.Bots[r.bots[r.player(winner, rotation)]].Wins++
	if len(decks) > 0 {
		report.Decks[decks[winner-1]].Wins++
	}
}

func (r *referee) recordCards(winner souls.Seat, lineup int) {
	for i, deck := range r.lineups[lineup].cards {
		seat := souls.Seat(i + 1)
		for _, card := range deck {
			use, used := &r.report.Cards[card], r.notes.cards[card].users&(1<<seat) != 0
			use.Held++
			use.Used += one(used)
			use.Wins += one(used && seat == winner)
		}
	}
	for _, card := range r.notes.touched {
		use, noted := &r.report.Cards[card], &r.notes.cards[card]
		use.Fielded += noted.fielded
		use.Chosen += noted.chosen
		use.Effects += noted.effects
	}
}

func one(counts bool) int64 {
	if counts {
		return 1
	}
	return 0
}
