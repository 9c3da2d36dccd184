package protocol

import (
	"context"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/rng"
)

// HintResult is the result of "hint", which asks what a bot would do in a seat's
// place, and changes nothing. Its parameters are [BotParams].
type HintResult struct {
	// Actions are all the legal ones, in the order of [bot.Search.Analyze]: the bot's choice first.
	Actions []bot.ActionValue `json:"actions"`
}

func (c *Conn) hint(ctx context.Context, p BotParams) (HintResult, error) {
	t, seat, player, err := c.botFor(p)
	if err != nil {
		return HintResult{}, err
	}
	search, ok := player.(bot.Search)
	if !ok {
		return HintResult{}, errorf(CodeInvalidParams, "the level %q weighs no actions, so it has no hint", p.Level)
	}
	search.Noise = 0 // which is there to make mistakes
	var result HintResult
	err = t.think(ctx, p, seat, func(game souls.Game, src *rng.Source) (err error) {
		result.Actions, err = search.Analyze(ctx, game, src)
		return err
	})
	if err != nil {
		return HintResult{}, c.explain(t, err)
	}
	return result, nil
}
