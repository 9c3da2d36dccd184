package souls

import (
	"reflect"
	"slices"
)

// publicStride parts the steps that all are told, under [MatchOptions.PrivateSteps].
// The numbers in between are for the changes that only the prompted seat sees.
const publicStride = 1000

// StepFor returns the present step as seat may know it. Seat 0 is a spectator.
// It differs from [Match.Step] only under [MatchOptions.PrivateSteps].
func (m *Match) StepFor(seat Seat) int {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.stepFor(viewer{seat: seat})
}

func (m *Match) stepFor(who viewer) int {
	// Everyone sees the prompt change hands, so all later steps are the prompted seat's.
	if m.publicStep == m.step || who.judge || who.seat == m.game.Prompt().Seat {
		return m.step
	}
	return m.publicStep
}

func (m *Match) stepAfter(step int, private bool) int {
	if m.options.PrivateSteps && !private {
		return step - step%publicStride + publicStride
	}
	return step + 1
}

func (m *Match) updatePublicStep() {
	m.publicStep = m.step
	if m.options.PrivateSteps {
		// Moves from before the option was set have steps of any number.
		lastSeen := m.move(m.lastKnownMove(len(m.moves), viewer{}))
		m.publicStep = max(m.step-m.step%publicStride, lastSeen.Step)
	}
}

// lastKnownMove returns the number of the last move, up to n, that a viewer may know was made.
func (m *Match) lastKnownMove(n int, who viewer) int {
	for !m.knows(who, m.move(n)) {
		n--
	}
	return n
}

func (m *Match) knows(who viewer, move Move) bool {
	return !m.options.PrivateSteps || !move.Private || who.judge || move.Action.Seat == who.seat
}

// isPrivate reports whether a move changes nothing for the spectators and the other seats.
func isPrivate(move Move, before, after Game) bool {
	mover := move.Action.Seat
	// A move that bars undo shows in another seat's own undo.
	if before.Prompt().Seat != mover || after.Prompt().Seat != mover || move.barsUndo() || move.tells(0) {
		return false
	}
	for seat := range Seat(len(after.View(0).Seats) + 1) {
		if seat != mover && (move.tells(seat) || !reflect.DeepEqual(before.View(seat), after.View(seat))) {
			return false
		}
	}
	return true
}

// tells reports whether seat may know of any of a move's events.
func (move Move) tells(seat Seat) bool {
	return slices.ContainsFunc(move.Events, func(e Event) bool {
		_, ok := e.For(seat)
		return ok
	})
}
