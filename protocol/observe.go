package protocol

import (
	"context"
	"errors"

	"github.com/soulrules/souls"
)

// ViewParams are those of "view".
type ViewParams struct {
	Match MatchID `json:"match,omitempty"`
	// Seat is whose view to give; 0 is a spectator's. If it is nil the view is
	// the connection's own, which for a judge hides nothing.
	Seat *souls.Seat `json:"seat,omitempty"`
	// Sprites asks for the snapshot's sprites, which are otherwise left out.
	Sprites bool `json:"sprites,omitempty"`
	Wording
}

// ViewResult is the result of "view".
type ViewResult struct {
	souls.Snapshot
	// Clock is nil if the match has none.
	Clock *ClockView `json:"clock,omitempty"`
}

func (c *Conn) view(_ context.Context, p ViewParams) (ViewResult, error) {
	t, from, err := c.reader(p.Match, p.Seat)
	if err != nil {
		return ViewResult{}, err
	}
	words, err := t.narrator(p.Wording, from.seat)
	if err != nil {
		return ViewResult{}, err
	}
	snapshot := from.snapshot(t.match, words)
	if !p.Sprites {
		snapshot.Sprites = nil
	}
	return ViewResult{Snapshot: snapshot, Clock: t.Clock()}, nil
}

func (v viewpoint) snapshot(match *souls.Match, words *souls.Narrator) souls.Snapshot {
	if v.judge {
		return words.JudgeSnapshot(match)
	}
	return words.Snapshot(match, v.seat)
}

// LogParams are those of "log", whose result is a [souls.Log].
type LogParams struct {
	Match MatchID `json:"match,omitempty"`
	// Seat is as in [ViewParams].
	Seat *souls.Seat `json:"seat,omitempty"`
	// Since is the last step that the client has the events of.
	Since int `json:"since,omitempty"`
	Wording
}

func (c *Conn) log(_ context.Context, p LogParams) (souls.Log, error) {
	t, from, err := c.reader(p.Match, p.Seat)
	switch {
	case err != nil:
		return souls.Log{}, err
	case p.Since < 0:
		return souls.Log{}, errorf(CodeInvalidParams, "since must be 0 or more, not %d", p.Since)
	}
	words, err := t.narrator(p.Wording, from.seat)
	if err != nil {
		return souls.Log{}, err
	}
	return from.log(t.match, p.Since, words), nil
}

func (v viewpoint) log(match *souls.Match, since int, words *souls.Narrator) souls.Log {
	if v.judge {
		return words.JudgeLog(match, since)
	}
	return words.Log(match, v.seat, since)
}

// A Verdict is the result of "check" and "why". A refusal is their answer, and
// so is not an error.
type Verdict struct {
	Allowed bool   `json:"allowed"`
	Reason  string `json:"reason,omitempty"`
	// Message is Reason before it is worded, if that was asked for.
	Message *souls.Message `json:"message,omitempty"`
	Citation
}

// CheckParams are those of "check", which asks whether an action is legal now.
type CheckParams struct {
	Match  MatchID      `json:"match,omitempty"`
	Action souls.Action `json:"action"`
	Wording
}

func (c *Conn) check(_ context.Context, p CheckParams) (Verdict, error) {
	t, action, err := c.action(p.Match, p.Action)
	if err != nil {
		return Verdict{}, err
	}
	return t.verdict(p.Wording, action.Seat, t.match.Check(action))
}

// WhyParams are those of "why", which asks why a seat can do nothing with the
// card at a place.
type WhyParams struct {
	Match MatchID     `json:"match,omitempty"`
	Seat  souls.Seat  `json:"seat,omitempty"`
	Place souls.Place `json:"place"`
	Wording
}

func (c *Conn) why(_ context.Context, p WhyParams) (Verdict, error) {
	t, seat, err := c.actor(p.Match, p.Seat)
	switch {
	case err != nil:
		return Verdict{}, err
	case p.Place == souls.Place{}:
		return Verdict{}, missing("place")
	}
	return t.verdict(p.Wording, seat, t.match.Why(seat, p.Place))
}

func (t *Table) verdict(w Wording, seat souls.Seat, answer error) (Verdict, error) {
	words, err := t.narrator(w, seat)
	if err != nil {
		return Verdict{}, err
	}
	if refusal, ok := errors.AsType[*souls.RuleError](answer); ok {
		return w.refusal(words, refusal), nil
	}
	return Verdict{Allowed: answer == nil}, answer
}
