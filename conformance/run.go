package conformance

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/soulrules/souls"
)

// A ScenarioError is the line at which a scenario failed, or was skipped.
type ScenarioError struct {
	File string
	Line int
	// Err wraps [errors.ErrUnsupported] if the scenario was skipped.
	Err error
}

// Error gives the file, the line and the cause.
func (e *ScenarioError) Error() string { return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err) }

// Unwrap returns the cause.
func (e *ScenarioError) Unwrap() error { return e.Err }

// A run is one scenario being played on one engine.
type run struct {
	ctx      context.Context
	scenario *Scenario
	engine   Engine
	start    Start
	words    *vocabulary
	// reference is the engine again, if this is the run by the runner's own ruleset.
	reference *rulesetEngine
	*findings
	// waived has the rules that the engine need not cite.
	waived map[souls.RuleID]bool
	tracer tracer

	line    int
	now     Observation
	history []move
	skipped error

	// These are set at each action line.
	last     *pattern
	asked    souls.Seat // who was prompted next
	mark     int        // the number of events before it
	expected int        // how many of the events since are used up
}

// findings are what the run by the reference ruleset learns of each step, for
// the run on another engine.
type findings struct {
	// unforced has the steps that an engine need not ask for.
	unforced map[int]bool
	refused  map[int]refusedAt
}

// A move is an action that was taken, and the line that was being played.
type move struct {
	souls.Action
	line     int
	byRunner bool
}

// guarded puts an error or a panic down to the line that was being played.
func (r *run) guarded(play func() error) error {
	r.line = r.scenario.Line
	if err := recovered(play); err != nil {
		return r.here(r.withSituation(err))
	}
	return r.skipped
}

func (r *run) here(err error) error {
	return &ScenarioError{File: r.scenario.File, Line: r.line, Err: err}
}

func (r *run) checkNames(words *vocabulary) error {
	for _, use := range r.scenario.uses {
		if r.scenario.opening.refusedBy != "" {
			use.names = names{rules: use.rules} // the rest belong to a setup that never binds
		}
		// The ruleset has accepted the scenario's own cards, and listing all of its cards is slow.
		use.cards = filter(use.cards, func(id souls.CardID) bool { return r.scenario.opening.cards[id] == nil })
		if err := words.check(use.names); err != nil {
			r.line = use.line
			return err
		}
	}
	r.words = words
	return nil
}

func (r *run) play() error {
	s := r.scenario
	if s.opening.refusedBy != "" {
		r.line = s.opening.refusedAt
		return r.refuseSetup(s.opening.refusedBy)
	}
	if err := r.load(); err != nil {
		return fmt.Errorf("loading: %w", withoutLines(err))
	}
	r.asked = r.now.Prompted
	r.traceOutcome()
	settled := false
	for i, step := range s.steps {
		r.line = step.line
		r.traceLine(step)
		var err error
		switch {
		case step.expect == nil:
			settled, err = false, r.answer(i)
		case !settled && step.expect.topic != aboutPrompt:
			settled, err = true, r.settle(i)
		}
		if err == nil && step.expect != nil {
			err = r.optional(step.expect.check(r))
		}
		if err != nil {
			return err
		}
	}
	return r.checkForcedAreUsed()
}

// optional lets play go on past a check that the engine does not support.
func (r *run) optional(err error) error {
	if !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	if r.skipped == nil {
		r.skipped = r.here(err)
	}
	return nil
}

func (r *run) load() error {
	r.history = nil
	if err := r.engine.Load(r.ctx, r.start); err != nil {
		return err
	}
	if o := &r.scenario.opening; r.start.Position == nil && o.forces() {
		// A new game takes no forced dice, so go on from its first position.
		opened, err := r.observe(Query{Position: true})
		if err != nil {
			return err
		}
		position, forced := fields{}, r.start
		if err := souls.DecodeJSON("the position", opened.Position, &position); err != nil {
			return err
		}
		if position == nil {
			return errors.New("the position is not a JSON object")
		}
		forced.Position = o.withForced(position)
		if err := r.engine.Load(r.ctx, forced); err != nil {
			return err
		}
	}
	return r.look()
}

