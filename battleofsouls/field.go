package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// clamp keeps a sum of printed numbers from lo up to the largest that one can be.
func clamp(n, lo int64) int32 { return int32(min(max(n, lo), table.MaxNumber)) }

// enterField moves a card to the first empty slot of a zone on the field, and returns where.
func (g *Game) enterField(from, to table.Spot, pose table.Pose, rule souls.RuleID) table.Spot {
	at := g.effects.Move(from, to, pose, rule)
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

// arrive puts a fighter on a seat's field with some kill counters, and returns where.
func (g *Game) arrive(from table.Spot, seat souls.Seat, kills int32, rule souls.RuleID) table.Spot {
	at := g.enterField(from, table.TopOf(seat, fighters), table.Standing, rule)
	if kills > 0 {
		g.addKills(at, kills, RuleTribute)
	}
	return g.welcome(at)
}

// welcome makes a fighter the one just deployed.
func (g *Game) welcome(at table.Spot) table.Spot {
	g.arrival = at
	g.triggerFor(at, onDeployed)
	return at
}

// changeSides hands a fighter to another seat, which has room. Its Equipment does not go with it.
func (g *Game) changeSides(from table.Spot, seat souls.Seat) {
	was, traits, r := *g.fighter(from), g.traitsAt(from), g.resolving
	to := g.enterField(from, table.TopOf(seat, fighters), g.table.At(from).Pose, RuleControl)
	was.declared = false
	*g.fighter(to) = was
	for i := range g.notes {
		g.notes[i].At = g.notes[i].At.Swapped(from, to)
	}
	g.vacate(from, traits)
	if r.target == from {
		g.resolving.target = to
	}
	if r.second == from {
		g.resolving.second = to
	}
}

func (g *Game) addKills(at table.Spot, n int32, rule souls.RuleID) {
	f := g.fighter(at)
	g.table.SetCardCounter(at, CounterKills, &f.kills, clamp(int64(f.kills+n), 0), rule)
}

func (g *Game) rest(at table.Spot, rule souls.RuleID) {
	turns := g.rules.awaited.Has(onRests) && g.table.At(at).Pose != table.Rested
	g.table.SetPose(at, table.Rested, rule)
	if turns {
		g.raise(onRests, at, 0)
	}
}

// addCounters changes the named counters on a seat or a face-up card, and returns by how many.
// RuleCounters: there are never fewer than none.
func (g *Game) addCounters(at table.Spot, name string, n int32, rule souls.RuleID) int32 {
	had := g.notes.Get(at, name)
	if want := max(had+int(n), 0); want != had && (at.Slot == 0 || onField(at.Zone) && g.table.Shown(at) != "") {
		g.table.SetNote(&g.notes, at, name, want, rule)
	}
	change := int32(g.notes.Get(at, name) - had)
	return max(change, -change)
}

func (g *Game) boost(at table.Spot, atk, def int32, rule souls.RuleID) {
	f := g.fighter(at)
	g.table.SetCardCounter(at, CounterATKBoost, &f.atkBoost, clamp(int64(f.atkBoost+atk), -table.MaxNumber), rule)
	g.table.SetCardCounter(at, CounterDEFBoost, &f.defBoost, clamp(int64(f.defBoost+def), -table.MaxNumber), rule)
}

// destroy destroys a card, and reports whether it did. RuleKeywords: not one that is indestructible.
func (g *Game) destroy(at table.Spot, rule souls.RuleID) bool {
	if g.effects.Has(at, indestructible) && g.table.Shown(at) != "" {
		return false
	}
	if at.Zone == fighters {
		if g.replaced(onDestroyed, at, 0) {
			return false
		}
		g.lostFighter.Add(at.Seat)
		g.triggerFor(at, onDestroyed)
	}
	g.leaveField(at, discard, rule)
	return true
}

// leaveField moves a card to the top of one of its owner's piles.
func (g *Game) leaveField(at table.Spot, to table.Zone, rule souls.RuleID) {
	g.leaveFor(at, table.TopOf(at.Seat, to), table.Standing, rule)
}

func (g *Game) leaveFor(at, to table.Spot, pose table.Pose, rule souls.RuleID) {
	traits := g.traitsAt(at)
	if g.rules.awaited.Has(onLeaves) && !traits.Has(isSet) && rule != RuleElimination {
		g.raise(onLeaves, at, 0)
	}
	g.effects.Move(at, to, pose, rule)
	g.vacate(at, traits)
}

// vacate forgets all about a card that has left its slot, so that nothing meant for it reaches the next.
func (g *Game) vacate(at table.Spot, traits table.Set[trait]) {
	p := g.player(at.Seat)
	p.index.remove(at, traits)
	switch at.Zone {
	case support:
		p.supports[at.Slot-1] = supportState{}
	case fighters:
		p.fighters[at.Slot-1] = fighter{}
		g.dropBorne(at)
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
		lose(&l.second)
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

// stats returns a fighter's ATK and DEF. Only a battle needs them, so working
// them out each time costs less than keeping them up to date.
func (g *Game) stats(of table.Spot) (atk, def int32) {
	atk, def = g.sums(of, 0)
	return max(atk, 0), max(def, 0)
}

// sums is stats before they are held to 0. An effect may ask for another's sake, to some depth.
func (g *Game) sums(of table.Spot, depth uint8) (int32, int32) {
	c, f := g.cardAt(of), g.fighter(of)
	atk := int64(c.atk + f.atkBoost + g.effects.Bonus(of, statATK, depth))
	def := int64(c.def + f.defBoost + g.effects.Bonus(of, statDEF, depth))
	for seat := souls.Seat(1); seat <= g.table.Seats(); seat++ {
		for slot := range g.having(seat, boosts).All {
			if g.effects.HasAt(slot.of(seat), runner.Silenced, depth) {
				continue
			}
			moreATK, moreDEF := g.boostsFrom(slot.of(seat), of)
			atk, def = atk+moreATK, def+moreDEF
		}
	}
	return table.Clamp(atk), table.Clamp(def)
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
