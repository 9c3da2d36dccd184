package bot

import (
	"math"
	"slices"
)

const (
	// The best few contenders go to a runoff, if their plans come within closeCall of the first's.
	mostFinalists = 4
	closeCall     = 5 * unit / 100
	// planError is about how far plans misjudge the gap between two actions.
	planError = 25 * unit / 1000

	// A runoff looks at its finalists after each round, from the second on.
	dealsInARound = 4
	// It drops one whose lead, and some standard errors more, would not come to leastLead.
	leastLead    = unit / 500
	errorsToDrop = 1.2
)

// A runoff is the contenders that plans could not tell apart, with their playouts. The first is the plans' choice.
type runoff []candidate

// playOut puts first a contender that does better in playouts than the plans' choice.
func (d *decision) playOut(until limit) error {
	if d.playouts == 0 {
		return nil
	}
	r := newRunoff(d.candidates[:d.contenders])
	if len(r) == 1 {
		return nil
	}
	dealers := d.newDealers(d.playouts/playoutIterations, func(count int) explorer { return newPlayout(d.judge, d.playouts/count) })
	for deals := 2 * dealsInARound; len(r) > 1; deals = dealsInARound {
		deals = max(deals, len(dealers))
		want := r[0].lines + int64(deals)
		if err := d.play(dealers, r, deals, until); err != nil {
			return err
		}
		if r[0].lines < want { // the budget has run out
			break
		}
		r = r.withoutLosers()
	}
	best := r.winner(d.candidates)
	d.candidates[0], d.candidates[best] = d.candidates[best], d.candidates[0]
	return nil
}

func newRunoff(contenders []candidate) (r runoff) {
	for _, c := range contenders[:min(len(contenders), mostFinalists)] {
		if c.standing() >= contenders[0].standing()-closeCall {
			r = append(r, candidate{action: c.action, handicap: c.handicap})
		}
	}
	return r
}

// lead returns how far a finalist is ahead of the first in playouts, and the variance of that.
// Each product is converted, which forbids a fused multiply-add.
func (r runoff) lead(i int) (lead, variance float64) {
	c, first, deals := r[i], r[0], float64(r[i].lines)
	gap := float64(c.total-first.total) / deals
	return c.standing() - first.standing(), max(float64(c.squares)/deals-float64(gap*gap), 0) / deals
}

func (r runoff) withoutLosers() runoff {
	for i := len(r) - 1; i > 0; i-- {
		if lead, variance := r.lead(i); lead+float64(errorsToDrop*math.Sqrt(variance)) < leastLead {
			r = slices.Delete(r, i, i+1)
		}
	}
	return r
}

// winner weighs each finalist's lead in playouts against its lead in plans, the surer the more.
// It returns the best one's index among the planned candidates.
func (r runoff) winner(planned []candidate) int {
	// A few deals can agree by chance, so the variance is taken as if one more had been off by this much.
	const surprise = 3 * unit / 100
	best, bestLead := 0, 0.0
	for i := 1; i < len(r); i++ {
		deals := float64(r[i].lines)
		if deals < 2 || r[i].lines != r[0].lines {
			continue
		}
		played, variance := r.lead(i)
		index := slices.IndexFunc(planned, func(c candidate) bool { return c.action == r[i].action })
		byPlans := min(planned[index].standing()-planned[0].standing(), 0)
		variance += surprise * surprise / deals / deals
		if lead := byPlans + (played-byPlans)*(planError*planError)/(planError*planError+variance); lead > bestLead {
			best, bestLead = index, lead
		}
	}
	return best
}
