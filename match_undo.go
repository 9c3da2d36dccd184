package souls

import (
	"errors"
	"fmt"
	"slices"
)

// ErrNoUndo is the error for an undo that is not allowed.
var ErrNoUndo = errors.New("cannot undo")

// An UndoBar is why a seat cannot take back its last action.
type UndoBar string

// The bars.
const (
	UndoNoAction     UndoBar = "no-action"
	UndoRevealed     UndoBar = "revealed" // the action rolled, shuffled or revealed something
	UndoOtherSeat    UndoBar = "other-seat"
	UndoConceded     UndoBar = "conceded"
	UndoGameOver     UndoBar = "game-over"
	UndoRulesChanged UndoBar = "rules-changed" // since the game was saved
)

func (b UndoBar) reason() string {
	return map[UndoBar]string{
		UndoNoAction:     "the seat has done nothing yet",
		UndoRevealed:     "the last action rolled, shuffled or revealed something",
		UndoOtherSeat:    "the last decision was another seat's",
		UndoConceded:     "a concession is final",
		UndoGameOver:     "the game is over",
		UndoRulesChanged: "the game was saved under rules that have changed since",
	}[b]
}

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
	if bar := m.undoBar(seat); bar != "" {
		return fmt.Errorf("%w: %s", ErrNoUndo, bar.reason())
	}
	return m.rewind(len(m.moves) - 1)
}

// undoBar looks at the seat's own last action before any later ones. Its answer
// then tells no more of what other seats have done than whether undo is possible.
func (m *Match) undoBar(seat Seat) UndoBar {
	own := len(m.moves)
	for own > 0 && m.moves[own-1].Action.Seat != seat {
		own--
	}
	switch _, over := m.game.Result(); {
	case over:
		return UndoGameOver
	case own == 0:
		return UndoNoAction
	case m.moves[own-1].Action.Verb == Concede:
		return UndoConceded
	case slices.ContainsFunc(m.moves[own-1].Events, func(e Event) bool { return e.BarsUndo }):
		return UndoRevealed
	case m.gap != nil && own <= m.gap.end:
		return UndoRulesChanged
	case own < len(m.moves):
		return UndoOtherSeat
	}
	return ""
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
