package conformance

import (
	"slices"
	"sync"

	"github.com/soulrules/souls"
)

// A trail is where the checker has got to, and what it has found. It has a lock
// because Check reads it when a call into the ruleset never returns.
type trail struct {
	mu       sync.Mutex
	seed     uint64
	actions  []souls.Action
	failures []*Failure
	moved    bool // since the watchdog last looked
}

// begin starts a game.
func (t *trail) begin(seed uint64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.seed, t.actions, t.moved = seed, t.actions[:0], true
}

func (t *trail) push(a souls.Action) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.actions, t.moved = append(t.actions, a), true
}

func (t *trail) cut(depth int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.actions, t.moved = t.actions[:depth], true
}

// open returns the number of actions so far, and whether g has yet to fail.
func (t *trail) open(g Guarantee) (int, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.actions), !slices.ContainsFunc(t.failures, func(f *Failure) bool { return f.Guarantee == g })
}

func (t *trail) stalled() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	stalled := !t.moved
	t.moved = false
	return stalled
}

func (t *trail) add(f Failure) {
	t.mu.Lock()
	defer t.mu.Unlock()
	same := func(old *Failure) bool {
		return old.Guarantee == f.Guarantee && old.Invariant == f.Invariant && (old.Halted || !f.Halted)
	}
	if !slices.ContainsFunc(t.failures, same) {
		f.Seed, f.Actions = t.seed, slices.Clone(t.actions)
		t.failures = append(t.failures, &f)
	}
}

func (t *trail) found() []*Failure {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.failures)
}
