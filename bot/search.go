package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/rng"
)

// DefaultIterations is the budget of a [Search] that sets none.
const DefaultIterations = 1000

// AllCores is a number of workers that stands for one on each core.
const AllCores = -1

// Search is a [Player] that runs an information-set Monte Carlo tree search, for
// any number of seats. It looks only at what [souls.Game.Resample] deals, so it
// cannot cheat, and it is much quicker on a [souls.EstimatingGame]. In a
// [souls.ScoringGame] it takes the action with the best mean score.
//
// While it has another way, it takes no action that has a warning or that loses
// on the spot. Nor does it stall: it prefers a quicker win, rearranges a board
// only to raise its estimate, and takes ever more risk to end a stand-off.
//
// The zero value searches [DefaultIterations] times on one core.
type Search struct {
	// Iterations is the most lines of play to try for one decision. With no Time,
	// the choice depends only on this, on what the seat knows and on the source:
	// not on the platform or on Workers.
	Iterations int
	// Time is the longest to think. If both budgets are set, the first to run out counts.
	Time time.Duration
	// Workers is the most goroutines to search with, or [AllCores]. 0 means 1.
	// There is work for one in every 2,000 Iterations.
	Workers int
}

// String names the search by its budget: "search:1000", "search:50ms" or "search:1000:50ms".
func (s Search) String() string {
	switch {
	case s.Time == 0:
		return fmt.Sprintf("search:%d", s.iterations())
	case s.Iterations == 0:
		return fmt.Sprintf("search:%v", s.Time)
	}
	return fmt.Sprintf("search:%d:%v", s.Iterations, s.Time)
}

// Choose implements [Player]. If the game panics in a line that it tries, that is its error.
func (s Search) Choose(ctx context.Context, game souls.Game, src *rng.Source) (_ souls.Action, err error) {
	defer guard.Recover(&err)
	if s.Iterations < 0 || s.Time < 0 {
		return souls.Action{}, errors.New("a search's budget cannot be negative")
	}
	legal, err := legalActions(ctx, game, src)
	if err != nil {
		return souls.Action{}, err
	}
	if len(legal) == 1 {
		return legal[0], nil
	}
	start := time.Now()
	candidates, err := shortlist(game, legal, src)
	if err != nil {
		return souls.Action{}, err
	}
	for len(candidates)*halvings(len(candidates)) > s.iterations() {
		candidates = candidates[:len(candidates)-1]
	}
	if len(candidates) == 1 {
		return candidates[0].action, nil
	}
	return s.decide(ctx, s.newTrees(game, src), candidates, start)
}

// decide narrows the candidates by sequential halving (Karnin, Koren and Somekh,
// 2013): each round tries all that are left equally often, and keeps the better
// half. They are tried on the same deals, so luck cancels out between them.
func (s Search) decide(ctx context.Context, trees []*tree, candidates []candidate, start time.Time) (souls.Action, error) {
	budget := s.iterations()
	for len(candidates) > 1 {
		rounds := halvings(len(candidates))
		r := round{candidates: candidates, deals: budget / rounds / len(candidates)}
		if s.Time > 0 {
			r.deadline = time.Now().Add((s.Time - time.Since(start)) / time.Duration(rounds))
		}
		if err := r.play(ctx, trees, s.workers()); err != nil {
			return souls.Action{}, err
		}
		budget -= r.deals * len(candidates)
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
		candidates = candidates[:(len(candidates)+1)/2]
	}
	return candidates[0].action, nil
}

// halvings returns the number of rounds that leave one of n candidates.
func halvings(n int) int { return bits.Len(uint(n - 1)) }

const (
	treeIterations = 2000 // the least that is worth a tree of its own
	maxTrees       = 64
)

// newTrees returns the trees that share the search. Unless it runs against the
// clock, their number depends on the budget alone, and so does the choice.
func (s Search) newTrees(game souls.Game, src *rng.Source) []*tree {
	count := min(max(s.iterations()/treeIterations, 1), maxTrees)
	if s.Time > 0 {
		count = min(count, s.workers())
	}
	trees := make([]*tree, count)
	for i := range trees {
		trees[i] = newTree(game, src.NextSeed(), s.iterations()/count)
	}
	return trees
}

func (s Search) iterations() int {
	if s.Iterations == 0 && s.Time > 0 {
		return math.MaxInt32
	}
	return min(cmp.Or(s.Iterations, DefaultIterations), math.MaxInt32)
}

func (s Search) workers() int { return workerCount(s.Workers) }

func workerCount(asked int) int {
	if asked < 0 {
		return runtime.GOMAXPROCS(0)
	}
	return max(asked, 1)
}

// A round tries each candidate once on each of a number of deals.
type round struct {
	candidates []candidate
	deals      int
	deadline   time.Time // zero if there is none
}

// play shares the deals among the trees, and adds up the candidates' scores.
func (r round) play(ctx context.Context, trees []*tree, workers int) error {
	workers = min(workers, len(trees))
	errs := make([]error, len(trees))
	work := func(first int) {
		for i := first; i < len(trees); i += workers {
			errs[i] = r.playOn(ctx, trees[i], (r.deals+i)/len(trees))
		}
	}
	var others sync.WaitGroup
	for first := 1; first < workers; first++ {
		others.Go(func() { work(first) })
	}
	work(0)
	others.Wait()

	for _, t := range trees {
		for i, score := range t.scores {
			r.candidates[i].score += score
		}
	}
	return cmp.Or(errs...)
}

func (r round) playOn(ctx context.Context, t *tree, deals int) (err error) {
	defer guard.Recover(&err)
	t.scores = append(t.scores[:0], make([]int64, len(r.candidates))...)
	for range deals {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := t.try(r.candidates); err != nil {
			return err
		}
		if !r.deadline.IsZero() && time.Until(r.deadline) <= 0 {
			break
		}
	}
	return nil
}
