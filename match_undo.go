package souls

import (
	"errors"
	"fmt"
	"slices"
)

// ErrNoUndo is the error for an undo that is not allowed.
var ErrNoUndo = errors.New("cannot undo")

// Undo takes back seat's last action, as asked at step. It never crosses a roll,
// a reveal, another seat's decision, a concession, the end of the game, or the
// position of a save that today's rules do not lead to: it then returns
// [ErrNoUndo], with the reason.
func (m *Match) Undo(step int, seat Seat) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := m.checkStep(step); err != nil {
		return err
	}
	if err := m.checkUndo(seat); err != nil {
		return err
	}
	return m.rewind(len(m.moves) - 1)
}

func (m *Match) checkUndo(seat Seat) error {
	if len(m.moves) == 0 {
		return fmt.Errorf("%w: nothing has been done yet", ErrNoUndo)
	}
	last := m.moves[len(m.moves)-1]
	switch _, over := m.game.Result(); {
	case over:
		return fmt.Errorf("%w: the game is over", ErrNoUndo)
	case last.Action.Seat != seat:
		return fmt.Errorf("%w: the last decision was another seat's", ErrNoUndo)
	case last.Action.Verb == Concede:
		return fmt.Errorf("%w: a concession is final", ErrNoUndo)
	case slices.ContainsFunc(last.Events, func(e Event) bool { return e.BarsUndo }):
		return fmt.Errorf("%w: the last action rolled, shuffled or revealed something", ErrNoUndo)
	case m.gap != nil && len(m.moves) == m.gap.end:
		return fmt.Errorf("%w: the game was saved under rules that have changed since", ErrNoUndo)
	}
	return nil
}

// Rewind goes back to when only the given number of moves had been made, and
// forgets the rest. It is for analysis: the seats keep whatever they have seen.
// It fails where [Match.GameAt] does.
func (m *Match) Rewind(moves int) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.rewind(moves)
}

func (m *Match) rewind(moves int) error {
	game, err := m.gameAt(moves)
	if err != nil {
		return err
	}
	if m.gap != nil && moves < m.gap.end {
		m.gap = nil
	}
	m.checkpoints = m.checkpoints[:m.checkpointsUpTo(moves)]
	m.game, m.moves = game, m.moves[:moves]
	m.nextStep()
	return nil
}
