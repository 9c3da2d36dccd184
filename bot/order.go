package bot

import (
	"errors"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// dealsToReorder is the number of deals in a row on which another order must turn out better.
const dealsToReorder = 4

// reorder puts first a contender that must be taken before the best one or not at all, and
// that makes it turn out better: equipping before an attack, say. A small search may drop such
// an action before it has planned what follows, since the attack shows its gain at once.
func (d *decision) reorder(until limit) error {
	game, observing := d.game.(souls.ObservingGame)
	if d.judge.evaluator == nil || !observing || !game.Settled() || d.contenders < 2 || d.candidates[0].bare() {
		return nil
	}
	o := ordering{judge: d.judge, best: d.candidates[0].action, deal: d.game.Clone(nil)}
	gains := make([]int64, d.contenders) // of those still in the running, and otherwise 0
	for i := 1; i < len(gains); i++ {
		gains[i] = 1
	}
	for deals := 0; deals < dealsToReorder && slices.Max(gains) > 0; deals++ {
		switch err := o.compare(d.candidates, gains, d.src, until); {
		case errors.Is(err, errTimeUp):
			return nil
		case err != nil:
			return err
		}
	}
	first := slices.Index(gains, slices.Max(gains))
	d.candidates[0], d.candidates[first] = d.candidates[first], d.candidates[0]
	return nil
}

// An ordering compares the best action alone with the same after another.
type ordering struct {
	judge              judge
	best               souls.Action
	deal, alone, after souls.Game
	legal              moveList
}

// compare deals afresh. It adds to each candidate's gain, or sets that to 0 if it has none.
func (o *ordering) compare(candidates []candidate, gains []int64, src *rng.Source, until limit) error {
	o.deal.Resample(o.best.Seat, src)
	o.alone = o.deal.Clone(o.alone)
	if _, err := o.take(o.alone, src, o.best); err != nil {
		return err
	}
	without := o.judge.reward(o.alone, o.best.Seat, 0)
	for i, gain := range gains {
		gains[i] = 0
		if gain == 0 || o.alone.Check(candidates[i].action) == nil { // or it can wait
			continue
		}
		if err := until.check(); err != nil {
			return err
		}
		o.after = o.deal.Clone(o.after)
		both, err := o.take(o.after, src, candidates[i].action, o.best)
		if err != nil {
			return err
		}
		if with := o.judge.reward(o.after, o.best.Seat, 0); both && with > without {
			gains[i] = gain + with - without
		}
	}
	return nil
}

// take lets each action resolve in turn, and reports whether all were legal.
func (o *ordering) take(game souls.Game, src *rng.Source, actions ...souls.Action) (bool, error) {
	o.legal.use(game)
	for _, action := range actions {
		if legal := game.Apply(action, nil) == nil; !legal {
			return false, nil
		}
		if err := o.legal.settle(src, nil); err != nil {
			return false, err
		}
	}
	return true, nil
}
