package souls

import (
	"errors"
	"fmt"
	"slices"
)

// ErrNoUndo is the error for an undo that is not allowed.
var ErrNoUndo = errors.New("cannot undo")

// Undo takes back seat's last action, and any automatic passes of its own since,
// as asked at step. It never crosses a roll, a reveal, another seat's decision, a
// concession, the end of the game, or the position of a save that today's rules do
// not lead to: it then returns [ErrNoUndo], with the reason.
// [MatchOptions.PrivateSteps] makes one exception.
func (m *Match) Undo(step int, seat Seat) error {
	m.changing.Lock()
	defer m.changing.Unlock()
	if err := m.checkStep(step, seat); err != nil {
		return err
	}
	if err := m.checkUndo(seat); err != nil {
		return err
	}
	kept := m.moveToUndo(seat) - 1
	game, err := m.gameAt(kept)
	if err != nil {
		return err
	}
	private := m.options.PrivateSteps && !slices.ContainsFunc(m.moves[kept:], func(move Move) bool { return !move.Private })
	return m.commit(Change{Step: m.stepAfter(m.step, private), Kept: kept, Game: game})
}

// moveToUndo returns the number of the last move that seat knows of, its own
// automatic passes aside.
func (m *Match) moveToUndo(seat Seat) int {
	who := viewer{seat: seat}
	n := m.lastKnownMove(len(m.moves), who)
	for m.move(n).Automatic && m.move(n).Action == (Action{Seat: seat, Verb: Pass}) {
		n = m.lastKnownMove(n-1, who)
	}
	return n
}

func (m *Match) checkUndo(seat Seat) error {
	n := m.moveToUndo(seat)
	if n == 0 {
		return fmt.Errorf("%w: nothing has been done yet", ErrNoUndo)
	}
	last := m.move(n)
	switch _, over := m.game.Result(); {
	case over:
		return fmt.Errorf("%w: the game is over", ErrNoUndo)
	case last.Action.Seat != seat:
		return fmt.Errorf("%w: the last decision was another seat's", ErrNoUndo)
	case last.Action.Verb == Concede:
		return fmt.Errorf("%w: a concession is final", ErrNoUndo)
	case slices.ContainsFunc(m.moves[n-1:], Move.barsUndo):
		return fmt.Errorf("%w: the last action rolled, shuffled or revealed something", ErrNoUndo)
	case m.gap != nil && n <= m.gap.end:
		return fmt.Errorf("%w: the game was saved under rules that have changed since", ErrNoUndo)
	}
	return nil
}

func (move Move) barsUndo() bool {
	return slices.ContainsFunc(move.Events, func(e Event) bool { return e.BarsUndo })
}

// Rewind goes back to when only the given number of moves had been made, and
// forgets the rest. It is for analysis: the seats keep whatever they have seen.
// It fails where [Match.GameAt] does.
func (m *Match) Rewind(moves int) error {
	m.changing.Lock()
	defer m.changing.Unlock()
	game, err := m.gameAt(moves)
	if err != nil {
		return err
	}
	return m.commit(Change{Step: m.stepAfter(m.step, false), Kept: moves, Game: game, Rewind: true})
}
