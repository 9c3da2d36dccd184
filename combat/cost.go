package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A run is the moves that a seat has made towards a mulligan, or a cost that
// discards. Nothing changes until the last, and no other seat knows of them.
type run struct {
	seat  souls.Seat
	n     uint8
	moves [max(openingHand, 1+maxDiscard)]move
}

func (r *run) add(seat souls.Seat, m move) {
	r.seat, r.moves[r.n] = seat, m
	r.n++
}

// paying reports whether the run is for a cost, and so began with what is to be paid for.
func (r *run) paying() bool { return r.n > 0 && r.moves[0].verb != discarding }

func (r *run) picks() []move {
	if r.paying() {
		return r.moves[1:r.n]
	}
	return r.moves[:r.n]
}

// discardPicks ends the run, and returns how many cards it discarded.
func (g *Game) discardPicks(seat souls.Seat, rule souls.RuleID) int {
	picks := g.run.picks()
	for _, pick := range picks {
		g.table.Play(g.copyIn(seat, hand, pick.card), waitingRoom, 0, rule)
	}
	g.run.n = 0
	return len(picks)
}

// costOf returns the cost of a move that uses, accepts or encores.
func (g *Game) costOf(m move) *cost {
	if m.n == 0 {
		return &g.abilityOf(g.task().origin).cost
	}
	return &g.card(m.card).abilities[m.n-1].cost
}

// mightPay checks a cost by public facts alone. self is the paying card, if it is in play.
func (g *Game) mightPay(c *cost, seat souls.Seat, self ref) table.Refusal {
	switch t := &g.table; {
	case c.stock > t.Len(seat, stock):
		return table.Refuse(RuleCost, "you have too little stock")
	case c.clock > t.Len(seat, deck), c.discard > t.Len(seat, hand):
		return table.Refuse(RuleCost, "you have too few cards for the cost")
	case c.retire && !g.occupied().has(self), c.rest && (!g.occupied().has(self) || g.pose(self) != table.Standing):
		return table.Refuse(RuleCost, "the cost needs the character on the stage, and standing if it is to rest")
	}
	return table.Allow()
}

func (g *Game) canPay(c *cost, seat souls.Seat, self ref) table.Refusal {
	if c.discard == 0 {
		return g.mightPay(c, seat, self)
	}
	return g.mightPay(c, seat, self).And(g.canDiscard(c, seat))
}

func (g *Game) canDiscard(c *cost, seat souls.Seat) table.Refusal {
	matching := 0
	for _, held := range g.table.Cards(seat, hand) {
		if c.only.matches(g.card(held.Card)) {
			matching++
		}
	}
	if matching < c.discard {
		return table.Refuse(RuleCost, "you have too few of the cards that the cost discards")
	}
	return table.Allow()
}

// pay pays a whole cost in one step, so that no refresh or level-up comes between its parts.
func (g *Game) pay(c *cost, seat souls.Seat, self ref) {
	for range c.clock {
		g.turnUp(seat, deck, clock, RuleCost)
	}
	g.discardPicks(seat, RuleCost)
	g.payStock(seat, c.stock)
	if c.rest {
		g.table.SetPose(self.spot(), table.Rested, RuleCost)
	}
	if c.retire {
		g.retire(self, RuleCost)
	}
}

func (g *Game) payStock(seat souls.Seat, n int) {
	for range n {
		g.turnUp(seat, stock, waitingRoom, RuleCost)
	}
}
