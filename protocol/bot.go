package protocol

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/internal/text"
	"github.com/soulrules/souls/rng"
)

// RandomLevel is the level of a bot that takes any legal action.
const RandomLevel bot.Level = "random"

func levels() []bot.Level { return append([]bot.Level{RandomLevel}, bot.Levels()...) }

// BotParams are those of "bot", which lets a bot make one decision for a seat, and
// of "hint", which only asks its opinion. It knows only what that seat knows,
// and thinks on one core.
type BotParams struct {
	Match MatchID `json:"match,omitempty"`
	// Seat is the one to decide for. A judge that leaves it out means the one prompted.
	Seat souls.Seat `json:"seat,omitempty"`
	Step int        `json:"step"`

	// Level is one of [bot.Levels] or [RandomLevel]. In its place a request may
	// give a budget of Iterations, Millis or both. With none, it is [bot.Medium].
	Level      bot.Level `json:"level,omitempty"`
	Iterations int       `json:"iterations,omitempty"`
	Millis     int       `json:"millis,omitempty"`

	// Seed, which only a judge may give, makes the choice repeatable as long as
	// the search does not run out of time.
	Seed *rng.Seed `json:"seed,omitempty"`
}

// BotResult is the result of "bot".
type BotResult struct {
	StepResult
	// Action is the one that the bot took.
	Action souls.Action `json:"action"`
}

func (c *Conn) bot(ctx context.Context, p BotParams) (BotResult, error) {
	t, seat, player, err := c.botFor(p)
	if err != nil {
		return BotResult{}, err
	}
	var action souls.Action
	stepped, err := c.stepped(t, t.think(ctx, p, seat, func(game souls.Game, src *rng.Source) (err error) {
		if action, err = player.Choose(ctx, game, src); err != nil {
			return err
		}
		return t.match.Apply(p.Step, action)
	}))
	return BotResult{StepResult: stepped, Action: action}, err
}

// botFor returns the match and the seat that a request wants a bot for, and that bot.
func (c *Conn) botFor(p BotParams) (*Table, souls.Seat, bot.Player, error) {
	t, err := c.table(p.Match)
	switch {
	case err != nil:
		return nil, 0, nil, err
	case p.Seed != nil && c.role != Judge:
		return nil, 0, nil, errorf(CodeForbidden, "only a judge may give a seed")
	case p.Step == 0:
		return nil, 0, nil, missing("step")
	}
	// While the game is over nobody is prompted, and any seat gets the same refusal.
	seat := cmp.Or(p.Seat, c.seat, t.match.Snapshot(0).Prompt.Seat, 1)
	if err := c.speaksFor(t, seat); err != nil {
		return nil, 0, nil, err
	}
	player, err := p.player(c.server.limits)
	return t, seat, player, err
}

// think waits for the match's other bots, and then has decide look at what the seat
// knows. The seat must be the one prompted, at the step that the client named.
func (t *Table) think(ctx context.Context, p BotParams, seat souls.Seat, decide func(souls.Game, *rng.Source) error) (err error) {
	seed := seedOrRandom(p.Seed)
	defer func() {
		if isFuncError(err) {
			err = fmt.Errorf("bot's seed %v: %w", seed, err)
		}
	}()
	defer guard.Recover(&err)
	select {
	case t.thinking <- struct{}{}:
		defer func() { <-t.thinking }()
	case <-ctx.Done():
		return ctx.Err()
	}
	src := rng.New(seed)
	game, sampled := t.match.Sample(seat, src)
	if sampled != p.Step {
		return souls.ErrStale
	}
	if game.Prompt().Seat != seat {
		// Checking any action gives the game's own refusal: out of turn, or game over.
		return game.Check(souls.Action{Seat: seat, Verb: souls.Pass})
	}
	return decide(game, src)
}

// player returns the bot that a request asks for. A budget past the limits is
// refused, and a level is cut down to fit them.
func (p BotParams) player(limits Limits) (bot.Player, error) {
	budgeted := p.Iterations != 0 || p.Millis != 0
	switch {
	case budgeted && p.Level != "":
		return nil, errorf(CodeInvalidParams, "give either a level, or iterations and millis")
	case p.Iterations < 0 || p.Millis < 0:
		return nil, errorf(CodeInvalidParams, "iterations and millis cannot be negative")
	case p.Iterations > limits.BotIterations || p.Millis > limits.BotMillis:
		return nil, errorf(CodeLimit, "a bot's limit is %d iterations and %d milliseconds", limits.BotIterations, limits.BotMillis)
	case p.Level == RandomLevel:
		return bot.Random{}, nil
	}
	search := bot.Search{Iterations: cmp.Or(p.Iterations, limits.BotIterations)}
	if !budgeted {
		player, err := cmp.Or(p.Level, bot.Medium).Player()
		if err != nil {
			return nil, errorf(CodeInvalidParams, "%v", text.Unknown("level", p.Level, slices.Values(levels())))
		}
		level, _ := player.(bot.Search) // as every level is
		search.Iterations = min(level.Iterations, limits.BotIterations)
		search.ModelIterations, search.Noise = level.ModelIterations, level.Noise
	}
	search.Time = time.Duration(cmp.Or(p.Millis, limits.BotMillis)) * time.Millisecond
	return search, nil
}
