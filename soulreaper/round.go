package soulreaper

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

	// Only an encounter has these.
	stageTarget
	stagePackAttack
	stagePackHit
)

// runFight plays the round on from its next stage, until a window opens or the round is over.
func (g *Game) runFight() {
	f := &g.fight
	first, _ := g.damageOrder()
	for ; len(g.windows) == 0 && !g.table.Over(); f.next++ {
		switch f.next {
		case stageBegin:
			g.beginRound()
		case stageRoll:
			g.roll()
		case stageResolve:
			if len(g.bought) > 0 { // one at a time, since each may open a window
				g.resolveBought()
				return
			}
		case stageFirstAttack:
			g.attack(first)
		case stageFirstHit:
			g.strike(first)
		case stageSecondAttack:
			g.attack(first.other())
		case stageSecondHit:
			g.strike(first.other())
		case stageEnd:
			if g.rules.encounter != nil && g.nextInPack() {
				return
			}
			g.ageOngoing()
		case stageChoice:
			g.afterRound()
			return
		case stageTarget, stagePackAttack, stagePackHit:
			g.runPack()
			return
		}
	}
}

func (g *Game) beginRound() {
	if g.bothAlive() {
		g.table.Tell(RoundBegan, RuleRoll, g.table.Active, g.fight.round)
		g.open(window{moment: beforeRoll})
	}
}

func (g *Game) roll() {
	if !g.bothAlive() {
		return
	}
	t, f := &g.table, &g.fight
	f.dice[attacking] = t.Roll(t.Active, 0, RuleRoll)
	if f.defender == monster {
		f.dice[defending] = t.Roll(t.Active, f.card, RuleRoll)
	} else {
		f.dice[defending] = t.Roll(f.defender, 0, RuleRoll)
	}
	if g.diceAllow(onRoll) {
		g.open(window{moment: onRoll})
	}
}

func (f *fight) hits(s side) bool { return 1 <= f.dice[s] && f.dice[s] <= lastHit }

// attack announces a side's hit, so that it can be answered before it lands.
func (g *Game) attack(s side) {
	switch {
	case !g.bothAlive():
	case !g.fight.hits(s):
		g.tellSides(Missed, RuleMiss, s, 0)
	case g.diceAllow(onAttack):
		g.open(window{moment: onAttack, subject: g.fighter(s.other())})
	}
}

// strike is a side's place in the damage order: its hit, then its abilities'
// damage, and last the other side's chance to counter.
func (g *Game) strike(s side) {
	if !g.fight.hits(s) || !g.bothAlive() { // RuleFirstBlow: a side that is destroyed does not strike.
		g.landWaiting(s)
		return
	}
	g.landHit(s)
	g.landWaiting(s)
	if target := g.fighter(s.other()); (target != monster || g.rules.encounter != nil) && g.diceAllow(onHit) && g.bothAlive() {
		// RuleCounter: it comes after the hit. RuleCounterChain: only a hit opens this window, so no counter does.
		g.open(window{moment: onHit, subject: target})
	}
}

// landHit deals a side's hit, and then the damage of its auras.
func (g *Game) landHit(s side) {
	striker, target := g.fighter(s), g.fighter(s.other())
	sum := int64(g.fight.riders[s])
	if striker == monster {
		sum += int64(g.monsterCard().attack) + g.total(buff, monster)
	} else {
		sum += int64(g.reaper(striker).fork) + g.total(buff, striker)
	}
	amount := capped(sum)
	_, order := g.damageOrder()
	g.tellSides(Struck, order, s, amount)
	if !g.strikeImage(target, amount) {
		g.deal(target, amount, RuleHit)
	}
	g.dealAuraDamage(striker, target)
}

// afterRound ends the fight if it must end, or else lets the attacker choose.
func (g *Game) afterRound() {
	switch limit := int32(g.rules.config.Options.RoundLimit); {
	case g.rules.encounter != nil:
		g.afterEncounterRound()
	case !g.bothAlive():
		g.endFight()
	case limit > 0 && g.fight.round >= limit:
		g.retreat(RuleRoundLimit)
	default:
		g.askRetreat()
	}
}

func (g *Game) fightOn() {
	f := &g.fight
	f.next, f.dice, f.riders, f.struck = stageBegin, [2]uint8{}, [2]int32{}, 0
	f.round++
	g.uses = g.uses[:0]
}
