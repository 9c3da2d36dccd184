package bot

import (
	"slices"

	"github.com/soulrules/souls"
)

// quittingCost is about how far a model's opinion wavers from one roll of the dice to the next.
const quittingCost = unit / 100

// discourageQuitting gives a handicap to stopping, where the only choice is whether to roll again
// against a card. Or else a search would begin a close fight with a monster, and leave it a round
// later. It spares a fight between seats, where a small loss could be repeated round after round.
func discourageQuitting(candidates []candidate) {
	onlyVerbs, rolls, changesCard := true, false, false
	for _, c := range candidates {
		onlyVerbs, rolls, changesCard = onlyVerbs && c.bare(), rolls || c.rolls, changesCard || c.changesCard
	}
	if !onlyVerbs || !rolls || !changesCard {
		return
	}
	for i, c := range candidates {
		if !c.rolls {
			candidates[i].handicap += quittingCost
		}
	}
}

// attackCost is about how far, in an even game, a search may overrate a useless attack against ending the turn.
const attackCost = 3 * unit / 100

// attackHandicap returns what an action must make up for if it rolls dice against a seat, and no roll hurts that
// seat. A few rounds of a fight cost so little that a search would otherwise begin one that it cannot gain by.
func (p *probe) attackHandicap(action souls.Action) (int64, error) {
	p.legal.use(p.deal)
	if p.judge.evaluator == nil || action.Card != "" || action.To.Seat == 0 || !p.legal.settled() {
		return 0, nil
	}
	hurts := func(e souls.Event) bool { return e.Kind == souls.Changed && e.Seat == action.To.Seat && e.N < 0 }
	for range rollsToJudge {
		if _, err := p.outcome(action); err != nil {
			return 0, err
		}
		p.legal.use(p.after)
		if err := p.legal.settle(p.src, &p.events); err != nil || !p.logged(souls.Rolled) || slices.ContainsFunc(p.events, hurts) {
			return 0, err
		}
		p.deal.Resample(action.Seat, p.src)
	}
	return attackCost * doubt(p.judge.reward(p.deal, action.Seat, 0)) / unit, nil
}
