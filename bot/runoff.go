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
type runoff struct {
	finalists []candidate
	planned   []candidate // as the decision has them
}

// playOut puts first a contender that does better in playouts than the plans' choice.
func (d *decision) playOut(until limit) error {
	if d.playouts == 0 {
		return nil
	}
	r := newRunoff(d.candidates[:d.contenders])
	if len(r.finalists) == 1 {
		return nil
	}
	dealers := d.newDealers(d.playouts/playoutIterations, func(count int) explorer { return newPlayout(d.judge, d.playouts/count) })
	for deals := 2 * dealsInARound; len(r.finalists) > 1; deals = dealsInARound {
		deals = max(deals, len(dealers))
		want := r.finalists[0].lines + int64(deals)
		if err := d.play(dealers, r.finalists, deals, until); err != nil {
			return err
		}
		if r.finalists[0].lines < want { // the budget has run out
			break
		}
		r.dropLosers()
	}
	best := slices.Index(d.candidates, r.winner())
	d.candidates[0], d.candidates[best] = d.candidates[best], d.candidates[0]
	return nil
}

func newRunoff(contenders []candidate) (r runoff) {
	for _, c := range contenders[:min(len(contenders), mostFinalists)] {
		if c.standing() >= contenders[0].standing()-closeCall {
			r.planned, r.finalists = append(r.planned, c), append(r.finalists, candidate{action: c.action, handicap: c.handicap})
		}
	}
	return r
}

// lead returns how far a finalist is ahead of the first in playouts, and the variance of that.
// Each product is converted, which forbids a fused multiply-add.
func (r *runoff) lead(i int) (lead, variance float64) {
	c, first, deals := r.finalists[i], r.finalists[0], float64(r.finalists[i].lines)
	gap := float64(c.total-first.total) / deals
	return c.standing() - first.standing(), max(float64(c.squares)/deals-float64(gap*gap), 0) / deals
}

func (r *runoff) dropLosers() {
	for i := len(r.finalists) - 1; i > 0; i-- {
		if lead, variance := r.lead(i); lead+float64(errorsToDrop*math.Sqrt(variance)) < leastLead {
			r.finalists, r.planned = slices.Delete(r.finalists, i, i+1), slices.Delete(r.planned, i, i+1)
		}
	}
}

// winner weighs each finalist's lead in playouts against its lead in plans, the surer the more.
func (r *runoff) winner() candidate {
	// A few deals can agree by chance, so the variance is taken as if one more had been off by this much.
	const surprise = 3 * unit / 100
	best, bestLead := 0, 0.0
	for i := 1; i < len(r.finalists); i++ {
		deals := float64(r.finalists[i].lines)
		if deals < 2 || r.finalists[i].lines != r.finalists[0].lines {
			continue
		}
		played, variance := r.lead(i)
		planned := min(r.planned[i].standing()-r.planned[0].standing(), 0)
		variance += surprise * surprise / deals / deals
		if lead := planned + (played-planned)*(planError*planError)/(planError*planError+variance); lead > bestLead {
			best, bestLead = i, lead
		}
	}
	return r.planned[best]
}
