package conformance

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/rng"
)

// Check plays random games by a ruleset, and tests every [Guarantee]. Its error
// joins the first [*Failure] of each guarantee and invariant that breaks. The
// same options always play the same games.
func Check(rules souls.Ruleset, options ...Option) error {
	return CheckContext(context.Background(), rules, options...)
}

// CheckContext is [Check] that returns as soon as ctx is done. Its error then
// joins the context's with the failures found so far. A call into the ruleset
// that is under way cannot be stopped, and ends in the background.
func CheckContext(ctx context.Context, rules souls.Ruleset, options ...Option) error {
	if guard.IsNil(rules) {
		return errNilRuleset
	}
	cfg, err := newConfig(options)
	if err != nil {
		return err
	}
	working, giveUp := context.WithCancel(ctx)
	defer giveUp()
	c := &checker{config: cfg, ctx: working, rules: rules}
	done := make(chan error, 1)
	go func() { done <- c.run() }()

	watchdog := time.NewTicker(c.patience)
	defer watchdog.Stop()
	for {
		select {
		case err := <-done:
			return errors.Join(err, ctx.Err(), c.found())
		case <-ctx.Done():
			return errors.Join(ctx.Err(), c.found())
		case <-watchdog.C:
			if c.trail.stalled() {
				c.trail.add(Failure{Guarantee: ChainsEnd, Halted: true, Err: fmt.Errorf("a call has not returned after %v", c.patience)})
				return c.found()
			}
		}
	}
}

type checker struct {
	config
	ctx   context.Context
	rules souls.Ruleset
	trail trail

	invariants []souls.Invariant
	// rebound is rules with its own setup, which must play the same.
	rebound souls.Ruleset
	words   *vocabulary
	numbers numbering

	// Reused from one step to the next.
	legal  []souls.Action
	events []souls.Event
	before souls.Game
}

// run returns an error only if it was given a position that is refused.
func (c *checker) run() (err error) {
	c.trail.begin(c.seed)
	if !c.halting(c.prepare) {
		return nil
	}
	if c.position != nil {
		if c.halting(func() error { _, err = c.begin(c.rules, c.seed, nil); return nil }); err != nil {
			return err
		}
	}
	for i := 0; i < c.games && c.ctx.Err() == nil; i++ {
		seed := c.seed + uint64(i)
		c.trail.begin(seed)
		c.halting(func() error { return c.checkGame(seed) })
	}
	return nil
}

// found joins the failures so far, but for those that the caller leaves out.
func (c *checker) found() error {
	var errs []error
	for _, f := range c.trail.found() {
		if f.Halted || !slices.Contains(c.without, f.Guarantee) {
			errs = append(errs, f)
		}
	}
	return errors.Join(errs...)
}

func (c *checker) prepare() error {
	if rules, ok := c.rules.(souls.InvariantRuleset); ok {
		c.invariants = rules.Invariants()
	}
	if c.invariantsOnly {
		return nil
	}
	c.words, c.rebound = newVocabulary(c.rules), c.rules
	c.verify(RulesCited, c.checkRuleList)
	c.verify(Repeatable, func() error {
		rebound, err := c.rules.With(c.rules.Setup())
		if err != nil {
			return fmt.Errorf("the ruleset refuses its own setup: %w", err)
		}
		c.rebound = rebound
		return nil
	})
	return nil
}

func (c *checker) checkGame(seed uint64) error {
	played, err := c.playOut(seed)
	if err != nil || c.invariantsOnly {
		return err
	}
	c.trail.cut(0)
	return c.audit(played)
}

func (c *checker) begin(rules souls.Ruleset, seed uint64, log *[]souls.Event) (souls.Game, error) {
	return begin(rules, c.position, rng.SeedOf(seed), log)
}

// A breach is an error that breaks another guarantee than the one being tested.
type breach struct {
	guarantee Guarantee
	error
}

func breaks(g Guarantee, err error) error {
	if err == nil {
		return nil
	}
	return breach{g, err}
}

// verify runs a test of a guarantee, unless that has failed already.
func (c *checker) verify(g Guarantee, test func() error) {
	if depth, open := c.trail.open(g); open && c.ctx.Err() == nil {
		c.report(Failure{Guarantee: g, Err: recovered(test)})
		c.trail.cut(depth)
	}
}

// halting runs a stage that cannot go on past a fault, and reports whether it had none.
func (c *checker) halting(stage func() error) bool {
	err := recovered(stage)
	c.report(Failure{Guarantee: NeverStuck, Halted: true, Err: err})
	return err == nil
}

func (c *checker) report(f Failure) {
	if f.Err == nil || c.ctx.Err() != nil { // a test that was cut short proves nothing
		return
	}
	if b, ok := errors.AsType[breach](f.Err); ok {
		f.Guarantee, f.Err = b.guarantee, b.error
	}
	if _, ok := errors.AsType[*panicError](f.Err); ok {
		f.Guarantee = NoPanic
	}
	c.trail.add(f)
}
