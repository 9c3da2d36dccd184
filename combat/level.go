package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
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

// checkLater notes whether a move has left a seat due a refresh, a level-up or a loss.
func (g *Game) checkLater(seat souls.Seat) {
	if g.table.Len(seat, deck) == 0 || g.table.Len(seat, clock) >= clockSize || g.table.Len(seat, level) >= losingLevel {
		g.ruleCheckDue = true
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
	g.moveTo(g.copyIn(seat, clock, kept), level, RuleLevelUp)
	g.moveRun(table.Spot{Seat: seat, Zone: clock, Slot: 1}, clockSize-1, waitingRoom, RuleLevelUp)
	t.Tell(LevelledUp, RuleLevelUp, seat, int32(t.Len(seat, level)))
	g.raise(&effect.Happening{Event: words.LevelsUp, Seat: seat})
}

func (g *Game) refresh(seat souls.Seat) {
	t := &g.table
	t.Tell(Refreshed, RuleRefresh, seat, int32(t.Len(seat, waitingRoom)))
	g.rememberRefresh(seat)
	g.moveRun(table.Spot{Seat: seat, Zone: waitingRoom, Slot: 1}, t.Len(seat, waitingRoom), deck, RuleRefresh)
	g.effects.LosePile(pileOf(seat, deck))
	t.Shuffle(seat, deck, RuleRefresh)
	g.groupRefreshed(seat)
	g.moveTop(seat, deck, clock, RuleRefresh)
	g.raise(&effect.Happening{Event: words.Refreshes, Seat: seat})

	// A character that has been shuffled away is past an encore.
	missed := func(o *origin) bool { return o.seat == seat && o.ability.is(words.Encore) }
	g.dropWaiting(missed)
	if g.isResolving() && missed(&g.resolving) {
		g.abandon()
	}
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
	g.ruleCheckDue = false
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
