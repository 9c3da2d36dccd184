package bot

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/internal/text"
	"github.com/soulrules/souls/rng"
)

// ErrNotPrompted is the error for asking a bot to act when its seat has nothing
// to decide: another seat is prompted, or the game is over.
var ErrNotPrompted = errors.New("the bot has nothing to decide")

var errNilSource = errors.New("the bot's source is nil; make one with rng.New")

// A Player decides for a seat. Those in this package keep no state, so one value
// can play any number of seats and games at once.
type Player interface {
	// Choose returns one of the prompted seat's legal actions, taking all its
	// randomness from src. It never changes game. It returns [ErrNotPrompted] if
	// the game is over, and ctx's error if ctx is done before it has decided.
	Choose(ctx context.Context, game souls.Game, src *rng.Source) (souls.Action, error)
}

// Random is a [Player] that takes any legal action, each equally likely.
// It is a baseline, and heeds no warning.
type Random struct{}

// Choose implements [Player].
func (Random) Choose(ctx context.Context, game souls.Game, src *rng.Source) (souls.Action, error) {
	legal, err := legalActions(ctx, game, src)
	if err != nil {
		return souls.Action{}, err
	}
	return legal[rng.Below(src, len(legal))], nil
}

// String returns "random".
func (Random) String() string { return "random" }

// legalActions returns at least one action, or the reason that a player cannot choose.
func legalActions(ctx context.Context, game souls.Game, src *rng.Source) ([]souls.Action, error) {
	switch {
	case guard.IsNil(game):
		return nil, errors.New("the bot's game is nil")
	case src == nil:
		return nil, errNilSource
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	legal := game.Legal(nil)
	if len(legal) == 0 {
		return nil, fmt.Errorf("%w: the game is over", ErrNotPrompted)
	}
	return legal, nil
}

// A Level is a strength of opponent.
type Level string

// The levels. Each is a [Search] with a budget in iterations. The lower two have some
// Noise as well, since a good model makes even a small search strong.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// Levels returns the levels, weakest first.
func Levels() []Level { return []Level{Easy, Medium, Hard} }

// Player returns the level's player, or an error if there is no such level.
func (l Level) Player() (Player, error) {
	switch l {
	case Easy:
		return Search{Iterations: 20, ModelIterations: 5, Noise: 0.7}, nil
	case Medium:
		return Search{Iterations: DefaultIterations, ModelIterations: 200, Noise: 0.35}, nil
	case Hard:
		return Search{Iterations: 20_000, ModelIterations: 12_000, Workers: AllCores}, nil
	}
	return nil, text.Unknown("level", l, slices.Values(Levels()))
}

// Move has player make one decision for seat in a live match. The player sees
// only a [souls.Match.Sample], so it cannot cheat. Move returns [ErrNotPrompted]
// if the decision is not seat's, and [souls.ErrStale] if the match moved on while
// the player thought.
//
// A panic in a card's Go function leaves the match as it was. The error then wraps a
// [*souls.FuncError] and names the match's seed, so it is for the host's eyes alone.
func Move(ctx context.Context, match *souls.Match, seat souls.Seat, player Player, src *rng.Source) error {
	switch {
	case match == nil:
		return errors.New("the bot's match is nil")
	case player == nil:
		return fmt.Errorf("the player for %v is nil", seat)
	case src == nil:
		return errNilSource
	}
	err := move(ctx, match, seat, player, src)
	if _, ok := errors.AsType[*souls.FuncError](err); ok {
		if record, unrecorded := match.Record(); unrecorded == nil {
			return fmt.Errorf("seed %v: %w", record.Seed, err)
		}
	}
	return err
}

func move(ctx context.Context, match *souls.Match, seat souls.Seat, player Player, src *rng.Source) (err error) {
	defer guard.Recover(&err)
	game, step := match.Sample(seat, src)
	switch prompted := game.Prompt().Seat; {
	case prompted == 0:
		return fmt.Errorf("%w: the game is over", ErrNotPrompted)
	case prompted != seat:
		return fmt.Errorf("%w: it plays %v, and %v is prompted", ErrNotPrompted, seat, prompted)
	}
	if err := checkMatchFor(player, match, game); err != nil {
		return err
	}
	action, err := player.Choose(ctx, game, src)
	if err != nil {
		return err
	}
	return match.Apply(step, action)
}
