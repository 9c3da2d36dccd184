package bot

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// A planner searches with an evaluator. A line takes the best action that is known at
// each prompt, and is judged at the first settled position where none is. Where lines
// keep coming to one prompt, the planner compares all its actions on their deals. So
// plans grow where they matter, and no line's reward has a random blunder in it, which
// would make a long turn look worse than a short one.
type planner struct {
	judge  judge
	hasher hasher
	forks  []fork
	byKey  map[uint64]int32
	totals []int64 // of the forks' actions, end to end
	spare  int     // lines that comparisons and scouts may still play

	// These are for the line under way.
	seat  souls.Seat
	luck  *rng.Source
	until limit
	legal moveList
	scout souls.Game

	// And these for the lines that a comparison plays off it.
	branch      souls.Game
	branchLegal moveList
	branchLuck  rng.Source
	rewards     []int64
}

// A fork is a prompt with a choice. It is known by the actions that led to it and those
// that it offers, and by the value of each settled position on the way. So a line that has
// had other luck comes to another fork, and one with other secrets to the same.
type fork struct {
	visits, comparisons int32
	totals              int32 // where its own begin
	best                int32
}

// A place is how far a line has come.
type place struct {
	key       uint64
	decisions int
	scouting  bool
}

// trust is how many comparisons show an action to be better than stopping to judge.
const trust = 2

// One line in scoutEvery is played again by a scout, which turns off the plan at random and
// whose reward counts for nothing. It finds the plans whose first step looks poor.
const scoutEvery = 3

func newPlanner(j judge, spare int) *planner {
	return &planner{judge: j, spare: spare, hasher: newHasher(), byKey: map[uint64]int32{}}
}

func (p *planner) explore(game souls.Game, first *souls.Action, luck *rng.Source, until limit) (int64, error) {
	if err := game.Apply(*first, nil); err != nil {
		return 0, refused(*first, err)
	}
	p.seat, p.luck, p.until = first.Seat, luck, until
	start := place{key: p.hasher.action(0, first)}
	scouts := rng.Below(luck, scoutEvery) == 0 && p.spare > 0
	if scouts {
		p.scout = game.Clone(p.scout)
	}
	p.legal.use(game)
	reward, err := p.follow(&p.legal, start, p.seat)
	if scouts && err == nil {
		p.spare--
		p.legal.use(p.scout)
		start.scouting = true
		_, err = p.follow(&p.legal, start, p.seat)
	}
	return reward, err
}

// follow plays a line to its end, and returns the reward to a seat.
func (p *planner) follow(legal *moveList, at place, seat souls.Seat) (int64, error) {
	for {
		choices, err := legal.skipForced(&at.decisions)
		if err != nil || choices == 0 || at.decisions >= shortRollout {
			return p.judge.reward(legal.game, seat, at.decisions), err
		}
		at.decisions++
		settled, reward := legal.settled(), int64(0)
		if settled {
			reward = p.judge.reward(legal.game, p.seat, at.decisions)
		}
		at.key = p.hasher.list(p.hasher.number(at.key, reward), legal)
		f, err := p.visit(legal, at, choices, settled)
		pick := int(f.best)
		switch {
		case err != nil:
			return 0, err
		case f.comparisons >= trust && at.scouting && rng.Below(p.luck, 2) == 0:
			pick, at.scouting = rng.Below(p.luck, choices), false
		case f.comparisons >= trust, f.comparisons > 0 && !settled:
		case !settled:
			pick = legal.usual(choices, p.luckOf(legal))
		case seat == p.seat:
			return reward, nil
		default:
			return p.judge.reward(legal.game, seat, at.decisions), nil
		}
		at.key = p.hasher.number(at.key, int64(pick))
		if err := legal.apply(pick, nil); err != nil {
			return 0, refused(legal.action(pick), err)
		}
	}
}

func (p *planner) luckOf(legal *moveList) *rng.Source {
	if legal == &p.legal {
		return p.luck
	}
	return &p.branchLuck
}

// visit returns what is known of a fork, and compares its actions if that is due. A line
// does not go by a comparison of its own, which has seen how the deal turns out, except
// to finish what its seat has begun: with a target picked at random, a good card looks bad.
func (p *planner) visit(legal *moveList, at place, choices int, settled bool) (fork, error) {
	i, known := p.byKey[at.key]
	switch {
	case known && legal != &p.legal:
		return p.forks[i], nil
	case legal != &p.legal, !known && len(p.forks) == maxNodes:
		return fork{}, nil
	case !known:
		i, p.forks = int32(len(p.forks)), append(p.forks, fork{})
		p.byKey[at.key] = i
	}
	f := &p.forks[i]
	f.visits++
	before := *f
	switch n := int64(f.comparisons); {
	case p.spare < choices:
	case n == 0 && !settled && legal.seat() == p.seat:
		err := p.compare(f, at, choices)
		return *f, err
	case f.visits > 1 && 6*int64(f.visits) >= int64(choices)*(n+1)*(n+2): // ever more seldom
		return before, p.compare(f, at, choices)
	}
	return before, nil
}

// compare tries each of a fork's actions on the line's deal.
func (p *planner) compare(f *fork, at place, choices int) error {
	decider := p.legal.seat()
	p.rewards, p.spare = p.rewards[:0], p.spare-choices
	for pick := range choices {
		if err := p.until.check(); err != nil {
			return err
		}
		p.branch, p.branchLuck = p.legal.game.Clone(p.branch), *p.luck
		if err := p.legal.applyTo(p.branch, pick); err != nil {
			return refused(p.legal.action(pick), err)
		}
		p.branchLegal.use(p.branch)
		reward, err := p.follow(&p.branchLegal, place{key: p.hasher.number(at.key, int64(pick)), decisions: at.decisions}, decider)
		if err != nil {
			return err
		}
		p.rewards = append(p.rewards, reward)
	}
	if f.comparisons == 0 {
		f.totals, p.totals = int32(len(p.totals)), append(p.totals, make([]int64, choices)...)
	}
	f.comparisons++
	totals := p.totals[f.totals:][:choices]
	for pick, reward := range p.rewards {
		totals[pick] += reward * int64(f.comparisons) // a later one has better plans behind it
	}
	f.best = int32(lastBest(totals))
	return nil
}
