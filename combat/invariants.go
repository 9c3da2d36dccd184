package combat

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Invariants lists what stays true with any cards.
func (*Ruleset) Invariants() []souls.Invariant {
	return []souls.Invariant{
		table.Invariant("each seat keeps all its cards", RuleDeckSize, keepsCards),
		table.Invariant("damage reaches the clock whole and in order, or not at all", RuleClockOrder, wholeAndInOrder),
		table.Invariant("damage is cancelled exactly when a climax shows", RuleCancel, cancelledByClimax),
		table.Invariant("side and direct attacks never compare power", RulePowerCheck, onlyFrontalCompares),
		table.Invariant("no clock holds 7 once level-ups are settled", RuleLevelUp, clocksSettled),
		table.Invariant("no draws in the default profile", RuleBothLose, neverDrawn),
		table.Invariant("when both seats lose, the profile decides the result", RuleBothLose, doubleLossSettled),
		table.Invariant("the index of abilities in play matches the cards", RuleContinuous, holdersMatchCards),
	}
}

type transition = table.Transition[*Game]

func (g *Game) owned(seat souls.Seat) (cards int) {
	for z := range zoneCount {
		if z == stage {
			cards += g.table.Count(seat, z)
		} else {
			cards += g.table.Len(seat, z)
		}
	}
	return cards
}

func keepsCards(t transition) error {
	for seat := souls.Seat(1); seat <= seats; seat++ {
		if before, after := t.Before.owned(seat), t.After.owned(seat); before != after {
			return fmt.Errorf("%v had %d cards, and has %d", seat, before, after)
		}
	}
	return nil
}

// A hit is one damage, as the events tell it.
type hit struct {
	amount  int
	earlier []table.Copy // revealed before the events, if a prompt interrupted it
	events  []souls.Event
}

// hits yields the damage in a transition.
func hits(t *transition) iter.Seq[hit] {
	return func(yield func(hit) bool) {
		h, start := hit{}, 0
		if g := t.Before; len(g.tasks) > 0 && g.task().revealed > 0 {
			k, shown := g.task(), g.table.Cards(g.task().on, resolution)
			h = hit{amount: int(k.revealed) + int(k.left), earlier: shown[len(shown)-int(k.revealed):]}
		}
		for i := range t.Events {
			if e := &t.Events[i]; e.Kind == DamageDealt {
				h.events = t.Events[start:i]
				if !yield(h) {
					return
				}
				h, start = hit{amount: int(e.N)}, i
			}
		}
		h.events = t.Events[start:]
		yield(h)
	}
}

// A tally is what a hit did with its cards.
type tally struct {
	revealed        []souls.CardID
	clocked, waited int
	disordered      bool // they did not leave as they were revealed
	cancelled       bool
}

func (s tally) settled() bool { return s.clocked+s.waited > 0 }

// usualDamage is how many cards a tally holds without allocating.
const usualDamage = 16

// tally lists the revealed cards in room.
func (h hit) tally(g *Game, room []souls.CardID) tally {
	s := tally{revealed: room}
	for _, c := range h.earlier {
		s.revealed = append(s.revealed, g.table.ID(c.Card))
	}
	for i := range h.events {
		e, next := &h.events[i], s.clocked+s.waited
		switch {
		case e.Kind != souls.Moved:
			s.cancelled = s.cancelled || e.Kind == Cancelled
			continue
		case e.Rule == RuleDamage:
			s.revealed = append(s.revealed, e.Card)
			continue
		case e.From.Zone == ZoneResolution && e.To.Zone == ZoneClock && !slices.Contains(stepRules(), e.Rule):
			s.clocked++
		case e.Rule == RuleCancel:
			s.waited++
		default:
			continue
		}
		s.disordered = s.disordered || next >= len(s.revealed) || s.revealed[next] != e.Card
	}
	return s
}

