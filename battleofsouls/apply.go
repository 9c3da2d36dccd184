package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Apply takes a legal action and plays on to the next prompt; see [souls.Game].
func (g *Game) Apply(a souls.Action, log *[]souls.Event) error {
	// Most actions let a response window go by.
	if g.topic == askResponse && table.Passes(&a, g.asked) {
		if g.window.Pass(); !g.runWindow() {
			g.table.Log = log
			g.advance()
		}
		return nil
	}
	var m move
	if r := g.check(&a, &m); !r.OK() {
		return r.Err()
	}
	g.table.Log = log
	switch a.Verb {
	case souls.Pass:
		if g.topic == askPick {
			g.pick(nowhere())
		} else {
			g.window.Pass()
		}
	case VerbMulligan:
		g.mulligan(a.Seat)
	case VerbDeploy, VerbPlay, VerbFlip, VerbActivate:
		g.placeOrder(m, a.N)
	case VerbSet:
		g.set(m.at)
	case VerbBattle:
		g.enter(battlePhase)
	case VerbAttack:
		g.declare(m.at, m.target)
	case VerbEndBattle:
		g.enter(main2)
	case VerbEndTurn:
		g.enter(endPhase)
	case VerbTribute, VerbDiscard, VerbPick:
		g.pick(m.at)
	case souls.Concede:
		g.eliminate(a.Seat, souls.RuleConcede)
		if g.order.open() && !g.orderStands() {
			g.order = order{}
		}
	}
	g.advance()
	return nil
}

func (g *Game) placeOrder(m move, ability int32) {
	g.order = order{source: g.source(m.at), target: m.target, ability: uint8(ability)}
}
