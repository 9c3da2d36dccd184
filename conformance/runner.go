package conformance

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/internal/text"
)

// Run plays the scenario by a ruleset, and returns a [*ScenarioError] unless all
// that it expects holds. A panic in the ruleset is a failure too. To run many,
// a [Runner] is faster.
func (s Scenario) Run(ctx context.Context, rules souls.Ruleset) error {
	return (&Runner{Rules: rules}).Run(ctx, s)
}

// RunOn is [Scenario.Run] for another engine. The ruleset says what the names in
// the scenario mean, and which of its actions leave no choice, so that the
// engine need not ask for them.
//
// If nothing fails but the engine lacks something that a line needs, the error
// wraps [errors.ErrUnsupported].
func (s Scenario) RunOn(ctx context.Context, engine Engine, rules souls.Ruleset) error {
	if engine == nil {
		return errNilEngine
	}
	return (&Runner{Rules: rules, Engine: engine}).Run(ctx, s)
}

// A Runner runs scenarios by one ruleset, and compiles the cards only once for
// those that have the same setup. It is not safe for concurrent use.
type Runner struct {
	// Rules is the ruleset that scenarios start from. It must not change after the first run.
	Rules souls.Ruleset
	// Engine, unless it is nil, is tested in place of Rules, as by [Scenario.RunOn].
	Engine Engine
	// AnyRefusal lets Engine cite any rule, or none, where a refuse line or an
	// "expect winner" line names one.
	AnyRefusal bool
	// Origins, unless it is empty, does the same for the rules of every other origin. With
	// only [souls.Core], Engine need not know our IDs for house rules.
	Origins []souls.Origin
	// Trace, unless it is nil, gets an account of each run, a line at a time: the
	// scenario's lines, the moves, the events and the prompts. It is for people to read.
	Trace func(line string)

	// bound has the rulesets of the latest setups, by their JSON.
	bound map[string]*vocabulary
}

// maxBound limits the rulesets that a [Runner] keeps, since each garbage collection scans them all.
const maxBound = 8

// Run is [Scenario.Run], or [Scenario.RunOn] if the runner has an engine.
func (rn *Runner) Run(ctx context.Context, s Scenario) error {
	if guard.IsNil(rn.Rules) {
		return errNilRuleset
	}
	if rn.Trace != nil {
		rn.Trace(fmt.Sprintf("%s:%d: scenario %s", s.File, s.Line, s.Title))
	}
	if rn.Engine == nil {
		_, err := rn.runByRuleset(ctx, &s, rn.Trace)
		return err
	}
	reference, err := rn.runByRuleset(ctx, &s, nil)
	if reference.words == nil {
		return err
	}
	r := &run{
		ctx: ctx, scenario: &s, engine: rn.Engine, waived: rn.waived(), tracer: tracer{write: rn.Trace},
		start: reference.start, words: reference.words, findings: reference.findings,
	}
	return r.guarded(r.play)
}

// waived returns the rules that the engine need not cite.
func (rn *Runner) waived() map[souls.RuleID]bool {
	waived := map[souls.RuleID]bool{}
	for _, rule := range rn.Rules.Rules() {
		waived[rule.ID] = rn.AnyRefusal || len(rn.Origins) > 0 && !slices.Contains(rn.Origins, rule.Origin)
	}
	return waived
}

func (rn *Runner) runByRuleset(ctx context.Context, s *Scenario, trace func(string)) (*run, error) {
	engine := &rulesetEngine{base: rn.Rules}
	r := &run{
		ctx: ctx, scenario: s, engine: engine, reference: engine, tracer: tracer{write: trace},
		findings: &findings{unforced: map[int]bool{}, refused: map[int]refusedAt{}},
	}
	return r, r.guarded(func() error {
		if s.opening.seats == 0 {
			return errors.New("the scenario was not read by Parse")
		}
		if s.Ruleset != "" && s.Ruleset != rn.Rules.Name() {
			return fmt.Errorf("the scenario is for %s, not %s", text.Quote(s.Ruleset), rn.Rules.Name())
		}
		r.start = s.opening.start(rn.Rules)
		var setup souls.Setup // one that should be refused is left for the engine to bind
		if s.opening.refusedBy == "" {
			setup = r.start.Setup
		}
		words, err := rn.bind(setup)
		if err != nil {
			return fmt.Errorf("the setup is refused: %w", withoutLines(err))
		}
		engine.bound, engine.setup = words.ruleset, setup
		if err := r.checkNames(words); err != nil {
			return err
		}
		return r.play()
	})
}

// bind returns the ruleset under a setup, within its vocabulary.
func (rn *Runner) bind(setup souls.Setup) (*vocabulary, error) {
	key := string(encode(setup))
	if words := rn.bound[key]; words != nil {
		return words, nil
	}
	rules := rn.Rules
	if changes(setup, rules) {
		var err error
		if rules, err = rules.With(setup); err != nil {
			return nil, err
		}
	}
	if rn.bound == nil || len(rn.bound) == maxBound {
		rn.bound = map[string]*vocabulary{}
	}
	rn.bound[key] = newVocabulary(rules)
	return rn.bound[key], nil
}

func changes(s souls.Setup, rules souls.Ruleset) bool {
	return s.Cards != nil || s.Decks != nil || s.Options != nil || s.Seats != 0 && s.Seats != rules.Info().Seats
}
