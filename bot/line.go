package bot

import "github.com/soulrules/souls"

// Rewards are whole numbers, so that their sum is the same in any order.
const (
	unit = 10_000
	// A loss is worth 0. Estimates lie between these two, and a win above them, so
	// that a sure thing always counts for more than a hopeful one.
	leastEstimate = unit / 50
	mostEstimate  = unit - unit/20
	undecided     = unit / 2
	// winHalfLife is the number of decisions that halve a win's lead over mostEstimate.
	winHalfLife = 32
)

const (
	// handovers is how often the decision passes to another seat before a line is
	// estimated. Counting these, not decisions, keeps a seat from pushing bad news
	// over the horizon with moves that do nothing.
	handovers = 2
	// The most decisions outside the tree, with an estimate and without.
	shortRollout = 40
	fullRollout  = 2000
)

// A line is one line of play: it says when to stop, and what each seat got.
type line struct {
	game      souls.Game
	estimates bool
	scorer    souls.ScoringGame // nil if the game has no score

	decider            souls.Seat
	handovers          int
	decisions, rollout int

	rewards [souls.MaxSeats + 1]int64
	judged  [souls.MaxSeats + 1]bool
}

func newLine(game souls.Game, first souls.Seat) line {
	_, estimates := game.(souls.EstimatingGame)
	scorer, _ := game.(souls.ScoringGame)
	return line{game: game, estimates: estimates, scorer: scorer, decider: first}
}

// advance notes who decides next, and reports whether the line has reached its horizon.
func (l *line) advance(decider souls.Seat, inTree bool) bool {
	if l.scorer != nil { // its score has looked ahead, and more sensibly than a random line would
		return true
	}
	l.decisions++
	handedOver := decider != l.decider
	if handedOver {
		l.decider = decider
		l.handovers++
	}
	if inTree {
		return l.decisions >= fullRollout
	}
	l.rollout++
	if !l.estimates {
		return l.rollout > fullRollout
	}
	return handedOver && l.handovers >= handovers || l.rollout > shortRollout
}

// reward returns what the end of the line is worth to a seat.
func (l *line) reward(seat souls.Seat) int64 {
	if !l.judged[seat] {
		l.rewards[seat], l.judged[seat] = l.judge(seat), true
	}
	return l.rewards[seat]
}

func (l *line) judge(seat souls.Seat) int64 {
	if l.scorer != nil {
		if score := l.scorer.Score(seat); score > 0 { // and so not NaN
			return int64(min(score, 1) * unit)
		}
		return 0
	}
	switch result, over := l.game.Result(); {
	case over && result.Winner == seat:
		return mostEstimate + (unit-mostEstimate)*winHalfLife/int64(winHalfLife+l.decisions)
	case over && result.Winner != 0:
		return 0
	case over:
		return undecided
	}
	return estimate(l.game, seat)
}

// estimate returns what a game that is not over is worth to a seat.
func estimate(game souls.Game, seat souls.Seat) int64 {
	estimator, ok := game.(souls.EstimatingGame)
	if !ok {
		return undecided
	}
	if chance := estimator.Estimate(seat); chance > 0 { // and so not NaN
		return leastEstimate + int64(min(chance, 1)*(mostEstimate-leastEstimate))
	}
	return leastEstimate
}
