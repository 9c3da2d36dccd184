package main

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/rng"
)

// A game is what is needed to play one again.
type game struct {
	name    string
	variant string // empty for a scenario
	rules   souls.Ruleset
	start   []byte
	seed    rng.Seed
	actions []souls.Action
}

func (g *game) begin() *souls.Match {
	if g.start == nil {
		return souls.NewMatch(g.rules, g.seed)
	}
	return must(souls.NewMatchAt(g.rules, g.start, g.seed))
}

func randomGames(standard souls.Ruleset, variants map[string]souls.Setup) []*game {
	const seeds = 12
	var games []*game
	for _, variant := range slices.Sorted(maps.Keys(variants)) {
		rules := must(standard.With(variants[variant]))
		for seed := range uint64(seeds) {
			g := &game{name: fmt.Sprintf("%s, seed %d", variant, seed), variant: variant, rules: rules, seed: rng.SeedOf(seed)}
			played, src := noted{rules.New(g.seed, nil), g}, rng.New(g.seed)
			for legal := played.Legal(nil); len(legal) > 0; legal = played.Legal(nil) {
				check(played.Apply(legal[rng.Below(src, len(legal))], nil))
			}
			games = append(games, g)
		}
	}
	return games
}

// scenarioGames reach what the starter cards seldom or never do.
func scenarioGames(rules souls.Ruleset) []*game {
	var games []*game
	for _, s := range must(conformance.Bundled(rules.Name())) {
		check(s.Run(context.Background(), noting{rules, s.Title, &games}))
	}
	return games
}

// noting is a ruleset that notes each game that is started with it.
type noting struct {
	souls.Ruleset
	name  string
	games *[]*game
}

func (n noting) With(s souls.Setup) (souls.Ruleset, error) {
	rules, err := n.Ruleset.With(s)
	return noting{rules, n.name, n.games}, err
}

func (n noting) Restore(position []byte, seed rng.Seed, log *[]souls.Event) (souls.Game, error) {
	started, err := n.Ruleset.Restore(position, seed, log)
	if err != nil {
		return nil, err
	}
	g := &game{name: n.name, rules: n.Ruleset, start: position, seed: seed}
	*n.games = append(*n.games, g)
	return noted{started, g}, nil
}

// noted is a game that notes each action that it takes.
type noted struct {
	souls.Game
	notes *game
}

func (n noted) Apply(a souls.Action, log *[]souls.Event) error {
	err := n.Game.Apply(a, log)
	if err == nil {
		n.notes.actions = append(n.notes.actions, a)
	}
	return err
}
