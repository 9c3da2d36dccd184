package soulreaper

import (
	"cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/table"
)

// An encounter's monsters, its pack, lie open-face. The hero faces one at a time, and that is the
// fight's monster, so all the rules of a fight between two hold as they are.

// heroSeat is an encounter's only seat.
const heroSeat souls.Seat = 1

func monsterAt(slot uint16) table.Spot { return table.Spot{Seat: heroSeat, Zone: openFace, Slot: slot} }

// monsters yields the spots of the pack, living or not.
func (g *Game) monsters(yield func(table.Spot) bool) {
	for i, held := range g.table.Cards(heroSeat, openFace) {
		if held.Card != 0 && !yield(monsterAt(uint16(i+1))) {
			return
		}
	}
}

// living returns the slots of the monsters that have Souls left.
func (g *Game) living() (slots table.Set[uint8]) {
	for at := range g.monsters {
		slots.AddIf(uint8(at.Slot), g.soulsOf(at) > 0)
	}
	return slots
}

// livingMonsters yields the monsters in any fight that have Souls left.
func (g *Game) livingMonsters(yield func(souls.Seat) bool) {
	if g.rules.encounter == nil {
		if g.fight.defender == monster && g.alive(monster) {
			yield(monster)
		}
		return
	}
	for slot := range g.living().All {
		if !yield(g.creatureAt(monsterAt(uint16(slot)))) {
			return
		}
	}
}

// attackable returns the slots that the hero may attack. RuleKeywords: the guards, while any lives.
func (g *Game) attackable() table.Set[uint8] {
	var guards table.Set[uint8]
	for slot := range g.living().All {
		guards.AddIf(slot, g.effects.Has(monsterAt(uint16(slot)), guard))
	}
	return cmp.Or(guards, g.living())
}

func (g *Game) soulsOf(at table.Spot) int32 {
	if at == g.fight.monster {
		return g.monsterSouls()
	}
	return g.cardAt(at).souls - g.damageOn(at)
}

// creatureAt returns what stands for a monster where a seat could. Those that the
// hero is not facing are numbered on from the last seat.
func (g *Game) creatureAt(at table.Spot) souls.Seat {
	if at == g.fight.monster {
		return monster
	}
	return souls.MaxSeats + souls.Seat(at.Slot)
}

// face makes a monster the fight's. The one before keeps its damage and the effects on it.
func (g *Game) face(at table.Spot) {
	f := &g.fight
	before, turnedTo := f.monster, g.creatureAt(at)
	if at == before {
		return
	}
	if f.damage > 0 {
		g.wounds = append(g.wounds, wound{before, f.damage})
	}
	g.setMonster(at)
	f.dice[defending], f.riders[defending] = 0, 0
	for i := range g.ongoing {
		switch o := &g.ongoing[i]; o.on {
		case monster:
			o.on = g.creatureAt(before)
		case turnedTo:
			o.on = monster
		}
	}
}

// faceLiving turns to the first monster that lives, if there is one.
func (g *Game) faceLiving() {
	if living := g.living(); living != 0 {
		g.face(monsterAt(uint16(living.First())))
	}
}

func (g *Game) beginEncounter() {
	g.fight.round, g.fight.next = 1, stageTarget
	g.holders = g.findHolders()
	for at := range g.monsters {
		g.face(at)
		g.tellSides(FightBegan, RuleEncounter, attacking, 0)
	}
	for at := range g.monsters {
		g.setOff(at, onFight)
	}
	g.faceLiving()
	g.raiseForFighters(entersFight)
	g.open(window{moment: onFight})
}

// runPack plays one of the stages that only an encounter has.
func (g *Game) runPack() {
	switch f := &g.fight; f.next {
	case stagePackRoll:
		if g.bothAlive() && f.dice[defending] == 0 {
			f.dice[defending] = g.table.Roll(heroSeat, f.card, RulePacks)
			if g.raiseRoll(defending); len(g.due) > 0 { // RuleChangeDie: the stage goes on once the die is settled.
				return
			}
		}
		f.next = stagePackAttack
		if g.bothAlive() {
			g.setOff(f.monster, onRoll)
		}
	case stagePackAttack:
		f.next = stagePackHit
		g.attack(defending)
	case stagePackHit:
		f.next = stageEnd
		g.strike(defending)
	default:
		g.chooseFirstTarget()
	}
}

func (g *Game) chooseFirstTarget() {
	switch g.living().Len() {
	case 0:
		g.endEncounter(heroSeat, RuleEncounter)
	case 1:
		g.faceLiving()
		g.fight.next = stageBegin
	default:
		g.askTarget()
	}
}

// target begins a round against one of several monsters.
func (g *Game) target(at table.Spot) {
	g.face(at)
	if g.fight.next == stageChoice {
		g.fightOn()
	}
	g.fight.next = stageBegin
}

// nextInPack turns to the next monster that has yet to attack this round, and reports whether there was one.
func (g *Game) nextInPack() bool {
	f := &g.fight
	f.struck.Add(uint8(f.monster.Slot))
	waiting := g.living() &^ f.struck
	if waiting == 0 {
		return false
	}
	g.face(monsterAt(uint16(waiting.First())))
	f.next = stagePackRoll
	g.setOff(f.monster, beforeRoll)
	return true
}

// afterEncounterRound ends the encounter if it must end, or else lets the hero choose.
func (g *Game) afterEncounterRound() {
	living, mayRetreat := g.living(), !g.rules.encounter.Foes.NoRetreat
	timeIsUp := int(g.fight.round) >= g.rules.config.Options.RoundLimit
	switch {
	case living == 0:
		g.endEncounter(heroSeat, RuleEncounter)
	case timeIsUp && mayRetreat:
		g.retreat(RuleRoundLimit)
	case timeIsUp:
		g.table.Eliminate(heroSeat, RuleNoRetreat)
	default:
		g.endEffectsOfTheDead()
		g.faceLiving()
		g.askTarget()
		if mayRetreat {
			g.moves.OfferVerb(retreating)
		}
	}
}

// askTarget offers each living monster or, if there is only one, to fight on.
func (g *Game) askTarget() {
	g.asked = heroSeat
	g.moves.Open(heroSeat)
	if g.living().Len() == 1 {
		g.moves.OfferVerb(fightingOn)
		return
	}
	for slot := range g.attackable().All {
		at := monsterAt(uint16(slot))
		g.moves.Offer(action.Move{Kind: fightingMonster, Card: g.table.At(at).Card, From: at})
	}
}

// endEncounter harvests the dead, and ends the game with the hero still in.
func (g *Game) endEncounter(winner souls.Seat, rule souls.RuleID) {
	g.cleanUp()
	for at := range g.monsters {
		g.face(at)
		if g.alive(monster) {
			g.table.SetCardCounter(at, CounterDamage, &g.fight.damage, 0, RuleFled)
			continue
		}
		g.notes.Drop(at)
		g.harvest()
		g.fight.damage = 0
	}
	g.clearFight()
	g.holders = g.findHolders()
	g.table.End(winner, rule)
}
