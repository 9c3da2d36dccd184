package protocol

import (
	"errors"
	"fmt"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
)

// A journal stands between a table's match and each change to it, whoever makes
// that. It checks the clock, and has the change stored.
type journal struct {
	table    *Table
	revision int // of the match's rules
	// standing is read without the lock, so that no view waits for the store.
	standing atomic.Pointer[standing]

	mu sync.Mutex
	// unwritten are parts for the next write to include.
	unwritten parts
	alarm     *time.Timer
	stopped   bool
}

// A standing is what a journal knows of the last change.
type standing struct {
	changed time.Time
	clocks  clocks
}

var (
	errClosed  = &Error{Code: CodeNoMatch, Message: "the match is closed"}
	errTooLate = fmt.Errorf("%w: the prompted seat's time has run out", souls.ErrStale)
)

// retryTime is the wait before a concession that could not be stored is tried again.
const retryTime = time.Second

// start begins to follow the match. Unless that was read from the store, it writes it there.
func (j *journal) start(stored *present) (err error) {
	match := j.table.match
	j.revision = match.Ruleset().Info().Revision
	// While this is held, a change that the host is making waits, and the match stays as it is.
	j.mu.Lock()
	defer j.mu.Unlock()
	if err := match.SetJournal(j.record); err != nil {
		j.stopped = true
		return errTaken
	}
	defer func() { j.stopped = err != nil }()
	defer guard.Recover(&err)

	now, table := time.Now(), match.Snapshot(0)
	first := standing{changed: now}
	var times []seatTime
	if stored != nil {
		first.changed, times = stored.Changed, stored.Times
	}
	first.clocks = newClocks(j.table.options.Clock, table.View, table.Prompt.Seat, times, now)
	if j.table.server.store != nil {
		if err := j.catchUp(stored == nil, first); err != nil {
			return err
		}
	}
	j.stand(first, match.Step())
	return nil
}

// errTaken is for a match that another table, or its host, already follows.
var errTaken = &Error{Code: CodeInternal, Message: "the match to add already has a journal: is it open at another table?"}

// catchUp makes the store agree with the match as it was opened.
func (j *journal) catchUp(isNew bool, now standing) error {
	record, err := j.table.match.Record()
	if err != nil {
		return err
	}
	last := len(record.Moves)
	if !isNew {
		// Loading under revised rules may add events to the last move. They are written with
		// the next change, so until then the release before can still open the match.
		j.unwritten = parts{}
		j.unwritten.addMoves(last, history(record)[last:])
		return nil
	}
	all, err := lastingParts(record, *j.table.options)
	if err != nil {
		return err
	}
	return j.put(all, present{Step: record.Step, Moves: last, Position: record.Position}, now)
}

// record is the match's journal.
func (j *journal) record(change souls.Change) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.stopped {
		return errClosed
	}
	now, before := time.Now(), j.standing.Load().clocks
	after, inTime := before.after(change, now)
	if !inTime {
		return errTooLate
	}
	next := standing{changed: now, clocks: after}
	if j.table.server.store != nil {
		if err := j.write(change, next); err != nil {
			return err
		}
	}
	if after.running != before.running {
		next.clocks.at = time.Now() // the store's time is not the next seat's
	}
	j.stand(next, change.Step)
	return nil
}

func (j *journal) write(change souls.Change, now standing) error {
	position, err := change.Game.MarshalJSON()
	if err != nil {
		return err
	}
	changed := parts{}
	maps.Copy(changed, j.unwritten)
	changed.addMoves(change.Kept+1, change.Moves)
	return j.put(changed, present{Step: change.Step, Moves: change.Kept + len(change.Moves), Position: position}, now)
}

// put writes some parts together with the present.
func (j *journal) put(changed parts, p present, now standing) error {
	p.Revision, p.Changed, p.Times = j.revision, now.changed, now.clocks.times
	if err := encodePart(changed, presentPart, p); err != nil {
		return err
	}
	id := j.table.id
	if err := j.table.server.write(id, func(store Store) error { return store.Put(id, changed) }); err != nil {
		return err
	}
	j.unwritten = nil
	return nil
}

// stand takes up a new standing, and sets the alarm for its deadline.
func (j *journal) stand(now standing, step int) {
	j.standing.Store(&now)
	j.silence()
	if deadline, runs := now.clocks.deadline(); runs {
		j.alarm = time.AfterFunc(time.Until(deadline), func() { j.timeOut(step) })
	}
}

func (j *journal) silence() {
	if j.alarm != nil {
		j.alarm.Stop()
	}
}

func (j *journal) timeOut(step int) {
	err := j.forfeit(step)
	switch {
	case errors.Is(err, ErrStore):
		time.AfterFunc(retryTime, func() { j.timeOut(step) })
	case err != nil && !errors.Is(err, souls.ErrStale) && !errors.Is(err, errClosed):
		j.table.server.report(j.table.id, fmt.Errorf("a seat's time ran out, and it could not concede: %w", err))
	}
}

func (j *journal) forfeit(step int) (err error) {
	defer guard.Recover(&err)
	j.mu.Lock()
	stopped := j.stopped
	j.mu.Unlock()
	if stopped { // the match may be its host's again, with no journal to refuse this
		return errClosed
	}
	return j.table.match.Forfeit(step)
}

// stop refuses all later changes, once last has succeeded. No write is under way while that runs.
func (j *journal) stop(last func() error) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.stopped {
		return errClosed
	}
	if err := last(); err != nil {
		return err
	}
	j.stopped = true
	j.silence()
	return nil
}
