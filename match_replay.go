package souls

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// A ReplayError names the first step at which a match's history and its rules part.
type ReplayError struct {
	Step int
	// Move counts the moves from 1. It is 0 if the opening differs.
	Move int
	// Err says what differs.
	Err error
}

// Error names the step and the difference.
func (e *ReplayError) Error() string {
	return fmt.Sprintf("the replay differs at step %d (move %d): %v", e.Step, e.Move, e.Err)
}

// Unwrap returns the difference.
func (e *ReplayError) Unwrap() error { return e.Err }

// These quote no event, because an error may reach a seat.
var (
	errUnfit     = errors.New("an event does not fit the table")
	errElsewhere = errors.New("the moves do not lead to the present position")
)

// Replay plays the history again from the start. It returns a [*ReplayError]
// unless that gives the same events and the present position.
func (m *Match) Replay() error {
	m.mu.RLock()
	defer m.mu.RUnlock()
	if differs := m.replay(func(int, Game) {}); differs != nil {
		return differs
	}
	return nil
}

// replay plays the whole history, and shows visit the game after each number of
// moves that went as recorded.
func (m *Match) replay(visit func(moves int, game Game)) (differs *ReplayError) {
	n := 0
	// A card's Go function may have changed since the save, and may now panic.
	defer func() {
		if cause := recover(); cause != nil {
			differs = &ReplayError{Step: m.move(n).Step, Move: n, Err: fmt.Errorf("panic: %v", cause)}
		}
	}()
	var opening []Event
	game, err := m.begin(&opening)
	if err == nil {
		err = sameEvents(m.opening, opening)
	}
	if err != nil {
		return &ReplayError{Step: firstStep, Err: err}
	}
	visit(0, game)
	for n < len(m.moves) {
		n++
		if differs := m.replayMove(game, n); differs != nil {
			return differs
		}
		visit(n, game)
	}
	if err := samePosition(m.game, game); err != nil {
		return &ReplayError{Step: m.step, Move: n, Err: err}
	}
	return nil
}

func (m *Match) begin(log *[]Event) (Game, error) {
	if m.start == nil {
		return m.rules.New(m.seed, log), nil
	}
	return m.rules.Restore(m.start, m.seed, log)
}

// replayMove makes move n again, and says if it does not go as recorded.
func (m *Match) replayMove(game Game, n int) *ReplayError {
	move := m.move(n)
	events := make([]Event, 0, len(move.Events))
	err := game.Apply(move.Action, &events)
	if err == nil {
		err = sameEvents(move.Events, events)
	}
	if err != nil {
		return &ReplayError{Step: move.Step, Move: n, Err: err}
	}
	return nil
}

func samePosition(present, replayed Game) error {
	want, err := present.MarshalJSON()
	if err != nil {
		return err
	}
	got, err := replayed.MarshalJSON()
	if err == nil && !bytes.Equal(got, want) {
		return errElsewhere
	}
	return err
}

// sameEvents quotes no event, because an error may reach a seat.
func sameEvents(recorded, replayed []Event) error {
	if slices.Equal(recorded, replayed) {
		return nil
	}
	i := 0
	for i < len(recorded) && i < len(replayed) && recorded[i] == replayed[i] {
		i++
	}
	return fmt.Errorf("event %d is not the one recorded", i+1)
}
