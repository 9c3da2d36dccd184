package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

const (
	clockSize   = 7
	losingLevel = 4
)

// damageTaken is how far a seat is on its way to losing.
func (g *Game) damageTaken(seat souls.Seat) int {
	return clockSize*g.table.Len(seat, level) + g.table.Len(seat, clock)
}

func (g *Game) mustRefresh(seat souls.Seat) bool {
	return g.table.Len(seat, deck) == 0 && g.table.Len(seat, waitingRoom) > 0
}

// watch must follow any move out of a seat's deck or into its clock.
func (g *Game) watch(seat souls.Seat) {
	if g.table.Len(seat, deck) == 0 || g.table.Len(seat, clock) >= clockSize {
		g.shaken = true
	}
}

// interrupt does, or asks for, one level-up or refresh, and reports whether any was due.
func (g *Game) interrupt() bool {
	t := &g.table
	for _, seat := range [...]souls.Seat{t.Active, opponent(t.Active)} {
		switch full := t.Len(seat, clock) >= clockSize; {
		case full && t.Len(seat, level) >= losingLevel-1:
			g.levelUp(seat, t.Cards(seat, clock)[0].Card) // no choice can matter now
		case full:
			g.choose(seat, askLevelUp)
		case g.mustRefresh(seat):
			g.refresh(seat)
		default:
			continue
		}
		return true
	}
	return false
}

func (g *Game) levelUp(seat souls.Seat, kept table.Card) {
	t := &g.table
	t.Move(g.copyIn(seat, clock, kept), level, 0, RuleLevelUp)
	t.MoveRun(table.Spot{Seat: seat, Zone: clock, Slot: 1}, clockSize-1, waitingRoom, RuleLevelUp)
	t.Tell(LevelledUp, RuleLevelUp, seat, int32(t.Len(seat, level)))
	g.fireAll(seat, onLevelUp)
}

func (g *Game) refresh(seat souls.Seat) {
	t := &g.table
	t.Tell(Refreshed, RuleRefresh, seat, int32(t.Len(seat, waitingRoom)))
	g.rememberRefresh(seat)
	t.MoveRun(table.Spot{Seat: seat, Zone: waitingRoom, Slot: 1}, t.Len(seat, waitingRoom), deck, RuleRefresh)
	t.Shuffle(seat, deck, RuleRefresh)
	g.turnUp(seat, deck, clock, RuleRefresh)

	// A character that has been shuffled away is past an encore.
	missed := func(o origin) bool { return o.seat == seat && o.ability == byEncore }
	g.waiting = slices.DeleteFunc(g.waiting, missed)
	g.tasks = slices.DeleteFunc(g.tasks, func(k task) bool { return missed(k.origin) })
}

// loss returns the rule by which a seat has lost, or "".
func (g *Game) loss(seat souls.Seat) souls.RuleID {
	switch t := &g.table; {
	case t.Len(seat, level) >= losingLevel:
		return RuleLoseLevel
	case t.Len(seat, deck) == 0 && t.Len(seat, waitingRoom) == 0:
		return RuleLoseCards
	}
	return ""
}

// settleLosses ends the game if a seat has lost, and reports whether one has.
func (g *Game) settleLosses() bool {
	g.shaken = false
	first, second := g.loss(1), g.loss(2)
	switch {
	case first != "" && second != "":
		g.bothLose()
	case first != "":
		g.table.Eliminate(1, first)
	case second != "":
		g.table.Eliminate(2, second)
	}
	return g.table.Over()
}

// loseInDamage is the one loss that does not wait for the effect under way to end.
func (g *Game) loseInDamage(seat souls.Seat) {
	g.table.Cause = table.Source{}
	g.table.Eliminate(seat, g.loss(seat))
}

func (g *Game) bothLose() {
	if g.options().Tournament {
		g.table.End(0, RuleTournamentDraw)
	} else {
		g.table.Eliminate(g.table.Active, RuleBothLose)
	}
}

// endByDamage ends the game at the turn limit.
func (g *Game) endByDamage() {
	switch first, second := g.damageTaken(1), g.damageTaken(2); {
	case first > second:
		g.table.Eliminate(1, RuleTurnLimit)
	case second > first:
		g.table.Eliminate(2, RuleTurnLimit)
	default:
		g.bothLose()
	}
}
