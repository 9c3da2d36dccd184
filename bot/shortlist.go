package bot

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// A merit is what can be told of an action without a search. Higher is better.
type merit int

const (
	unexamined merit = iota // for want of time
	// An idle action rearranges a board or can be repeated at will, and to no gain. It
	// ranks below a loss, which it would just put off. Since each other such action raises
	// the estimate, none can undo the last.
	idle
	warnedAndLoses
	loses
	warned
	sound
	wins
)

// dealsToBeSure is the number of deals in a row that must end the same way before an
// action is taken to win or lose on the spot.
const dealsToBeSure = 64

const (
	freeLaps    = 10         // before waiting has a handicap
	waitingCost = unit / 100 // the handicap for each lap after those
)

// An action that can be taken this often in a row is worth taking only if each time
// adds leastGain, on average. A chance cannot pass 1, so that has an end.
const (
	repeatsAtWill = 32
	leastGain     = unit / 200
)

// alwaysExamined is how many actions are examined however short the time, so that a
// pause in the program does not lead to certain harm.
const alwaysExamined = 32

// shortlist examines the actions in random order, and sorts them by merit. It returns
// how many share the highest. It stops at the first limit if it has a sound action by then,
// and otherwise at the second.
func (p *probe) shortlist(candidates []candidate, first, second limit) (int, error) {
	rng.Shuffle(p.src, candidates)
	best := unexamined
	for i := range candidates {
		c := &candidates[i]
		switch {
		case i < alwaysExamined:
			p.until = limit{ctx: first.ctx}
		case best >= sound:
			p.until = first
		default:
			p.until = second
		}
		err := p.assess(c)
		if errors.Is(err, errTimeUp) {
			break
		}
		if err != nil {
			return 0, err
		}
		best = max(best, c.merit)
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.merit, a.merit) })
	if best == wins && !p.judge.scores { // or one win may be better than another
		return 1, nil
	}
	if worse := slices.IndexFunc(candidates, func(c candidate) bool { return c.merit < best }); worse >= 0 {
		return worse, nil
	}
	return len(candidates), nil
}

// A probe looks one action ahead.
type probe struct {
	judge       judge
	until       limit
	deal, after souls.Game
	legal       moveList // of after
	events      []souls.Event
	src         *rng.Source
}

// assess sets a candidate's merit and handicap.
func (p *probe) assess(c *candidate) error {
	attacking, err := p.attackHandicap(c.action)
	if err != nil {
		return err
	}
	m, err := p.outcome(c.action)
	if err != nil {
		return err
	}
	c.handicap, c.rolls = attacking+p.waitingHandicap(), p.logged(souls.Rolled)
	c.changesCard = slices.ContainsFunc(p.events, func(e souls.Event) bool {
		return e.Kind == souls.Moved || e.Kind == souls.Changed && e.Card != ""
	})
	if m == sound {
		m, err = p.idleOrSound(c.action)
	} else {
		m, err = p.confirm(c.action, m)
	}
	switch {
	case err != nil:
		return err
	case m == idle || !warnsOf(p.deal, c.action):
		c.merit = m
	case m == loses:
		c.merit = warnedAndLoses
	default:
		c.merit = warned
	}
	return nil
}

// warnsOf reports whether an action has a warning. Wording it would cost an easy bot a tenth of its time.
func warnsOf(game souls.Game, a souls.Action) bool {
	if worded, ok := game.(souls.WordedGame); ok {
		return worded.ChoiceMessages(a).Warning.Key != ""
	}
	return game.Describe(a).Warning != ""
}

// confirm returns m if the action has that outcome on deal after deal, and otherwise sound.
func (p *probe) confirm(action souls.Action, m merit) (merit, error) {
	for range dealsToBeSure - 1 {
		p.deal.Resample(action.Seat, p.src)
		if again, err := p.outcome(action); err != nil || again != m {
			return sound, err
		}
	}
	return m, nil
}

// idleOrSound judges the action that was last tried.
func (p *probe) idleOrSound(action souls.Action) (merit, error) {
	worth := func(game souls.Game) int64 { return p.judge.reward(game, action.Seat, 0) }
	if onlyRearranges(p.events) {
		if worth(p.after) <= worth(p.deal) {
			return idle, nil
		}
		return sound, nil
	}
	var before int64
	for repeats := range int64(repeatsAtWill) {
		if again, err := p.canRepeat(action); err != nil || !again {
			return sound, err
		}
		if repeats == 0 {
			before = worth(p.deal)
		}
		if worth(p.after)-before >= (repeats+1)*leastGain {
			return sound, nil
		}
		if err := p.after.Apply(action, &p.events); err != nil {
			return sound, refused(action, err)
		}
	}
	return idle, nil
}

// canRepeat lets the action that was last tried resolve, and reports whether it is
// on offer again, with no card moved and no die rolled.
func (p *probe) canRepeat(action souls.Action) (bool, error) {
	spent := func() bool { return p.logged(souls.Moved, souls.Turned, souls.Rolled, souls.TurnBegan) }
	if len(p.events) == 0 || spent() {
		return false, nil
	}
	p.legal.use(p.after)
	if err := cmp.Or(p.until.check(), p.legal.settle(p.src, &p.events)); err != nil || spent() {
		return false, err
	}
	p.events = p.events[:0]
	return p.after.Check(action) == nil, nil
}

// outcome returns whether an action wins, loses or neither, on the present deal.
func (p *probe) outcome(action souls.Action) (merit, error) {
	if err := p.until.check(); err != nil {
		return unexamined, err
	}
	p.after, p.events = p.deal.Clone(p.after), p.events[:0]
	if err := p.after.Apply(action, &p.events); err != nil {
		return sound, refused(action, err)
	}
	result, over := p.after.Result()
	switch {
	case over && result.Winner == action.Seat:
		return wins, nil
	case over && result.Winner != 0, slices.ContainsFunc(p.events, func(e souls.Event) bool {
		return e.Kind == souls.Eliminated && e.Seat == action.Seat
	}):
		return loses, nil
	}
	return sound, nil
}

// waitingHandicap returns what the last action tried must make up for. Where neither seat
// gains by striking first, both would end their turns for ever. So in a long game
// it costs more with each lap of the table to pass the turn and change nothing.
func (p *probe) waitingHandicap() int64 {
	if !p.logged(souls.TurnBegan) || p.logged(souls.Moved, souls.Changed, souls.Rolled) {
		return 0
	}
	view := p.deal.View(0)
	return int64(max(view.Turn/len(view.Seats)-freeLaps, 0)) * waitingCost
}

func (p *probe) logged(kinds ...souls.Kind) bool {
	return slices.ContainsFunc(p.events, func(e souls.Event) bool { return slices.Contains(kinds, e.Kind) })
}

// onlyRearranges reports whether cards changed slots within a zone, and nothing else happened.
func onlyRearranges(events []souls.Event) bool {
	return len(events) > 0 && !slices.ContainsFunc(events, func(e souls.Event) bool {
		return e.Kind != souls.Swapped && e.Kind != souls.Moved || e.From.Zone != e.To.Zone || e.From.Seat != e.To.Seat
	})
}

// refused reports a game that does not keep to its interface.
func refused(action souls.Action, err error) error {
	return fmt.Errorf("the game refused %q, which it listed as legal: %w", action, err)
}
