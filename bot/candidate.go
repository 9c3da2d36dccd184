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
	// handicap is taken from its mean reward when it is ranked.
	handicap int64
	// noise is how far it is overrated in an even game.
	noise        int64
	total, lines int64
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

// aboutOneCard reports whether the actions all name one card and differ only in their verbs,
// so that there is no card or target to mistake for another.
func aboutOneCard(candidates []candidate) bool {
	first := candidates[0].action
	return first.Card != "" && !slices.ContainsFunc(candidates, func(c candidate) bool {
		c.action.Verb = first.Verb
		return c.action != first
	})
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
}

// doubt is unit for an even game, and falls to 0 for one that is won or lost. Actions differ
// less as it falls, so a noise that did not fade with it would drown them all.
func doubt(reward int64) int64 {
	const half = (mostEstimate - leastEstimate) / 2
	return max(unit*(reward-leastEstimate)*(mostEstimate-reward)/(half*half), 0)
}
