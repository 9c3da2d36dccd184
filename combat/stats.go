package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// power, soul and levelOf return a character's numbers after all effects.
func (g *Game) power(r ref) int32   { return g.number(words.Power, r.spot(), 0) }
func (g *Game) soul(r ref) int32    { return g.number(words.Soul, r.spot(), 0) }
func (g *Game) levelOf(r ref) int32 { return g.number(words.CardLevel, r.spot(), 0) }

// number returns one of the numbers of the card at a spot, after all effects.
func (g *Game) number(aspect effect.Aspect, at table.Spot, depth uint8) int32 {
	n := g.card(g.table.At(at).Card).number(aspect) + g.bonus(at, aspect, depth)
	switch r := refAt(at); {
	case aspect == words.Cost:
		return max(n, 0)
	case at.Zone != stage:
	case aspect == words.Power:
		n += g.units[r].power
	case aspect == words.Soul && r == g.attack.attacker:
		n += g.units[r].soul + g.attack.soul
	case aspect == words.Soul:
		n += g.units[r].soul
	}
	return n
}

// number returns a printed number, which is 0 if the card has none.
func (c *card) number(aspect effect.Aspect) int32 {
	switch aspect {
	case words.Power:
		return c.power
	case words.Soul:
		return c.soul
	case words.CardLevel:
		return c.level
	}
	return c.cost
}

func (g *Game) addPower(r ref, n int32, rule souls.RuleID) {
	u := &g.units[r]
	g.table.SetCardCounter(r.spot(), CounterPower, &u.power, table.Clamp(u.power+n), rule)
	g.weakened = g.weakened || u.power < 0
}

func (g *Game) addSoul(r ref, n int32, rule souls.RuleID) {
	u := &g.units[r]
	g.table.SetCardCounter(r.spot(), CounterSoul, &u.soul, table.Clamp(u.soul+n), rule)
}

func (g *Game) setShots(r ref, n int32, rule souls.RuleID) {
	g.table.SetCardCounter(r.spot(), CounterShots, &g.units[r].shots, min(n, maxUses), rule)
}

// retirePowerless retires, all at once, the characters whose power is 0 or less,
// and reports whether there were any. Printed power is at least 1.
func (g *Game) retirePowerless() bool {
	var powerless refs
	for r := range g.occupied().All {
		powerless.Put(r, g.mayBeWeak(r) && g.power(r) <= 0)
	}
	for seat := range g.table.TurnOrder {
		for r := range (powerless & stageOf(seat)).All {
			g.retire(r, RuleZeroPower)
		}
	}
	return powerless != 0
}

// mayBeWeak reports whether anything could have lowered a character's power.
func (g *Game) mayBeWeak(r ref) bool {
	if g.summary.weakens() || g.units[r].power < 0 {
		return true
	}
	for i := range g.effects.Lasting {
		if l := &g.effects.Lasting[i]; l.N < 0 && l.On == r.spot() {
			return true
		}
	}
	return false
}
