package souls

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"sync"

	"github.com/soulrules/souls/internal/text"
	"github.com/soulrules/souls/rng"
)

// ErrStale is the error for a request made against a step that is not the present one.
var ErrStale = errors.New("stale step")

// A Match wraps a [Game] for live play. It keeps the history and gives each seat
// only what it may know. It is safe for concurrent use.
//
// Its step starts at 1 and rises with every change, an undo too. A request names
// the step it was made at, so one that comes late or twice is refused.
//
// The host decides who may speak for which seat. [Match.Record], [Match.GameAt]
// and the saves hold every secret, and are for the host alone.
type Match struct {
	rules   Ruleset
	seed    rng.Seed
	start   []byte // nil unless the match began at a position
	opening []Event
	// revision is that of the rules the match began under.
	revision int
	// loadedSetup is set in a loaded match, which keeps every card that its save had.
	loadedSetup *Setup

	// changing admits one change at a time. A change takes mu only once its journal has
	// it, so readers never wait for a disk. Either lock is enough to read the rest.
	changing sync.Mutex
	journal  func(Change) error

	mu      sync.RWMutex
	options MatchOptions
	game    Game // replaced at each step and never changed, so a checkpoint may share it
	moves   []Move
	step    int
	changed chan struct{} // closed and replaced at each step
	// publicStep is the step as those who are not prompted know it.
	publicStep int
	// checkpoints are in order. Each move outside the gap replays from the one before it.
	checkpoints []checkpoint
	gap         *gap // nil if today's rules reproduce the whole history
	sprites     spriteHistory
}

// A Move is an action in a match's history, and all that followed from it.
type Move struct {
	// Step is the match's step once the move was made.
	Step   int     `json:"step"`
	Action Action  `json:"action"`
	Events []Event `json:"events,omitempty"`
	// Automatic is set if the seat did not choose the action: it is an automatic
	// pass, or the concession of [Match.Forfeit].
	Automatic bool `json:"automatic,omitempty"`
	// Private is set, under [MatchOptions.PrivateSteps], if nobody else saw the move.
	Private bool `json:"private,omitempty"`
}

const firstStep = 1

// NewMatch starts a match. For real play, take the seed from [rng.RandomSeed].
// It panics if rules is nil.
func NewMatch(rules Ruleset, seed rng.Seed) *Match {
	if isNil(rules) {
		panic(errors.New("souls.NewMatch: the ruleset is nil"))
	}
	m := newMatch(rules, seed)
	m.game = rules.New(seed, &m.opening)
	m.setCheckpoint(0, m.game)
	return m
}

// NewMatchAt starts a match from a position, as [Ruleset.Restore] reads it.
func NewMatchAt(rules Ruleset, position []byte, seed rng.Seed) (*Match, error) {
	if isNil(rules) {
		return nil, errors.New("souls.NewMatchAt: the ruleset is nil")
	}
	m := newMatch(rules, seed)
	game, err := rules.Restore(position, seed, &m.opening)
	if err != nil {
		return nil, err
	}
	// Restore has read these bytes, so they decode.
	m.start, _ = text.Decode(position, text.MaxFile)
	m.game = game
	m.setCheckpoint(0, game)
	return m, nil
}

// isNil also finds a nil pointer in an interface, as a failed constructor leaves one.
func isNil[T any](value T) bool {
	v := reflect.ValueOf(value)
	return !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil()
}

func newMatch(rules Ruleset, seed rng.Seed) *Match {
	return &Match{rules: rules, seed: seed, revision: rules.Info().Revision, step: firstStep, publicStep: firstStep, changed: make(chan struct{})}
}

// Ruleset returns the rules that the match is played by.
func (m *Match) Ruleset() Ruleset { return m.rules }

// Step returns the present step. Tell a seat what [Match.StepFor] returns.
func (m *Match) Step() int {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.step
}

// Result returns how the game ended, or false while it runs.
func (m *Match) Result() (Result, bool) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.game.Result()
}

// Apply takes an action that was chosen at step. It returns [ErrStale] if the
// match has moved on, or the game's [*RuleError]. Conceding ignores the step.
func (m *Match) Apply(step int, a Action) error {
	m.changing.Lock()
	defer m.changing.Unlock()
	if a.Verb != Concede {
		if err := m.checkStep(step, a.Seat); err != nil {
			return err
		}
	}
	return m.take(Move{Action: a})
}

// Forfeit makes the prompted seat concede, as when its time has run out. Unlike a
// seat's own concession, it returns [ErrStale] if the match has moved on from step.
func (m *Match) Forfeit(step int) error {
	m.changing.Lock()
	defer m.changing.Unlock()
	seat := m.game.Prompt().Seat
	if err := m.checkStep(step, seat); err != nil {
		return err
	}
	return m.take(Move{Action: Action{Seat: seat, Verb: Concede}, Automatic: true})
}

func (m *Match) checkStep(step int, seat Seat) error {
	if present := m.stepFor(viewer{seat: seat}); step != present {
		return fmt.Errorf("%w: the request is for step %d, and the match is at step %d", ErrStale, step, present)
	}
	return nil
}

// Wait blocks until the match is past the given step or ctx is done, and returns
// the step it is then at. The end of the game is a step like any other.
// It wakes for changes that only one seat may know of, so wake seats by [Match.Watch].
func (m *Match) Wait(ctx context.Context, past int) (int, error) {
	if ctx == nil {
		return m.Step(), errors.New("souls.Match.Wait: the context is nil")
	}
	for {
		m.mu.RLock()
		step, changed := m.step, m.changed
		m.mu.RUnlock()
		if step > past {
			return step, nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return step, ctx.Err()
		}
	}
}
