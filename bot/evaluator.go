package bot

import (
	"reflect"

	"github.com/soulrules/souls"
)

// An Evaluator judges positions for a [Search]. A [Model] is one.
type Evaluator interface {
	// Evaluate returns the chance, from 0 to 1, that seat wins a game that is not over.
	// The game's secrets have been dealt afresh, so it may look at them. It must not
	// change or keep the game, and is called from as many goroutines as the search has.
	Evaluate(game souls.Game, seat souls.Seat) float64
}

// An EvaluatorFunc is a function that serves as an [Evaluator].
type EvaluatorFunc func(game souls.Game, seat souls.Seat) float64

// Evaluate calls f.
func (f EvaluatorFunc) Evaluate(game souls.Game, seat souls.Seat) float64 { return f(game, seat) }

// Rewards are whole numbers, so that their sum is the same in any order.
const (
	unit = 100_000
	// A loss is worth 0. Estimates lie between these two, and a win above them, so
	// that a sure thing always counts for more than a hopeful one.
	leastEstimate = unit / 50
	mostEstimate  = unit - unit/20
	undecided     = unit / 2
	// winHalfLife is the number of decisions that halve a win's lead over mostEstimate.
	winHalfLife = 32
)

// A judge says what positions are worth. With no evaluator it asks the game itself.
type judge struct {
	evaluator Evaluator
	scores    bool // the game is a souls.ScoringGame, and there is no evaluator
}

// newJudge picks the user's evaluator, or else the model that comes with the game.
func newJudge(game souls.Game, chosen Evaluator) (judge, error) {
	if model, ok := chosen.(*Model); ok {
		return judge{evaluator: model}, model.fit(game)
	}
	if chosen != nil {
		return judge{evaluator: chosen}, nil
	}
	if _, scores := game.(souls.ScoringGame); scores {
		return judge{scores: true}, nil
	}
	// A wrapper may have an Estimate of its own, or rules that the model has never seen.
	if !embeds[souls.ObservingGame](reflect.TypeOf(game)) {
		if model := BuiltinModel(game); model != nil {
			return judge{evaluator: model}, nil
		}
	}
	return judge{}, nil
}

// reward returns what a game is worth to a seat, some decisions into a line of play.
func (j judge) reward(game souls.Game, seat souls.Seat, decisions int) int64 {
	if j.scores {
		score, _ := ownOpinion(game, seat)
		return share(score, unit)
	}
	switch result, over := game.Result(); {
	case over && result.Winner == seat:
		return mostEstimate + (unit-mostEstimate)*winHalfLife/int64(winHalfLife+decisions)
	case over && result.Winner != 0:
		return 0
	case over:
		return undecided
	case j.evaluator != nil:
		return leastEstimate + share(j.evaluator.Evaluate(game, seat), mostEstimate-leastEstimate)
	}
	if chance, ok := ownOpinion(game, seat); ok {
		return leastEstimate + share(chance, mostEstimate-leastEstimate)
	}
	return undecided
}

// value turns a mean reward back into a chance or a score.
func (j judge) value(reward float64) float64 {
	if j.scores {
		return reward / unit
	}
	return max(0, min((reward-leastEstimate)/(mostEstimate-leastEstimate), 1))
}

func share(fraction float64, whole int64) int64 {
	if fraction > 0 { // and so not NaN
		return int64(min(fraction, 1) * float64(whole))
	}
	return 0
}

// ownOpinion returns a game's Score or Estimate, or false if it has neither.
func ownOpinion(game souls.Game, seat souls.Seat) (float64, bool) {
	switch g := game.(type) {
	case souls.ScoringGame:
		return g.Score(seat), true
	case souls.EstimatingGame:
		return g.Estimate(seat), true
	}
	return 0, false
}
