package bot

// A learner fits a network to samples, by Adam (Kingma and Ba, 2015).
type learner struct {
	network
	gradient       network
	mean, variance []row // of the gradient

	// typical is each feature's running mean. Weights learn from how a feature differs from
	// that, or else they would all move together and leave most units at 0 for good.
	typical []float32
	seen    int
}

func newLearner(n network) *learner {
	blank := func() []row { return make([]row, len(n.rows)) }
	return &learner{
		network: n, gradient: network{blank()}, mean: blank(), variance: blank(),
		typical: make([]float32, len(n.rows)-extraRows),
	}
}

// note adds to the gradient that an observation should have had another chance.
func (l *learner) note(observation []float32, want float32) {
	var active, blame row
	miss := l.chance(observation, &active) - want
	for i, weight := range l.outputs() {
		if i == 0 || active[i] > 0 {
			blame[i] = miss * weight
		}
	}
	l.gradient.outputs().addScaled(&active, miss)
	l.gradient.biases().addScaled(&blame, 1)
	l.seen = min(l.seen+1, 10_000)
	pace := 1 / float32(l.seen)
	for i, x := range observation {
		l.typical[i] += float32(pace * (x - l.typical[i] + 1e-9)) // see move
		if x != 0 {
			l.gradient.rows[i].addScaled(&blame, x)
		}
	}
}

// step moves the weights against the gradient, and clears that.
func (l *learner) step(rate float32) {
	for r, typical := range l.typical {
		l.gradient.rows[r].addScaled(l.gradient.biases(), -typical)
		moved := l.move(r, rate)
		l.biases().addScaled(&moved, -typical)
	}
	for r := len(l.typical); r < len(l.rows); r++ {
		l.move(r, rate)
	}
	clear(l.gradient.rows)
}

// move changes one row, and returns by how much. Its weights shrink a little too, so
// that those which the games say nothing about fade.
func (l *learner) move(r int, rate float32) (by row) {
	const meanPace, variancePace, shrinking, steadying = 0.1, 0.01, 0.02, 1e-3
	weights, mean, variance := &l.rows[r], &l.mean[r], &l.variance[r]
	for i, g := range &l.gradient.rows[r] {
		g += 1e-9 // or an idle weight's means would sink to where floats are slow
		mean[i] += float32(meanPace * (g - mean[i]))
		variance[i] += float32(variancePace * (float32(g*g) - variance[i]))
		by[i] = float32(-rate * (mean[i]/(sqrt(variance[i])+steadying) + float32(shrinking*weights[i])))
		weights[i] += by[i]
	}
	return by
}
