package protocol

import (
	"context"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
)

// StepResult is the result of a method that changes a match.
type StepResult struct {
	// Step is the one that the match is now at.
	Step int `json:"step"`
}

// stepped reports the outcome of a change to the match.
func (c *Conn) stepped(t *Table, err error) (StepResult, error) {
	if err != nil {
		return StepResult{}, c.explain(t, err)
	}
	return StepResult{Step: c.step(t)}, nil
}

// apply is [souls.Match.Apply], with an error for a panic in a card's Go function.
func (t *Table) apply(step int, a souls.Action) (err error) {
	defer guard.Recover(&err)
	return t.match.Apply(step, a)
}

// ApplyParams are those of "apply", which takes an action.
type ApplyParams struct {
	Match MatchID `json:"match,omitempty"`
	// Step is the one that the action was chosen at, so that a request that
	// comes late or twice is refused.
	Step   int          `json:"step"`
	Action souls.Action `json:"action"`
	Wording
}

func (c *Conn) apply(_ context.Context, p ApplyParams) (StepResult, error) {
	t, action, err := c.action(p.Match, p.Action)
	switch {
	case err != nil:
		return StepResult{}, err
	case p.Step == 0:
		return StepResult{}, missing("step")
	}
	return t.worded(p.Wording, action.Seat, func() (StepResult, error) {
		return c.stepped(t, t.apply(p.Step, action))
	})
}

// action returns the match that an action is for, and the action with its seat filled in.
func (c *Conn) action(id MatchID, a souls.Action) (*Table, souls.Action, error) {
	if a.Verb == "" {
		return nil, a, missing("action.verb")
	}
	t, seat, err := c.actor(id, a.Seat)
	a.Seat = seat
	return t, a, err
}

// UndoParams are those of "undo", which takes back a seat's last action.
type UndoParams struct {
	Match MatchID    `json:"match,omitempty"`
	Seat  souls.Seat `json:"seat,omitempty"`
	Step  int        `json:"step"`
	Wording
}

func (c *Conn) undo(_ context.Context, p UndoParams) (StepResult, error) {
	t, seat, err := c.actor(p.Match, p.Seat)
	switch {
	case err != nil:
		return StepResult{}, err
	case p.Step == 0:
		return StepResult{}, missing("step")
	}
	return t.worded(p.Wording, seat, func() (StepResult, error) {
		return c.stepped(t, t.match.Undo(p.Step, seat))
	})
}

// ConcedeParams are those of "concede", which needs no step.
type ConcedeParams struct {
	Match MatchID    `json:"match,omitempty"`
	Seat  souls.Seat `json:"seat,omitempty"`
	Wording
}

func (c *Conn) concede(_ context.Context, p ConcedeParams) (StepResult, error) {
	t, seat, err := c.actor(p.Match, p.Seat)
	if err != nil {
		return StepResult{}, err
	}
	return t.worded(p.Wording, seat, func() (StepResult, error) {
		return c.stepped(t, t.apply(0, souls.Action{Seat: seat, Verb: souls.Concede}))
	})
}
