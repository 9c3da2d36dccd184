package games

import "io"

// An Output is a writer that remembers its first error, so that a program can print
// freely and still fail if what it printed was lost.
type Output struct {
	To  io.Writer
	Err error
}

// Write does nothing after an error.
func (o *Output) Write(p []byte) (n int, err error) {
	if o.Err == nil {
		n, o.Err = o.To.Write(p)
	}
	return n, o.Err
}
