package bot

import "github.com/soulrules/souls"

const (
	// handovers is how often the decision passes to another seat before a line is
	// estimated. Counting these, not decisions, keeps a seat from pushing bad news
	// over the horizon with moves that do nothing.
	handovers = 2
	// The most decisions outside the tree, with an estimate and without.
	shortRollout = 40
	fullRollout  = 2000
)

// A line is one line of play in a [tree]: it says when to stop, and what each seat got.
type line struct {
	game      souls.Game
	judge     judge
	estimates bool

	decider            souls.Seat
	handovers          int
	decisions, rollout int

	rewards [souls.MaxSeats + 1]int64
	judged  [souls.MaxSeats + 1]bool
}

func newLine(game souls.Game, j judge, first souls.Seat) line {
	_, estimates := game.(souls.EstimatingGame)
	return line{game: game, judge: j, estimates: estimates, decider: first}
}

// advance notes who decides next, and reports whether the line has reached its horizon.
func (l *line) advance(decider souls.Seat, inTree bool) bool {
	if l.judge.scores { // its score has looked ahead, and more sensibly than a random line would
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
		l.rewards[seat], l.judged[seat] = l.judge.reward(l.game, seat, l.decisions), true
	}
	return l.rewards[seat]
}
