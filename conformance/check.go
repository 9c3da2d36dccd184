package conformance

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/rng"
)

// Check plays random games by a ruleset, and tests every [Guarantee]. Its error
// joins the first [*Failure] of each guarantee and invariant that breaks. The
// same options always play the same games.
func Check(rules souls.Ruleset, options ...Option) error {
	if guard.IsNil(rules) {
		return errNilRuleset
	}
	cfg, err := newConfig(options)
	if err != nil {
		return err
	}
	c := &checker{config: cfg, rules: rules}
	done := make(chan error, 1)
	go func() { done <- c.run() }()

	watchdog := time.NewTicker(c.patience)
	defer watchdog.Stop()
	for {
		select {
		case err := <-done:
			return errors.Join(err, c.trail.err())
		case <-watchdog.C:
			if c.trail.stalled() {
				c.trail.add(Failure{Guarantee: ChainsEnd, Halted: true, Err: fmt.Errorf("a call has not returned after %v", c.patience)})
				return c.trail.err()
			}
		}
	}
}

type checker struct {
	config
	rules souls.Ruleset
	trail trail

	invariants []souls.Invariant
	// rebound is rules with its own setup, which must play the same.
	rebound souls.Ruleset
	words   *vocabulary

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
	for i := 0; i < c.games && c.trail.begin(c.seed+uint64(i)); i++ {
		c.halting(func() error { return c.checkGame(c.seed + uint64(i)) })
	}
	return nil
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
	if depth, open := c.trail.open(g); open {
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
	if f.Err == nil {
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

// A trail is where the checker has got to, and what it has found. It has a lock
// because Check reads it when a call into the ruleset never returns.
type trail struct {
	mu       sync.Mutex
	seed     uint64
	actions  []souls.Action
	failures []*Failure
	moved    bool // since the watchdog last looked
	givenUp  bool
}

// begin starts a game, unless Check has stopped waiting.
func (t *trail) begin(seed uint64) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.seed, t.actions, t.moved = seed, t.actions[:0], true
	return !t.givenUp
}

func (t *trail) push(a souls.Action) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.actions, t.moved = append(t.actions, a), true
}

func (t *trail) cut(depth int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.actions, t.moved = t.actions[:depth], true
}

// open returns the number of actions so far, and whether g has yet to fail.
func (t *trail) open(g Guarantee) (int, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.actions), !slices.ContainsFunc(t.failures, func(f *Failure) bool { return f.Guarantee == g })
}

func (t *trail) stalled() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.givenUp, t.moved = !t.moved, false
	return t.givenUp
}

func (t *trail) add(f Failure) {
	t.mu.Lock()
	defer t.mu.Unlock()
	same := func(old *Failure) bool {
		return old.Guarantee == f.Guarantee && old.Invariant == f.Invariant && (old.Halted || !f.Halted)
	}
	if !slices.ContainsFunc(t.failures, same) {
		f.Seed, f.Actions = t.seed, slices.Clone(t.actions)
		t.failures = append(t.failures, &f)
	}
}

func (t *trail) err() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	errs := make([]error, len(t.failures))
	for i, f := range t.failures {
		errs[i] = f
	}
	return errors.Join(errs...)
}
