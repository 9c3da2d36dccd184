package bot

import (
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// A candidate is an action that the search may choose.
type candidate struct {
	action souls.Action
	// handicap is taken from its reward on each deal.
	handicap int64
	score    int64
}

// A merit is what can be told of an action without a search. Higher is better.
type merit int

const (
	// An idle action only rearranges a board, and to no gain. It ranks below a loss,
	// which it would just put off. Since each other rearrangement raises the
	// estimate, none can undo the last.
	idle merit = iota
	warnedAndLoses
	loses
	warned
	sound
	wins
)

// dealsToBeSure is the number of deals in a row that must end the same way before an
// action is taken to win or lose on the spot.
const dealsToBeSure = 64

const (
	freeLaps    = 5          // before waiting has a handicap
	waitingCost = unit / 100 // the handicap for each lap after those
)

// shortlist returns the actions of the highest merit, in random order.
func shortlist(game souls.Game, legal []souls.Action, src *rng.Source) ([]candidate, error) {
	p := probe{deal: game.Clone(nil), src: src}
	p.deal.Resample(legal[0].Seat, src)
	candidates := make([]candidate, 0, len(legal))
	best := idle
	for _, action := range legal {
		m, err := p.assess(action)
		if err != nil {
			return nil, err
		}
		if m > best {
			best, candidates = m, candidates[:0]
		}
		if m == best {
			candidates = append(candidates, candidate{action: action, handicap: p.handicap()})
		}
	}
	rng.Shuffle(src, candidates)
	if _, scores := game.(souls.ScoringGame); best == wins && !scores { // else one win may be better than another
		return candidates[:1], nil
	}
	return candidates, nil
}

// A probe looks one action ahead.
type probe struct {
	deal, after souls.Game
	events      []souls.Event
	src         *rng.Source
}

func (p *probe) assess(action souls.Action) (merit, error) {
	m, err := p.outcome(action)
	if onlyRearranges(p.events) && estimate(p.after, action.Seat) <= estimate(p.deal, action.Seat) {
		return idle, nil
	}
	for deals := 1; err == nil && m != sound && deals < dealsToBeSure; deals++ {
		p.deal.Resample(action.Seat, p.src)
		var again merit
		again, err = p.outcome(action)
		if again != m {
			m = sound
		}
	}
	switch {
	case p.deal.Describe(action).Warning == "":
		return m, err
	case m == loses:
		return warnedAndLoses, err
	}
	return warned, err
}

// outcome returns whether an action wins, loses or neither, on the present deal.
func (p *probe) outcome(action souls.Action) (merit, error) {
	p.after, p.events = p.deal.Clone(p.after), p.events[:0]
	if err := p.after.Apply(action, &p.events); err != nil {
		return sound, refused(action, err)
	}
	result, over := p.after.Result()
	switch {
	case over && result.Winner == action.Seat:
		return wins, nil
	case over && result.Winner != 0, slices.ContainsFunc(p.events, func(e souls.Event) bool {
		return e.Kind == souls.Eliminated && e.Seat == action.Seat
	}):
		return loses, nil
	}
	return sound, nil
}

// handicap returns what the last action tried must make up for. Where neither seat
// gains by striking first, both would end their turns for ever. So in a long game
// it costs more with each lap of the table to pass the turn and change nothing.
func (p *probe) handicap() int64 {
	if !p.logged(souls.TurnBegan) || p.logged(souls.Moved, souls.Changed, souls.Rolled) {
		return 0
	}
	view := p.deal.View(0)
	return int64(max(view.Turn/len(view.Seats)-freeLaps, 0)) * waitingCost
}

func (p *probe) logged(kinds ...souls.Kind) bool {
	return slices.ContainsFunc(p.events, func(e souls.Event) bool { return slices.Contains(kinds, e.Kind) })
}

// onlyRearranges reports whether cards changed slots within a zone, and nothing else happened.
func onlyRearranges(events []souls.Event) bool {
	return len(events) > 0 && !slices.ContainsFunc(events, func(e souls.Event) bool {
		return e.Kind != souls.Swapped && e.Kind != souls.Moved || e.From.Zone != e.To.Zone || e.From.Seat != e.To.Seat
	})
}

// refused reports a game that does not keep to its interface.
func refused(action souls.Action, err error) error {
	return fmt.Errorf("the game refused %q, which it listed as legal: %w", action, err)
}