// stepRules are those that the moves of an ability's own steps cite.
func stepRules() []souls.RuleID {
	return []souls.RuleID{RuleAutomatic, RuleActivated, RuleEvent, RuleCost}
}

func wholeAndInOrder(t transition) error {
	room := make([]souls.CardID, 0, usualDamage)
	for h := range hits(&t) {
		s := h.tally(t.Before, room)
		whole := s.waited == 0 && s.clocked == h.amount && s.clocked == len(s.revealed)
		none := s.clocked == 0 && s.waited <= h.amount && s.waited == len(s.revealed)
		if s.settled() && (s.disordered || !whole && !none) {
			return fmt.Errorf("%d damage revealed %v, and put %d in the clock and %d in the waiting room, and their being in order is %v",
				h.amount, slices.Clone(s.revealed), s.clocked, s.waited, !s.disordered)
		}
	}
	return nil
}

func cancelledByClimax(t transition) error {
	g, room := t.After, make([]souls.CardID, 0, usualDamage)
	for h := range hits(&t) {
		s := h.tally(g, room)
		i := slices.IndexFunc(s.revealed, func(id souls.CardID) bool { return g.card(g.table.Index(id)).kind == climax })
		if i >= 0 && i != len(s.revealed)-1 || s.settled() && (s.cancelled != (i >= 0) || s.cancelled != (s.waited > 0)) {
			return fmt.Errorf("damage revealed %v, and its being cancelled is %v", slices.Clone(s.revealed), s.cancelled)
		}
	}
	return nil
}

func onlyFrontalCompares(t transition) error {
	inBattle := t.Before.attack.style == frontal
	for i := range t.Events {
		switch e := &t.Events[i]; {
		case e.Kind == Attacked:
			inBattle = t.Action.Verb == VerbFrontal
		case !inBattle && (e.Kind == Compared || e.Rule == RulePowerCheck):
			return fmt.Errorf("%q happened outside a frontal attack", *e)
		}
	}
	return nil
}

func clocksSettled(t transition) error {
	g := t.After
	levelling := g.asked != 0 && g.topic == askLevelUp || g.paying() || t.Action.Verb == souls.Concede
	if !levelling && max(g.table.Len(1, clock), g.table.Len(2, clock)) >= clockSize {
		return errors.New("a clock has 7 or more cards, and no level-up is being chosen")
	}
	return nil
}

func neverDrawn(t transition) error {
	if t.After.options().Tournament {
		return nil
	}
	return t.After.table.NoDraw()
}

func doubleLossSettled(t transition) error {
	g := t.After
	result, over := g.Result()
	byRule := result.Rule != souls.RuleConcede && result.Rule != souls.RuleStop
	inDamage := len(g.tasks) > 0 // that loss does not wait to be judged with the other seat's
	bothLost := g.loss(1) != "" && g.loss(2) != "" && !inDamage ||
		g.loss(1) == "" && g.loss(2) == "" && g.damageTaken(1) == g.damageTaken(2) // at the turn limit
	want := opponent(g.table.Active)
	if g.options().Tournament {
		want = 0
	}
	switch {
	case !over || !byRule:
	case bothLost && result.Winner != want:
		return fmt.Errorf("both seats lost in %v's turn, and the winner is %v", g.table.Active, result.Winner)
	case !bothLost && result.Winner == 0:
		return errors.New("the game is a draw, and the seats did not both lose")
	}
	return nil
}

func holdersMatchCards(t transition) error {
	g := t.After
	var holders [needCount]refs
	for r := range (stageOf(1) | stageOf(2) | refOf(1, climaxSlot).alone() | refOf(2, climaxSlot).alone()).All {
		for _, n := range g.card(g.table.At(r.spot()).Card).held {
			holders[n] |= r.alone()
		}
	}
	if holders != g.holders {
		return fmt.Errorf("it is %v, and should be %v", g.holders, holders)
	}
	return nil
}
