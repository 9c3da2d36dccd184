package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/table"
)

// Apply takes a legal action and plays on to the next prompt; see [souls.Game].
func (g *Game) Apply(a souls.Action, log *[]souls.Event) error {
	if id, listed := g.moves.Find(&a); listed {
		return g.ApplyID(id, log)
	}
	if r := g.checkUnlisted(&a); !r.OK() {
		return r.Err(book)
	}
	g.table.Log = log
	g.table.Eliminate(a.Seat, souls.RuleConcede)
	g.advance()
	return nil
}

// ApplyID is Apply for the action with a number; see [souls.NumberedGame].
func (g *Game) ApplyID(id souls.ActionID, log *[]souls.Event) error {
	if !g.moves.Has(id) {
		return g.moves.Refuse(g, id)
	}
	g.table.Log = log
	g.take(g.moves.Move(id))
	g.advance()
	return nil
}

// ApplyCounted is ApplyID with a counter in place of a log; see [souls.CountingGame].
func (g *Game) ApplyCounted(id souls.ActionID, counter souls.EventCounter) error {
	return g.table.ApplyCounted(g, id, counter)
}

// take makes one of the prompt's moves.
func (g *Game) take(m action.Move) {
	if g.resolving != nil {
		g.answer(m)
		return
	}
	switch m.Kind {
	case drawing:
		g.draw()
	case laying:
		g.effects.Move(m.From, table.TopOf(m.From.Seat, openFace), table.Standing, RuleDrawn)
	case fightingMonster:
		g.fightMonster(m.From)
	case fightingReaper:
		g.fightReaper(m.To.Seat)
	case upgrading:
		g.buyUpgrade(m.From)
	case endingTurn:
		g.endTurn()
	case activating:
		g.activate(m.From)
	case reacting:
		g.react()
	case passing:
		g.window().pass()
	case fightingOn:
		g.fightOn()
	case retreating:
		g.retreat(RuleWholeRound)
	}
}
