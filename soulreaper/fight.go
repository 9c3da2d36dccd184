package soulreaper

import (
	"cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// monster stands for the monster being fought, wherever a Reaper's seat could.
const monster souls.Seat = 0

// A side is an index into a fight's pairs.
type side uint8

const (
	attacking side = iota
	defending
)

func (s side) other() side { return 1 - s }

// A fight is the one under way. The attacker is always the active seat.
type fight struct {
	next       stage
	round      int32 // 0 if there is no fight
	defender   souls.Seat
	monster    table.Spot
	card       printedMonster
	damage     int32 // on the monster
	dice       [2]uint8
	riders     [2]int32
	reacted    table.Set[souls.Seat]
	answerable table.Set[moment] // set by [Game.noteDice]
	bothAlive  bool              // kept true by [Game.noteLives]
}

// A printedMonster is what a fight needs of its monster's card.
type printedMonster struct {
	id            table.Card
	souls, attack int32
}

func (f *fight) underWay() bool { return f.round != 0 }

// A stage is what a fight does next, once no window is open.
type stage uint8

const (
	stageBegin stage = iota
	stageRoll
	stageResolve
	stageFirstAttack
	stageFirstHit
	stageSecondAttack
	stageSecondHit
	stageEnd
	stageChoice
)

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
	if who != monster {
		return g.table.In(who)
	}
	return g.monsterSouls() > 0
}

func (g *Game) monsterSouls() int32 { return g.fight.card.souls - g.fight.damage }

// noteLives must follow the start of a fight, and any death.
func (g *Game) noteLives() {
	g.fight.bothAlive = g.table.In(g.table.Active) && g.alive(g.fight.defender)
}

// damageOrder returns the side that strikes first, and the rule that says so.
func (g *Game) damageOrder() (side, souls.RuleID) {
	switch {
	case g.fight.defender != monster:
		return defending, RuleOrderReaper
	case g.fight.monster.Zone == drawn:
		return attacking, RuleOrderDrawn
	}
	return defending, RuleOrderOpenFace
}

// meet makes the card at a spot the fight's monster.
func (g *Game) meet(at table.Spot) {
	id := g.table.At(at).Card
	c := &g.rules.cards[id]
	g.fight.monster, g.fight.card = at, printedMonster{id, c.souls, c.attack}
}

func (g *Game) fightMonster(at table.Spot, rule souls.RuleID) {
	g.meet(at)
	g.beginFight(rule)
}

func (g *Game) fightReaper(other souls.Seat) {
	g.fight.defender = other
	g.beginFight(RuleReaperFight)
}

func (g *Game) beginFight(rule souls.RuleID) {
	g.fight.round = 1
	g.noteLives()
	g.tellSides(FightBegan, rule, attacking, 0)
	g.open(window{moment: onFight})
}

// runFight plays the round on from its next stage, until a window opens or it is
// over. It returns the seat that has to choose, if there is one.
func (g *Game) runFight() souls.Seat {
	first, _ := g.damageOrder()
	switch g.fight.next {
	case stageBegin:
		if g.beginRound(); g.pauseBefore(stageRoll) {
			return 0
		}
		fallthrough
	case stageRoll:
		if g.roll(); g.pauseBefore(stageResolve) {
			return 0
		}
		fallthrough
	case stageResolve:
		if len(g.bought) > 0 {
			g.resolveBought()
			return 0
		}
		fallthrough
	case stageFirstAttack:
		if g.attack(first); g.pauseBefore(stageFirstHit) {
			return 0
		}
		fallthrough
	case stageFirstHit:
		if g.strike(first); g.pauseBefore(stageSecondAttack) {
			return 0
		}
		fallthrough
	case stageSecondAttack:
		if g.attack(first.other()); g.pauseBefore(stageSecondHit) {
			return 0
		}
		fallthrough
	case stageSecondHit:
		if g.strike(first.other()); g.pauseBefore(stageEnd) {
			return 0
		}
		fallthrough
	case stageEnd:
		g.ageOngoing()
		g.fight.next = stageChoice
	}
	return g.afterRound()
}

// pauseBefore moves the fight on to a stage, and reports whether that must wait.
func (g *Game) pauseBefore(next stage) bool {
	g.fight.next = next
	return len(g.windows) > 0 || g.table.Over()
}

func (g *Game) beginRound() {
	if g.fight.bothAlive {
		g.table.Tell(RoundBegan, RuleRoll, g.table.Active, g.fight.round)
		g.open(window{moment: beforeRoll})
	}
}

