package bot

import (
	"errors"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// rollsToJudge is how often an action with dice is tried, lest one lucky roll make it tempting.
const rollsToJudge = 12

// addNoise settles how far each contender is overrated.
func (d *decision) addNoise(p *probe, until limit) error {
	most := int(share(d.Noise, unit))
	if most == 0 || aboutOneCard(d.candidates) {
		return nil
	}
	p.until = until
	p.legal.use(p.deal)
	settled, before := p.legal.settled(), int64(0)
	if settled {
		before = p.judge.reward(p.deal, d.candidates[0].action.Seat, 0)
	}
	for i := range d.contenders {
		if settled { // or there is no telling what an action gains
			switch tempting, err := p.tempts(d.candidates[i].action, before); {
			case errors.Is(err, errTimeUp):
				return nil
			case err != nil:
				return err
			case !tempting:
				continue
			}
		}
		d.candidates[i].noise = int64(rng.Below(d.src, most))
	}
	return nil
}

// tempts reports whether an action could be mistaken for the best. One that gains nothing at
// once cannot, though its plan may be good for what comes after it. Nor can one that
// rearranges a board, since that mistake would only be put right with another.
func (p *probe) tempts(action souls.Action, before int64) (bool, error) {
	var gain int64
	for range rollsToJudge {
		if _, err := p.outcome(action); err != nil || onlyRearranges(p.events) {
			return false, err
		}
		p.legal.use(p.after)
		if err := p.legal.settle(p.src, &p.events); err != nil {
			return false, err
		}
		gain += p.judge.reward(p.after, action.Seat, 0) - before
		if !p.logged(souls.Rolled) {
			break
		}
		p.deal.Resample(action.Seat, p.src)
	}
	return gain > 0, nil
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
