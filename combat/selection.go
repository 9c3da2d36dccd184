package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
)

// A selection is the moves that a seat has made towards a mulligan, or a [Cost] that
// discards. Nothing changes until the last, and no other seat knows of them.
type selection struct {
	seat  souls.Seat
	n     uint8
	whole bool // the cost has all its picks, and is about to be paid
	moves [max(openingHand, 1+maxDiscard)]action.Move
}

func (s *selection) add(seat souls.Seat, m action.Move) {
	s.seat, s.moves[s.n] = seat, m
	s.n++
}

// forCost reports whether the selection is for a cost, and so began with what is to be paid for.
func (s *selection) forCost() bool { return s.n > 0 && s.moves[0].Kind != discarding }

// paying reports whether the selection is for a cost that needs more picks.
func (s *selection) paying() bool { return s.forCost() && !s.whole }

func (s *selection) picks() []action.Move {
	if s.forCost() {
		return s.moves[1:s.n]
	}
	return s.moves[:s.n]
}

// discardPicks ends the selection, and returns how many cards it discarded.
func (g *Game) discardPicks(seat souls.Seat, rule souls.RuleID) int {
	picks := g.selection.picks()
	for _, pick := range picks {
		g.moveTo(g.copyIn(seat, hand, pick.Card), waitingRoom, rule)
	}
	g.selection.n, g.selection.whole = 0, false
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

// discardsOf returns the part of a move's cost that a selection picks the cards for, or nil.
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

// payIfPicked goes ahead with the move that began the selection, once it has all its discards.
func (g *Game) payIfPicked() {
	m := g.selection.moves[0]
	switch discards := g.discardsOf(m); {
	case discards == nil:
		g.selection.n = 0
	case len(g.selection.picks()) < discards.n:
		return
	default:
		g.selection.whole = true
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
