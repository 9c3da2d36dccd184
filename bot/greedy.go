package bot

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// greedy is a quick player, for training and playouts. It takes the action whose outcome looks best.
type greedy struct {
	// worth judges an outcome. Its error ends the choice.
	worth func(game souls.Game, seat souls.Seat) (int64, error)
	src   *rng.Source

	afterLegal, aimedLegal moveList
	deal, after, aimed     souls.Game
	totals                 []int64
}

// best returns the index of its choice. It tries each action on some fresh deals, so it learns no secret.
func (g *greedy) best(legal *moveList, choices, deals int) (int, error) {
	seat := legal.seat()
	g.totals = append(g.totals[:0], make([]int64, choices)...)
	g.deal = legal.game.Clone(g.deal)
	for range deals {
		g.deal.Resample(seat, g.src)
		for pick := range choices {
			g.after = g.deal.Clone(g.after)
			if err := legal.applyTo(g.after, pick); err != nil {
				return 0, refused(legal.action(pick), err)
			}
			worth, err := g.finish(seat)
			if err != nil {
				return 0, err
			}
			g.totals[pick] += worth
		}
	}
	return lastBest(g.totals), nil
}

// finish returns what a seat's action is worth once it has settled. Other seats take the usual
// action. The seat itself takes its best target, card or response, since to pass at every
// prompt would make a card that offers something look useless.
func (g *greedy) finish(seat souls.Seat) (int64, error) {
	next := &g.afterLegal
	next.use(g.after)
	for range shortRollout {
		choices := next.list()
		if choices == 0 || choices > 1 && next.settled() {
			break
		}
		pick, err := g.followUp(seat, choices)
		if err != nil {
			return 0, err
		}
		if err := next.apply(pick, nil); err != nil {
			return 0, refused(next.action(pick), err)
		}
	}
	return g.worth(g.after, seat)
}

// followUp returns the action to take at a prompt that comes of seat's action.
func (g *greedy) followUp(seat souls.Seat, choices int) (int, error) {
	next := &g.afterLegal
	if choices == 1 || next.seat() != seat {
		return next.usual(choices, g.src), nil
	}
	best, bestWorth := 0, int64(0)
	for pick := range choices {
		g.aimed = g.after.Clone(g.aimed)
		if err := next.applyTo(g.aimed, pick); err != nil {
			return 0, refused(next.action(pick), err)
		}
		g.aimedLegal.use(g.aimed)
		if err := g.aimedLegal.settle(g.src, nil); err != nil {
			return 0, err
		}
		worth, err := g.worth(g.aimed, seat)
		if err != nil {
			return 0, err
		}
		if worth >= bestWorth {
			best, bestWorth = pick, worth
		}
	}
	return best, nil
}
