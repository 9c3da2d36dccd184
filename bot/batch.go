package bot

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/soulrules/souls"
)

// The limits of a [Batch].
const (
	MaxDecks     = 20      // to pair with each other
	MaxDecisions = 100_000 // in one game, which is then left unfinished
	// MaxSeed is the last seed. Every JSON reader holds numbers up to it exactly.
	MaxSeed int64 = 1<<53 - 1
)

// A Batch is a run of games between bots, one for each seed in a range. A game's
// seed alone decides its decks, its seating and its play, provided that no player
// has a budget in time.
type Batch struct {
	Rules souls.Ruleset

	// Games are played, with [rng.SeedOf] FirstSeed, FirstSeed+1 and so on.
	FirstSeed, Games int64

	// Players go to the seats in order, starting again if there are more seats.
	// With none, every seat is [Random]. The workers call them at the same time.
	// A report knows each by its String method, or else by its type.
	Players []Player
	// Alternate moves the players round by one seat from each seed to the next.
	Alternate bool

	// Decks meet in every ordered pair, so that a deck's strength and a seat's can
	// be told apart. The two of a pair take alternate seats. A lone deck plays
	// itself. With none, the seats keep the decks that Rules gives them.
	Decks []souls.DeckList

	// Position, if it is not nil, is where every game starts, as [souls.Ruleset.Restore]
	// reads it. Decks must then be empty. At its first prompt, all that the prompted
	// seat cannot know is dealt afresh, so the report gives that seat's chances.
	Position []byte
	// AsWritten keeps the position's hidden cards, and the dice and shuffles that it forces.
	AsWritten bool

	// Workers is the number of games to play at once, or [AllCores]. 0 means 1.
	Workers int
	// Progress, if set, is told the number of games done, about ten times a second
	// and at the end, on the goroutine that called Run.
	Progress func(done int64)
}

// Run plays the batch. If ctx is done first, or a game fails, it returns the
// error and also the report of the games that were finished. If the batch cannot
// start, the report is nil. A game that panics has failed: the error names its
// seed, and wraps a [*souls.FuncError] if a card's Go function was the cause.
func (b Batch) Run(ctx context.Context) (*Report, error) {
	plan, err := newPlan(b)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)

	seeds := &seedQueue{first: b.FirstSeed, count: b.Games}
	referees := make([]*referee, min(int64(workerCount(b.Workers)), b.Games))
	var workers sync.WaitGroup
	for i := range referees {
		workers.Go(func() {
			referees[i] = newReferee(plan)
			if err := seeds.serve(ctx, referees[i]); err != nil {
				cancel(err)
			}
		})
	}
	b.await(&workers, &seeds.done)

	report := plan.empty.blank()
	for _, r := range referees {
		report.add(r.report)
	}
	report.Seeds = seeds.played()
	if report.Games < b.Games {
		return report, context.Cause(ctx)
	}
	return report, nil
}

// await waits for the workers, and tells Progress how they are doing.
func (b Batch) await(workers *sync.WaitGroup, done *atomic.Int64) {
	if b.Progress == nil {
		workers.Wait()
		return
	}
	finished := make(chan struct{})
	go func() { workers.Wait(); close(finished) }()
	for tick, running := time.Tick(time.Second/10), true; running; {
		select {
		case <-tick:
		case <-finished:
			running = false
		}
		b.Progress(done.Load())
	}
}

// A seedQueue hands out seeds in order. It remembers only those that were taken
// and not finished, of which each worker leaves at most one.
type seedQueue struct {
	first, count int64
	taken, done  atomic.Int64

	mu      sync.Mutex
	dropped []int64
}

// serve has r play games until the seeds run out or one game fails.
func (d *seedQueue) serve(ctx context.Context, r *referee) error {
	for ctx.Err() == nil {
		n := d.taken.Add(1) - 1
		if n >= d.count {
			break
		}
		if err := r.play(ctx, d.first+n); err != nil {
			d.mu.Lock()
			defer d.mu.Unlock()
			d.dropped = append(d.dropped, d.first+n)
			return fmt.Errorf("seed %d: %w", d.first+n, err)
		}
		d.done.Add(1)
	}
	return nil
}

// played returns the seeds of the finished games, once the workers have stopped.
func (d *seedQueue) played() []Range {
	ranges, from := []Range{}, d.first
	slices.Sort(d.dropped)
	for _, gap := range append(d.dropped, d.first+min(d.taken.Load(), d.count)) {
		if gap > from {
			ranges = append(ranges, Range{First: from, Last: gap - 1})
		}
		from = gap + 1
	}
	return ranges
}

// A Range is a run of seeds, with both ends included.
type Range struct {
	First int64 `json:"first"`
	Last  int64 `json:"last"`
}

// String returns "1-200", or "7" for a single seed.
func (r Range) String() string {
	if r.First == r.Last {
		return fmt.Sprint(r.First)
	}
	return fmt.Sprintf("%d-%d", r.First, r.Last)
}

// union returns the fewest ranges that cover those given, in order.
func union(ranges []Range) ([]Range, error) {
	joined := []Range{}
	for _, r := range slices.SortedFunc(slices.Values(ranges), func(a, b Range) int { return cmp.Compare(a.First, b.First) }) {
		switch last := len(joined) - 1; {
		case last < 0 || r.First > joined[last].Last+1:
			joined = append(joined, r)
		case r.First > joined[last].Last:
			joined[last].Last = r.Last
		default:
			return nil, fmt.Errorf("seeds %v would be counted twice", Range{r.First, min(r.Last, joined[last].Last)})
		}
	}
	return joined, nil
}
