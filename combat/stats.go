package combat

import (
	"iter"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

// power returns a character's power after all effects.
func (g *Game) power(r ref) int32 {
	power := g.cardIn(r).power + g.units[r].power
	for n := range g.auras(r, doPower) {
		power += n
	}
	return power
}

// soul returns a character's soul after all effects.
func (g *Game) soul(r ref) int32 {
	soul := g.cardIn(r).soul + g.units[r].soul
	if r == g.attack.attacker {
		soul += g.attack.soul
	}
	for n := range g.auras(r, doSoul) {
		soul += n
	}
	return soul
}

// resists reports whether a character cannot be reversed by a card of some cost.
func (g *Game) resists(r ref, cost int32) bool {
	for n := range g.auras(r, doResist) {
		if cost <= n {
			return true
		}
	}
	return false
}

// auras yields the amount of each continuous effect of one kind on a character.
func (g *Game) auras(r ref, do outcome) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for source := range g.roster.slots(lasting).all {
			auras := g.cardIn(source).auras[do]
			for i := range auras {
				if a := &auras[i]; g.touches(a, source, r) && !yield(a.n) {
					return
				}
			}
		}
	}
}

// touches reports whether an aura of the card at source works on the character at r.
func (g *Game) touches(a *aura, source, r ref) bool {
	return g.reach(a.to, source.seat(), source).has(r) && (!a.assist || !source.inFront()) &&
		a.only.matches(g.cardIn(r)) && g.holds(a.conditions, source.seat(), source)
}

// reach returns the characters that a target means to a seat's card, which is in
// play at self unless that is 0.
func (g *Game) reach(to target, seat souls.Seat, self ref) refs {
	var reached refs
	switch to {
	case toThis:
		reached = self.alone()
	case toFacing:
		reached = self.facing().alone()
	case toBattleOpponent:
		reached = g.attack.opponentOf(self).alone()
	case toInFront:
		if self.slot() > frontSlots {
			reached = (self - frontSlots).alone() | (self - frontSlots + 1).alone()
		}
	case toOtherAllies:
		reached = stageOf(seat) &^ self.alone()
	case toAttacker:
		reached = g.attack.attacker.alone()
	case toDefender:
		reached = g.attack.defender.alone()
	case toAllies, toAlly:
		reached = stageOf(seat)
	case toEnemies, toEnemy:
		reached = stageOf(opponent(seat))
	}
	return reached & g.occupied()
}

// holds reports whether all of some conditions are true.
func (g *Game) holds(conditions table.Set[condition], seat souls.Seat, self ref) bool {
	return conditions == 0 || g.allTrue(conditions, seat, self)
}

func (g *Game) allTrue(conditions table.Set[condition], seat souls.Seat, self ref) bool {
	for c := range conditions.All {
		if !g.isTrue(c, seat, self) {
			return false
		}
	}
	return true
}

func (g *Game) isTrue(c condition, seat souls.Seat, self ref) bool {
	switch c {
	case ifYourTurn:
		return seat == g.table.Active
	case ifTheirTurn:
		return seat != g.table.Active
	case ifClimax:
		return g.table.Len(seat, climaxZone) > 0
	case ifBehind:
		return g.damageTaken(seat) > g.damageTaken(opponent(seat))
	case ifFrontRow:
		return self.inFront()
	case ifAlone:
		return g.characters(seat) == self.alone()
	}
	return g.attack.opponentOf(self) != 0
}

func (g *Game) addPower(r ref, n int32, rule souls.RuleID) {
	u := g.units[r]
	g.table.SetCardCounter(r.spot(), CounterPower, &u.power, setup.WithinStat(u.power+n), rule)
	g.setUnit(r, u)
}

func (g *Game) addSoul(r ref, n int32, rule souls.RuleID) {
	u := &g.units[r]
	g.table.SetCardCounter(r.spot(), CounterSoul, &u.soul, setup.WithinStat(u.soul+n), rule)
}

func (g *Game) setShots(r ref, n int32, rule souls.RuleID) {
	g.table.SetCardCounter(r.spot(), CounterShots, &g.units[r].shots, min(n, maxUses), rule)
}

// sapped returns the characters that may have less than their printed power.
func (g *Game) sapped() (found refs) {
	for source := range g.roster.slots(sapping).all {
		if g.units[source].power < 0 {
			found |= source.alone()
		}
		for _, to := range g.cardIn(source).saps {
			found |= g.reach(to, source.seat(), source)
		}
	}
	return found
}

// retirePowerless retires, all at once, the characters whose power is 0 or less,
// and reports whether there were any.
func (g *Game) retirePowerless() bool {
	var powerless refs
	for r := range g.sapped().all {
		powerless.put(r, g.power(r) <= 0)
	}
	for r := range powerless.all {
		g.retire(r, RuleZeroPower)
	}
	return powerless != 0
}
