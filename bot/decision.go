package bot

import (
	"cmp"
	"context"
	"math/bits"
	"sync"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// A decision is one search under way.
type decision struct {
	Search
	ctx   context.Context
	start time.Time
	game  souls.Game
	src   *rng.Source
	judge judge

	candidates []candidate // the best first
	contenders int         // how many of them may be chosen
	spare      int         // the iterations that are kept for planners to compare with
	playouts   int         // and for playouts
	dealers    []*dealer
}

// newDecision picks out the actions that are worth a search, as many as the budget allows.
func (s Search) newDecision(ctx context.Context, game souls.Game, legal []souls.Action, src *rng.Source) (*decision, error) {
	d := &decision{Search: s, ctx: ctx, start: time.Now(), game: game, src: src, candidates: make([]candidate, len(legal))}
	for i, action := range legal {
		d.candidates[i].action = action
	}
	deal := game.Clone(nil)
	err := checkCloneFor(s, game, deal, legal[0].Seat)
	if err != nil {
		return nil, err
	}
	if d.judge, err = newJudge(deal, s.Evaluator); err != nil {
		return nil, err
	}
	if d.judge.evaluator != nil && s.ModelIterations != 0 {
		d.Iterations = min(s.iterations(), s.ModelIterations)
	}
	deal.Resample(legal[0].Seat, src)
	p, all := probe{judge: d.judge, deal: deal, src: src}, d.within(s.Time)
	if d.contenders, err = p.shortlist(d.candidates, all.split(2), all); err != nil {
		return nil, err
	}
	d.contenders = min(d.contenders, d.iterations())
	for leastLines(d.contenders) > d.iterations() {
		d.contenders--
	}
	if d.judge.evaluator != nil {
		discourageQuitting(d.candidates)
		if d.Noise == 0 { // which playouts would undo
			d.playouts = max(d.iterations()-max(d.iterations()/4, DefaultIterations, leastLines(d.contenders)), 0)
		}
		plans := d.iterations() - d.playouts
		d.spare = min(plans/2, plans-leastLines(d.contenders))
	}
	return d, d.addNoise(&p, all)
}

// within returns the limit that is some time after the start. For 0 there is no deadline.
func (d *decision) within(span time.Duration) limit {
	if span == 0 {
		return limit{ctx: d.ctx}
	}
	return limit{d.ctx, d.start.Add(span)}
}

// decide puts the choice first among the candidates.
func (d *decision) decide(until limit) error {
	planning := until
	if d.playouts > 0 {
		planning = until.split(2)
	}
	if err := d.narrow(planning); err != nil {
		return err
	}
	if err := d.reorder(until); err != nil {
		return err
	}
	return d.playOut(until)
}

// narrow puts the best contender first, by sequential halving (Karnin, Koren and Somekh,
// 2013): each round tries all that are left equally often, and keeps the better
// half. They are tried on the same deals, so luck cancels out between them.
func (d *decision) narrow(until limit) error {
	budget := d.iterations() - d.spare - d.playouts
	for left := d.candidates[:d.contenders]; len(left) > 1; left = left[:(len(left)+1)/2] {
		rounds := halvings(len(left))
		deals := max(budget/rounds/len(left), 1)
		if err := d.play(d.explorers(), left, deals, until.split(rounds)); err != nil {
			return err
		}
		budget -= deals * len(left)
		rank(left)
	}
	return nil
}

// halvings returns the number of rounds that leave one of n candidates.
func halvings(n int) int { return bits.Len(uint(n - 1)) }

// leastLines returns the lines that those rounds play with one deal each.
func leastLines(n int) (lines int) {
	for ; n > 1; n = (n + 1) / 2 {
		lines += n
	}
	return lines
}

// tryTheRest plays one round for the candidates that narrow has not tried.
func (d *decision) tryTheRest(until limit) error {
	rest := d.candidates
	for len(rest) > 0 && rest[0].lines > 0 {
		rest = rest[1:]
	}
	rest = rest[:min(len(rest), d.iterations())]
	if len(rest) == 0 {
		return nil
	}
	return d.play(d.explorers(), rest, max(d.iterations()/len(d.candidates), 1), until)
}

// play shares some deals among dealers, and adds up the candidates' rewards.
func (d *decision) play(dealers []*dealer, candidates []candidate, deals int, until limit) error {
	workers := min(d.workers(), len(dealers))
	errs := make([]error, len(dealers))
	work := func(first int) {
		for i := first; i < len(dealers); i += workers {
			errs[i] = dealers[i].play(candidates, (deals+i)/len(dealers), until)
		}
	}
	var others sync.WaitGroup
	for first := 1; first < workers; first++ {
		others.Go(func() { work(first) })
	}
	work(0)
	others.Wait()

	for _, dealer := range dealers {
		for i, t := range dealer.subtotals {
			candidates[i].total += t.total
			candidates[i].squares += t.squares
			candidates[i].lines += dealer.deals
		}
	}
	return cmp.Or(errs...)
}

// These are the least iterations that are worth a dealer of their own.
const (
	treeIterations    = 2000
	planIterations    = 10000 // a planner gains more from depth
	playoutIterations = 2000
)

const maxDealers = 64

// explorers returns the dealers that grow the search's plans or trees.
func (d *decision) explorers() []*dealer {
	switch {
	case d.dealers != nil:
	case d.judge.evaluator != nil:
		d.dealers = d.newDealers((d.iterations()-d.playouts)/planIterations, func(count int) explorer { return newPlanner(d.judge, d.spare/count) })
	default:
		d.dealers = d.newDealers(d.iterations()/treeIterations, func(count int) explorer { return newTree(d.judge, d.iterations()/count) })
	}
	return d.dealers
}

// newDealers returns dealers to share some work. Unless the search runs against the
// clock, their number depends on the budget alone, and so does the choice.
func (d *decision) newDealers(wanted int, newExplorer func(count int) explorer) []*dealer {
	count := min(max(wanted, 1), maxDealers)
	if d.Time > 0 {
		count = min(count, d.workers())
	}
	dealers := make([]*dealer, count)
	for i := range dealers {
		dealers[i] = &dealer{explorer: newExplorer(count), deal: d.game.Clone(nil)}
		dealers[i].src.Reseed(d.src.NextSeed())
	}
	return dealers
}
