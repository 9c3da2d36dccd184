package bot

import (
	"cmp"
	"context"
	"errors"
	"math/bits"
	"sync"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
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
		d.spare = min(d.iterations()/2, d.iterations()-leastLines(d.contenders))
	}
	d.addNoise()
	return d, nil
}

// addNoise settles how far each contender is misjudged.
func (d *decision) addNoise() {
	most := int(share(d.Noise, unit))
	if most == 0 || aboutOneCard(d.candidates) {
		return
	}
	for i := range d.contenders {
		d.candidates[i].noise = int64(rng.Below(d.src, most))
	}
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
	if err := d.narrow(until); err != nil {
		return err
	}
	return d.reorder(until)
}

// narrow puts the best contender first, by sequential halving (Karnin, Koren and Somekh,
// 2013): each round tries all that are left equally often, and keeps the better
// half. They are tried on the same deals, so luck cancels out between them.
func (d *decision) narrow(until limit) error {
	budget := d.iterations() - d.spare
	for left := d.candidates[:d.contenders]; len(left) > 1; left = left[:(len(left)+1)/2] {
		rounds := halvings(len(left))
		deals := max(budget/rounds/len(left), 1)
		if err := d.play(left, deals, until.split(rounds)); err != nil {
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
	return d.play(rest, max(d.iterations()/len(d.candidates), 1), until)
}

// play shares some deals among the dealers, and adds up the candidates' rewards.
func (d *decision) play(candidates []candidate, deals int, until limit) error {
	if d.dealers == nil {
		d.dealers = d.newDealers()
	}
	workers := min(d.workers(), len(d.dealers))
	errs := make([]error, len(d.dealers))
	work := func(first int) {
		for i := first; i < len(d.dealers); i += workers {
			errs[i] = d.dealers[i].play(candidates, (deals+i)/len(d.dealers), until)
		}
	}
	var others sync.WaitGroup
	for first := 1; first < workers; first++ {
		others.Go(func() { work(first) })
	}
	work(0)
	others.Wait()

	for _, dealer := range d.dealers {
		for i, total := range dealer.totals {
			candidates[i].total += total
			candidates[i].lines += dealer.deals
		}
	}
	return cmp.Or(errs...)
}

const (
	treeIterations = 2000  // the least that is worth a tree of its own
	planIterations = 10000 // and a planner, which gains more from depth
	maxDealers     = 64
)

// newDealers returns the dealers that share the search. Unless it runs against the
// clock, their number depends on the budget alone, and so does the choice.
func (d *decision) newDealers() []*dealer {
	least := treeIterations
	if d.judge.evaluator != nil {
		least = planIterations
	}
	count := min(max(d.iterations()/least, 1), maxDealers)
	if d.Time > 0 {
		count = min(count, d.workers())
	}
	dealers := make([]*dealer, count)
	for i := range dealers {
		dealers[i] = &dealer{deal: d.game.Clone(nil)}
		dealers[i].src.Reseed(d.src.NextSeed())
		if d.judge.evaluator != nil {
			dealers[i].explorer = newPlanner(d.judge, d.spare/count)
		} else {
			dealers[i].explorer = newTree(d.judge, d.iterations()/count)
		}
	}
	return dealers
}

// An explorer plays lines, and learns from each how to play the next.
type explorer interface {
	// explore plays a game on from an action, and returns the reward to that action's seat.
	explore(game souls.Game, first *souls.Action, luck *rng.Source, until limit) (int64, error)
}

// A dealer is one goroutine's part of a search.
type dealer struct {
	explorer   explorer
	src        rng.Source
	deal, game souls.Game
	// luck makes the random choices of one line of play. It is reset for each
	// candidate, so that they all meet the same luck.
	luck rng.Source

	rewards []int64 // on the latest deal, for each candidate
	totals  []int64 // in this round
	deals   int64
}

// play tries each candidate once on each of some deals. A deal that the clock cuts short
// would favour some, and so counts only if there is nothing else to go by.
func (d *dealer) play(candidates []candidate, deals int, until limit) (err error) {
	defer guard.Recover(&err)
	d.totals, d.deals = append(d.totals[:0], make([]int64, len(candidates))...), 0
	for range deals {
		if err = d.try(candidates, until); err != nil {
			break
		}
		for i, reward := range d.rewards {
			d.totals[i] += reward
		}
		d.deals++
	}
	if !errors.Is(err, errTimeUp) {
		return err
	}
	if d.deals == 0 && candidates[0].lines == 0 {
		d.totals, d.deals = append(d.totals[:0], d.rewards...), 1
	}
	return nil
}

// try deals the hidden cards afresh, and plays one line from each candidate.
func (d *dealer) try(candidates []candidate, until limit) error {
	d.deal.Resample(candidates[0].action.Seat, &d.src)
	d.rewards = d.rewards[:0]
	luck := d.src.NextSeed()
	for i := range candidates {
		if err := until.check(); err != nil {
			return err
		}
		d.game = d.deal.Clone(d.game)
		d.luck.Reseed(luck)
		reward, err := d.explorer.explore(d.game, &candidates[i].action, &d.luck, until)
		if err != nil {
			return err
		}
		d.rewards = append(d.rewards, reward)
	}
	return nil
}
