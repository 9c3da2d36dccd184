package main

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/examples/internal/games"
)

const botNames = "random, easy, medium, hard, search:ITERATIONS or search:TIME"

// parseBots reads a list such as "search:200, medium+mine.json, random".
func parseBots(list string) ([]bot.Player, error) {
	var players []bot.Player
	for name := range strings.SplitSeq(list, ",") {
		name, path, hasModel := strings.Cut(name, "+")
		player, err := parseBot(strings.ToLower(strings.TrimSpace(name)))
		if err == nil && hasModel {
			player, err = games.WithModel(player, strings.TrimSpace(path))
		}
		if err != nil {
			return nil, err
		}
		players = append(players, player)
	}
	return players, nil
}

func parseBot(name string) (bot.Player, error) {
	switch name {
	case "random":
		return bot.Random{}, nil
	case "search":
		return bot.Search{}, nil
	}
	if budget, ok := strings.CutPrefix(name, "search:"); ok {
		return parseSearch(budget)
	}
	if player, err := bot.Level(name).Player(); err == nil {
		return player, nil
	}
	return nil, fmt.Errorf("unknown bot %q: choose %s", name, botNames)
}

func parseSearch(budget string) (bot.Player, error) {
	if n, err := strconv.ParseInt(budget, 10, 32); err == nil && n > 0 {
		return bot.Search{Iterations: int(n)}, nil
	}
	if d, err := time.ParseDuration(budget); err == nil && d > 0 {
		return bot.Search{Time: d}, nil
	}
	return nil, fmt.Errorf("%q is no budget: give iterations from 1, as in search:200, or a time, as in search:50ms", budget)
}
