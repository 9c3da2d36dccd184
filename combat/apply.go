package combat

import (
	"slices"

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
		if g.play(seat, m); g.topic == askBackup {
			g.backedUp()
		}
	case using, accepting, encoring:
		g.run.add(seat, m)
		g.payIfPicked()
	case swapping:
		g.swap(ref(m.from), m.target())
	case endingMain:
		g.enterPhase(attackPhase)
	case frontal, side, direct:
		g.declare(ref(m.from), m.verb)
	case endingAttacks:
		g.enterPhase(encorePhase)
	case backingUp:
		g.backUp(seat, m)
	case takingIcon:
		g.resolveIcon(seat, uint8(m.n-1))
	case levellingUp:
		g.levelUp(seat, m.card)
	case refreshing:
		g.refresh(seat)
	case resolving:
		g.begin(slices.IndexFunc(g.waiting, func(o origin) bool { return o.namedBy(m) }))
	case picking:
		g.pick(m)
	case retiring:
		g.retire(ref(m.from), RuleEncorePhase)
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
	case askPick:
		g.task().next++
	default:
		g.pop()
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
		if g.run.add(seat, m); int(g.run.n) == min(g.table.Len(seat, hand), openingHand) {
			g.mulligan(seat)
		}
	}
}

// payIfPicked goes ahead with the move that began the run, once it has all its discards.
func (g *Game) payIfPicked() {
	switch m := g.run.moves[0]; {
	case len(g.run.picks()) < g.costOf(m).discard:
	case m.verb == using:
		g.use(ref(m.from), m.n)
	default:
		g.accept(m)
	}
}
