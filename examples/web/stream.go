package main

import (
	"context"
	"fmt"
	"net/http"

	"github.com/soulrules/souls/protocol"
)

// streamSteps sends the match's step as a server-sent event, at once and at every
// change. The page then asks for what its seat may know, so an event that is lost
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
	match, out := l.room.table.Match(), http.NewResponseController(w)
	for step := 0; ; {
		quiet, stop := context.WithTimeout(ctx, heartbeatTime)
		next, err := match.Wait(quiet, step)
		stop()
		switch {
		case ctx.Err() != nil:
			return
		case err != nil:
			fmt.Fprint(w, "event: heartbeat\ndata:\n\n")
		default:
			step = next
			fmt.Fprintf(w, "data: %d\n\n", step)
		}
		if out.Flush() != nil {
			return
		}
	}
}
