package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/rng"
)

// DefaultIterations is the budget of a [Search] that sets none.
const DefaultIterations = 1000

// AllCores is a number of workers that stands for one on each core.
const AllCores = -1

// Search is a [Player] that looks ahead, for any number of seats. It looks only at
// what [souls.Game.Resample] deals, so it cannot cheat.
//
// With an [Evaluator] it plans the actions that would follow each of its own, and has the
// outcomes judged. Past [DefaultIterations], most of its budget goes to playing close calls
// out to the end of the turn. Without an evaluator it runs an information-set Monte Carlo
// tree search, which is much quicker on a [souls.EstimatingGame]. In a [souls.ScoringGame]
// it takes the action with the best mean score.
//
// While it has another way, it takes no action that has a warning or that loses
// on the spot. Nor does it stall: it prefers a quicker win, rearranges a board or
// repeats a free action only to raise its chances, and takes ever more risk to end a stand-off.
//
// The zero value searches [DefaultIterations] times on one core.
type Search struct {
	// Iterations is the most lines of play to try for one decision. With no Time,
	// the choice depends only on this, on what the seat knows and on the source:
	// not on the platform or on Workers.
	Iterations int
	// ModelIterations, if it is not 0, lowers Iterations where there is an Evaluator or a
	// built-in model, with which far fewer are needed.
	ModelIterations int
	// Time is the longest to think. If both budgets are set, the first to run out counts.
	Time time.Duration
	// Workers is the most goroutines to search with, or [AllCores]. 0 means 1.
	// There is work for at most one in every 2,000 Iterations.
	Workers int
	// Evaluator judges positions. If it is nil, the game's [BuiltinModel] does, unless
	// there is none or the game is wrapped in another type.
	Evaluator Evaluator
	// Noise, from 0 to 1, makes a weaker player. It misjudges each action at random, by up
	// to this much winning chance in an even game, and by less in a one-sided one. That never
	// sways it for or against an action that is only a verb, such as passing, nor for one that
	// gains nothing at once. A search with Noise plays nothing out.
	Noise float64
}

// String names the search by its budget: "search:1000", "search:50ms" or "search:1000:50ms".
// ModelIterations adds "/" and its value, and Noise "~" and its value. An Evaluator adds
// "+" and its own String, or else its type.
func (s Search) String() string {
	name := "search"
	if s.Time == 0 || s.Iterations != 0 {
		name += fmt.Sprintf(":%d", s.iterations())
	}
	if s.ModelIterations != 0 {
		name += fmt.Sprintf("/%d", s.ModelIterations)
	}
	if s.Time != 0 {
		name += fmt.Sprintf(":%v", s.Time)
	}
	if s.Noise != 0 {
		name += fmt.Sprintf("~%v", s.Noise)
	}
	if guard.IsNil(s.Evaluator) {
		return name
	}
	if named, ok := s.Evaluator.(fmt.Stringer); ok {
		return name + "+" + named.String()
	}
	return fmt.Sprintf("%s+%T", name, s.Evaluator)
}

// Choose implements [Player]. If the game panics in a line that it tries, that is its error.
func (s Search) Choose(ctx context.Context, game souls.Game, src *rng.Source) (_ souls.Action, err error) {
	defer guard.Recover(&err)
	legal, err := s.legalActions(ctx, game, src)
	if err != nil {
		return souls.Action{}, err
	}
	if len(legal) == 1 {
		return legal[0], nil
	}
	d, err := s.newDecision(ctx, game, legal, src)
	if err == nil {
		err = d.decide(d.within(s.Time))
	}
	if err != nil {
		return souls.Action{}, err
	}
	return d.candidates[0].action, nil
}

// An ActionValue is what a [Search] makes of one action.
type ActionValue struct {
	Action souls.Action `json:"action"`
	// Value is the seat's chance of winning after it, or in a [souls.ScoringGame] its score.
	Value float64 `json:"value"`
	// Lines is how many lines of play Value is the mean of. The better an action looks,
	// the more it gets. It is 0, and so is Value, if the budget ran out first.
	Lines int `json:"lines"`
}

// Analyze returns every legal action with its value, for hints and analysis. The first is
// the search's choice, and the rest follow from the best value down. One of those may have
// a higher value than the first: by luck, because the search avoids it, or because it did
// worse when played out.
//
// With no Time, the first is what Choose would return. The actions that Choose would
// not have tried then cost up to as many Iterations again.
func (s Search) Analyze(ctx context.Context, game souls.Game, src *rng.Source) (_ []ActionValue, err error) {
	defer guard.Recover(&err)
	legal, err := s.legalActions(ctx, game, src)
	if err != nil {
		return nil, err
	}
	d, err := s.newDecision(ctx, game, legal, src)
	if err != nil {
		return nil, err
	}
	if err := d.decide(d.within(s.Time - s.Time/4)); err != nil {
		return nil, err
	}
	if err := d.tryTheRest(d.within(s.Time)); err != nil {
		return nil, err
	}
	values := make([]ActionValue, len(d.candidates))
	for i, c := range d.candidates {
		values[i] = ActionValue{Action: c.action, Lines: int(c.lines)}
		if c.lines > 0 {
			values[i].Value = d.judge.value(float64(c.total) / float64(c.lines))
		}
	}
	slices.SortStableFunc(values[1:], func(a, b ActionValue) int { return cmp.Compare(b.Value, a.Value) })
	return values, nil
}

func (s Search) legalActions(ctx context.Context, game souls.Game, src *rng.Source) ([]souls.Action, error) {
	switch {
	case s.Iterations < 0 || s.ModelIterations < 0 || s.Time < 0:
		return nil, errors.New("a search's budget cannot be negative")
	case !(0 <= s.Noise && s.Noise <= 1):
		return nil, fmt.Errorf("a search's noise must be from 0 to 1, not %v", s.Noise)
	case s.Evaluator != nil && guard.IsNil(s.Evaluator):
		return nil, errors.New("a search's evaluator is a nil pointer")
	}
	return legalActions(ctx, game, src)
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
