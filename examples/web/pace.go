package main

import (
	"context"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/rng"
)

// paced returns a player that takes the same time over every decision. People can
// then follow it, and cannot tell from a quick pass that it held nothing to play.
func paced(player bot.Player, pace time.Duration) bot.Player {
	if search, ok := player.(bot.Search); ok {
		search.Time = pace * 3 / 4 // the rest is for a search to wind up
		player = search
	}
	return pacedPlayer{player, pace}
}

type pacedPlayer struct {
	bot.Player
	pace time.Duration
}

// Choose thinks, and then waits out what is left of the pace.
func (p pacedPlayer) Choose(ctx context.Context, game souls.Game, src *rng.Source) (souls.Action, error) {
	due := time.After(p.pace)
	action, err := p.Player.Choose(ctx, game, src)
	select {
	case <-due:
		return action, err
	case <-ctx.Done():
		return souls.Action{}, ctx.Err()
	}
}
