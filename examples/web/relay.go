package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"strings"

	"github.com/soulrules/souls/protocol"
)

// largeReply is the size, in bytes, from which a reply is compressed.
const largeReply = 256 << 10

// A relay carries JSON-RPC messages to a connection, and the replies back.
//
// A long game's log runs to tens of megabytes. So a relay makes few replies at
// once, and holds a large one compressed for as long as its client takes to read it.
type relay struct {
	conn      *protocol.Conn
	answering chan struct{} // a token for each reply that is being made
}

func newRelay(conn *protocol.Conn) relay {
	return relay{conn: conn, answering: make(chan struct{}, maxAnswering)}
}

func (rl relay) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	message, ok := readBody(w, r, maxBody)
	if !ok {
		return
	}
	reply, compressed := rl.answer(r, message)
	if reply == nil {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	var body io.Reader = bytes.NewReader(reply)
	switch {
	case compressed && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip"):
		w.Header().Set("Content-Encoding", "gzip")
	case compressed:
		body, _ = gzip.NewReader(body) // what compress wrote is sound
	}
	_, _ = io.Copy(w, body) // a client that has gone cannot be told
}

// answer returns no reply to a notification, or to a client that leaves before its turn.
func (rl relay) answer(r *http.Request, message []byte) (reply []byte, compressed bool) {
	select {
	case rl.answering <- struct{}{}:
		defer func() { <-rl.answering }()
	case <-r.Context().Done():
		return nil, false
	}
	reply = rl.conn.Handle(r.Context(), message)
	if len(reply) < largeReply {
		return reply, false
	}
	return compress(reply), true
}

func compress(data []byte) []byte {
	// The level is valid, and writing to a buffer cannot fail.
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestSpeed)
	_, _ = w.Write(data)
	_ = w.Close()
	return out.Bytes()
}
