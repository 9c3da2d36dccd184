// Package observe helps a ruleset to be a [souls.ObservingGame]. One function of the
// ruleset's writes both the features' names and their values, so the two cannot disagree.
package observe

// A Writer collects an observation or, if it comes from [Naming], the names of its features.
type Writer struct {
	values []float32
	start  int

	naming bool
	group  string
	names  []string
	named  int // how many of them have their group
}

// To returns a Writer that appends values to dst.
func To(dst []float32) Writer { return Writer{values: dst, start: len(dst)} }

// Naming returns a Writer that collects names.
func Naming() Writer { return Writer{naming: true} }

// Values returns dst with all that was written.
func (w *Writer) Values() []float32 { return w.values }

// Zeros is Values with all that was written set to 0.
func (w *Writer) Zeros() []float32 {
	clear(w.values[w.start:])
	return w.values
}

// Names returns the names of all that was written.
func (w *Writer) Names() []string {
	w.Group("")
	return w.names
}

// Group puts a word before the names that follow.
func (w *Writer) Group(name string) {
	for ; w.named < len(w.names); w.named++ {
		w.names[w.named] = w.group + "." + w.names[w.named]
	}
	w.group = name
}

// Put writes a number as a share of a limit, past which more makes no difference.
func (w *Writer) Put(name string, value, limit int) {
	if w.naming {
		w.names = append(w.names, name)
	}
	w.values = append(w.values, float32(max(-limit, min(value, limit)))*(1/float32(limit)))
}

// Flag writes 1 or 0.
func (w *Writer) Flag(name string, set bool) { w.Put(name, One(set), 1) }

// One returns 1 if a thing counts, and otherwise 0.
func One(counts bool) int {
	if counts {
		return 1
	}
	return 0
}
