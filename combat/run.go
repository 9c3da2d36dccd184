package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
)

// A run is the moves that a seat has made towards a mulligan, or a [Cost] that
// discards. Nothing changes until the last, and no other seat knows of them.
type run struct {
	seat  souls.Seat
	n     uint8
	whole bool // the cost has all its picks, and is about to be paid
	moves [max(openingHand, 1+maxDiscard)]action.Move
}

func (r *run) add(seat souls.Seat, m action.Move) {
	r.seat, r.moves[r.n] = seat, m
	r.n++
}

// forCost reports whether the run is for a cost, and so began with what is to be paid for.
func (r *run) forCost() bool { return r.n > 0 && r.moves[0].Kind != discarding }

// paying reports whether the run is for a cost that needs more picks.
func (r *run) paying() bool { return r.forCost() && !r.whole }

func (r *run) picks() []action.Move {
	if r.forCost() {
		return r.moves[1:r.n]
	}
	return r.moves[:r.n]
}

// discardPicks ends the run, and returns how many cards it discarded.
func (g *Game) discardPicks(seat souls.Seat, rule souls.RuleID) int {
	picks := g.run.picks()
	for _, pick := range picks {
		g.moveTo(g.copyIn(seat, hand, pick.Card), waitingRoom, rule)
	}
	g.run.n, g.run.whole = 0, false
	return len(picks)
}

// abilityPaidBy returns the ability that a move which uses, accepts or encores would pay for.
func (g *Game) abilityPaidBy(m action.Move) *ability {
	switch m.Kind {
	case accepting:
		return g.resolving.ability
	case encoring:
		return g.encoreNumbered(m.N).ability
	}
	return g.usableNumbered(g.spotOf(m), m.N).ability
}

// discardsOf returns the part of a move's cost that a run picks the cards for, or nil.
func (g *Game) discardsOf(m action.Move) *discardPicked {
	for _, part := range partsOf(g.abilityPaidBy(m).program.Cost()) {
		if discards, found := part.(*discardPicked); found {
			return discards
		}
	}
	return nil
}

func partsOf(cost *effect.Pay) []effect.Step {
	if cost == nil {
		return nil
	}
	return cost.Parts
}

// payIfPicked goes ahead with the move that began the run, once it has all its discards.
func (g *Game) payIfPicked() {
	m := g.run.moves[0]
	switch discards := g.discardsOf(m); {
	case discards == nil:
		g.run.n = 0
	case len(g.run.picks()) < discards.n:
		return
	default:
		g.run.whole = true
	}
	switch m.Kind {
	case using:
		g.use(m)
	case encoring:
		g.encore(m)
	default:
		g.accept()
	}
}
