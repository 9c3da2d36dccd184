package main

import (
	"net/http"
	"slices"
	"time"
)

// writePiece is how many bytes a client must read in each stallTime.
const writePiece = 32 << 10

// dropStalledReaders closes the connection of a client that stops reading. One
// deadline for a whole reply would also drop a slow reader, and every stream.
func dropStalledReaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		next.ServeHTTP(deadlineWriter{w}, r)
	})
}

// A deadlineWriter gives each piece of a reply its own deadline.
type deadlineWriter struct{ http.ResponseWriter }

func (w deadlineWriter) Write(data []byte) (written int, err error) {
	for piece := range slices.Chunk(data, writePiece) {
		// This fails only on a closed connection, where the write fails too.
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(stallTime))
		n, err := w.ResponseWriter.Write(piece)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}

// Unwrap is for [http.ResponseController].
func (w deadlineWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
