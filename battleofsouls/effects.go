package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls/internal/table"
)

// run carries out one effect of the resolving link.
func (g *Game) run(e *effect) {
	r := &g.resolving
	switch {
	case e.do.picks():
		g.runPicks(e)
	case e.do == callFunc:
		table.Call(g.table.ID(r.source.Card), e.call, Handle{game: g, n: e.n})
	case e.do == negate:
		g.negate()
	case e.do == negateAttack:
		if g.attack.pending() {
			g.failAttack(RuleRest)
		}
	case e.to == toEach:
		var room spots
		cards := g.matches(room[:0], e.of, r.seat(), nowhere())
		slices.SortStableFunc(cards, func(a, b table.Spot) int { return g.table.CompareSeats(a.Seat, b.Seat) })
		for _, at := range cards {
			g.affect(e, at)
		}
	case e.to >= toOpponents:
		for seat := range g.table.TurnOrder { // RuleSeveral: one at a time, from the seat whose turn it is.
			if e.to == toAll || seat != r.seat() {
				g.affect(e, seatSpot(seat))
			}
		}
	default:
		g.affect(e, g.one(e.to))
	}
}

// one returns the card or seat that a single target means, or nowhere.
func (g *Game) one(to target) table.Spot {
	switch to {
	case toTarget, toOpponent:
		return g.resolving.target
	case toSelf:
		return g.resolving.self
	case toAttacker:
		return g.attack.attacker
	case toDefender:
		return g.attack.target
	case toDeployed:
		return g.resolving.deployed
	}
	return seatSpot(g.resolving.seat())
}

// affect applies an outcome to one card, or to a seat or a card's owner.
func (g *Game) affect(e *effect, at table.Spot) {
	t, by := &g.table, g.resolving.seat()
	switch {
	case !g.playing(at.Seat) || !t.In(by):
	case e.do == damage:
		g.transfer(at.Seat, by, e.n, RuleEffect)
	case e.do == draw:
		g.draw(at.Seat, e.n, RuleEffect)
	case t.At(at).Card == 0:
	case e.do == boostStats:
		g.boost(at, e.atk, e.def, RuleEffect)
	case e.do == addKills:
		g.addKills(at, e.n, RuleEffect)
	case e.do == rest:
		t.SetPose(at, table.Rested, RuleEffect)
	case e.do == ready:
		t.SetPose(at, table.Standing, RuleEffect)
	case e.do == destroy:
		g.destroy(at, RuleEffect)
	case e.do == remove:
		g.leaveField(at, removed, RuleEffect)
	case e.do == sendBack:
		g.leaveField(at, hand, RuleEffect)
	}
}

// negate cancels the link that the resolving one answered.
func (g *Game) negate() {
	if g.resolving.below == 0 {
		return
	}
	if l := &g.chain[g.resolving.below-1]; !l.negated {
		l.negated = true
		g.tell(Negated, RuleNegate, l.source, nowhere(), int32(l.ability), 0)
	}
}
