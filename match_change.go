package souls

import "errors"

// A Change is what one call does to a match, secrets included: it adds moves, or
// takes some back.
type Change struct {
	// Step is the match's step after the change.
	Step int
	// Kept is how many of the earlier moves still stand.
	Kept int
	// Moves follow those: an action, and any automatic passes after it.
	Moves []Move
	// Game is the game after the change.
	Game Game
	// Rewind tells [Match.Rewind] from [Match.Undo].
	Rewind bool
}

// SetJournal has each later change shown to journal, one at a time, before anyone
// can see it. If journal returns an error, the change is not made, and its caller
// gets that error. A journal may read the match, which is still as it was. It must
// not change the match or anything in the [Change], nor keep the moves.
//
// A match has one journal, so SetJournal fails if there is one already.
// A nil journal removes it.
func (m *Match) SetJournal(journal func(Change) error) error {
	m.changing.Lock()
	defer m.changing.Unlock()
	if journal != nil && m.journal != nil {
		return errors.New("the match already has a journal")
	}
	m.journal = journal
	return nil
}

// mostAutomaticPasses ends a run of them in a game that would offer nothing else for ever.
const mostAutomaticPasses = 1000

// take makes a move, and the automatic passes that follow it, as one change.
func (m *Match) take(move Move) error {
	// Readers look no further than the length of m.moves, so its spare room is free to use.
	change := Change{Step: m.step, Kept: len(m.moves), Moves: m.moves[len(m.moves):], Game: m.game}
	for more := true; more && len(change.Moves) <= mostAutomaticPasses; move, more = m.automaticPass(change.Game) {
		// Playing on a copy leaves the match whole if a card's Go function panics.
		var events []Event
		game := change.Game.Clone(nil)
		if err := game.Apply(move.Action, &events); err != nil {
			return err
		}
		move.Events = events
		move.Private = m.options.PrivateSteps && isPrivate(move, change.Game, game)
		move.Step = m.stepAfter(change.Step, move.Private)
		change.Step, change.Moves, change.Game = move.Step, append(change.Moves, move), game
	}
	return m.commit(change)
}

// commit is the one way that a match changes. The caller holds m.changing.
func (m *Match) commit(change Change) error {
	if m.journal != nil {
		if err := m.journal(change); err != nil {
			return err
		}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.gap != nil && change.Kept < m.gap.end {
		m.gap = nil
	}
	m.checkpoints = m.checkpoints[:m.checkpointsUpTo(change.Kept)]
	m.game, m.moves, m.step = change.Game, append(m.moves[:change.Kept], change.Moves...), change.Step
	if len(m.moves)/checkpointEvery > change.Kept/checkpointEvery {
		m.setCheckpoint(len(m.moves), m.game)
	}
	m.updatePublicStep()
	close(m.changed)
	m.changed = make(chan struct{})
	return nil
}