func (g *Game) roll() {
	if !g.fight.bothAlive {
		return
	}
	t, f := &g.table, &g.fight
	f.dice[attacking] = t.Roll(t.Active, 0, RuleRoll)
	if f.defender == monster {
		f.dice[defending] = t.Roll(t.Active, f.card.id, RuleRoll)
	} else {
		f.dice[defending] = t.Roll(f.defender, 0, RuleRoll)
	}
	g.noteDice()
	g.openAfterRoll(onRoll, 0)
}

func (g *Game) hits(s side) bool { return g.fight.dice[s]-1 < lastHit && g.fight.bothAlive }

// attack announces a side's hit, so that it can be answered before it lands.
func (g *Game) attack(s side) {
	switch {
	case g.hits(s):
		g.openAfterRoll(onAttack, g.fighter(s.other()))
	case g.fight.bothAlive:
		g.tellSides(Missed, RuleMiss, s, 0)
	}
}

// strike is a side's place in the damage order: its hit, then its abilities'
// damage, and last the other side's chance to counter.
func (g *Game) strike(s side) {
	if !g.hits(s) {
		g.landWaiting(s)
		return
	}
	g.landHit(s)
	g.landWaiting(s)
	if target := g.fighter(s.other()); target != monster && g.fight.bothAlive {
		g.openAfterRoll(onHit, target)
	}
}

// landHit deals a side's hit, and then the damage of its auras.
func (g *Game) landHit(s side) {
	striker, target := g.fighter(s), g.fighter(s.other())
	sum := int64(g.fight.riders[s])
	if striker == monster {
		sum += int64(g.fight.card.attack)
	} else {
		sum += int64(g.reaper(striker).fork) + g.total(buff, striker)
	}
	amount := capped(sum)
	if g.table.Log != nil {
		_, order := g.damageOrder()
		g.logSides(Struck, order, s, amount)
	}
	if len(g.ongoing) == 0 {
		g.wound(target, amount, RuleHit)
		return
	}
	if !g.strikeImage(target, amount) {
		g.deal(target, amount, RuleHit)
	}
	g.pulseAuras(striker, target)
}

// afterRound ends the fight if it must end, or else returns the attacker to choose.
func (g *Game) afterRound() souls.Seat {
	switch limit := int32(g.rules.config.Options.RoundLimit); {
	case !g.fight.bothAlive:
		g.endFight()
	case limit > 0 && g.fight.round >= limit:
		g.retreat(RuleRoundLimit)
	default:
		return g.table.Active
	}
	return 0
}

func (g *Game) fightOn() {
	f := &g.fight
	f.next, f.dice, f.riders = stageBegin, [2]uint8{}, [2]int32{}
	f.round++
	g.uses = g.uses[:0]
}

func (g *Game) retreat(rule souls.RuleID) {
	g.table.Tell(Retreated, rule, g.table.Active, 0)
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
	g.fight, g.uses, g.waiting = fight{}, g.uses[:0], g.waiting[:0]
	g.table.Tell(FightEnded, RuleCleanup, g.table.Active, 0)
	g.table.StopAt(souls.AfterFight)
}

// leaveMonster heals a monster that has survived its fight, and lays it open-face.
func (g *Game) leaveMonster() {
	at := g.fight.monster
	g.table.SetCardCounter(at, CounterDamage, &g.fight.damage, 0, RuleRetreatMonster)
	if at.Zone == drawn {
		at = g.table.Move(at, openFace, 0, RuleRetreatMonster)
	}
	g.foughtSlots = append(g.foughtSlots, at.Slot)
}

// tellSides logs what one side of the fight does to the other.
func (g *Game) tellSides(kind souls.Kind, rule souls.RuleID, s side, n int32) {
	if g.table.Log != nil {
		g.logSides(kind, rule, s, n)
	}
}

func (g *Game) logSides(kind souls.Kind, rule souls.RuleID, s side, n int32) {
	t := &g.table
	e := t.Emit(kind, rule, cmp.Or(g.fighter(s), t.Active))
	e.From, e.To, e.N = g.placeOf(s), g.placeOf(s.other()), n
	if g.fight.defender == monster {
		e.Card = t.ID(g.fight.card.id)
	}
}

func (g *Game) placeOf(s side) souls.Place { return g.placeOfCreature(g.fighter(s)) }

func (g *Game) placeOfCreature(who souls.Seat) souls.Place {
	if who != monster {
		return souls.Place{Seat: who}
	}
	return g.table.Place(g.fight.monster)
}
