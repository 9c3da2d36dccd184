package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// clamp keeps a sum of printed numbers from lo up to the largest that one can be.
func clamp(n, lo int64) int32 { return int32(min(max(n, lo), table.MaxNumber)) }

// enterField moves a card to the first empty slot of a zone on the field, and returns where.
func (g *Game) enterField(from table.Spot, to table.Zone, pose table.Pose, rule souls.RuleID) table.Spot {
	at := g.table.Move(from, to, 0, pose, rule)
	g.player(at.Seat).index.add(at, g.traitsAt(at))
	return at
}

// flip turns a set card face up.
func (g *Game) flip(at table.Spot, rule souls.RuleID) {
	index := &g.player(at.Seat).index
	index.remove(at, g.traitsAt(at))
	g.table.SetPose(at, table.Standing, rule)
	index.add(at, g.traitsAt(at))
	g.support(at).justSet = false
}

// arrive puts a fighter on the field with some kill counters.
func (g *Game) arrive(from table.Spot, kills int32, rule souls.RuleID) {
	g.arrival = g.enterField(from, fighters, table.Standing, rule)
	if kills > 0 {
		g.addKills(g.arrival, kills, RuleTribute)
	}
	g.triggerFor(g.arrival, onDeployed)
}

func (g *Game) addKills(at table.Spot, n int32, rule souls.RuleID) {
	f := g.fighter(at)
	g.table.SetCardCounter(at, CounterKills, &f.kills, clamp(int64(f.kills+n), 0), rule)
}

func (g *Game) boost(at table.Spot, atk, def int32, rule souls.RuleID) {
	f := g.fighter(at)
	g.table.SetCardCounter(at, CounterATKBoost, &f.atkBoost, clamp(int64(f.atkBoost+atk), -table.MaxNumber), rule)
	g.table.SetCardCounter(at, CounterDEFBoost, &f.defBoost, clamp(int64(f.defBoost+def), -table.MaxNumber), rule)
}

func (g *Game) destroy(at table.Spot, rule souls.RuleID) {
	if at.Zone == fighters {
		g.lostFighter.Add(at.Seat)
		g.triggerFor(at, onDestroyed)
	}
	g.leaveField(at, discard, rule)
}

// leaveField moves a card to a pile. The game forgets all about it, so that
// nothing meant for it reaches the next card in its slot.
func (g *Game) leaveField(at table.Spot, to table.Zone, rule souls.RuleID) {
	p := g.player(at.Seat)
	p.index.remove(at, g.traitsAt(at))
	g.table.Move(at, to, 0, table.Standing, rule)
	switch at.Zone {
	case support:
		p.supports[at.Slot-1] = supportState{}
	case fighters:
		p.fighters[at.Slot-1] = fighter{}
		for i := range p.supports {
			if uint16(p.supports[i].bearer) == at.Slot {
				g.leaveField(spot(at.Seat, support, i), discard, RuleBearer)
			}
		}
		if g.attack.pending() && (at == g.attack.attacker || at == g.attack.target) {
			g.failAttack(RuleAttackFails)
		}
	}
	g.forget(at)
}

func (g *Game) forget(at table.Spot) {
	lose := func(ref *table.Spot) {
		if *ref == at {
			*ref = seatSpot(at.Seat)
		}
	}
	loseIn := func(l *link) {
		lose(&l.source.Spot)
		lose(&l.self)
		lose(&l.target)
		lose(&l.deployed)
	}
	lose(&g.attack.attacker)
	lose(&g.attack.target)
	lose(&g.arrival)
	if g.resolving.underWay() {
		loseIn(&g.resolving.link)
	}
	for i := range g.chain {
		loseIn(&g.chain[i])
	}
	g.uses.Drop(at)
	g.notes.Drop(at)
}

// fighterOf returns the fighter that a face-up card is or is borne by, or nowhere.
func (g *Game) fighterOf(at table.Spot) table.Spot {
	switch {
	case at.Zone == fighters:
		return at
	case at.Zone == support && g.support(at).bearer != 0:
		return table.Spot{Seat: at.Seat, Zone: fighters, Slot: uint16(g.support(at).bearer)}
	}
	return nowhere()
}

// stats returns a fighter's ATK and DEF. Only a battle needs them, so working
// them out each time costs less than keeping them up to date.
func (g *Game) stats(of table.Spot) (atk, def int32) {
	c, f := g.cardAt(of), g.fighter(of)
	sumATK, sumDEF := int64(c.atk+f.atkBoost), int64(c.def+f.defBoost)
	for seat := souls.Seat(1); seat <= g.table.Seats(); seat++ {
		for slot := range g.having(seat, boosts).All {
			moreATK, moreDEF := g.boostsFrom(slot.of(seat), of)
			sumATK, sumDEF = sumATK+moreATK, sumDEF+moreDEF
		}
	}
	return clamp(sumATK, 0), clamp(sumDEF, 0)
}

func (g *Game) boostsFrom(source, to table.Spot) (atk, def int64) {
	for _, b := range g.cardAt(source).boosts {
		if b.of == nil && g.fighterOf(source) != to || b.of != nil && !g.fits(b.of, source.Seat, to) {
			continue
		}
		times := int64(1)
		if b.perKill {
			times = int64(g.fighter(to).kills)
		}
		atk, def = atk+times*int64(b.atk), def+times*int64(b.def)
	}
	return atk, def
}

func (g *Game) fightersFull(seat souls.Seat) bool {
	return g.having(seat, ofRank(anyRank)).Len() == maxFighters
}
