package main

import (
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/rng"
)

// A player is who has a seat: a person, or a bot of one of the protocol's levels.
type player string

const person player = "person"

// bot returns the player's bot, or nil for a person.
func (p player) bot() (bot.Player, error) {
	switch p {
	case person:
		return nil, nil
	case player(protocol.RandomLevel):
		return bot.Random{}, nil
	}
	opponent, err := bot.Level(p).Player()
	if err != nil {
		return nil, fmt.Errorf("a player is %q, %q or one of the levels %q", person, protocol.RandomLevel, bot.Levels())
	}
	return opponent, nil
}

// playBots moves the room's bots until its game is over or it is closed.
func (r *room) playBots(pace time.Duration, seed rng.Seed, log *slog.Logger) {
	match, src := r.table.Match(), rng.New(seed)
	watcher := match.Watch(0)
	for r.ctx.Err() == nil {
		now := match.Snapshot(0)
		if now.Result != nil {
			return
		}
		seat := now.Prompt.Seat
		opponent, _ := r.Players[seat-1].bot() // checked when the room was opened
		if opponent == nil {
			_, _ = watcher.Next(r.ctx) // fails only once the room is closed
			continue
		}
		switch err := bot.Move(r.ctx, match, seat, paced(opponent, pace), src); {
		case errors.Is(err, protocol.ErrStore):
			select {
			case <-time.After(storeRetryTime):
			case <-r.ctx.Done():
			}
		case r.ctx.Err() == nil && !movedOn(err):
			log.Error("a bot could not move", "match", r.table.ID(), "seat", seat, "error", err)
			return
		}
	}
}

// movedOn reports whether the match moved on, by the bot's move or by a
// person's undo or concession while it thought.
func movedOn(err error) bool {
	return err == nil || errors.Is(err, souls.ErrStale) || errors.Is(err, bot.ErrNotPrompted)
}
