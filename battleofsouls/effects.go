package battleofsouls

import (
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// A deed is one of the game's own outcomes, as the runner hands it back.
type deed struct {
	runner.Own
	do       outcome
	atk, def int32
	counter  string
}

// one returns the card or seat that a single target means, or nowhere.
func (g *Game) one(to target) table.Spot {
	switch to {
	case toTarget, toOpponent:
		return g.resolving.target
	case toSecond:
		return g.resolving.second
	case toSelf:
		return g.resolving.self
	case toAttacker:
		return g.attack.attacker
	case toDefender:
		return g.attack.target
	case toDeployed:
		return g.resolving.deployed
	case toArrival:
		return g.arrival
	case toFoe:
		return g.attack.foeOf(g.resolving.seat())
	}
	return seatSpot(g.resolving.seat())
}

// affect does a deed to one card, or to a seat or a card's seat. It returns what that came to,
// and whether it was done. RuleSeveral: the runner takes several seats in turn order.
func (g *Game) affect(d *deed, at table.Spot, n int32) (int32, bool) {
	by := g.resolving.seat()
	if !g.playing(at.Seat) || !g.table.In(by) {
		return 0, false
	}
	switch d.do {
	case damage:
		n = g.damage(at.Seat, by, max(n, 0), RuleEffect)
		return n, n > 0
	case draw:
		g.draw(at.Seat, n, RuleEffect)
		return n, n > 0
	case paySP:
		if n > g.player(at.Seat).sp {
			return 0, false
		}
		g.transfer(at.Seat, at.Seat, max(n, 0), RuleCost)
		return n, true
	case addCounters:
		n = g.addCounters(at, d.counter, n, RuleCounters)
		return n, n > 0
	case negate:
		return 1, g.negate()
	case negateAttack:
		pending := g.attack.pending()
		if pending {
			g.failAttack(RuleRest)
		}
		return 1, pending
	}
	return 1, g.table.At(at).Card != 0 && (at.Zone == fighters || !d.do.onFighter()) && g.affectCard(d, at, n)
}

func (g *Game) affectCard(d *deed, at table.Spot, n int32) bool {
	t := &g.table
	switch d.do {
	case boostStats:
		g.boost(at, table.Clamp(int64(n)*int64(d.atk)), table.Clamp(int64(n)*int64(d.def)), RuleEffect)
	case addKills:
		g.addKills(at, n, RuleEffect)
	case rest:
		g.rest(at, RuleEffect)
	case ready:
		t.SetPose(at, table.Standing, RuleEffect)
	case attackAgain:
		if at == g.attack.attacker {
			g.attack.again = true
		} else {
			g.letAttack(at)
		}
	case redirect:
		return g.redirect(at)
	case attach:
		return g.attach(at)
	case destroy:
		return onField(at.Zone) && g.destroy(at, RuleEffect)
	case remove:
		return g.sendTo(at, removed)
	case sendBack:
		return g.sendTo(at, hand)
	}
	return true
}

func (g *Game) sendTo(at table.Spot, to table.Zone) bool {
	switch {
	case onField(at.Zone):
		g.leaveField(at, to, RuleEffect)
	case at.Zone == to:
		return false
	default:
		g.effects.Move(at, table.TopOf(at.Seat, to), table.Standing, RuleMove)
	}
	return true
}

// negate cancels the link that the resolving one answered, and reports whether there was one.
func (g *Game) negate() bool {
	if g.resolving.below == 0 || g.chain[g.resolving.below-1].negated {
		return false
	}
	l := &g.chain[g.resolving.below-1]
	l.negated = true
	g.tell(Negated, RuleNegate, l.source, nowhere(), int32(l.does.number), 0)
	return true
}
