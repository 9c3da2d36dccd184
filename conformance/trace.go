package conformance

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/soulrules/souls"
)

// A tracer writes the account of a run. The zero value writes nothing.
type tracer struct {
	write func(line string)
	told  int // the number of events so far
}

func (r *run) tracef(format string, values ...any) {
	if r.tracer.write != nil {
		r.tracer.write("    " + fmt.Sprintf(format, values...))
	}
}

func (r *run) traceLine(s step) {
	if r.tracer.write != nil {
		r.tracer.write(fmt.Sprintf("  line %d: %s", s.line, strings.Join(strings.Fields(s.source), " ")))
	}
}

func (r *run) traceMove(m move) {
	if m.byRunner {
		r.tracef("the runner's own move: %v", m.Action)
	} else {
		r.tracef("move: %v", m.Action)
	}
}

// traceOutcome gives the new events, and where they leave the game.
func (r *run) traceOutcome() {
	if r.tracer.write == nil {
		return
	}
	for _, e := range r.untoldEvents() {
		r.tracef("  event %v", e)
	}
	r.tracef("at %s", r.situation())
}

func (r *run) traceRewind(moves int) {
	if r.tracer.write != nil {
		r.untoldEvents()
		r.tracef("no such prompt came, so the runner takes back %s, and is at %s", countMoves(moves), r.situation())
	}
}

// untoldEvents has none if the engine gives none, so that a trace changes no result.
func (r *run) untoldEvents() []souls.Event {
	o, _ := r.observe(Query{Events: true})
	untold := o.Events[min(r.tracer.told, len(o.Events)):]
	r.tracer.told = len(o.Events)
	return untold
}

// traceLatePrompt points out a refusal that came only after the runner had moved on.
func (r *run) traceLatePrompt() {
	own := 0
	for _, m := range slices.Backward(r.history) {
		if !m.byRunner {
			break
		}
		own++
	}
	if own > 0 {
		r.tracef("note: that refusal came at a later prompt, after %s of the runner's own", countMoves(own))
	}
}

func countMoves(n int) string {
	if n == 1 {
		return "1 move"
	}
	return fmt.Sprintf("%d moves", n)
}

// situation says where the game stands.
func (r *run) situation() string {
	at := fmt.Sprintf("turn %d", r.now.View.Turn)
	if phase := r.now.View.Phase; phase != "" {
		at += ", phase " + word(phase)
	}
	if r.now.Result != nil {
		return at + ", with the game over"
	}
	return fmt.Sprintf("%s, with %v to act", at, r.now.Prompted)
}

// withSituation adds to a failure what the scenario's lines do not show.
func (r *run) withSituation(err error) error {
	const shown = 12
	if len(r.now.View.Seats) == 0 || errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	err = fmt.Errorf("%w\nthe game is at %s", err, r.situation())
	var own []string
	for _, m := range r.history {
		if m.byRunner {
			own = append(own, fmt.Sprintf("%v (for line %d)", m.Action, m.line))
		}
	}
	if len(own) == 0 {
		return err
	}
	return fmt.Errorf("%w\nthe runner made %s of its own, ending:%s", err, countMoves(len(own)), indented(own[max(0, len(own)-shown):]))
}
