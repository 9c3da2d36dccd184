package conformance

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
	"github.com/soulrules/souls/protocol"
)

// DefaultTimeout is how long a [Process] that sets none waits for each answer.
const DefaultTimeout = 30 * time.Second

// maxBreakdowns is how many games in a row may lose the child before a
// [Process] stops starting it, so that one that always hangs is soon done with.
const maxBreakdowns = 3

// A Process is an [Engine] in another program, which speaks the protocol on its
// standard input and output. docs/conformance.md has the part that it needs.
//
// The program starts at the first Load. If it exits, hangs or answers nonsense,
// that call fails and the next Load starts it again, up to three times in a row.
// A Process is not safe for concurrent use. Close it when done.
type Process struct {
	// Command is the program and its arguments. No shell reads it.
	Command []string
	// Timeout limits the wait for each answer. 0 means [DefaultTimeout].
	Timeout time.Duration

	child      *child
	requests   int
	breakdowns int
	broken     error // the last breakdown

	match protocol.MatchID
	step  int
}

// Close ends the program, if it is running, and returns an error if it did not exit cleanly.
func (p *Process) Close() error {
	running := p.child
	p.child, p.match = nil, ""
	if running == nil {
		return nil
	}
	return running.stop()
}

// Load implements [Engine], with "start".
func (p *Process) Load(ctx context.Context, start Start) error {
	if p.match != "" {
		// An engine need not have "close", and if it breaks down it is started again.
		_, _ = call[protocol.Empty](ctx, p, "close", protocol.MatchParams{Match: p.match})
		p.match = ""
	}
	if err := p.launch(); err != nil {
		return err
	}
	params := protocol.StartParams{Ruleset: start.Ruleset, Setup: &start.Setup, Position: start.Position, Seed: &start.Seed}
	opened, err := call[protocol.MatchResult](ctx, p, "start", params)
	if err == nil && (opened.Match == "" || opened.Step < 1) {
		return nonsense("start", errors.New("it has no match or no step"))
	}
	p.match, p.step = opened.Match, opened.Step
	return err
}

func (p *Process) launch() (err error) {
	switch {
	case p.child != nil:
		p.breakdowns = 0 // it came through the last game
		return nil
	case p.breakdowns >= maxBreakdowns:
		return fmt.Errorf("not run, after %d breakdowns in a row; the last was: %w", p.breakdowns, p.broken)
	}
	if p.child, err = startChild(p.Command); err != nil {
		return fmt.Errorf("starting the engine: %w", err)
	}
	return nil
}

// Act implements [Engine], with "apply".
func (p *Process) Act(ctx context.Context, a souls.Action) error {
	next, err := call[protocol.StepResult](ctx, p, "apply", protocol.ApplyParams{Match: p.match, Step: p.step, Action: a})
	if err != nil {
		return err
	}
	if next.Step <= p.step {
		return nonsense("apply", errors.New("the step has not risen"))
	}
	p.step = next.Step
	return nil
}

// Observe implements [Engine], with "view", and "log" and "position" if q asks.
func (p *Process) Observe(ctx context.Context, q Query) (Observation, error) {
	o, err := p.view(ctx, q.Viewer)
	if err == nil && q.Events {
		o.Events, err = p.log(ctx)
	}
	if err == nil && q.Position {
		var result protocol.PositionResult
		if result, err = call[protocol.PositionResult](ctx, p, "position", protocol.MatchParams{Match: p.match}); err == nil && result.Position == nil {
			err = nonsense("position", errors.New("it has no position"))
		}
		o.Position = result.Position
	}
	return o, err
}

