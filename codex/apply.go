package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
)

// Apply takes a legal action and plays on to the next prompt; see [souls.Game].
func (g *Game) Apply(a souls.Action, log *[]souls.Event) error {
	if id, listed := g.moves.Find(&a); listed {
		return g.ApplyID(id, log)
	}
	return g.applyUnlisted(&a, log)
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

// applyUnlisted takes a concession, and refuses anything else.
func (g *Game) applyUnlisted(a *souls.Action, log *[]souls.Event) error {
	if r := g.checkUnlisted(a); !r.OK() {
		return r.Err()
	}
	g.table.Log, g.run = log, run{}
	g.table.Eliminate(a.Seat, souls.RuleConcede)
	g.advance()
	return nil
}

// take makes one of the prompt's moves.
func (g *Game) take(m action.Move) {
	switch r := g.rules; m.Kind {
	case passing:
		g.responders.Pass()
	case endingTurn:
		g.endTurn()
	case choosing:
		g.chooseLeader(g.asked, m.Card)
	case recruiting, invoking, equipping, setting:
		g.play(g.asked, m.Card, r.postOf(m.To))
	case casting, springing, activating:
		g.begin(g.linkOf(m))
	case targeting:
		g.pickTarget(r.postOf(m.From))
	case discarding:
		g.pickDiscard(g.asked, m.Card)
	case teleporting:
		g.pickTeleport(r.postOf(m.From), r.postOf(m.To))
	case attacking:
		g.declareAttack(r.postOf(m.From), r.postOf(m.To))
	}
}