func (r *run) observe(q Query) (Observation, error) {
	if err := r.ctx.Err(); err != nil {
		return Observation{}, err
	}
	return r.engine.Observe(r.ctx, q)
}

func (r *run) look() (err error) {
	if r.now, err = r.observe(Query{}); err != nil {
		return err
	}
	return r.words.checkShown(r.now.View)
}

// events returns those since the last action line.
func (r *run) events() ([]souls.Event, error) {
	o, err := r.observe(Query{Events: true})
	return o.Events[min(r.mark, len(o.Events)):], err
}

func (r *run) act(m move) error {
	r.traceMove(m)
	if err := r.engine.Act(r.ctx, m.Action); err != nil {
		return fmt.Errorf("%v: %w", m.Action, err)
	}
	r.history = append(r.history, m)
	if err := r.look(); err != nil {
		return err
	}
	r.traceOutcome()
	return nil
}

// rewind takes back all but the first few actions.
func (r *run) rewind(keep int) error {
	if keep == len(r.history) {
		return nil
	}
	kept, undone := r.history[:keep], len(r.history)-keep
	err := r.load()
	for _, m := range kept {
		if err == nil {
			err = r.engine.Act(r.ctx, m.Action)
		}
	}
	if err != nil {
		return fmt.Errorf("playing the same actions again: %w", err)
	}
	r.history = kept
	if err := r.look(); err != nil {
		return err
	}
	r.traceRewind(undone)
	return nil
}

func (r *run) refuseSetup(rule souls.RuleID) error {
	err := r.engine.Load(r.ctx, r.start)
	_, badInput := errors.AsType[*souls.InputError](err)
	switch cited := citedRules(err); {
	case err == nil:
		return fmt.Errorf("the setup is accepted, and should be refused by %s", rule)
	case slices.Contains(cited, rule), r.waived[rule] && (badInput || len(cited) > 0):
		r.tracef("the setup is refused: %v", withoutLines(err))
		return nil
	case len(cited) > 0:
		return fmt.Errorf("%w\n%w", contrast("the rules that refuse the setup", []string{string(rule)}, []string{list(cited)}), withoutLines(err))
	}
	return fmt.Errorf("the setup should be refused by %s: %w", rule, withoutLines(err))
}

func (r *run) checkForcedAreUsed() error {
	if !r.scenario.opening.forces() {
		return nil
	}
	if err := r.settle(len(r.scenario.steps)); err != nil {
		return err
	}
	r.line = r.scenario.Line
	end, err := r.observe(Query{Position: true})
	if err != nil {
		return r.optional(fmt.Errorf("looking for unused dice: %w", err))
	}
	left, err := frameOf(end.Position)
	if err != nil {
		return fmt.Errorf("the last position: %w", err)
	}
	switch {
	case len(left.Dice) > 0:
		return fmt.Errorf("forced dice left unused: %v", left.Dice)
	case len(left.Shuffles) > 0:
		return fmt.Errorf("forced shuffles left unused: %v", left.Shuffles)
	}
	return nil
}

// walk visits an error and all that it wraps.
func walk(err error, visit func(error)) {
	visit(err)
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			walk(part, visit)
		}
	} else if inner := errors.Unwrap(err); inner != nil {
		walk(inner, visit)
	}
}

func citedRules(err error) (cited []souls.RuleID) {
	walk(err, func(err error) {
		if refusal, ok := errors.AsType[*souls.RuleError](err); ok && !slices.Contains(cited, refusal.Rule) {
			cited = append(cited, refusal.Rule)
		}
	})
	return cited
}

// withoutLines drops line numbers that count in compiled JSON, which nobody wrote.
func withoutLines(err error) error {
	walk(err, func(err error) {
		if input, ok := errors.AsType[*souls.InputError](err); ok {
			input.Line = 0
		}
	})
	return err
}

func indented(lines []string) string { return "\n\t" + strings.Join(lines, "\n\t") }
