package soulreaper

import "github.com/soulrules/souls"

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
