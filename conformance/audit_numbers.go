package conformance

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// A numbering is what the games so far have shown of a ruleset's numbers.
type numbering struct {
	size    int
	actions map[souls.ActionID]souls.Action // those that were legal once
}

// startByNumbers makes the copy that follows the game by numbers, if it has them.
func (a *audit) startByNumbers() error {
	game, ok := a.game.(souls.NumberedGame)
	if !ok {
		return nil
	}
	a.byNumbers, ok = game.Clone(nil).(souls.NumberedGame)
	if !ok {
		return errors.New("the game has numbers, and its clone has none")
	}
	// From a position, numbers are sure to hold only for one game and its clones.
	if a.numbers.actions == nil || a.position != nil {
		a.numbers = numbering{game.NumIDs(), map[souls.ActionID]souls.Action{}}
	}
	for _, id := range slices.Sorted(maps.Keys(a.numbers.actions)) {
		if now, _ := game.ActionOf(id); now != a.numbers.actions[id] {
			return fmt.Errorf("number %d is %q, and in an earlier game was %q", id, now, a.numbers.actions[id])
		}
	}
	return a.checkLegalIDs(a.byNumbers)
}

// followByNumber takes the action just taken in the copy that is played by numbers.
func (a *audit) followByNumber(action souls.Action) error {
	if a.byNumbers == nil {
		return nil
	}
	id, _ := a.byNumbers.IDOf(action) // checkLegalIDs has found that there is one
	a.followed = a.followed[:0]
	if err := a.byNumbers.ApplyID(id, &a.followed); err != nil {
		return fmt.Errorf("ApplyID refuses %d, which is %q: %w", id, action, err)
	}
	if !slices.Equal(a.events, a.followed) {
		return differ("the events from ApplyID, beside Apply's", a.events, a.followed)
	}
	return a.checkLegalIDs(a.byNumbers)
}

// checkLegalIDs holds a game's numbers to its actions, and to the numbers seen before.
func (a *audit) checkLegalIDs(game souls.NumberedGame) error {
	const kept = -7
	legal, ids := game.Legal(nil), game.LegalIDs([]souls.ActionID{kept})
	switch {
	case game.NumIDs() != a.numbers.size:
		return fmt.Errorf("NumIDs is %d, and was %d", game.NumIDs(), a.numbers.size)
	case len(ids) != 1+len(legal) || ids[0] != kept:
		return fmt.Errorf("LegalIDs([%d]) is %v, and Legal lists %d actions", kept, ids, len(legal))
	}
	for i, id := range ids[1:] {
		action, known := game.ActionOf(id)
		back, numbered := game.IDOf(legal[i])
		switch before, seen := a.numbers.actions[id]; {
		case !known || action != legal[i]:
			return fmt.Errorf("%q is in Legal where LegalIDs has %d, for which ActionOf gives %q, %t", legal[i], id, action, known)
		case !numbered || back != id:
			return fmt.Errorf("%q is listed as %d, but IDOf gives %d, %t", action, id, back, numbered)
		case id < 0 || int(id) >= a.numbers.size && a.position == nil:
			return fmt.Errorf("%q is number %d, and NumIDs is %d", action, id, a.numbers.size)
		case seen && before != action:
			return fmt.Errorf("number %d is %q, and was %q", id, action, before)
		}
		a.numbers.actions[id] = action
	}
	return nil
}

func (in *inspection) checkNumbers() error {
	game := in.byNumbers
	if game == nil {
		return nil
	}
	if err := in.checkCopy(game); err != nil {
		return fmt.Errorf("played by numbers, the game differs: %w", err)
	}
	for _, probe := range append(slices.Clip(in.probed), souls.Action{Seat: 1, Verb: souls.Concede}) {
		id, numbered := game.IDOf(probe)
		if back, known := game.ActionOf(id); numbered && (!known || back != probe || probe.Verb == souls.Concede) {
			return fmt.Errorf("IDOf gives %q the number %d, for which ActionOf gives %q, %t; conceding may have none", probe, id, back, known)
		}
	}
	for _, id := range in.unlistedIDs() {
		if err := in.checkUnlistedID(id); err != nil {
			return err
		}
	}
	if err := in.checkCopy(game); err != nil {
		return fmt.Errorf("refusing numbers changed the game: %w", err)
	}
	if restored, ok := in.restored.(souls.NumberedGame); ok && in.checker.position == nil {
		return in.checkLegalIDs(restored)
	}
	return nil
}

// unlistedIDs returns numbers that are not legal now: the extremes, the neighbours
// of legal ones, some that were legal before, and some at random.
func (in *inspection) unlistedIDs() []souls.ActionID {
	const rounds = 8
	legal, size := in.byNumbers.LegalIDs(nil), souls.ActionID(in.numbers.size)
	ids := []souls.ActionID{math.MinInt32, -1, 0, size - 1, size, math.MaxInt32}
	for range rounds {
		ids = append(ids, souls.ActionID(rng.Below(in.choices, max(1, in.numbers.size))))
		if len(legal) > 0 {
			near := pick(in.choices, legal)
			ids = append(ids, near-1, near+1, near+size, -near)
		}
		if len(in.seen) > 0 {
			past, _ := in.byNumbers.IDOf(pick(in.choices, in.seen))
			ids = append(ids, past)
		}
	}
	return filter(ids, func(id souls.ActionID) bool { return !slices.Contains(legal, id) })
}

func (in *inspection) checkUnlistedID(id souls.ActionID) error {
	game := in.byNumbers
	action, known := game.ActionOf(id)
	if back, numbered := game.IDOf(action); known && (id < 0 || !numbered || back != id) {
		return fmt.Errorf("ActionOf(%d) is %q, for which IDOf gives %d, %t; no number is negative", id, action, back, numbered)
	}
	var log []souls.Event
	err := game.ApplyID(id, &log)
	switch refusal, refused := errors.AsType[*souls.RuleError](err); {
	case err == nil:
		return fmt.Errorf("ApplyID accepts %d, which is not listed", id)
	case !refused || !in.words.rules[refusal.Rule]:
		return fmt.Errorf("ApplyID refuses %d by no rule that is listed: %w", id, err)
	case len(log) > 0:
		return differ(fmt.Sprintf("the events from refusing number %d", id), nil, printed(log))
	case known:
		return same(fmt.Sprintf("ApplyID's answer to %d, beside Check's to %q", id, action), fmt.Sprint(game.Check(action)), err.Error())
	}
	return nil
}
