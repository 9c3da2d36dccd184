package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
)

// An attack is the one under way. A card that has left play is nowhere.
type attack struct {
	stage              attackStage
	attacker, defender post
	again              bool // the attacker has been readied, and so may attack once more
}

type attackStage uint8

const (
	noAttack attackStage = iota
	declared
	struck // and what that set off is still resolving
)

// attackers narrows some posts to those that can attack now.
func (g *Game) attackers(among posts) candidates {
	s := narrow(among, g.soulsOf(g.table.Active), notOwnSoul)
	if int(g.table.Turn) < g.rules.config.Options.FirstBattleTurn {
		s = s.keep(0, tooEarly)
	}
	s = s.keep(^g.arrived|g.with(rush, g.arrived), justArrived)
	s = s.keep(^g.with(cannotAttack, s.left), forbiddenToAttack)
	return s.keep(^g.attacked, alreadyAttacked)
}

// defenders narrows some posts to those that can be attacked. A side always has one.
func (g *Game) defenders(among posts) candidates {
	s := narrow(among, g.occupied()&^g.rules.sides[g.table.Active], notEnemy)
	open := ^g.guarded()
	s = s.keep(open, guardedFromAttack)
	if guards := g.with(guard, open&g.having[soul]&^g.rules.sides[g.table.Active]); guards != 0 {
		s = s.keep(guards, behindGuard)
	}
	return s
}

// with returns those of some cards that have one of the aspects of RuleKeywords.
func (g *Game) with(aspect effect.Aspect, among posts) (found posts) {
	if g.rules.hasKeywords {
		found = g.findWith(aspect, among)
	}
	return found
}

func (g *Game) findWith(aspect effect.Aspect, among posts) (found posts) {
	for p := range among.All {
		found.AddIf(p, g.effects.Has(g.rules.spots[p], aspect))
	}
	return found
}

// negateAttack stops the attack that has been declared, and reports whether there was one.
func (g *Game) negateAttack() bool {
	a := &g.attack
	if a.stage != declared || a.attacker == nowhere || a.defender == nowhere {
		return false
	}
	a.stage = struck
	g.tell(Negated, RuleNegate, a.attacker, a.defender, 0)
	return true
}

func (g *Game) canAttack() bool { return g.attackers(everywhere).left != 0 }

func (g *Game) declareAttack(attacker, defender post) {
	g.phase, g.attack = battlePhase, attack{stage: declared, attacker: attacker, defender: defender}
	g.attacked.Add(attacker)
	g.tell(Attacked, RuleAttack, attacker, defender, 0)
	earlier := len(g.waiting)
	g.fire(onAttacking, attacker, 0)
	g.fire(onAttacked, defender, 0)
	g.firedTogether(earlier)
	g.checkStaticHP()
	g.openResponses(g.table.Active)
}

// runAttack deals the battle damage or, once that has had its effects, ends the attack.
func (g *Game) runAttack() {
	a := &g.attack
	if a.stage == declared && a.attacker != nowhere && a.defender != nowhere {
		a.stage = struck
		damage := int32(g.battleDamage(a.attacker, a.defender))
		g.tell(Struck, RuleBattleDamage, a.attacker, a.defender, damage)
		if damage > 0 {
			g.strike(damage)
		}
		return
	}
	if a.again {
		g.attacked.Remove(a.attacker)
	}
	*a = attack{}
	g.checkStaticHP()
	g.table.StopAt(souls.AfterFight)
}

func (g *Game) strike(damage int32) {
	a, earlier := &g.attack, len(g.waiting)
	if dealt := g.dealDamage(a.defender, damage, RuleBattleDamage); dealt > 0 && g.rules.awaited[onHitting] {
		g.raise(onHitting, a.attacker, dealt)
		g.firedTogether(earlier)
	}
	wasSoul := g.having[soul].Has(a.defender)
	g.checkHP()
	if wasSoul && a.defender == nowhere && a.attacker != nowhere {
		g.raise(onCapturing, a.attacker, 0)
	}
}

// battleDamage returns what one card would deal to another.
func (g *Game) battleDamage(attacker, defender post) int {
	attack, defence := g.ownValues(attacker), g.ownValues(defender)
	g.eachChange(hasStatic, attacker.set()|defender.set(), func(p post, changes Stats) {
		if p == attacker {
			attack.ATK += changes.ATK
		} else {
			defence.DEF += changes.DEF
		}
	})
	if g.with(piercing, attacker.set()) != 0 {
		defence.DEF = min(defence.DEF, 0)
	}
	return BattleDamage(attack, defence) // RuleNegative: it stops at 0.
}
