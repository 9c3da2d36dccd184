package protocol

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
)

// Serve answers the requests on r, one to a line, with one line each on w, in
// order. It skips blank lines, and carries on after any bad request. It returns
// nil at the end of r. It notices that ctx is done only between requests, so
// close r to interrupt a read.
func (c *Conn) Serve(ctx context.Context, r io.Reader, w io.Writer) error {
	if r == nil || w == nil {
		return errors.New("the reader or the writer to serve on is nil")
	}
	lines := bufio.NewReader(r)
	for ctx.Err() == nil {
		line, err := readLine(lines, c.server.limits.RequestBytes)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("reading a request: %w", err)
		}
		if len(line) <= c.server.limits.RequestBytes && len(bytes.Trim(line, " \t\r\ufeff")) == 0 {
			continue
		}
		if reply := c.Handle(ctx, line); reply != nil {
			if _, err := w.Write(append(reply, '\n')); err != nil {
				return fmt.Errorf("writing a reply: %w", err)
			}
		}
	}
	return ctx.Err()
}

// readLine returns the next line without its ending. Of a line past the limit it
// keeps only enough to show that.
func readLine(r *bufio.Reader, limit int) ([]byte, error) {
	var line []byte
	for {
		part, more, err := r.ReadLine()
		if len(line) <= limit {
			line = append(line, part...)
		}
		switch {
		case errors.Is(err, io.EOF) && len(line) > 0:
			return line, nil
		case !more:
			return line, err
		}
	}
}
