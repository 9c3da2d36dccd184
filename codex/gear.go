package codex

import (
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

const gearIsNoTarget = `a Target is a Soul or a Realm; write "destroy an enemy Ambush or Armament" to pick one as the effect resolves`

// gear reads a GEAR, which describes Armaments in play or set Ambushes.
func (m matcher) gear(d *description, ts tokens) int {
	length := m.described(d, pileNounPhrases(), ts)
	if !table.SetOf(equipping, setting).HasAll(d.types) {
		return 0
	}
	return length
}

func (c *outcomeCompiler) destroyGear() error {
	d, side := &c.who, effect.Anyone
	switch {
	case d.targeted:
		return c.fault(RuleParts, gearIsNoTarget)
	case d.not&^of(friendly, enemy) != 0, d.more != nil, d.ref != refNone, d.beside != refNone, d.extreme != nil, d.counter.word != "", d.impossible():
		return c.fault(RuleAmbush, "an Ambush or an Armament is described only by its number and its side")
	case d.not.Has(friendly):
		side = effect.Opponent
	case d.not.Has(enemy):
		side = effect.You
	}
	var cards effect.Union
	if d.types.Has(equipping) {
		cards = append(cards, &effect.In{Side: side, Zone: armaments, Where: strippable{}})
	}
	if d.types.Has(setting) {
		cards = append(cards, &effect.In{Side: side, Zone: ambushes})
	}
	c.needs(cards)
	c.act(&runner.Act{Deed: &runner.Move{To: discard}, On: cards, Pick: c.pick(effect.You, "destroy"), Result: registerLost})
	c.stored.Add(registerLost)
	c.set.rules.picksGear = true
	return nil
}

func (g *Game) discardAmbush(at table.Spot) {
	g.move(at, discard, RuleAmbush)
	g.newlySet.Remove(g.rules.postOf(at))
	g.setEarlier.Remove(g.rules.postOf(at))
}
