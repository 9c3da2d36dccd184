package protocol

import (
	"slices"
	"time"

	"github.com/soulrules/souls"
)

// A Clock limits how long the seats may think. A seat's time runs while it is
// prompted, in anyone's turn. When it has none left, it concedes.
// Either field may be 0, and neither may be more than 24 days.
type Clock struct {
	// TurnMillis is each seat's time in each turn. What it does not use is lost.
	TurnMillis int `json:"turn-millis,omitempty"`
	// ReserveMillis is each seat's time for the whole match, which runs once the turn's has gone.
	ReserveMillis int `json:"reserve-millis,omitempty"`
}

// longestClock fits an int of milliseconds on any platform.
const longestClock = 24 * 24 * time.Hour

func (c *Clock) check() error {
	switch {
	case c == nil:
		return nil
	case min(c.TurnMillis, c.ReserveMillis) < 0, max(c.TurnMillis, c.ReserveMillis) > millis(longestClock):
		return errorf(CodeInvalidParams, "clock: turn-millis and reserve-millis must be from 0 to %d", millis(longestClock))
	case *c == Clock{}:
		return errorf(CodeInvalidParams, "clock: give turn-millis, reserve-millis or both")
	}
	return nil
}

// A ClockView is a match's [Clock], and how it stands at the time of the reply.
// It is the same from every viewpoint.
type ClockView struct {
	Clock
	// Running is the seat whose time runs. It is 0 once the game is over.
	Running souls.Seat `json:"running,omitempty"`
	Seats   []TimeLeft `json:"seats"`
}

// TimeLeft is one seat's part of a [ClockView].
type TimeLeft struct {
	Seat          souls.Seat `json:"seat"`
	TurnMillis    int        `json:"turn-millis"`
	ReserveMillis int        `json:"reserve-millis"`
	// TimedOut is set if the seat conceded because it had no time left.
	TimedOut bool `json:"timed-out,omitempty"`
}

// A seatTime is what one seat has left. The turn's time is not stored, so that a
// restart gives everyone time to connect again.
type seatTime struct {
	turn     time.Duration
	Reserve  time.Duration `json:"reserve"`
	TimedOut bool          `json:"timed-out,omitempty"`
}

// clocks are the seats' times at one instant. The zero value is a match with no clock.
type clocks struct {
	clock   *Clock
	times   []seatTime // by seat, and never changed once they are shared
	at      time.Time
	running souls.Seat
	// turn is the latest that has begun. An undo does not lower it, so ending a turn
	// and taking that back cannot gain a seat time again and again.
	turn int
}

// newClocks starts a clock, from the stored times if there are any.
func newClocks(clock *Clock, view souls.View, prompted souls.Seat, stored []seatTime, now time.Time) clocks {
	if clock == nil {
		return clocks{}
	}
	full := seatTime{Reserve: duration(clock.ReserveMillis)}
	c := clocks{clock: clock, times: slices.Repeat([]seatTime{full}, len(view.Seats)), at: now, running: prompted}
	copy(c.times, stored)
	c.beginTurn(view.Turn)
	return c
}

func (c *clocks) beginTurn(turn int) {
	c.turn = turn
	for i := range c.times {
		if !c.times[i].TimedOut {
			c.times[i].turn = duration(c.clock.TurnMillis)
		}
	}
}

// asOf returns a copy of the clocks at a later instant.
func (c clocks) asOf(now time.Time) clocks {
	used := max(0, now.Sub(c.at))
	c.times, c.at = slices.Clone(c.times), now
	if c.running != 0 {
		t := &c.times[c.running-1]
		fromTurn := min(used, t.turn)
		t.turn, t.Reserve = t.turn-fromTurn, max(0, t.Reserve-(used-fromTurn))
	}
	return c
}

// deadline returns when the running seat's time ends, or false if none runs.
func (c clocks) deadline() (time.Time, bool) {
	if c.running == 0 {
		return time.Time{}, false
	}
	t := c.times[c.running-1]
	return c.at.Add(t.turn + t.Reserve), true
}

// after returns the clocks once a change has been made. It returns false if the
// change comes too late: when time is up, all that can follow is the concession.
func (c clocks) after(change souls.Change, now time.Time) (clocks, bool) {
	if c.clock == nil {
		return c, true
	}
	view, prompted := change.Game.View(0), change.Game.Prompt().Seat
	if change.Rewind {
		return newClocks(c.clock, view, prompted, nil, now), true
	}
	next := c.asOf(now)
	if deadline, runs := c.deadline(); runs && !now.Before(deadline) {
		if len(change.Moves) == 0 || change.Moves[0].Action != (souls.Action{Seat: c.running, Verb: souls.Concede}) {
			return c, false
		}
		next.times[c.running-1].TimedOut = true
	}
	next.running = prompted
	if view.Turn > c.turn {
		next.beginTurn(view.Turn)
	}
	return next, true
}

func (c clocks) view(now time.Time) *ClockView {
	if c.clock == nil {
		return nil
	}
	view := &ClockView{Clock: *c.clock, Running: c.running}
	for i, t := range c.asOf(now).times {
		view.Seats = append(view.Seats, TimeLeft{souls.Seat(i + 1), millis(t.turn), millis(t.Reserve), t.TimedOut})
	}
	return view
}

func duration(millis int) time.Duration { return time.Duration(millis) * time.Millisecond }

func millis(d time.Duration) int { return int(d.Milliseconds()) }
