package combat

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
	g.table.Eliminate(a.Seat, souls.RuleConcede)
	g.advance()
	return nil
}

// take makes one of the prompt's moves.
func (g *Game) take(m action.Move) {
	seat := g.asked
	g.asked = 0
	switch m.Kind {
	case passing:
		g.pass(seat)
	case discarding:
		g.pickDiscard(seat, m)
	case clocking:
		g.clock(seat, m.Card)
	case playing:
		g.play(seat, m)
	case using, accepting, encoring:
		g.selection.add(seat, m)
		g.payIfPicked()
	case swapping:
		g.swap(refAt(m.From), refAt(m.To))
	case endingMain:
		g.endMain()
	case frontal, side, direct:
		g.declare(m)
	case endingAttacks:
		g.enterPhase(encorePhase)
	case backingUp:
		g.use(m)
	case takingIcon:
		g.resolveIcon(seat, uint8(m.N-1))
	case levellingUp:
		g.levelUp(seat, m.Card)
	case refreshing:
		g.refresh(seat)
	case resolving:
		g.beginWaiting(g.waitingFor(m))
	case picking:
		g.pick(seat, m)
	case retiring:
		g.retire(refAt(m.From), RuleEncorePhase)
	case choosing:
		g.chooseNumber(seat, int32(m.N))
	}
}

func (g *Game) pass(seat souls.Seat) {
	switch g.topic {
	case askMulligan:
		g.mulligan(seat)
	case askClock:
		g.done = true
	case askBackup:
		g.nextStep()
	case askClimax:
		g.climaxDue = false
	case askPick, askCount:
		g.pickNoMore()
	default:
		g.effects.Decline()
	}
}

func (g *Game) pickDiscard(seat souls.Seat, m action.Move) {
	switch g.topic {
	case askDiscard:
		g.discard(m.Card)
	case askCost:
		g.selection.add(seat, m)
		g.payIfPicked()
	default:
		g.selection.add(seat, m)
		if int(g.selection.n) == min(g.table.Len(seat, hand), openingHand) {
			g.mulligan(seat)
		}
	}
}
