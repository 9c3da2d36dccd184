package protocol_test

import (
	"errors"
	"fmt"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/protocol/storetest"
)

// timedTable starts a match with 30 seconds for each turn and 60 in reserve.
func timedTable(t *testing.T, server *protocol.Server) *protocol.Table {
	t.Helper()
	params := `{"ruleset":"soulreaper","position":` + position + `,"clock":{"turn-millis":30000,"reserve-millis":60000}}`
	return tableOf(t, server, call[protocol.MatchResult](t, server.Judge(), "start", params).Match)
}

func wait(seconds time.Duration) {
	time.Sleep(seconds * time.Second)
	synctest.Wait()
}

// wantClock compares a spectator's view with each seat's seconds, as turn+reserve.
// An asterisk marks the seat whose time runs.
func wantClock(t *testing.T, table *protocol.Table, want ...string) {
	t.Helper()
	clock := call[protocol.ViewResult](t, table.Spectator(), "view", `{}`).Clock
	var got []string
	for _, left := range clock.Seats {
		text := fmt.Sprintf("%v+%v", float64(left.TurnMillis)/1000, float64(left.ReserveMillis)/1000)
		if left.Seat == clock.Running {
			text += "*"
		}
		if left.TimedOut {
			text += " timed out"
		}
		got = append(got, text)
	}
	if !cmp.Equal(want, got) {
		t.Errorf("the clocks are %q, want %q", got, want)
	}
}

func TestASeatConcedesWhenItsTimeRunsOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table := timedTable(t, newServer(protocol.Limits{}))
		wait(20)
		apply(t, table, draw)
		wantClock(t, table, "10+60*", "30+60")
		wait(25)
		wantClock(t, table, "0+45*", "30+60")
		apply(t, table, layBat, endTurn)
		wait(89)
		wantClock(t, table, "30+45", "0+1*")
		wait(1)
		wantClock(t, table, "30+45", "0+0 timed out")
		if result, _ := table.Match().Result(); result.Winner != 1 {
			t.Errorf("the result is %+v", result)
		}

		call[protocol.StepResult](t, table.Judge(), "rewind", `{"moves":0}`)
		wantClock(t, table, "30+60*", "30+60")
		table.Close()
		wait(100)
		if _, over := table.Match().Result(); over {
			t.Error("the clock ran on after the table was closed")
		}
	})
}

func TestWithThreeSeatsTheGameGoesOnAfterALossOnTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := newServer(protocol.Limits{})
		params := `{"ruleset":"soulreaper","setup":{"seats":3},"clock":{"turn-millis":30000},
			"position":{"seats":[{"souls":5,"fork":2},{"souls":5,"fork":2},{"souls":5,"fork":2}]}}`
		table := tableOf(t, server, call[protocol.MatchResult](t, server.Judge(), "start", params).Match)
		wait(40)
		wantClock(t, table, "0+0 timed out", "20+0*", "30+0")
		wait(20)
		if result, _ := table.Match().Result(); result.Winner != 3 {
			t.Errorf("the result is %+v", result)
		}
	})
}

func TestUndoingTheEndOfATurnGainsTimeOnlyOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		table := timedTable(t, reopen(t, nil))
		for range 3 {
			wait(20)
			apply(t, table, endTurn)
			must(0, table.Match().Undo(table.Match().Step(), 1))
		}
		wantClock(t, table, "0+50*", "30+60")
	})
}

func TestARestartGivesBackTheTurnsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := &storetest.Memory{}
		server := reopen(t, store)
		table := timedTable(t, server)
		wait(40)
		apply(t, table, draw)
		wait(45)
		server.Close()
		wait(3600)

		table = tableOf(t, reopen(t, store), table.ID())
		wantClock(t, table, "30+50*", "30+60")
		wait(80)
		wantClock(t, tableOf(t, reopen(t, store), table.ID()), "0+0 timed out", "30+60")
	})
}

// slowToRead is a store that takes an hour over each match.
type slowToRead struct{ storetest.Memory }

func (s *slowToRead) Get(id protocol.MatchID) (map[string][]byte, error) {
	time.Sleep(time.Hour)
	return s.Memory.Get(id)
}

func TestNoClockRunsWhileTheMatchesAreBeingRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := &slowToRead{}
		server := reopen(t, store)
		for range runtime.GOMAXPROCS(0) + 1 {
			timedTable(t, server)
		}
		server.Close()
		tables := reopen(t, store).Tables()
		wantClock(t, tables[0], "30+60*", "30+60")
	})
}

func TestALossOnTimeWaitsForTheStoreAndCannotBeEscaped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := &storetest.Memory{}
		table := timedTable(t, reopen(t, store))
		store.Fail(errDiskFull)
		wait(100)
		store.Fail(nil)
		refused(t, must(table.Seat(1)), protocol.CodeStale, "apply", `{"step":1,"action":`+endTurn+`}`)
		if err := table.Match().Apply(0, souls.Action{Seat: 2, Verb: souls.Concede}); !errors.Is(err, souls.ErrStale) {
			t.Errorf("seat 2's concession got %v", err)
		}
		wantClock(t, table, "0+0*", "30+60")
		wait(1)
		wantClock(t, table, "0+0 timed out", "30+60")
	})
}
