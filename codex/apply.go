package codex

import (
	"github.com/soulrules/souls"
)

// Apply takes a legal action and plays on to the next prompt; see [souls.Game].
func (g *Game) Apply(a souls.Action, log *[]souls.Event) error {
	if id, listed := g.moves.Find(&a); listed {
		g.take(id, log)
		return nil
	}
	return g.applyUnlisted(&a, log)
}

// ApplyID is Apply for the action with a number; see [souls.NumberedGame].
func (g *Game) ApplyID(id souls.ActionID, log *[]souls.Event) error {
	if !g.moves.Has(id) {
		return g.moves.Refuse(g, id)
	}
	g.take(id, log)
	return nil
}

// ApplyCounted is ApplyID with a counter in place of a log; see [souls.CountingGame].
func (g *Game) ApplyCounted(id souls.ActionID, counter souls.EventCounter) error {
	return g.table.ApplyCounted(g, id, counter)
}

// applyUnlisted takes a concession, and refuses anything else.
func (g *Game) applyUnlisted(a *souls.Action, log *[]souls.Event) error {
	if r := g.checkUnlisted(a); !r.OK() {
		return r.Err(book)
	}
	g.table.Log, g.run = log, run{}
	g.table.Eliminate(a.Seat, souls.RuleConcede)
	g.advance()
	return nil
}

// take makes one of the prompt's moves, and plays on.
func (g *Game) take(id souls.ActionID, log *[]souls.Event) {
	g.table.Log = log
	switch m := g.moves.Move(id); m.Kind {
	case passing:
		if g.topic == askEffect {
			g.answer(m)
		} else {
			g.responders.Pass()
		}
	case picking, accepting, opting:
		g.answer(m)
	case endingTurn:
		g.endTurn()
	case choosing:
		g.chooseLeader(g.asked, m.Card)
	case recruiting, invoking, equipping, setting:
		g.play(g.asked, m.Card, g.rules.postOf(m.To))
	case casting, springing, activating:
		g.begin(g.linkOf(m))
	case targeting:
		g.pickTarget(g.rules.postOf(m.From))
	case discarding:
		g.pickDiscard(g.asked, m.Card)
	case teleporting:
		g.pickTeleport(g.rules.postOf(m.From), g.rules.postOf(m.To))
	case attacking:
		g.declareAttack(g.rules.postOf(m.From), g.rules.postOf(m.To))
	}
	g.advance()
}
