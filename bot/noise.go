package bot

import (
	"errors"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// addNoise settles how far each contender is overrated.
func (d *decision) addNoise(p *probe, until limit) error {
	most := int(share(d.Noise, unit))
	if most == 0 || aboutOneCard(d.candidates) {
		return nil
	}
	p.until = until
	for i := range d.contenders {
		switch tempting, err := p.tempts(d.candidates[i].action); {
		case errors.Is(err, errTimeUp):
			return nil
		case err != nil:
			return err
		case tempting:
			d.candidates[i].noise = int64(rng.Below(d.src, most))
		}
	}
	return nil
}

// tempts reports whether an action could be mistaken for the best. One that gains nothing at
// once cannot, though its plan may be good for what comes after it. Where the position is not
// fit to be judged, any can.
func (p *probe) tempts(action souls.Action) (bool, error) {
	p.legal.use(p.deal)
	if !p.legal.settled() {
		return true, nil
	}
	if _, err := p.outcome(action); err != nil {
		return false, err
	}
	p.legal.use(p.after)
	err := p.legal.settle(p.src, nil)
	return p.judge.reward(p.after, action.Seat, 0) > p.judge.reward(p.deal, action.Seat, 0), err
}

// aboutOneCard reports whether the actions all name one card and differ only in their verbs,
// so that there is no card or target to mistake for another.
func aboutOneCard(candidates []candidate) bool {
	first := candidates[0].action
	return first.Card != "" && !slices.ContainsFunc(candidates, func(c candidate) bool {
		c.action.Verb = first.Verb
		return c.action != first
	})
}

// doubt is unit for an even game, and falls to 0 for one that is won or lost. Actions differ
// less as it falls, so a noise that did not fade with it would drown them all.
func doubt(reward int64) int64 {
	const half = (mostEstimate - leastEstimate) / 2
	return max(unit*(reward-leastEstimate)*(mostEstimate-reward)/(half*half), 0)
}
