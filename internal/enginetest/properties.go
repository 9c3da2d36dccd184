package enginetest

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// Watch makes random moves until the game ends. It checks the ruleset's invariants
// after each, and then shows it to see.
func Watch(t Failer, rules souls.InvariantRuleset, game souls.Game, src *rng.Source, see func(souls.Transition)) {
	t.Helper()
	invariants, step := rules.Invariants(), souls.Transition{After: game}
	for _, step.Action = range PlayOut(t, game.Clone(nil), src, nil) {
		step.Before, step.Events = game.Clone(step.Before), step.Events[:0]
		must(t, game.Apply(step.Action, &step.Events))
		for _, invariant := range invariants {
			if err := invariant.Check(step); err != nil {
				t.Fatal(fmt.Sprintf("%q breaks the invariant %q: %v", step.Action, invariant.Name, err))
			}
		}
		see(step)
	}
}

// Cases notes which of the cases that a property is about have come up.
type Cases map[string]bool

// MustReach returns some cases, and fails the test when it ends unless each has come up.
// A property that never meets its case would hold whatever the engine did.
func MustReach(t *testing.T, names ...string) Cases {
	reached := Cases{}
	t.Cleanup(func() {
		for _, name := range names {
			if !reached[name] && !t.Skipped() {
				t.Errorf("no game reached the case %q", name)
			}
		}
	})
	return reached
}

// Note records that a case has come up, if it has.
func (c Cases) Note(name string, reached bool) { c[name] = c[name] || reached }

// SeatsSwap fails t if a game depends on seat numbers. It takes a position from part way
// through a random game and moves every player on by one seat, which swaps two. Given the
// same moves, both tables must offer the same choices, work effects in the same order and end alike.
func SeatsSwap(t Failer, rules souls.Ruleset, seed rng.Seed) {
	t.Helper()
	src, game := rng.New(seed), rules.New(seed, nil)
	actions := PlayOut(t, game.Clone(nil), src, nil)
	// Codex's two secret choices of Leader, and the shuffles after them, go by seat number.
	const setup = 2
	start := min(setup+rng.Below(src, len(actions)/2+1), len(actions))
	for _, a := range actions[:start] {
		must(t, game.Apply(a, nil))
	}
	shift := seatShift(rules.Info().Seats)
	shifted := shift.game(t, rules, game)
	for _, a := range actions[start:] {
		if want, got := shift.choices(game), seatShift(0).choices(shifted); !maps.Equal(want, got) {
			t.Fatal(fmt.Sprintf("with the seats swapped the choices should be %v, and are %v", want, got))
		}
		var log, shiftedLog []souls.Event
		must(t, game.Apply(a, &log))
		must(t, shifted.Apply(shift.action(a), &shiftedLog))
		if want, got := shift.effects(log), seatShift(0).effects(shiftedLog); !slices.Equal(want, got) {
			t.Fatal(fmt.Sprintf("with the seats swapped %q goes differently (-want +got):\n%s", a, cmp.Diff(want, got)))
		}
	}
	want, _ := game.Result()
	want.Winner = shift.seat(want.Winner)
	if got, over := shifted.Result(); !over || got != want {
		t.Fatal(fmt.Sprintf("with the seats swapped the result should be %+v, and is %+v", want, got))
	}
	if want, got := shift.holdings(game), seatShift(0).holdings(shifted); !slices.Equal(want, got) {
		t.Fatal(fmt.Sprintf("with the seats swapped the table should end as\n%v\nand ends as\n%v", want, got))
	}
}

// A seatShift moves each of so many seats on by one. The zero value moves none.
type seatShift souls.Seat

func (n seatShift) seat(s souls.Seat) souls.Seat {
	if s == 0 || n == 0 {
		return s
	}
	return s%souls.Seat(n) + 1
}

func (n seatShift) action(a souls.Action) souls.Action {
	a.Seat, a.From.Seat, a.To.Seat = n.seat(a.Seat), n.seat(a.From.Seat), n.seat(a.To.Seat)
	return a
}

func (n seatShift) choices(game souls.Game) map[souls.Action]bool {
	choices := map[souls.Action]bool{}
	for _, a := range game.Legal(nil) {
		choices[n.action(a)] = true
	}
	return choices
}

// effects returns the events whose order can matter: moves, and all that cards do. Counters
// that run out together are left out.
func (n seatShift) effects(log []souls.Event) (kept []souls.Event) {
	for _, e := range log {
		if e.Kind == souls.Moved || e.Cause.Card != "" {
			for _, seat := range []*souls.Seat{&e.Seat, &e.From.Seat, &e.To.Seat, &e.Cause.Place.Seat, &e.Secret.Seat, &e.Owner} {
				*seat = n.seat(*seat)
			}
			kept = append(kept, e)
		}
	}
	return kept
}

// holdings lists each seat's counters and cards, sorted.
func (n seatShift) holdings(game souls.Game) (lines []string) {
	view := game.JudgeView()
	for _, s := range view.Seats {
		lines = append(lines, fmt.Sprint(n.seat(s.Seat), s.Out, s.Counters))
	}
	for _, z := range view.Zones {
		for _, c := range z.Cards {
			lines = append(lines, fmt.Sprint(n.seat(z.Seat), z.Zone, c.Place.Slot, c.Card, c.Orientation, c.Counters, c.Stats))
		}
	}
	slices.Sort(lines)
	return lines
}

// game returns a copy of a game with its seats shifted, the first seat among them.
func (n seatShift) game(t Failer, rules souls.Ruleset, game souls.Game) souls.Game {
	t.Helper()
	shifted := func(data []byte) []byte {
		var tree any
		must(t, json.Unmarshal(data, &tree))
		data, err := json.Marshal(n.field("", tree))
		must(t, err)
		return data
	}
	position, err := game.MarshalJSON()
	must(t, err)
	rules = With(t, rules, souls.Setup{Options: shifted(rules.Setup().Options)})
	copied, err := rules.Restore(shifted(position), rng.SeedOf(0), nil)
	must(t, err)
	return copied
}

// field shifts the seats in the value of a position's or the options' JSON field.
func (n seatShift) field(name string, value any) any {
	switch v := value.(type) {
	case map[string]any:
		for name := range v {
			v[name] = n.field(name, v[name])
		}
	case []any:
		for i := range v {
			v[i] = n.field(name, v[i])
		}
		if last := len(v) - 1; name == "seats" {
			return slices.Concat(v[last:], v[:last])
		}
	case float64:
		switch name {
		case "seat", "first-seat", "active", "out", "winner", "on", "you", "subject", "asking", "responders", "reacted", "waiting":
			return n.seat(souls.Seat(v))
		}
	}
	return value
}
