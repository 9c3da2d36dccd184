package conformance

import (
	"fmt"
	"runtime"
	"strings"
)

// A panicError is a panic in the code under test.
type panicError struct{ message string }

func (e *panicError) Error() string { return e.message }

// recovered calls f, and returns a panic as an error that says where it began.
func recovered(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &panicError{fmt.Sprintf("panic: %v%s", cause, indented(panicSite()))}
		}
	}()
	return f()
}

func panicSite() (site []string) {
	const ownFrames, shown = 3, 6
	callers := make([]uintptr, 2*shown)
	frames := runtime.CallersFrames(callers[:runtime.Callers(ownFrames, callers)])
	for more := true; more && len(site) < shown; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if !strings.HasPrefix(frame.Function, "runtime.") {
			site = append(site, fmt.Sprintf("%s (%s:%d)", frame.Function, frame.File, frame.Line))
		}
	}
	return site
}
