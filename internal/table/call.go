package table

import (
	"fmt"
	"runtime/debug"

	"github.com/soulrules/souls"
)

// halt unwinds a card's Go function. It never leaves this package.
type halt struct{}

// Call runs a card's Go function, until it returns or is stopped by [Table.Afford].
// A panic in it goes on as a [*souls.FuncError].
func Call[F ~func(H), H any](card souls.CardID, fn F, handle H) {
	defer func() {
		if r := recover(); r != nil && r != (halt{}) {
			cause, ok := r.(error)
			if !ok {
				cause = fmt.Errorf("%v", r)
			}
			panic(&souls.FuncError{Card: card, Err: cause, Stack: string(debug.Stack())})
		}
	}()
	fn(handle)
}

// Halt stops the running Go function.
func Halt() { panic(halt{}) }

// Afford stops the running Go function unless it may make another change. Were its
// calls merely ignored, one that loops until they have worked would never return.
func (t *Table) Afford() {
	if !t.Repeat() {
		Halt()
	}
}
