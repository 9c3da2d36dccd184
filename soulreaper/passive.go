package soulreaper

import (
	"iter"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

// A passive card is one whose effects go off by themselves, at no cost: a relic, or
// a monster with effects of its own. Each needs its house rule.

func (c compiler) relic(f setup.Faults, printed *Card, compiled *card) {
	if f.Rule(c.house.Relics, RuleRelics, "a relic needs an Arena with the house rule Relics") {
		f.Require(printed.Souls == 0 && printed.Attack == 0 && len(printed.Loot) == 0, "", "only a monster has souls, attack or loot")
		f.Require(printed.When != WhenAbility && printed.When != WhenActivation, "when", "a hero has no other Reaper's ability to wait for")
		c.passive(f, printed, compiled)
	}
}

func (c compiler) monsterEffects(f setup.Faults, printed *Card, compiled *card) {
	if !f.Rule(c.house.MonsterEffects, RuleLootOnly, `a monster has only souls, attack and loot, unless the option "monster-effects" is true or, in an Arena, the house rule MonsterEffects`) {
		return
	}
	c.passive(f, printed, compiled)
	f.Require(!compiled.exceptions.Has(outlastsFight), "except", "a monster's effect cannot outlast its fight")
}

func (c compiler) passive(f setup.Faults, printed *Card, compiled *card) {
	if printed.onlyLasts(f, compiled) {
		return
	}
	f.Require(printed.Cost == 0 && printed.Limit == 0 && !printed.Reaction, "", "a %s works by itself, so it has no cost or limit, and is no Reaction", printed.Type)
	c.effects(f, printed, compiled)
	compiled.when, compiled.trigger = never, moment(setup.OneOf(f, "when", printed.When, triggers()...))
	compiled.face = uint8(f.Range("face", printed.Face, 0, lastHit))
	compiled.conditions = setup.SetOf[condition](f, "if", printed.If, conditions())
	compiled.exceptions = setup.SetOf[exception](f, "except", printed.Except, exceptions())

	is := compiled.conditions.Has
	f.Require(printed.Face == 0 || !printed.Guaranteed && compiled.trigger != onFight, "face", "no die is rolled for what is Guaranteed, or as a fight begins")
	f.Require(!is(attacked) || compiled.trigger == onAttack, "if", "%q needs the trigger %q", IfAttacked, WhenAttack)
	f.Require(!is(bystander) && !is(reaperFight), "if", "these conditions can never hold for a %s", printed.Type)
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
func (g *Game) ownerOf(at table.Spot) souls.Seat {
	if at.Zone == openFace || at.Zone == drawn {
		return g.creatureAt(at)
	}
	return at.Seat
}

// monsterSlot returns the slot of a spot if a monster lies there, and otherwise 0.
func monsterSlot(at table.Spot) int {
	if at.Zone == openFace || at.Zone == drawn {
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
	for w := g.window(); int(w.passives) <= g.table.Len(g.table.Active, abilities); {
		at := abilityAt(g.table.Active, w.passives)
		if w.passives == 0 {
			at = g.fight.monster
		}
		w.passives++
		byBystander := (w.moment == onAbility || w.moment == onActivation) && w.subject != g.table.Active
		if !byBystander && w.concerns(g.ownerOf(at)) && g.setOff(at, w.moment) {
			return true
		}
	}
	return false
}

// concerns reports whether a window's event is one that a creature's passive cards answer.
func (w *window) concerns(who souls.Seat) bool {
	switch w.moment {
	case onActivation:
		return w.pending != 0
	case onHit:
		return w.subject == who
	case onFight, onDeath: // every monster has had its chance, as it happened
		return who != monster
	}
	return true
}

// setOff sets the effects of the card at a spot to resolve if they are due at a moment, and reports whether they were.
func (g *Game) setOff(at table.Spot, now moment) bool {
	if g.table.Over() || !g.isDue(at, now) {
		return false
	}
	if at.Zone == abilities {
		g.uses.Add(table.Ability{At: at}, 1)
	}
	var n int32
	if now == onHit || now == onAttack {
		n = g.window().n
	}
	g.due = append(g.due, g.jobOf(at, n))
	return true
}

func (g *Game) isDue(at table.Spot, now moment) bool {
	c, who := g.cardAt(at), g.ownerOf(at)
	s, faced := g.sideOf(who)
	switch {
	case c.when != never || c.trigger != now, c.face != 0 && (!faced || c.face != g.fight.dice[s]):
		return false
	case isMonster(who) && g.alive(who) == (now == onDeath): // a monster answers its own death, and nothing after
		return false
	case now == onDeath && g.uses.Of(table.Ability{At: at}) > 0: // RuleDeathTrigger
		return false
	case g.effects.Has(at, runner.Silenced) && g.alive(who), !g.effects.Holds(c.while, g.scopeAt(at)):
		return false
	}
	return g.conditionsMet(who).HasAll(c.conditions) && !g.wouldFail(at)
}

// endEffectsOfTheDead ends the persistent effects of destroyed monsters, and those on them.
func (g *Game) endEffectsOfTheDead() {
	for at := range g.monsters {
		if g.soulsOf(at) == 0 {
			g.endWhere(RulePacks, func(o *ongoing) bool { return o.ability == at || o.on == g.creatureAt(at) })
			g.endDelayed(func(d *effect.Delayed) bool { return g.setUp(at, d) })
		}
	}
}
