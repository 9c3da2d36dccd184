package enginetest

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// corrections returns next revisions of any ruleset, which part from an old game
// at its opening, at its first move, or in its middle.
func corrections(rules souls.Ruleset) map[string]souls.Ruleset {
	return map[string]souls.Ruleset{
		"another opening shuffle": corrected{Ruleset: rules, otherShuffle: true},
		"a redeal at each move":   corrected{Ruleset: rules, redealAfter: func(souls.Event) bool { return true }},
		"a redeal at each turn":   RedealingEachTurn(rules),
	}
}

// RedealingEachTurn returns the next revision of a ruleset, in which the hidden
// cards are dealt afresh whenever a turn begins.
func RedealingEachTurn(rules souls.Ruleset) souls.Ruleset {
	return corrected{Ruleset: rules, redealAfter: func(e souls.Event) bool { return e.Kind == souls.TurnBegan }}
}

// corrected is a ruleset with a rule changed on purpose, and its revision raised.
type corrected struct {
	souls.Ruleset
	otherShuffle bool
	// redealAfter, if set, picks the events after which hidden cards and dice are dealt afresh.
	redealAfter func(souls.Event) bool
}

func (c corrected) Info() souls.Info {
	info := c.Ruleset.Info()
	info.Revision++
	return info
}

func (c corrected) With(s souls.Setup) (souls.Ruleset, error) {
	rules, err := c.Ruleset.With(s)
	c.Ruleset = rules
	return c, err
}

func (c corrected) New(seed rng.Seed, log *[]souls.Event) souls.Game {
	if c.otherShuffle {
		seed = rng.New(seed).NextSeed()
	}
	return correctedGame{c.Ruleset.New(seed, log), c.redealAfter}
}

func (c corrected) Restore(position []byte, seed rng.Seed, log *[]souls.Event) (souls.Game, error) {
	game, err := c.Ruleset.Restore(position, seed, log)
	return correctedGame{game, c.redealAfter}, err
}

type correctedGame struct {
	souls.Game
	redealAfter func(souls.Event) bool
}

func (g correctedGame) Clone(souls.Game) souls.Game {
	return correctedGame{g.Game.Clone(nil), g.redealAfter}
}

func (g correctedGame) Apply(a souls.Action, log *[]souls.Event) error {
	var events []souls.Event
	if err := g.Game.Apply(a, &events); err != nil {
		return err
	}
	if g.redealAfter != nil && slices.ContainsFunc(events, g.redealAfter) {
		g.Resample(g.Prompt().Seat, rng.New(rng.SeedOf(1)))
		events = append(events, souls.Event{Kind: "redealt", Rule: "redeal", BarsUndo: true})
	}
	if log != nil {
		*log = append(*log, events...)
	}
	return nil
}
