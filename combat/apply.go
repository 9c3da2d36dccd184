package combat

import (
	"github.com/soulrules/souls"
)

// Apply takes a legal action and plays on to the next prompt; see [souls.Game].
func (g *Game) Apply(a souls.Action, log *[]souls.Event) error {
	m, listed := g.find(&a)
	if !listed {
		if r := g.checkUnlisted(&a); !r.OK() {
			return r.Err()
		}
	}
	g.table.Log = log
	if listed {
		g.take(m)
	} else {
		g.table.Eliminate(a.Seat, souls.RuleConcede)
	}
	g.advance()
	return nil
}

// take makes one of the prompt's moves.
func (g *Game) take(m move) {
	seat := g.asked
	g.asked = 0
	switch m.verb {
	case passing:
		g.pass(seat)
	case discarding:
		g.pickDiscard(seat, m)
	case clocking:
		g.clock(seat, m.card)
	case playing:
		g.play(seat, m)
	case using, accepting, encoring:
		g.run.add(seat, m)
		g.payIfPicked()
	case swapping:
		g.swap(refAt(m.from), refAt(m.to))
	case endingMain:
		g.endMain()
	case frontal, side, direct:
		g.declare(m)
	case endingAttacks:
		g.enterPhase(encorePhase)
	case backingUp:
		g.use(m)
	case takingIcon:
		g.resolveIcon(seat, uint8(m.n-1))
	case levellingUp:
		g.levelUp(seat, m.card)
	case refreshing:
		g.refresh(seat)
	case resolving:
		g.beginWaiting(g.waitingFor(m))
	case picking:
		g.pick(seat, m)
	case retiring:
		g.retire(refAt(m.from), RuleEncorePhase)
	case choosing:
		g.chooseNumber(seat, int32(m.n))
	}
}

func (g *Game) pass(seat souls.Seat) {
	switch g.topic {
	case askMulligan:
		g.mulligan(seat)
	case askClock:
		g.done = true
	case askBackup:
		g.closeBackups()
	case askClimax:
		g.climaxDue = false
	case askPick, askCount:
		g.pickNoMore()
	default:
		g.effects.Decline()
	}
}

func (g *Game) pickDiscard(seat souls.Seat, m move) {
	switch g.topic {
	case askDiscard:
		g.discard(m.card)
	case askCost:
		g.run.add(seat, m)
		g.payIfPicked()
	default:
		g.run.add(seat, m)
		if int(g.run.n) == min(g.table.Len(seat, hand), openingHand) {
			g.mulligan(seat)
		}
	}
}
