package bot

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// longestPlayout is where a turn that does not end is judged, in decisions.
const longestPlayout = 100

// A playout is an explorer that has a [greedy] player finish the turn for every seat. A plan
// stops wherever it knows no more, so an evaluator's errors about half-played turns can
// favour one action. Playouts all end at the same point.
type playout struct {
	judge  judge
	policy greedy
	spare  int // positions that it may still have judged
	until  limit
	legal  moveList
	events []souls.Event
}

func newPlayout(j judge, spare int) *playout {
	p := &playout{judge: j, spare: spare}
	p.policy.worth = p.worth
	return p
}

func (p *playout) worth(game souls.Game, seat souls.Seat) (int64, error) {
	return p.reward(game, seat, 0)
}

func (p *playout) reward(game souls.Game, seat souls.Seat, decisions int) (int64, error) {
	if p.spare == 0 {
		return 0, errTimeUp
	}
	p.spare--
	return p.judge.reward(game, seat, decisions), p.until.check()
}

func (p *playout) explore(game souls.Game, first *souls.Action, luck *rng.Source, until limit) (int64, error) {
	p.policy.src, p.until, p.events = luck, until, p.events[:0]
	if err := game.Apply(*first, &p.events); err != nil {
		return 0, refused(*first, err)
	}
	p.legal.use(game)
	turnIsOver := false
	for decisions := 0; ; decisions++ {
		turnIsOver = turnIsOver || slices.ContainsFunc(p.events, func(e souls.Event) bool { return e.Kind == souls.TurnBegan })
		choices := p.legal.list()
		if choices == 0 || choices > 1 && turnIsOver && p.legal.settled() || decisions == longestPlayout {
			return p.reward(game, first.Seat, decisions)
		}
		if err := p.step(choices); err != nil {
			return 0, err
		}
	}
}

// step takes one action, and leaves its events.
func (p *playout) step(choices int) (err error) {
	pick := 0
	if choices > 1 {
		if pick, err = p.policy.best(&p.legal, choices, 1); err != nil {
			return err
		}
	}
	p.events = p.events[:0]
	if err := p.legal.apply(pick, &p.events); err != nil {
		return refused(p.legal.action(pick), err)
	}
	return p.until.check()
}
