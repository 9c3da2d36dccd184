package bot

import "math"

// A network turns an observation into a chance of winning. Each of its units is a weighted
// sum of the features. The first counts as it is, and the others only where they are above 0.
//
// All arithmetic here and in training is what IEEE 754 rounds exactly. Each product is
// converted before it is added, which forbids a fused multiply-add. So every platform
// gets the same bits.
type network struct {
	// rows has each feature's weight in each unit, then the units' biases, and then
	// their weights in the outcome.
	rows []row
}

const (
	units = 64
	// extraRows is how many rows are not a feature's.
	extraRows = 2
)

type row [units]float32

func (n network) biases() *row  { return &n.rows[len(n.rows)-2] }
func (n network) outputs() *row { return &n.rows[len(n.rows)-1] }

// chance returns the chance of winning, and leaves the units' values in active.
func (n network) chance(observation []float32, active *row) float32 {
	*active = *n.biases()
	for first := 0; first < units; first += 8 {
		n.addSums(observation, active, first)
	}
	var lead float32
	for i, weight := range n.outputs() {
		if i > 0 && active[i] < 0 {
			active[i] = 0
		}
		lead += float32(active[i] * weight)
	}
	// This is close to the logistic curve, and needs no math.Exp.
	return 0.5 + lead/float32(2*sqrt(4+float32(lead*lead)))
}

// addSums works out eight units. Naming each keeps them in registers.
func (n network) addSums(observation []float32, active *row, first int) {
	sums := (*[8]float32)(active[first:])
	a, b, c, d, e, f, g, h := sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7]
	rows := n.rows[:len(observation)]
	for i, x := range observation {
		if x == 0 {
			continue
		}
		w := (*[8]float32)(rows[i][first:])
		a, b, c, d = a+float32(x*w[0]), b+float32(x*w[1]), c+float32(x*w[2]), d+float32(x*w[3])
		e, f, g, h = e+float32(x*w[4]), f+float32(x*w[5]), g+float32(x*w[6]), h+float32(x*w[7])
	}
	*sums = [8]float32{a, b, c, d, e, f, g, h}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// addScaled adds a multiple of another row.
func (r *row) addScaled(other *row, by float32) {
	for i, x := range other {
		r[i] += float32(x * by)
	}
}
