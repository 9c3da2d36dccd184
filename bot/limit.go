package bot

import (
	"context"
	"errors"
	"time"
)

// errTimeUp says that the time or the iterations have run out. The search then goes by what it has found.
var errTimeUp = errors.New("the time is up")

// A limit says when some work must stop.
type limit struct {
	ctx      context.Context
	deadline time.Time // zero if there is none
}

// check returns the context's error, errTimeUp or nil.
func (l limit) check() error {
	if err := l.ctx.Err(); err != nil {
		return err
	}
	if !l.deadline.IsZero() && time.Until(l.deadline) <= 0 {
		return errTimeUp
	}
	return nil
}

// checkEvery is check for the steps of a line, most of which cost less than reading the clock.
func (l limit) checkEvery(step int) error {
	if step%8 != 0 {
		return nil
	}
	return l.check()
}

// split returns a limit with one of some equal parts of the time that is left.
func (l limit) split(parts int) limit {
	if !l.deadline.IsZero() {
		l.deadline = time.Now().Add(time.Until(l.deadline) / time.Duration(parts))
	}
	return l
}
