package conformance

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// An expectation is one expect line.
type expectation struct {
	topic topic
	check func(*run) error
}

// A topic is what an expectation looks at.
type topic uint8

const (
	aboutTable topic = iota
	aboutPrompt
	aboutPhase
	aboutEvents
)

// expectations has the expect lines that start with a word. The rest start with a place.
var expectations = map[string]func(*args) expectation{
	"winner":  expectWinner,
	"running": expectRunning,
	"out":     expectOut,
	"turn":    expectTurn,
	"active":  expectActive,
	"phase":   expectPhase,
	"prompt":  func(a *args) expectation { return expectPrompt(a, true) },
	"event":   expectEvent,
	"no":      expectNo,
}

func readExpectation(a *args) *expectation {
	if _, ok := parsePlace(a.peek().word); ok {
		return new(expectAt(a))
	}
	word := a.word("what to expect")
	read, ok := expectations[word]
	if !ok {
		a.failf("%w", text.Unknown("expectation", word, maps.Keys(expectations)))
		return nil
	}
	return new(read(a))
}

func expectWinner(a *args) expectation {
	want := souls.Result{Winner: a.seat()}
	if a.more() {
		want.Rule = a.rule()
	}
	return expectation{check: func(r *run) error {
		if r.now.Result == nil {
			return errors.New("the game is not over")
		}
		got := *r.now.Result
		if got.Winner == want.Winner && (want.Rule == "" || r.waived[want.Rule]) {
			return nil
		}
		return unlike("the result", resultLine(&want), resultLine(&got))
	}}
}

func expectRunning(*args) expectation {
	return expectation{check: func(r *run) error { return unlike("the result", resultLine(nil), resultLine(r.now.Result)) }}
}

func expectOut(a *args) expectation {
	seat := a.player()
	return expectation{check: func(r *run) error {
		if !slices.ContainsFunc(r.now.View.Seats, func(s souls.SeatView) bool { return s.Seat == seat && s.Out }) {
			return fmt.Errorf("%v is not out", seat)
		}
		return nil
	}}
}

func expectTurn(a *args) expectation {
	turn := int(a.int32("the turn"))
	return expectation{check: func(r *run) error { return unlike("the turn", turn, r.now.View.Turn) }}
}

func expectActive(a *args) expectation {
	seat := a.player()
	return expectation{check: func(r *run) error { return unlike("the active seat", seat, r.now.View.Active) }}
}

func expectPhase(a *args) expectation {
	phase := souls.Phase(a.word("a phase"))
	return expectation{aboutPhase, func(r *run) error { return unlike("the phase", phase, r.now.View.Phase) }}
}

func expectPrompt(a *args, asked bool) expectation {
	seat := a.player()
	return expectation{aboutPrompt, func(r *run) error {
		switch {
		case asked:
			return unlike("the prompted seat", seat, r.asked)
		case r.asked == seat:
			return fmt.Errorf("%v is prompted", seat)
		}
		return nil
	}}
}

func expectNo(a *args) expectation {
	switch {
	case a.accept("prompt"):
		return expectPrompt(a, false)
	case a.accept("event"):
		return expectNoEvent(a)
	}
	a.failf(`"expect no" goes on with "prompt" or "event"`)
	return expectation{}
}
