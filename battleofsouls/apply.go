package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/table"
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

// ApplyCounted is ApplyID with a counter in place of a log; see [souls.CountingGame].
func (g *Game) ApplyCounted(id souls.ActionID, counter souls.EventCounter) error {
	return g.table.ApplyCounted(g, id, counter)
}

// applyUnlisted takes a concession, and refuses anything else.
func (g *Game) applyUnlisted(a *souls.Action, log *[]souls.Event) error {
	if r := g.checkUnlisted(a); !r.OK() {
		return r.Err(book)
	}
	g.table.Log = log
	g.eliminate(a.Seat, souls.RuleConcede)
	if g.payment.open() && !g.paymentStands() {
		g.payment = payment{}
	}
	g.advance()
	return nil
}

// take makes one of the prompt's moves.
func (g *Game) take(m action.Move) {
	switch m.Kind {
	case passing:
		g.pass()
	case takingMulligan:
		g.mulligan(g.asked)
	case setting:
		g.set(g.sourceOf(m))
	case beginningBattle:
		g.enter(battlePhase)
	case declaring:
		g.declare(m.From, targetOf(m))
	case endingBattle:
		g.enter(main2)
	case endingTurn:
		g.enter(endPhase)
	case tributing:
		g.payment.add(g.source(m.From))
	case discarding:
		g.pickDiscard(m)
	case targeting:
		g.pickTarget(targetOf(m))
	case picking, accepting, choosing:
		g.answer(m)
	default: // a deployment, play, flip or activation
		g.beginPayment(m)
	}
}

func (g *Game) pass() {
	if g.topic == askEffect {
		g.answer(action.Move{Kind: passing})
	} else {
		g.window.Pass()
	}
}

func (g *Game) pickTarget(at table.Spot) {
	switch g.topic {
	case askTarget:
		g.resolving.target = at
	case askSecond:
		g.payment.second = at
	default:
		g.answer(action.Move{Kind: picking, From: at})
	}
}

// answer gives the resolving link what it has asked for.
func (g *Game) answer(m action.Move) {
	g.citeLink()
	switch m.Kind {
	case passing:
		g.effects.Pass()
	case accepting:
		g.effects.Accept()
	case choosing:
		g.effects.Choose(int32(m.N))
	default:
		g.effects.Take(m.From, m.Card)
	}
}

func (g *Game) pickDiscard(m action.Move) {
	if g.topic == askHandLimit {
		g.discard(g.sourceOf(m), RuleHandLimit)
		g.endTurn()
		return
	}
	var room spots
	payable := g.payable(room[:0])
	first := slices.IndexFunc(payable, func(at table.Spot) bool { return g.table.At(at).Card == m.Card })
	g.payment.add(g.source(payable[first]))
}
