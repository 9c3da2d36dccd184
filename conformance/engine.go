package conformance

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/rng"
)

// An Engine is anything that scenarios can run against. It holds one game at a
// time, and the same start and actions must give the same game, because the
// runner loads again to take actions back.
//
// A method that is asked for something the engine lacks returns an error that
// wraps [errors.ErrUnsupported]. The scenario is then skipped.
type Engine interface {
	// Load starts a game in place of any other. If a rule refuses the setup, the
	// error wraps a [*souls.RuleError], or a [*souls.InputError] if it cites none.
	Load(ctx context.Context, start Start) error
	// Act takes an action, or returns the [*souls.RuleError] that refuses it.
	Act(ctx context.Context, a souls.Action) error
	// Observe reports the game as it stands, with the extras that q asks for.
	Observe(ctx context.Context, q Query) (Observation, error)
}

// A Start is how a game begins.
type Start struct {
	Ruleset string
	Setup   souls.Setup
	// Position is nil for a new game.
	Position json.RawMessage
	Seed     rng.Seed
}

// A Query asks for the parts of an [Observation] that not every check needs.
type Query struct {
	// Viewer asks for that seat's view in place of the judge's.
	Viewer   *souls.Seat
	Events   bool
	Position bool
}

// An Observation is a game as it stands. Later calls leave it as it is, and so must the caller.
type Observation struct {
	// View names every card, unless the query has a viewer.
	View souls.View
	// Prompted is the seat that decides, and Legal are its actions.
	Prompted souls.Seat
	Legal    []souls.Action
	// Result is nil while the game runs.
	Result *souls.Result

	// Events are all those since the game was loaded, with no part hidden.
	Events []souls.Event
	// Position has at least the forced dice and shuffles that are still unused.
	Position json.RawMessage
}

// NewEngine returns an [Engine] that plays by a ruleset.
func NewEngine(rules souls.Ruleset) Engine { return &rulesetEngine{base: rules} }

type rulesetEngine struct {
	base souls.Ruleset
	// bound is base with setup, kept because a scenario may load many times.
	bound souls.Ruleset
	setup souls.Setup

	game souls.Game
	log  []souls.Event
}

var (
	errNotLoaded  = errors.New("no game is loaded")
	errNilEngine  = errors.New("the engine to test is nil")
	errNilRuleset = errors.New("the ruleset to test is nil")
)

func (e *rulesetEngine) bind(setup souls.Setup) (souls.Ruleset, error) {
	if guard.IsNil(e.base) {
		return nil, errNilRuleset
	}
	if e.bound == nil || !reflect.DeepEqual(setup, e.setup) {
		bound, err := e.base.With(setup)
		if err != nil {
			return nil, err
		}
		e.bound, e.setup = bound, setup
	}
	return e.bound, nil
}

func (e *rulesetEngine) Load(_ context.Context, start Start) error {
	e.game, e.log = nil, nil
	rules, err := e.bind(start.Setup)
	if err != nil {
		return err
	}
	game, err := begin(rules, start.Position, start.Seed, &e.log)
	if err == nil {
		e.game = game
	}
	return err
}

// begin starts a game at a position, or a new one if there is none.
func begin(rules souls.Ruleset, position []byte, seed rng.Seed, log *[]souls.Event) (souls.Game, error) {
	if position == nil {
		return rules.New(seed, log), nil
	}
	return rules.Restore(position, seed, log)
}

func (e *rulesetEngine) Act(_ context.Context, a souls.Action) error {
	if e.game == nil {
		return errNotLoaded
	}
	return e.game.Apply(a, &e.log)
}

func (e *rulesetEngine) Observe(_ context.Context, q Query) (o Observation, err error) {
	if e.game == nil {
		return o, errNotLoaded
	}
	o.Prompted, o.Legal, o.Result = e.game.Prompt().Seat, e.game.Legal(nil), resultOf(e.game)
	if q.Viewer != nil {
		o.View = e.game.View(*q.Viewer)
	} else {
		o.View = e.game.JudgeView()
	}
	if q.Events {
		o.Events = slices.Clip(e.log)
	}
	if q.Position {
		o.Position, err = e.game.MarshalJSON()
	}
	return o, err
}