func (p *Process) view(ctx context.Context, viewer *souls.Seat) (Observation, error) {
	s, err := call[souls.Snapshot](ctx, p, "view", protocol.ViewParams{Match: p.match, Seat: viewer})
	switch {
	case err != nil:
		return Observation{}, err
	case len(s.View.Seats) == 0 || len(s.View.Zones) == 0:
		return Observation{}, nonsense("view", errors.New("it has no seats or no zones"))
	case viewer != nil && s.View.Seat != *viewer:
		return Observation{}, nonsense("view", fmt.Errorf("it is seat %d's, not seat %d's", s.View.Seat, *viewer))
	case viewer == nil && (s.Result == nil) != (s.Prompt.Seat != 0 && len(s.Legal) > 0):
		return Observation{}, nonsense("view", errors.New("it must have either a result, or a prompted seat with a legal action"))
	}
	o := Observation{View: s.View, Prompted: s.Prompt.Seat, Result: s.Result}
	for _, offer := range s.Legal {
		o.Legal = append(o.Legal, offer.Action)
	}
	return o, nil
}

func (p *Process) log(ctx context.Context) (events []souls.Event, err error) {
	log, err := call[souls.Log](ctx, p, "log", protocol.LogParams{Match: p.match})
	if err == nil && log.Step != p.step {
		return nil, nonsense("log", fmt.Errorf("it is at step %d, not %d", log.Step, p.step))
	}
	for _, entry := range log.Entries {
		events = append(events, entry.Event)
	}
	return events, err
}

func nonsense(method string, why error) error {
	return fmt.Errorf("the engine's answer to %q makes no sense: %w", method, why)
}

type request[P any] struct {
	Version string `json:"jsonrpc"`
	ID      int    `json:"id"`
	Method  string `json:"method"`
	Params  P      `json:"params"`
}

type response[R any] struct {
	ID     int             `json:"id"`
	Result *R              `json:"result"`
	Error  *protocol.Error `json:"error"`
}

// call makes one request. If no sound reply comes, the two sides may be out of
// step, so the child is ended.
func call[R, P any](ctx context.Context, p *Process, method string, params P) (result R, err error) {
	if p.child == nil {
		return result, cmp.Or(p.broken, errNotLoaded)
	}
	timeout := cmp.Or(p.Timeout, DefaultTimeout)
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, fmt.Errorf("the engine hangs: no answer in %v", timeout))
	defer cancel()

	p.requests++
	var reply response[R]
	line, err := p.child.exchange(ctx, encode(request[P]{"2.0", p.requests, method, params}))
	if err != nil {
		err = fmt.Errorf("asked for %q: %w", method, err)
	} else if why := reply.read(line, p.requests); why != nil {
		err = nonsense(method, fmt.Errorf("%w: %s", why, text.Quote(string(line))))
	}
	switch {
	case err != nil:
		p.broken, p.breakdowns = p.child.abandon(err), p.breakdowns+1
		p.child, p.match = nil, ""
		return result, p.broken
	case reply.Error != nil:
		return result, fromProtocol(method, reply.Error)
	}
	return *reply.Result, nil
}

func (r *response[R]) read(line []byte, id int) error {
	switch fault := text.DecodePart(line, text.MaxSave, r); {
	case fault != nil:
		return &souls.InputError{Field: fault.Field, Err: fault.Err}
	case r.ID != id:
		return fmt.Errorf("its id is not %d", id)
	case (r.Result == nil) == (r.Error == nil):
		return errors.New("it needs either a result or an error")
	}
	return nil
}

// fromProtocol returns the error that an [Engine] gives for one of the protocol's.
func fromProtocol(method string, e *protocol.Error) error {
	var faults []error
	for _, fault := range e.Data.Faults {
		if fault.Rule != "" {
			faults = append(faults, &souls.RuleError{Rule: fault.Rule, Reason: fault.Reason})
		}
	}
	switch {
	case e.Code == protocol.CodeNoMethod, e.Code == protocol.CodeUnsupported:
		return fmt.Errorf("%w: the engine answers %q with %s", errors.ErrUnsupported, method, text.Quote(e.Message))
	case e.Code == protocol.CodeRefused:
		return &souls.RuleError{Rule: e.Data.Rule, Reason: e.Message}
	case e.Code == protocol.CodeBadInput && len(faults) > 0:
		return errors.Join(faults...)
	case e.Code == protocol.CodeBadInput:
		return &souls.InputError{Err: fmt.Errorf("the engine refuses it: %.400q", e.Message)}
	}
	return fmt.Errorf("the engine answers %q with error %d: %.400q", method, e.Code, e.Message)
}
