package conformance_test

import (
	"encoding/json"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/examples/wisps/duel"
	"github.com/soulrules/souls/rng"
)

// A fault replaces some of a sound game's methods. Each gets the sound game.
type fault struct {
	apply      func(souls.Game, souls.Action, *[]souls.Event) error
	event      func(souls.Game, *souls.Event)
	legal      func(souls.Game, []souls.Action) []souls.Action
	check      func(souls.Game, souls.Action) error
	describe   func(souls.Game, souls.Action) souls.Choice
	why        func(souls.Game, souls.Seat, souls.Place) error
	prompt     func(souls.Game, *souls.Prompt)
	view       func(souls.Game, *souls.View)
	judge      func(souls.Game, *souls.View)
	result     func(*souls.Result)
	clone      func(game, into souls.Game) souls.Game
	resample   func(*faultyGame, souls.Seat, *rng.Source)
	position   func([]byte) []byte // as Restore reads it
	seed       func(rng.Seed) rng.Seed
	recycle    func(old, fresh souls.Game) souls.Game
	narrate    func(souls.Event) string
	invariants []souls.Invariant
}

type faultyRules struct {
	souls.Ruleset
	*fault
}

func wispsWith(f fault) souls.Ruleset { return faultyRules{duel.Standard(), &f} }

func (r faultyRules) Invariants() []souls.Invariant { return r.invariants }

func (r faultyRules) With(s souls.Setup) (souls.Ruleset, error) {
	rules, err := r.Ruleset.With(s)
	return faultyRules{rules, r.fault}, err
}

func (r faultyRules) New(seed rng.Seed, log *[]souls.Event) souls.Game {
	if r.seed != nil {
		seed = r.seed(seed)
	}
	return &faultyGame{r.Ruleset.New(seed, log), r}
}

func (r faultyRules) NewInto(into souls.Game, seed rng.Seed, log *[]souls.Event) souls.Game {
	if r.recycle != nil {
		return r.recycle(into, r.New(seed, log))
	}
	return r.New(seed, log)
}

func (r faultyRules) Restore(position []byte, seed rng.Seed, log *[]souls.Event) (souls.Game, error) {
	if r.position != nil {
		position = r.position(position)
	}
	game, err := r.Ruleset.Restore(position, seed, log)
	return &faultyGame{game, r}, err
}

func (r faultyRules) Narrate(e souls.Event) string {
	if r.narrate != nil {
		return r.narrate(e)
	}
	return r.Ruleset.Narrate(e)
}

type faultyGame struct {
	souls.Game
	rules faultyRules
}

func (g *faultyGame) Apply(a souls.Action, log *[]souls.Event) error {
	if g.rules.apply != nil {
		return g.rules.apply(g.Game, a, log)
	}
	if err := g.Check(a); err != nil {
		return err
	}
	if log == nil {
		return g.Game.Apply(a, nil)
	}
	start := len(*log)
	err := g.Game.Apply(a, log)
	for i := start; i < len(*log) && g.rules.event != nil; i++ {
		g.rules.event(g.Game, &(*log)[i])
	}
	return err
}

func (g *faultyGame) Legal(dst []souls.Action) []souls.Action {
	if g.rules.legal != nil {
		return append(dst, g.rules.legal(g.Game, g.Game.Legal(nil))...)
	}
	return g.Game.Legal(dst)
}

func (g *faultyGame) Check(a souls.Action) error {
	if g.rules.check != nil {
		return g.rules.check(g.Game, a)
	}
	return g.Game.Check(a)
}

func (g *faultyGame) Describe(a souls.Action) souls.Choice {
	if g.rules.describe != nil {
		return g.rules.describe(g.Game, a)
	}
	return g.Game.Describe(a)
}

func (g *faultyGame) Why(seat souls.Seat, at souls.Place) error {
	if g.rules.why != nil {
		return g.rules.why(g.Game, seat, at)
	}
	return g.Game.Why(seat, at)
}

func edited[T any](edit func(souls.Game, *T), game souls.Game, value T) T {
	if edit != nil {
		edit(game, &value)
	}
	return value
}

func (g *faultyGame) Prompt() souls.Prompt { return edited(g.rules.prompt, g.Game, g.Game.Prompt()) }

func (g *faultyGame) JudgeView() souls.View { return edited(g.rules.judge, g.Game, g.Game.JudgeView()) }

func (g *faultyGame) View(seat souls.Seat) souls.View {
	return edited(g.rules.view, g.Game, g.Game.View(seat))
}

func (g *faultyGame) Result() (souls.Result, bool) {
	result, over := g.Game.Result()
	if over && g.rules.result != nil {
		g.rules.result(&result)
	}
	return result, over
}

func (g *faultyGame) Clone(into souls.Game) souls.Game {
	if g.rules.clone != nil {
		return &faultyGame{g.rules.clone(g.Game, into), g.rules}
	}
	return &faultyGame{g.Game.Clone(nil), g.rules}
}

func (g *faultyGame) Resample(seat souls.Seat, src *rng.Source) {
	if g.rules.resample != nil {
		g.rules.resample(g, seat, src)
		return
	}
	g.Game.Resample(seat, src)
}

func field(game souls.Game, name string) json.RawMessage {
	position, _ := game.MarshalJSON()
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(position, &fields)
	return fields[name]
}

// withField sets a field of a position, or for nil removes it.
func withField(position []byte, name string, value json.RawMessage) []byte {
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(position, &fields)
	fields[name] = value
	if value == nil {
		delete(fields, name)
	}
	position, _ = json.Marshal(fields)
	return position
}

// keeping is a Resample that leaves one field of the position as it was.
func keeping(name string) func(*faultyGame, souls.Seat, *rng.Source) {
	return func(g *faultyGame, seat souls.Seat, src *rng.Source) {
		kept := field(g.Game, name)
		g.Game.Resample(seat, src)
		position, _ := g.MarshalJSON()
		g.Game, _ = g.rules.Ruleset.Restore(withField(position, name, kept), rng.Seed{}, nil)
	}
}
