package main

import (
	"context"
	"fmt"
	"net/http"

	"github.com/soulrules/souls/protocol"
)

// streamSteps sends the link's step as a server-sent event, at once and whenever its seat has
// something new to see. The page then asks what, so an event that is lost
// with a connection loses nothing. Heartbeats let it tell a quiet game from a stalled connection.
func streamSteps(w http.ResponseWriter, r *http.Request, l *link) {
	select {
	case l.streams <- struct{}{}:
		defer func() { <-l.streams }()
	default:
		refuse(w, http.StatusTooManyRequests, protocol.CodeLimit, fmt.Sprintf("this link is open in %d pages, which is the limit", maxStreams))
		return
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(l.room.ctx, cancel)()

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the events back
	watcher, out := l.room.table.Match().Watch(l.seat), http.NewResponseController(w)
	for {
		quiet, stop := context.WithTimeout(ctx, heartbeatTime)
		step, err := watcher.Next(quiet)
		stop()
		switch {
		case ctx.Err() != nil:
			return
		case err != nil:
			fmt.Fprint(w, "event: heartbeat\ndata:\n\n")
		default:
			fmt.Fprintf(w, "data: %d\n\n", step)
		}
		if out.Flush() != nil {
			return
		}
	}
}
