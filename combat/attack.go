package combat

import (
	"cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// An attack is the one under way. The zero value is none.
type attack struct {
	step  step
	style action.Kind // frontal, side or direct
	lane  uint16      // the slot that it was declared from
	// attacker and defender are 0 once they have left their slots.
	attacker, defender ref
	defenderCard       table.Card // as declared, for its stand-in
	soul               int32      // that the attacker has gained for this attack alone
	trigger            table.Card
	icons              table.Set[uint8] // the indexes of those yet to resolve
	checks             uint8            // the trigger checks that are to follow this one
}

const maxTriggerChecks = 10

func (a *attack) underWay() bool { return a.step != noAttack }

// lose takes the character at r out of the attack, if it is in it.
func (a *attack) lose(r ref) {
	switch r {
	case a.attacker:
		a.attacker, a.soul = 0, 0
	case a.defender:
		a.defender = 0
	}
}

// opponentOf returns the battle opponent of the character at r, or 0.
func (a *attack) opponentOf(r ref) ref {
	switch {
	case a.style != frontal || r == 0:
		return 0
	case r == a.attacker:
		return a.defender
	case r == a.defender:
		return a.attacker
	}
	return 0
}

// voided reports whether the rest of the attack counts as never having been.
// By RuleTournamentAttacker, its icons and backup window still happen.
func (g *Game) voided() bool { return g.attack.attacker == 0 && !g.options().Tournament }

func (g *Game) canAttack(r ref) table.Refusal {
	switch {
	case !r.inFront() || g.pose(r) != table.Standing:
		return table.Refuse(RuleAttackers, "refusal.cannot-attack")
	case g.attacked && g.table.Turn == 1:
		return table.Refuse(RuleFirstTurn, "refusal.first-turn")
	}
	return table.Allow()
}

// blocked reports whether a character faces the one at r.
func (g *Game) blocked(r ref) bool { return g.occupied().Has(r.facing()) }

// canAttackIn checks a style for the character at r, which can attack.
func (g *Game) canAttackIn(style action.Kind, r ref) table.Refusal {
	switch blocked := g.blocked(r); {
	case blocked && style == direct:
		return table.Refuse(RuleLane, "refusal.lane-filled")
	case !blocked && style != direct:
		return table.Refuse(RuleLane, "refusal.lane-empty")
	case g.has(r.spot(), words.CannotFrontal+effect.Aspect(style-frontal)):
		return table.Refuse(RuleCannot, "refusal.style-forbidden")
	}
	return table.Allow()
}

// redirection returns the character that every attack on a seat is made on instead, or 0.
func (g *Game) redirection(seat souls.Seat) ref {
	if targets := g.having(seat, words.DrawsAttacks); targets != 0 {
		return targets.First()
	}
	return 0
}

// styleSoul returns what a style adds to the soul of the character at r, and by which rule.
func (g *Game) styleSoul(r ref, style action.Kind) (int32, souls.RuleID) {
	switch {
	case style == side && g.has(r.spot(), words.KeepsSoul):
		return 0, RuleSide
	case style == side:
		return -max(g.levelOf(r.facing()), 0), RuleSide
	case style == direct:
		return 1, RuleDirect
	}
	return 0, RuleFrontal
}

// defenderOf returns the character that an attack would be made on, or 0.
func defenderOf(m action.Move) ref {
	switch {
	case m.To.Seat != 0:
		return refAt(m.To)
	case m.Kind == direct:
		return 0
	}
	return refAt(m.From).facing()
}

func (g *Game) declare(m action.Move) {
	t, r := &g.table, refAt(m.From)
	g.attacked, g.attack = true, attack{step: triggerStep, style: m.Kind, lane: r.slot(), attacker: r, defender: defenderOf(m)}
	g.attack.defenderCard = g.units[g.attack.defender].card
	soul, rule := g.styleSoul(r, m.Kind)
	if t.Log != nil {
		t.TellCard(Attacked, rule, g.source(r), cmp.Or(defenderOf(m), r.facing()).spot(), 0)
		t.Latest().BarsUndo = true // there is no taking an attack back
	}
	g.turn(r, table.Rested, RuleDeclare)
	g.addAttackSoul(soul, rule)
	g.raiseAt(r, words.Attacks)
	if defender := g.attack.defender; defender != 0 {
		g.raise(&effect.Happening{Event: words.IsAttacked, Seat: defender.seat(), Card: g.source(defender), Cause: g.source(r)})
	}
}

func (g *Game) addAttackSoul(n int32, rule souls.RuleID) {
	switch a := &g.attack; {
	case n == 0 || a.attacker == 0:
	case g.options().Tournament: // RuleTournamentSoul
		g.addSoul(a.attacker, n, rule)
	default:
		a.soul += n
		g.table.TellCard(SoulChanged, rule, g.source(a.attacker), table.Spot{}, n)
	}
}

func (g *Game) runAttack() {
	t, a := &g.table, &g.attack
	switch a.step {
	case triggerStep:
		g.revealTrigger()
	case backupStep:
		g.runBackups()
	case damageStep:
		g.nextStep()
		if a.attacker != 0 {
			g.order(g.ruleAt(a.attacker, byAttack), doDamage, opponent(t.Active), table.Clamp(g.soul(a.attacker)))
		}
	case powerStep:
		g.nextStep()
		g.checkPower()
	case endStep:
		g.nextStep()
		g.raiseAt(a.attacker, words.AttackEnds)
	default:
		g.endAttack()
	}
}

func (g *Game) endAttack() {
	rule := RuleAttackPhases
	if g.attack.attacker == 0 {
		rule = RuleRemovedAttacker
	}
	g.attack = attack{}
	g.effects.Expire(effect.Expiry{Fight: true})
	g.table.Tell(AttackEnded, rule, g.table.Active, 0)
	g.table.StopAt(souls.AfterFight)
}

func (g *Game) checkPower() {
	t, a := &g.table, &g.attack
	if a.style != frontal || a.attacker == 0 {
		return
	}
	if a.defender == 0 && g.options().Tournament { // RuleTournamentDefender
		return
	}
	// An escaped defender leaves a stand-in with no power.
	attack, defence, rule := g.power(a.attacker), int32(0), RuleEscapedDefender
	if a.defender != 0 {
		defence, rule = g.power(a.defender), RulePowerCheck
	}
	if t.Log != nil {
		t.TellCard(Compared, rule, g.source(a.attacker), a.defender.spot(), attack)
		t.Latest().Value = defence
	}
	if a.defender == 0 {
		g.beatStandIn()
		return
	}
	if attack >= defence {
		g.reverse(a.defender, g.source(a.attacker), 0, RulePowerCheck)
	}
	if attack <= defence {
		g.reverse(a.attacker, g.source(a.defender), 0, RulePowerCheck)
	}
}

// reverse reverses the character at r, unless it resists the card that would. tags are
// those of the card's ability, and there are none in a battle.
func (g *Game) reverse(r ref, by table.Source, tags effect.Tags, rule souls.RuleID) {
	switch {
	case g.pose(r) == table.Reversed:
	case g.hasAgainst(r.spot(), words.CannotReverse, by, tags):
		g.table.TellCard(Resisted, RuleResist, g.source(r), table.Spot{}, 0)
	default:
		g.table.SetPose(r.spot(), table.Reversed, rule)
		g.raise(&effect.Happening{Event: words.BecomesReversed, Seat: r.seat(), Card: g.source(r), Cause: by, Tags: tags})
	}
}
