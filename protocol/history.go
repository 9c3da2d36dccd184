package protocol

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"

	"github.com/soulrules/souls"
)

// SaveResult is the result of "save".
type SaveResult struct {
	// Save is what "load" and [souls.Load] read. It holds every secret.
	Save json.RawMessage `json:"save"`
}

func (c *Conn) save(_ context.Context, p MatchParams) (SaveResult, error) {
	return withSecrets(c, p.Match, func(t *Table) (SaveResult, error) {
		var save bytes.Buffer
		err := t.match.Save(&save)
		if errors.Is(err, souls.ErrTooLarge) {
			err = errorf(CodeLimit, "%v", err)
		}
		return SaveResult{Save: save.Bytes()}, err
	})
}

// PositionResult is the result of "position".
type PositionResult struct {
	Step int `json:"step"`
	// Position is what "start" and [souls.NewMatchAt] read. It holds every secret.
	Position json.RawMessage `json:"position"`
}

func (c *Conn) position(_ context.Context, p MatchParams) (PositionResult, error) {
	return withSecrets(c, p.Match, func(t *Table) (PositionResult, error) {
		record, err := t.match.Record()
		return PositionResult{Step: record.Step, Position: record.Position}, err
	})
}

// ReplayParams are those of "replay", which shows the table as it once was.
type ReplayParams struct {
	Match MatchID `json:"match,omitempty"`
	// Moves is how many moves had been made; 0 is the opening.
	Moves int `json:"moves,omitempty"`
	// Seat is as in [ViewParams], except that any connection may name any seat.
	Seat *souls.Seat `json:"seat,omitempty"`
	// Reveal shows everything, whatever the seat.
	Reveal bool `json:"reveal,omitempty"`
	// Sprites is as in [ViewParams].
	Sprites bool `json:"sprites,omitempty"`
	Wording
}

// ReplayResult is the result of "replay".
type ReplayResult struct {
	// Moves is as asked, and Total is how many the match has.
	Moves int        `json:"moves"`
	Total int        `json:"total"`
	View  souls.View `json:"view"`
	// Entries are the events of the last of those moves, or of the opening.
	Entries []souls.Entry `json:"entries,omitempty"`
	// Result is set if the game was over by then.
	Result *souls.Result `json:"result,omitempty"`
	// Recorded is as in [souls.Moment]: the view was built from the recorded events.
	Recorded bool `json:"recorded,omitempty"`
	// Sprites is as in [souls.Snapshot], if it was asked for.
	Sprites []souls.Sprite `json:"sprites,omitempty"`
}

func (c *Conn) replay(_ context.Context, p ReplayParams) (ReplayResult, error) {
	return withSecrets(c, p.Match, func(t *Table) (ReplayResult, error) {
		from := c.viewpoint()
		if p.Seat != nil {
			if err := t.checkSeat(*p.Seat, 0); err != nil {
				return ReplayResult{}, err
			}
			from = viewpoint{seat: *p.Seat}
		}
		from.judge = from.judge || p.Reveal
		words, err := t.narrator(p.Wording, from.seat)
		if err != nil {
			return ReplayResult{}, err
		}
		moment, err := from.moment(t.match, p.Moves, words)
		if err != nil {
			return ReplayResult{}, c.explainTravel(t, err)
		}
		if !p.Sprites {
			moment.Sprites = nil
		}
		return ReplayResult(moment), nil
	})
}

func (v viewpoint) moment(match *souls.Match, moves int, words *souls.Narrator) (souls.Moment, error) {
	if v.judge {
		return words.JudgeMoment(match, moves)
	}
	return words.Moment(match, moves, v.seat)
}

// RewindParams are those of "rewind", which goes back and forgets later moves.
type RewindParams struct {
	Match MatchID `json:"match,omitempty"`
	// Moves is how many moves to keep. It must be given, even if it is 0.
	Moves *int `json:"moves"`
}

func (c *Conn) rewind(_ context.Context, p RewindParams) (StepResult, error) {
	t, err := c.table(p.Match)
	switch {
	case err != nil:
		return StepResult{}, err
	case p.Moves == nil:
		return StepResult{}, missing("moves")
	}
	if err := t.match.Rewind(*p.Moves); err != nil {
		return StepResult{}, c.explainTravel(t, err)
	}
	return c.stepped(t, nil)
}

// explainTravel is explain for going back to a move, which fails only if the
// history does not replay or has no such move, or if the journal refuses.
func (c *Conn) explainTravel(t *Table, err error) error {
	if errors.As(err, new(*souls.ReplayError)) || errors.Is(err, ErrStore) || errors.Is(err, errClosed) {
		return c.explain(t, err)
	}
	return errorf(CodeInvalidParams, "moves: %v", err)
}
