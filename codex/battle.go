package codex

import "github.com/soulrules/souls"

// An attack is the one under way. A card that has left play is nowhere.
type attack struct {
	stage              attackStage
	attacker, defender post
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
	s = s.keep(^g.arrived, justArrived)
	return s.keep(^g.attacked, alreadyAttacked)
}

// defenders narrows some posts to those that can be attacked. A side always has one.
func (g *Game) defenders(among posts) candidates {
	s := narrow(among, g.occupied()&^g.rules.sides[g.table.Active], notEnemy)
	return s.keep(^g.guarded(), guardedFromAttack)
}

func (g *Game) canAttack() bool { return g.attackers(everywhere).left != 0 }

func (g *Game) declareAttack(attacker, defender post) {
	g.phase, g.attack = battlePhase, attack{declared, attacker, defender}
	g.attacked.Add(attacker)
	g.tell(Attacked, RuleAttack, attacker, defender, 0)
	earlier := len(g.waiting)
	g.fire(onAttacking, attacker)
	g.fire(onAttacked, defender)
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
			g.dealDamage(a.defender, damage, RuleBattleDamage)
			g.checkHP()
		}
		return
	}
	*a = attack{}
	g.checkStaticHP()
	g.table.StopAt(souls.AfterFight)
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
	return BattleDamage(attack, defence) // RuleNegative: it stops at 0.
}
