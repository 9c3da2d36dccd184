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
	stagePackRoll
)

// runFight plays the round on from its next stage, until something must be settled or the round is over.
func (g *Game) runFight() {
	f := &g.fight
	first, _ := g.damageOrder()
	for ; len(g.windows)+len(g.due) == 0 && !g.table.Over(); f.next++ {
		switch f.next {
		case stageBegin:
			g.beginRound()
		case stageRoll:
			g.roll()
		case stageResolve:
			if len(g.bought) > 0 { // one at a time, since each may open a window or ask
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
			g.endRound()
		case stageChoice:
			g.afterRound()
			return
		case stageTarget, stagePackRoll, stagePackAttack, stagePackHit:
			g.runPack()
			return
		}
	}
}

func (g *Game) beginRound() {
	if g.bothAlive() {
		g.table.Tell(RoundBegan, RuleRoll, g.table.Active, g.fight.round)
		g.raiseForFighters(beginsRound)
		g.open(window{moment: beforeRoll})
	}
}

func (g *Game) endRound() {
	if len(g.ongoing) > 0 {
		g.dealPoison()
		if !g.table.Over() {
			g.ageOngoing()
		}
	}
	g.raiseForFighters(endsRound)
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
	case g.diceAllow(onAttack) && g.total(stun, g.fighter(s)) == 0:
		g.open(window{moment: onAttack, subject: g.fighter(s.other()), n: g.ifAsked(g.hitOf(s))})
	}
}

// strike is a side's place in the damage order: its hit, then its abilities'
// damage, and last the other side's chance to counter.
func (g *Game) strike(s side) {
	if !g.fight.hits(s) || !g.bothAlive() { // RuleFirstBlow: a side that is destroyed does not strike.
		g.landWaiting(s)
		return
	}
	dealt, landed := g.landHit(s)
	g.landWaiting(s)
	if target := g.fighter(s.other()); landed && (target != monster || g.rules.encounter != nil) && g.diceAllow(onHit) && g.bothAlive() {
		// RuleCounter: it comes after the hit. RuleCounterChain: only a hit opens this window, so no counter does.
		g.open(window{moment: onHit, subject: target, n: g.ifAsked(dealt)})
	}
}

// ifAsked keeps a number out of a window, and so out of positions, where no card could read it.
func (g *Game) ifAsked(n int32) int32 {
	if g.rules.rich {
		return n
	}
	return 0
}

// hitOf returns the damage of a side's hit.
func (g *Game) hitOf(s side) int32 {
	striker := g.fighter(s)
	sum := int64(g.fight.riders[s]) + g.total(buff, striker)
	if g.effects.Changes(statAttack) {
		sum += int64(g.effects.Bonus(g.spotOf(striker), statAttack, 0))
	}
	if striker == monster {
		return capped(sum + int64(g.monsterCard().attack))
	}
	return capped(sum + int64(g.reaper(striker).fork))
}

// landHit deals a side's hit, and then the damage of its auras. It returns the Souls that
// the hit took, and false if it was stunned, reflected or replaced.
func (g *Game) landHit(s side) (dealt int32, landed bool) {
	striker, target, amount := g.fighter(s), g.fighter(s.other()), g.hitOf(s)
	affected := len(g.ongoing) > 0
	if affected && g.stopHit(stun, striker, amount, RuleStun) {
		return 0, false
	}
	_, order := g.damageOrder()
	g.tellSides(Struck, order, s, amount)
	switch {
	case g.replaced(isHit, target, amount):
		return 0, false
	case affected && g.stopHit(reflection, target, amount, RuleReflect):
		g.deal(striker, amount, RuleReflect)
		return 0, false
	case !affected || !g.stopHit(image, target, amount, RuleOngoing):
		dealt = g.deal(target, amount, RuleHit)
	}
	if g.rules.awaited != 0 {
		g.raise(landsHit, g.spotOf(striker), dealt)
		g.raise(isHit, g.spotOf(target), dealt)
	}
	if affected {
		g.dealAuraDamage(striker, target)
	}
	return dealt, true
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
