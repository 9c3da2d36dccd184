package souls

import (
	"context"
	"errors"
	"reflect"
)

// A Watcher wakes one client of a match when there is something new for its seat
// to see. It needs no closing, and is not safe for concurrent use.
type Watcher struct {
	match *Match
	seat  Seat
	told  *sight // nil until the first call of Next
}

// A sight is all that a seat can tell of a match, short of counting its steps.
type sight struct {
	view     View
	prompted Seat
	result   Result
	// lastEntry is the step of the last move that has an entry in the seat's log.
	lastEntry int
	// actAt is the step to name in an action or an undo, or 0 if the seat has neither.
	actAt int
}

// Watch returns a watcher for a seat. Seat 0 is a spectator.
//
// Without [MatchOptions.PrivateSteps], the steps that a seat is later told still
// count the changes that it was not woken for, and one that ends its chance to undo wakes it.
func (m *Match) Watch(seat Seat) *Watcher { return &Watcher{match: m, seat: seat} }

// Next returns the step as the seat may know it: at once the first time, and from
// then on when its snapshot or its log has changed. If ctx is done first, Next
// returns its error, and may be called again.
func (w *Watcher) Next(ctx context.Context) (int, error) {
	if ctx == nil {
		return 0, errors.New("souls.Watcher.Next: the context is nil")
	}
	for {
		now, step, changed := w.look()
		if !reflect.DeepEqual(now, w.told) {
			w.told = now
			return step, nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}
}

func (w *Watcher) look() (now *sight, step int, changed <-chan struct{}) {
	m := w.match
	m.mu.RLock()
	defer m.mu.RUnlock()
	step = m.stepFor(viewer{seat: w.seat})
	now = &sight{view: m.game.View(w.seat), prompted: m.game.Prompt().Seat}
	now.result, _ = m.game.Result()
	for n := len(m.moves); n > 0 && now.lastEntry == 0; n-- {
		if move := m.move(n); move.tells(w.seat) {
			now.lastEntry = move.Step
		}
	}
	if now.prompted == w.seat || m.undoBar(w.seat) == "" {
		now.actAt = step
	}
	return now, step, m.changed
}
