package souls

import (
	"errors"
	"slices"

	"github.com/soulrules/souls/internal/locale"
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

// An undoError is an [ErrNoUndo] with its reason.
type undoError UndoBar

func (e undoError) Error() string { return locale.English().Template("refusal.undo-"+string(e), 0) }
func (undoError) Unwrap() error   { return ErrNoUndo }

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
	if bar := m.undoBar(seat); bar != "" {
		return undoError(bar)
	}
	kept := m.lastChoice(seat) - 1
	game, err := m.gameAt(kept)
	if err != nil {
		return err
	}
	private := m.options.PrivateSteps && !slices.ContainsFunc(m.moves[kept:], func(move Move) bool { return !move.Private })
	return m.commit(Change{Step: m.stepAfter(m.step, private), Kept: kept, Game: game})
}

// lastChoice returns the number of seat's last move, its automatic passes aside, or 0.
func (m *Match) lastChoice(seat Seat) int {
	for n, move := range slices.Backward(m.moves) {
		if move.Action.Seat == seat && (!move.Automatic || move.Action.Verb != Pass) {
			return n + 1
		}
	}
	return 0
}

// undoBar looks at the seat's own last action before any later ones. Its answer
// then tells no more of what other seats have done than whether undo is possible.
func (m *Match) undoBar(seat Seat) UndoBar {
	own := m.lastChoice(seat)
	byAnother := func(move Move) bool { return move.Action.Seat != seat && m.knows(viewer{seat: seat}, move) }
	switch _, over := m.game.Result(); {
	case over:
		return UndoGameOver
	case own == 0:
		return UndoNoAction
	case m.moves[own-1].Action.Verb == Concede:
		return UndoConceded
	case m.moves[own-1].barsUndo():
		return UndoRevealed
	case m.gap != nil && own <= m.gap.end:
		return UndoRulesChanged
	case slices.ContainsFunc(m.moves[own:], byAnother):
		return UndoOtherSeat
	case slices.ContainsFunc(m.moves[own:], Move.barsUndo): // in an automatic pass
		return UndoRevealed
	}
	return ""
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
