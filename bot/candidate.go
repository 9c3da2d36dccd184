package bot

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
)

// A candidate is a legal action, and what is known of it.
type candidate struct {
	action souls.Action
	merit  merit
	// These are what it was seen to do on one deal.
	rolls, changesCard bool
	// handicap is taken from its mean reward when it is ranked.
	handicap int64
	// noise is how far it is overrated in an even game.
	noise        int64
	total, lines int64
	// squares adds up the square of each line's gap from that of the first candidate on its deal.
	squares int64
}

// untried is the standing of a candidate that has no lines, which is below any other.
const untried = -unit * unit

func (c candidate) standing() float64 {
	if c.lines == 0 {
		return untried
	}
	return float64(c.total)/float64(c.lines) - float64(c.handicap)
}

// bare reports whether the action is a verb and no more, as passing and ending a turn are.
func (c candidate) bare() bool {
	return c.action == souls.Action{Seat: c.action.Seat, Verb: c.action.Verb}
}

// rank puts the best candidates first. People hesitate over which card to play, but neither
// spend one for nothing nor pass up a gift. So a bare action wins a tie, and noise reorders
// only the actions that are better than every bare one.
func rank(candidates []candidate) {
	bestBare := float64(untried)
	for _, c := range candidates {
		if c.bare() {
			bestBare = max(bestBare, c.standing())
		}
	}
	seeming := func(c candidate) float64 {
		if standing := c.standing(); standing <= bestBare {
			return standing
		}
		return c.standing() + float64(c.noise*doubt(c.total/c.lines)/unit)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(seeming(b), seeming(a)), cmp.Compare(one(b.bare()), one(a.bare())))
	})
	// The truly best comes second at worst. Were it dropped for one that then fell short, a pass would win.
	best := slices.Index(candidates, slices.MaxFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.standing(), b.standing()) }))
	for ; best > 1; best-- {
		candidates[best], candidates[best-1] = candidates[best-1], candidates[best]
	}
}
