package bot

import (
	"errors"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/rng"
)

// An explorer plays lines, and may learn from each how to play the next.
type explorer interface {
	// explore plays a game on from an action, and returns the reward to that action's seat.
	explore(game souls.Game, first *souls.Action, luck *rng.Source, until limit) (int64, error)
}

// A dealer is one goroutine's part of a search.
type dealer struct {
	explorer   explorer
	src        rng.Source
	deal, game souls.Game
	// luck makes the random choices of one line of play. It is reset for each
	// candidate, so that they all meet the same luck.
	luck rng.Source

	rewards   []int64    // on the latest deal, for each candidate
	subtotals []subtotal // in this round
	deals     int64
}

// A subtotal is what some deals add to a [candidate].
type subtotal struct{ total, squares int64 }

// play tries each candidate once on each of some deals. A deal that the clock cuts short
// would favour some, and so counts only if there is nothing else to go by.
func (d *dealer) play(candidates []candidate, deals int, until limit) (err error) {
	defer guard.Recover(&err)
	d.subtotals, d.deals = append(d.subtotals[:0], make([]subtotal, len(candidates))...), 0
	for range deals {
		if err = d.try(candidates, until); err != nil {
			break
		}
		d.count()
	}
	if !errors.Is(err, errTimeUp) {
		return err
	}
	if d.deals == 0 && candidates[0].lines == 0 {
		d.subtotals = d.subtotals[:len(d.rewards)]
		d.count()
	}
	return nil
}

// count adds the latest deal to the subtotals.
func (d *dealer) count() {
	for i, reward := range d.rewards {
		gap := reward - d.rewards[0]
		d.subtotals[i].total += reward
		d.subtotals[i].squares += gap * gap
	}
	d.deals++
}

// try deals the hidden cards afresh, and plays one line from each candidate.
func (d *dealer) try(candidates []candidate, until limit) error {
	d.deal.Resample(candidates[0].action.Seat, &d.src)
	d.rewards = d.rewards[:0]
	luck := d.src.NextSeed()
	for i := range candidates {
		if err := until.check(); err != nil {
			return err
		}
		d.game = d.deal.Clone(d.game)
		d.luck.Reseed(luck)
		reward, err := d.explorer.explore(d.game, &candidates[i].action, &d.luck, until)
		if err != nil {
			return err
		}
		d.rewards = append(d.rewards, reward)
	}
	return nil
}
