package souls

import (
	"fmt"
	"slices"
)

// A Moment is a match as it stood after some of its moves: one step of a replay.
type Moment struct {
	// Moves is how many moves had been made, and Total is how many the match has.
	Moves, Total int
	View         View
	// Entries are the events of the last of those moves, or of the opening.
	Entries []Entry
	// Result is set if the game was over by then.
	Result *Result
	// Recorded is set if today's rules do not lead here, so that the view was built
	// from the recorded events. It then has only what [View.Apply] follows, and
	// [Hidden] piles are concealed even from a judge, since no event gives their order.
	Recorded bool
	// Sprites is as in a [Snapshot].
	Sprites []Sprite
}

// Moment returns the match after the given number of moves, as seat knew it then.
// It costs the same at any move, and also reaches those of a save that were made
// under other rules. It returns a [*ReplayError] only if a save's events contradict
// each other, or its start is refused.
func (m *Match) Moment(moves int, seat Seat) (Moment, error) {
	return m.english().Moment(m, moves, seat)
}

// JudgeMoment is [Match.Moment] with secrets included. It is for the host alone.
func (m *Match) JudgeMoment(moves int) (Moment, error) {
	return m.english().JudgeMoment(m, moves)
}

func (m *Match) moment(moves int, who viewer, words *Narrator) (Moment, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	moment := Moment{Moves: moves, Total: len(m.moves), Recorded: m.gap.covers(moves)}
	if moment.Recorded {
		view, err := m.recordedView(moves, who)
		if err != nil {
			return Moment{}, err
		}
		moment.View = view
	} else {
		game, err := m.gameAt(moves)
		if err != nil {
			return Moment{}, err
		}
		moment.View = words.view(game, who)
		if result, over := game.Result(); over {
			moment.Result = &result
		}
	}
	moment.Entries = narrate(nil, m.move(moves), who, words)
	m.animate(moment.Entries, moves, who)
	moment.Sprites = m.spritesIn(moment.View, moves, who)
	return moment, nil
}

// move returns a move by its number, from 1. Number 0 is the opening, which has no action.
func (m *Match) move(n int) Move {
	if n == 0 {
		return Move{Step: firstStep, Events: m.opening}
	}
	return m.moves[n-1]
}

// GameAt returns the game as it was after the given number of moves, secrets
// included. The match does not change. Where today's rules do not lead there, it
// returns a [*ReplayError]; [Match.Moment] still shows the table.
func (m *Match) GameAt(moves int) (Game, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.gameAt(moves)
}

func (m *Match) gameAt(moves int) (Game, error) {
	if moves < 0 || moves > len(m.moves) {
		return nil, fmt.Errorf("there is no move %d: the match has %d", moves, len(m.moves))
	}
	if m.gap.covers(moves) {
		return nil, new(*m.gap.cause)
	}
	nearest := m.checkpoints[m.checkpointsUpTo(moves)-1]
	game := nearest.game.Clone(nil)
	for n := nearest.moves + 1; n <= moves; n++ {
		if differs := m.replayMove(game, n); differs != nil {
			return nil, differs
		}
	}
	return game, nil
}

// A checkpoint is the game after some moves, which nothing changes. Going back to
// a move replays only those since the checkpoint before it.
type checkpoint struct {
	moves int
	game  Game
}

// checkpointEvery is the number of moves from one checkpoint to the next.
const checkpointEvery = 8

// checkpointsUpTo counts the checkpoints that are no later than a move.
func (m *Match) checkpointsUpTo(moves int) int {
	n, _ := slices.BinarySearchFunc(m.checkpoints, moves+1, func(c checkpoint, moves int) int { return c.moves - moves })
	return n
}

// setCheckpoint makes a game the last checkpoint, and forgets any later ones.
func (m *Match) setCheckpoint(moves int, game Game) {
	m.checkpoints = append(m.checkpoints[:m.checkpointsUpTo(moves-1)], checkpoint{moves, game})
}
