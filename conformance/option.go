package conformance

import (
	"errors"
	"time"
)

// An Option changes how [Check] plays.
type Option func(*config)

type config struct {
	games, inspections, decisions int
	seed                          uint64
	position                      []byte
	patience                      time.Duration
	allowDraws, invariantsOnly    bool
	anyRefusal                    bool
	without                       []Guarantee
}

func newConfig(options []Option) (config, error) {
	c := config{games: 6, inspections: 8, decisions: 100_000, seed: 1, patience: time.Minute}
	for _, option := range options {
		if option == nil {
			return c, errors.New("one of the options is nil")
		}
		option(&c)
	}
	if c.games < 1 || c.inspections < 1 || c.decisions < 1 || c.patience <= 0 {
		return c, errors.New("the games, inspections, decisions and patience of a check must be more than 0")
	}
	return c, allKnown("guarantee", c.without, setOf(Guarantees()))
}

// Games sets how many games are played. The default is 6.
func Games(n int) Option { return func(c *config) { c.games = n } }

// Seed sets the seed of the first game, as rng.SeedOf takes it. Each game after
// has the next. The default is 1.
func Seed(first uint64) Option { return func(c *config) { c.seed = first } }

// Prompts sets how many of each game's prompts get the costly tests, besides
// its end. They are spread over the topics that come up. The default is 8.
func Prompts(n int) Option { return func(c *config) { c.inspections = n } }

// Decisions sets how long a game may run before it counts as endless. The default is 100,000.
func Decisions(most int) Option { return func(c *config) { c.decisions = most } }

// Patience sets how long one action may take before it counts as endless. The
// default is a minute. Go cannot stop the call, so it runs on after Check returns.
func Patience(d time.Duration) Option { return func(c *config) { c.patience = d } }

// AllowDraws accepts games that end with no winner, as some options make them.
func AllowDraws() Option { return func(c *config) { c.allowDraws = true } }

// From starts every game at a position, as [souls.Ruleset.Restore] reads it.
func From(position []byte) Option { return func(c *config) { c.position = position } }

// InvariantsOnly keeps to the tests that cost little more than playing: the
// ruleset's own invariants, [NeverStuck], [ChainsEnd], [GamesEnd], [NoPanic],
// and [CardsConserved] at the end. It is for property tests and long runs.
func InvariantsOnly() Option { return func(c *config) { c.invariantsOnly = true } }

// Without leaves out the failures of guarantees that a game does not mean to
// keep. One that halts a game is still reported, since it hides other faults.
func Without(guarantees ...Guarantee) Option {
	return func(c *config) { c.without = append(c.without, guarantees...) }
}

// AnyRefusal lets the engine in [CheckEngine] refuse an action by any rule, or by none.
func AnyRefusal() Option { return func(c *config) { c.anyRefusal = true } }
