package soulreaper

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// monster stands for the monster being fought, wherever a Reaper's seat could.
const monster souls.Seat = 0

// wholePack stands for every monster in an encounter, as what a persistent effect lies on.
const wholePack = souls.MaxSeats + MaxMonsters + 1

func isMonster(who souls.Seat) bool { return who == monster || who > souls.MaxSeats }

// A side is an index into a fight's pairs.
type side uint8

const (
	attacking side = iota
	defending
)

func (s side) other() side { return 1 - s }

// A fight is the one under way. The attacker is always the active seat.
type fight struct {
	next     stage
	round    int32 // 0 if there is no fight
	defender souls.Seat
	monster  table.Spot
	card     table.Card // the monster, or 0
	damage   int32      // on the monster
	dice     [2]uint8
	riders   [2]int32
	reacted  table.Set[souls.Seat]
	struck   table.Set[uint8] // the slots of a pack's monsters that have had their attack this round
}

func (f *fight) underWay() bool { return f.round != 0 }

func (g *Game) fighter(s side) souls.Seat {
	if s == attacking {
		return g.table.Active
	}
	return g.fight.defender
}

// sideOf returns a creature's side, or false for a bystander.
func (g *Game) sideOf(who souls.Seat) (side, bool) {
	if who == g.table.Active {
		return attacking, true
	}
	return defending, who == g.fight.defender
}

func (g *Game) alive(who souls.Seat) bool {
	if !isMonster(who) {
		return g.table.In(who)
	}
	return g.soulsLeft(who) > 0
}

func (g *Game) soulsLeft(who souls.Seat) int32 {
	switch {
	case who == monster:
		return g.monsterSouls()
	case who > souls.MaxSeats:
		return g.soulsOf(g.spotOf(who))
	}
	return g.reaper(who).souls
}

func (g *Game) monsterCard() *card { return &g.rules.cards[g.fight.card] }

func (g *Game) monsterSouls() int32 { return g.monsterCard().souls - g.fight.damage }

func (g *Game) bothAlive() bool {
	if g.fight.defender == monster {
		return g.table.In(g.table.Active) && g.monsterSouls() > 0
	}
	return g.table.In(g.table.Active) && g.table.In(g.fight.defender)
}

// damageOrder returns the side that strikes first, and the rule that says so.
func (g *Game) damageOrder() (side, souls.RuleID) {
	switch {
	case g.fight.defender != monster:
		return defending, RuleOrderReaper
	case g.fight.monster.Zone == drawn:
		return attacking, RuleOrderDrawn
	case g.rules.encounter != nil && g.rules.encounter.Foes.HeroFirst:
		return attacking, RuleEncounter
	}
	return defending, RuleOrderOpenFace
}

// setMonster makes the card at a spot the fight's monster, with any damage that it has kept.
func (g *Game) setMonster(at table.Spot) {
	g.fight.monster, g.fight.card, g.fight.damage = at, g.table.At(at).Card, g.damageOn(at)
	g.dropWound(at)
}

func (g *Game) dropWound(at table.Spot) {
	g.wounds = slices.DeleteFunc(g.wounds, func(w wound) bool { return w.at == at })
}

// forgetMonster forgets the past of an open-face monster that an effect is about to move.
func (g *Game) forgetMonster(at table.Spot) {
	g.dropWound(at)
	if at.Seat == g.table.Active {
		g.foughtSlots = slices.DeleteFunc(g.foughtSlots, func(slot uint16) bool { return slot == at.Slot })
	}
}

// A wound is the damage that an open-face monster keeps from a fight that nobody chose to end.
type wound struct {
	at     table.Spot
	damage int32
}

// damageOn returns the damage on a monster that is not being fought.
func (g *Game) damageOn(at table.Spot) int32 {
	if i := slices.IndexFunc(g.wounds, func(w wound) bool { return w.at == at }); i >= 0 {
		return g.wounds[i].damage
	}
	return 0
}

func (g *Game) fightMonster(at table.Spot) {
	if g.rules.encounter != nil {
		g.target(at)
		return
	}
	g.setMonster(at)
	if at.Zone == drawn {
		g.beginFight(RuleDrawn)
	} else {
		g.beginFight(RuleOpenFace)
	}
}

func (g *Game) fightReaper(other souls.Seat) {
	g.fight.defender = other
	g.beginFight(RuleReaperFight)
}

func (g *Game) beginFight(rule souls.RuleID) {
	g.fight.round = 1
	g.tellSides(FightBegan, rule, attacking, 0)
	g.raiseForFighters(entersFight)
	g.open(window{moment: onFight})
}

// retreat ends a fight after a round. RuleRetreatReaper: only a monster heals.
func (g *Game) retreat(rule souls.RuleID) {
	g.table.Tell(Retreated, rule, g.table.Active, 0)
	if g.rules.encounter != nil {
		g.endEncounter(0, RuleFled)
		return
	}
	if f := &g.fight; rule != RuleRoundLimit && f.defender == monster {
		g.table.SetCardCounter(f.monster, CounterDamage, &f.damage, 0, RuleRetreatMonster)
	}
	g.endFight()
}

func (g *Game) endFight() {
	switch {
	case g.fight.defender != monster:
		g.foughtReapers.Add(g.fight.defender)
	case g.alive(monster):
		g.leaveMonster()
	default:
		g.harvest()
	}
	g.cleanUp()
	g.clearFight()
	g.table.StopAt(souls.AfterFight)
}

func (g *Game) clearFight() {
	g.fight, g.uses, g.waiting = fight{}, g.uses[:0], g.waiting[:0]
	g.table.Tell(FightEnded, RuleCleanup, g.table.Active, 0)
}

// leaveMonster lays a monster that has survived its fight open-face, with any damage that it still has.
func (g *Game) leaveMonster() {
	at := g.fight.monster
	if at.Zone == drawn {
		at = g.effects.Move(at, table.TopOf(at.Seat, openFace), table.Standing, RuleRetreatMonster)
	}
	if g.fight.damage > 0 {
		g.wounds = append(g.wounds, wound{at, g.fight.damage})
	}
	g.foughtSlots = append(g.foughtSlots, at.Slot)
}

// tellSides logs what one side of the fight does to the other.
func (g *Game) tellSides(kind souls.Kind, rule souls.RuleID, s side, n int32) {
	t := &g.table
	if t.Log == nil {
		return
	}
	e := t.Emit(kind, rule, cmp.Or(g.fighter(s), t.Active))
	e.From, e.To, e.N = g.placeOf(s), g.placeOf(s.other()), n
	e.Card = t.ID(g.fight.card)
}

func (g *Game) placeOf(s side) souls.Place { return g.placeOfCreature(g.fighter(s)) }

func (g *Game) placeOfCreature(who souls.Seat) souls.Place {
	if isMonster(who) {
		return g.table.Place(g.spotOf(who))
	}
	return souls.Place{Seat: who}
}
