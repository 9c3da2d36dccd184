package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/rng"
)

// listen opens a stream. The function that it returns hangs up, and gives what was sent.
func (c client) listen(key string) func() *httptest.ResponseRecorder {
	ctx, hangUp := context.WithCancel(c.Context())
	done := make(chan *httptest.ResponseRecorder, 1)
	go func() { done <- c.send(c.request(http.MethodGet, "/api/tables/"+key+"/steps", "").WithContext(ctx)) }()
	synctest.Wait()
	return func() *httptest.ResponseRecorder {
		synctest.Wait()
		hangUp()
		return <-done
	}
}

func TestAStreamSendsThePresentStepAndEachChange(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, 0)
		table := c.start("wisps", person, person)
		early := c.listen(table.Spectator)
		c.move(table.Seats[0])
		late := c.listen(table.Seats[1])
		c.concede(table.Seats[1])

		if got, want := early().Body.String(), "data: 1\n\ndata: 1000\n\ndata: 2000\n\n"; got != want {
			t.Errorf("the early stream got %q, want %q", got, want)
		}
		if got, want := late().Body.String(), "data: 1000\n\ndata: 2000\n\n"; got != want {
			t.Errorf("the late stream got %q, want %q", got, want)
		}
	})
}

func TestEachLinkHasItsOwnLimitOfStreams(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, 0)
		table := c.start("wisps", person, person)
		first := c.listen(table.Spectator)
		for range maxStreams - 1 {
			c.listen(table.Spectator)
		}
		c.wantRefusal(c.listen(table.Spectator)(), http.StatusTooManyRequests, "32 pages")
		if status := c.listen(table.Seats[0])().Code; status != http.StatusOK {
			t.Errorf("spectators crowded out a seat: status %d", status)
		}
		first()
		if status := c.listen(table.Spectator)().Code; status != http.StatusOK {
			t.Errorf("a closed stream kept its place: status %d", status)
		}
	})
}

func TestAStreamEndsWithItsTable(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, 0)
		table, start := c.start("wisps", person, person), time.Now()
		time.AfterFunc(time.Minute, func() { c.delete(table.Owner) })
		c.get("/api/tables/" + table.Spectator + "/steps")
		if lasted := time.Since(start); lasted != time.Minute {
			t.Errorf("the stream lasted %v", lasted)
		}
	})
}

func TestAStreamIsSilentAboutAnotherSeatsUnfinishedPick(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, 0)
		c.site.seed = new(rng.SeedOf(1))
		table := c.start("codex", person, person)
		src := rng.New(rng.SeedOf(1))
		for now := c.view(table.Spectator); now.Result == nil; now = c.view(table.Spectator) {
			mover, other := table.Seats[now.Prompt.Seat-1], table.Seats[2-now.Prompt.Seat]
			own, others, offered := c.listen(mover), c.listen(other), c.view(mover)
			params, _ := json.Marshal(protocol.ApplyParams{Step: offered.Step, Action: offered.Legal[rng.Below(src, len(offered.Legal))].Action})
			call[protocol.StepResult](c, mover, "apply", string(params))
			toMover, toOther := own().Body.String(), others().Body.String()
			if c.view(mover).Prompt.Picks == (souls.Picks{}) || len(call[souls.Log](c, other, "log", fmt.Sprintf(`{"since":%d}`, now.Step)).Entries) > 0 {
				continue
			}
			if strings.Count(toMover, "data:") != 2 || strings.Count(toOther, "data:") != 1 || c.view(other).Step != now.Step {
				t.Errorf("the seat that picks got %q, and the other %q", toMover, toOther)
			}
			return
		}
		t.Error("no move took several picks")
	})
}

func TestAQuietStreamHasHeartbeatsAndAsksNotToBeBuffered(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, 0)
		hangUp := c.listen(c.start("wisps", person, person).Spectator)
		time.Sleep(2*heartbeatTime + time.Second)
		w := hangUp()
		if got, want := w.Body.String(), "data: 1\n\nevent: heartbeat\ndata:\n\nevent: heartbeat\ndata:\n\n"; got != want {
			t.Errorf("the stream got %q, want %q", got, want)
		}
		if got := w.Header().Get("X-Accel-Buffering"); got != "no" {
			t.Errorf("X-Accel-Buffering is %q", got)
		}
	})
}
