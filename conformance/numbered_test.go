package conformance_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/examples/wisps/duel"
	"github.com/soulrules/souls/rng"
)

// wispsActions lists every action of two seats, so that its index is its number.
func wispsActions() (all []souls.Action) {
	for seat := souls.Seat(1); seat <= 2; seat++ {
		all = append(all, souls.Action{Seat: seat, Verb: souls.Pass}, souls.Action{Seat: seat, Verb: "end-turn"})
		for _, card := range duel.Standard().Cards() {
			from := souls.Place{Seat: seat, Zone: "hand"}
			all = append(all,
				souls.Action{Seat: seat, Verb: "block", Card: card.ID, From: from},
				souls.Action{Seat: seat, Verb: "send", Card: card.ID, From: from, To: souls.Place{Seat: 3 - seat}})
		}
	}
	return all
}

// A numberFault spoils the numbers of a sound game.
type numberFault struct {
	list    func([]souls.ActionID) []souls.ActionID
	apply   func(*numberedGame, souls.ActionID, *[]souls.Event) error
	idOf    func(*souls.Action)
	shuffle bool // each game has its own numbers
	short   int  // taken off NumIDs
	extra   []souls.Action
}

type numberedRules struct {
	souls.Ruleset
	fault numberFault
}

func (r numberedRules) New(seed rng.Seed, log *[]souls.Event) souls.Game {
	actions := append(wispsActions(), r.fault.extra...)
	if r.fault.shuffle {
		rng.Shuffle(rng.New(seed), actions)
	}
	return &numberedGame{r.Ruleset.New(seed, log), actions, r.fault}
}

type numberedGame struct {
	souls.Game
	actions []souls.Action
	fault   numberFault
}

func (g *numberedGame) Clone(souls.Game) souls.Game {
	return &numberedGame{g.Game.Clone(nil), g.actions, g.fault}
}

func (g *numberedGame) NumIDs() int { return len(g.actions) - g.fault.short }

func (g *numberedGame) ActionOf(id souls.ActionID) (souls.Action, bool) {
	if id < 0 || int(id) >= len(g.actions) {
		return souls.Action{}, false
	}
	return g.actions[id], true
}

func (g *numberedGame) IDOf(a souls.Action) (souls.ActionID, bool) {
	if g.fault.idOf != nil {
		g.fault.idOf(&a)
	}
	i := slices.Index(g.actions, a)
	return souls.ActionID(i), i >= 0
}

func (g *numberedGame) LegalIDs(dst []souls.ActionID) []souls.ActionID {
	var ids []souls.ActionID
	for _, a := range g.Legal(nil) {
		ids = append(ids, souls.ActionID(slices.Index(g.actions, a)))
	}
	if g.fault.list != nil {
		ids = g.fault.list(ids)
	}
	return append(dst, ids...)
}

func (g *numberedGame) ApplyID(id souls.ActionID, log *[]souls.Event) error {
	if g.fault.apply != nil {
		return g.fault.apply(g, id, log)
	}
	return g.applySoundly(id, log)
}

func (g *numberedGame) applySoundly(id souls.ActionID, log *[]souls.Event) error {
	a, _ := g.ActionOf(id)
	return g.Apply(a, log)
}

// onRefusal has ApplyID do something else where it should refuse.
func onRefusal(instead func(g *numberedGame, id souls.ActionID, refusal error) error) numberFault {
	return numberFault{apply: func(g *numberedGame, id souls.ActionID, log *[]souls.Event) error {
		if err := g.applySoundly(id, log); err != nil {
			return instead(g, id, err)
		}
		return nil
	}}
}

func accepting(when func(*numberedGame, souls.ActionID) bool) numberFault {
	return onRefusal(func(g *numberedGame, id souls.ActionID, refusal error) error {
		if when(g, id) {
			return nil
		}
		return refusal
	})
}

func numberFaults() map[string]numberFault {
	return map[string]numberFault{
		"numbers come in their own order": {list: func(ids []souls.ActionID) []souls.ActionID { slices.Sort(ids); return ids }},
		"a number is not listed":          {list: func(ids []souls.ActionID) []souls.ActionID { return ids[:min(len(ids), 2)] }},
		"NumIDs is too small":             {short: 5},
		"each game has its own numbers":   {shuffle: true},
		"conceding has a number":          {extra: []souls.Action{{Seat: 1, Verb: souls.Concede}}},
		"an action has two numbers":       {extra: wispsActions()[:1]},
		"IDOf drops a stray field":        {idOf: func(a *souls.Action) { a.N = 0 }},
		"IDOf mistakes the seat":          {idOf: func(a *souls.Action) { a.Seat = 1 }},
		"ApplyID logs nothing":            {apply: func(g *numberedGame, id souls.ActionID, _ *[]souls.Event) error { return g.applySoundly(id, nil) }},
		"ApplyID ends in another position": {apply: func(g *numberedGame, id souls.ActionID, log *[]souls.Event) error {
			err := g.applySoundly(id, log)
			if _, over := g.Result(); over && err == nil {
				g.Resample(1, rng.New(rng.SeedOf(1)))
			}
			return err
		}},
		"a negative number is let by": accepting(func(_ *numberedGame, id souls.ActionID) bool { return id < 0 }),
		"a huge number is let by":     accepting(func(_ *numberedGame, id souls.ActionID) bool { return id > 1<<30 }),
		"a neighbour is let by": accepting(func(g *numberedGame, id souls.ActionID) bool {
			return slices.Contains(g.LegalIDs(nil), id-1)
		}),
		"a number is let by after the end": accepting(func(g *numberedGame, _ souls.ActionID) bool { return g.Prompt().Seat == 0 }),
		"a refusal names no rule":          onRefusal(func(*numberedGame, souls.ActionID, error) error { return errors.New("no") }),
		"a refusal is not Check's": onRefusal(func(*numberedGame, souls.ActionID, error) error {
			return &souls.RuleError{Rule: "send", Reason: "no"}
		}),
		"a refusal moves the random stream": onRefusal(func(g *numberedGame, _ souls.ActionID, refusal error) error {
			g.Resample(g.Prompt().Seat, rng.New(rng.SeedOf(1)))
			return refusal
		}),
	}
}

func TestSoundNumbersPass(t *testing.T) {
	if err := conformance.Check(numberedRules{Ruleset: duel.Standard()}, conformance.Games(3)); err != nil {
		t.Error(err)
	}
}

func TestEachFaultOfNumbersIsCaught(t *testing.T) {
	for name, f := range numberFaults() {
		t.Run(name, func(t *testing.T) {
			err := conformance.Check(numberedRules{duel.Standard(), f}, conformance.Games(2), conformance.Prompts(4))
			if got := onlyFailure(t, err); got.Guarantee != conformance.Numbered {
				t.Errorf("got: %v", got)
			}
		})
	}
}
