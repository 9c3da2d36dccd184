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
	legal  moveList
	events []souls.Event
	notes  notes
}

func newReferee(p *plan) *referee {
	return &referee{plan: p, report: p.empty.blank(), notes: newNotes(p)}
}

func (r *referee) play(ctx context.Context, n int64) (err error) {
	defer guard.Recover(&err)
	lineup, rotation := r.seating(n)
	seed := rng.SeedOf(uint64(n))
	r.notes.reset()
	r.start(r.lineups[lineup].rules, seed)

	seed[len(seed)-1] = 1 // the players' stream is not the game's
	r.src.Reseed(seed)
	for ; r.notes.decisions < MaxDecisions; r.notes.decisions++ {
		choices := r.legal.list()
		if choices == 0 {
			break
		}
		if err := r.decide(ctx, choices, rotation); err != nil {
			return err
		}
	}
	r.record(r.game, lineup, rotation)
	return nil
}

func (r *referee) start(rules souls.Ruleset, seed rng.Seed) {
	if recycling, ok := rules.(souls.RecyclingRuleset); ok {
		r.game = recycling.NewInto(r.game, seed, &r.events)
	} else {
		r.game = rules.New(seed, &r.events)
	}
	r.legal.use(r.game)
	r.countLog()
}

// decide has the prompted seat's player make one decision.
func (r *referee) decide(ctx context.Context, choices, rotation int) error {
	player := r.players[0]
	if len(r.players) > 1 {
		player = r.players[r.player(r.legal.seat(), rotation)]
	}
	if _, random := player.(Random); random || choices == 1 {
		i := rng.Below(&r.src, choices)
		return r.applied(player, r.legal.action(i), r.applyListed(i))
	}
	action, err := r.ask(ctx, player)
	if err != nil {
		return err
	}
	return r.applied(player, action, r.game.Apply(action, &r.events))
}

// ask gets a decision from a player, who sees only what its seat may know.
func (r *referee) ask(ctx context.Context, player Player) (souls.Action, error) {
	seat := r.legal.seat()
	r.sample = r.game.Clone(r.sample)
	if err := checkCloneFor(player, r.game, r.sample, seat); err != nil {
		return souls.Action{}, err
	}
	r.sample.Resample(seat, &r.src)
	action, err := player.Choose(ctx, r.sample, &r.src)
	if err == nil && action.Seat != seat {
		err = fmt.Errorf("%s plays %v, and chose %q", nameOf(player), seat, action)
	}
	return action, err
}

func (r *referee) applyListed(i int) error {
	if counting, ok := r.legal.numbered.(souls.CountingGame); ok {
		return counting.ApplyCounted(r.legal.ids[i], &r.notes)
	}
	return r.legal.apply(i, &r.events)
}

// applied notes an action and what it logged, unless the game refused it.
func (r *referee) applied(player Player, action souls.Action, refusal error) error {
	if refusal != nil {
		return fmt.Errorf("%s chose %q: %w", nameOf(player), action, refusal)
	}
	r.notes.countChosen(action.Card)
	r.countLog()
	return nil
}

func (r *referee) countLog() {
	r.notes.countLog(r.events)
	r.events = r.events[:0]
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
