package souls

import (
	"fmt"

	"github.com/soulrules/souls/internal/text"
)

// A FuncError is a panic in a card's Go function. The [Game] that ran the function
// panics with it in turn, and must not be used again. Packages bot and protocol
// return it as an error.
type FuncError struct {
	Card CardID
	// Err is the value that the function panicked with, or else its text.
	Err error
	// Stack is the goroutine's stack at the panic.
	Stack string
}

// Error names the card and the cause.
func (e *FuncError) Error() string {
	return fmt.Sprintf("the Go function of card %s: %v", text.Quote(e.Card), e.Err)
}

// Unwrap returns the cause.
func (e *FuncError) Unwrap() error { return e.Err }
