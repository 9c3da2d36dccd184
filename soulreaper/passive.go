package soulreaper

import (
	"iter"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

// A passive card is one whose effects go off by themselves, at no cost: a relic, or
// a monster with effects of its own. Only an encounter has them.

func (c compiler) relic(f setup.Faults, printed *Card, compiled *card) {
	if f.Rule(c.house.Relics, RuleRelics, "a relic needs an Arena with the house rule Relics") {
		f.Require(printed.Souls == 0 && printed.Attack == 0 && len(printed.Loot) == 0, "", "only a monster has souls, attack or loot")
		f.Require(printed.When != WhenAbility, "when", "a hero has no other Reaper's ability to wait for")
		c.passive(f, printed, compiled)
	}
}

func (c compiler) monsterEffects(f setup.Faults, printed *Card, compiled *card) {
	if !f.Rule(c.house.MonsterEffects, RuleLootOnly, "a monster has only souls, attack and loot, but in an Arena with the house rule MonsterEffects") {
		return
	}
	c.passive(f, printed, compiled)
	f.Require(!compiled.exceptions.Has(outlastsFight), "except", "a monster's effect cannot outlast its fight")
	for i, e := range compiled.effects {
		f, own := f.InItem("effects", i), e.to == self || e.to == defender
		f.Require(!own || e.do != raiseMax && e.do != raiseFork, "do", "a monster has no Max HP or Fork to raise; use %q", DoBuff)
		f.Require(!own || e.do != rider || compiled.trigger != onFight, "do", "a monster has no hit to change as the fight begins; use %q for 1 round", DoBuff)
	}
}

func (c compiler) passive(f setup.Faults, printed *Card, compiled *card) {
	f.Require(printed.Cost == 0 && printed.Limit == 0 && !printed.Reaction, "", "a %s works by itself, so it has no cost or limit, and is no Reaction", printed.Type)
	c.effects(f, printed, compiled)
	compiled.when, compiled.trigger = never, moment(setup.OneOf(f, "when", printed.When, triggers()...))
	compiled.face = uint8(f.Range("face", printed.Face, 0, lastHit))
	compiled.conditions = setup.SetOf[condition](f, "if", printed.If, conditions())
	compiled.exceptions = setup.SetOf[exception](f, "except", printed.Except, exceptions())

	is := compiled.conditions.Has
	f.Require(printed.Face == 0 || !printed.Guaranteed && compiled.trigger != onFight, "face", "no die is rolled for what is Guaranteed, or as a fight begins")
	f.Require(!is(attacked) || compiled.trigger == onAttack, "if", "%q needs the trigger %q", IfAttacked, WhenAttack)
	f.Require(!is(bystander) && !is(reaperFight), "if", "these conditions can never hold in an encounter")
	checkExceptions(f, &card{when: compiled.trigger, exceptions: compiled.exceptions, persistent: compiled.persistent})
	switch {
	case compiled.trigger == onRoll && printed.Face == 0:
		compiled.trigger = beforeRoll
	case compiled.exceptions.Has(beforeAttack):
		compiled.trigger = onAttack
		compiled.conditions.Add(attacked)
	}
}

// ownerOf returns the creature whose effects the card at a spot has.
func ownerOf(at table.Spot) souls.Seat {
	if at.Zone == openFace {
		return monster
	}
	return at.Seat
}

// monsterSlot returns the slot of a spot if a monster lies there, and otherwise 0.
func monsterSlot(at table.Spot) int {
	if ownerOf(at) == monster {
		return int(at.Slot)
	}
	return 0
}

// effectCards yields the spots of the cards whose effects are a creature's.
func (g *Game) effectCards(who souls.Seat) iter.Seq[table.Spot] {
	return func(yield func(table.Spot) bool) {
		if who == monster {
			yield(g.fight.monster)
			return
		}
		for i := range g.table.Len(who, abilities) {
			if !yield(abilityAt(who, uint16(i+1))) {
				return
			}
		}
	}
}

// runPassive sets off the next passive card that waits for the open window, and reports whether
// there was one. The monster comes first. They go one at a time, since each may open a window.
func (g *Game) runPassive() bool {
	for w := g.window(); int(w.passives) <= g.table.Len(heroSeat, abilities); {
		at := abilityAt(heroSeat, w.passives)
		if w.passives == 0 {
			at = g.fight.monster
		}
		w.passives++
		if w.concerns(ownerOf(at)) && g.setOff(at, w.moment) {
			return true
		}
	}
	return false
}

// concerns reports whether a window's event is one that a creature's passive cards answer.
func (w *window) concerns(who souls.Seat) bool {
	switch w.moment {
	case onHit:
		return w.subject == who
	case onFight: // every monster has had its chance, in beginEncounter
		return who != monster
	}
	return true
}

// setOff runs the effects of the card at a spot if they are due at a moment, and reports whether they were.
func (g *Game) setOff(at table.Spot, now moment) bool {
	if g.table.Over() || !g.isDue(at, now) {
		return false
	}
	rule := RuleMonsterEffects
	if ownerOf(at) != monster {
		rule = RuleRelics
		g.uses.Add(table.Ability{At: at}, 1)
	}
	g.table.TellCard(Triggered, rule, g.source(at), table.Spot{}, 0)
	g.runEffects(at)
	return true
}

func (g *Game) isDue(at table.Spot, now moment) bool {
	c, who := g.cardAt(at), ownerOf(at)
	s, _ := g.sideOf(who)
	switch {
	case c.when != never || c.trigger != now, c.face != 0 && c.face != g.fight.dice[s]:
		return false
	case who == monster && g.alive(monster) == (now == onDeath): // a monster answers its own death, and nothing after
		return false
	case now == onDeath && g.uses.Of(table.Ability{At: at}) > 0: // RuleDeathTrigger
		return false
	}
	return g.conditionsMet(who).HasAll(c.conditions) && !g.wouldFail(at)
}

// affectMonster heals the monster or ends its effects, which only an encounter allows.
func (g *Game) affectMonster(do outcome, n int32) {
	switch f := &g.fight; {
	case g.rules.encounter == nil:
	case do == heal:
		g.table.SetCardCounter(f.monster, CounterDamage, &f.damage, max(f.damage-n, 0), RuleHealCap)
	case do == dispel:
		g.dispel(monster)
	}
}

// endEffectsOfTheDead ends the persistent effects of destroyed monsters, and those on them.
func (g *Game) endEffectsOfTheDead() {
	for at := range g.monsters {
		if g.soulsOf(at) == 0 {
			g.endWhere(RulePacks, func(o *ongoing) bool { return o.ability == at || o.on == g.creatureAt(at) })
		}
	}
}
