package main

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"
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

		if got, want := early().Body.String(), "data: 1\n\ndata: 2\n\ndata: 3\n\n"; got != want {
			t.Errorf("the early stream got %q, want %q", got, want)
		}
		if got, want := late().Body.String(), "data: 2\n\ndata: 3\n\n"; got != want {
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

func TestAStreamEndsWithItsIdleMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, 0)
		key, start := c.start("wisps", person, person).Spectator, time.Now()
		c.get("/api/tables/" + key + "/steps")
		if lasted := time.Since(start); lasted != matchIdleTime {
			t.Errorf("the stream lasted %v, want %v", lasted, matchIdleTime)
		}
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
