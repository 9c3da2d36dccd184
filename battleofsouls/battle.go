package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// An attack lasts from its declaration until all that it set off has resolved.
type attack struct {
	attacker, target table.Spot
	settled          bool // it has resolved, or has failed
	again            bool // the attacker may declare another once this is over
}

// foeOf returns the other side of the attack from a seat's, or nowhere if the seat has no part in it.
func (a *attack) foeOf(seat souls.Seat) table.Spot {
	switch seat {
	case a.attacker.Seat:
		return a.target
	case a.target.Seat:
		return a.attacker
	}
	return nowhere()
}

func (a *attack) underWay() bool { return a.attacker.Seat != 0 }
func (a *attack) pending() bool  { return a.underWay() && !a.settled }

func (g *Game) canBeginBattle() table.Refusal {
	switch {
	case g.attacksBarred:
		return tooEarly()
	case g.topic != askMain || g.phase != main1:
		return table.Refuse(RulePhases, "refusal.battle-once")
	case g.attackers() == 0:
		return table.Refuse(RuleAttack, "refusal.no-attacker")
	}
	return table.Allow()
}

func tooEarly() table.Refusal {
	return table.Refuse(RuleFirstAttack, "refusal.too-early")
}

// attackers returns the slots of the active seat's fighters that could attack in this turn's Battle phase.
func (g *Game) attackers() (slots table.Set[uint8]) {
	p := g.player(g.table.Active)
	for i, held := range g.table.Cards(g.table.Active, fighters) {
		slots.AddIf(uint8(i+1), held.Card != 0 && held.Pose != table.Rested && !p.fighters[i].declared)
	}
	if g.effects.Changes(cannotAttack) {
		return slots &^ g.with(g.table.Active, cannotAttack)
	}
	return slots
}

// with returns the slots of a seat's fighters that have a keyword.
func (g *Game) with(seat souls.Seat, keyword effect.Aspect) (slots table.Set[uint8]) {
	for i, held := range g.table.Cards(seat, fighters) {
		slots.AddIf(uint8(i+1), held.Card != 0 && g.effects.Has(spot(seat, fighters, i), keyword))
	}
	return slots
}

// canDeclare checks that a fighter is one of the attackers.
func (g *Game) canDeclare(at table.Spot) table.Refusal {
	switch {
	case g.attacksBarred:
		return tooEarly()
	case g.attackers().Has(uint8(at.Slot)):
		return table.Allow()
	case g.effects.Has(at, cannotAttack):
		return table.Refuse(RuleKeywords, "refusal.cannot-attack")
	case g.fighter(at).declared:
		return table.Refuse(RuleAttack, "refusal.already-attacked")
	}
	return table.Refuse(RuleAttack, "refusal.resting")
}

func (g *Game) canBeAttacked(attacker, target table.Spot) table.Refusal {
	switch {
	case target.Seat == g.table.Active || !g.table.In(target.Seat):
		return table.Refuse(RuleAttack, "refusal.no-such-opponent")
	case target.Slot == 0 && g.table.Len(target.Seat, fighters) > 0 && !g.effects.Has(attacker, direct):
		return table.Refuse(RuleDirect, "refusal.not-direct")
	case target.Slot != 0 && (target.Zone != fighters || g.table.At(target).Card == 0):
		return table.Refuse(RuleAttack, "refusal.no-fighter-there")
	}
	return table.Allow()
}

// defenders returns the slots that an attack on a seat may aim at.
// RuleGuard: if the seat has guards, they are the only ones.
func (g *Game) defenders(seat souls.Seat) (slots table.Set[uint8], guarded bool) {
	for i, held := range g.table.Cards(seat, fighters) {
		slots.AddIf(uint8(i+1), held.Card != 0)
	}
	if g.effects.Changes(elusive) {
		slots &^= g.with(seat, elusive) // RuleKeywords
	}
	if g.effects.Changes(guard) {
		if guards := slots & g.with(seat, guard); guards != 0 {
			return guards, true
		}
	}
	return slots, false
}

func (g *Game) declare(attacker, target table.Spot) {
	g.attack = attack{attacker: attacker, target: target}
	g.fighter(attacker).declared = true
	g.tell(Attacked, RuleAttack, g.source(attacker), target, 0, 0)
	g.triggerFor(attacker, onAttacks)
	if target.Slot != 0 {
		g.raise(onAttacked, target, 0)
	}
	g.openWindow(attacker.Seat + 1)
}

// redirect makes a fighter the target of the attack. RuleRedirect: not one of the attacking seat's.
func (g *Game) redirect(to table.Spot) bool {
	a := &g.attack
	if !a.pending() || to == a.target || to.Seat == a.attacker.Seat {
		return false
	}
	a.target = to
	g.tell(Attacked, RuleRedirect, g.source(a.attacker), to, 0, 0)
	return true
}

func (g *Game) failAttack(rule souls.RuleID) {
	g.attack.settled = true
	g.table.Tell(AttackFailed, rule, g.attack.attacker.Seat, 0)
}

// runAttack resolves the attack once nobody has more to say, and later puts it away.
func (g *Game) runAttack() {
	g.arrival = nowhere()
	switch {
	case g.attack.settled:
		if g.attack.again && g.attack.attacker.Slot != 0 {
			g.letAttack(g.attack.attacker)
		}
		g.attack = attack{}
		g.table.StopAt(souls.AfterFight)
		return
	case !g.canBeAttacked(g.attack.attacker, g.attack.target).OK():
		g.failAttack(RuleAttackFails)
	default:
		g.attack.settled = true
		g.fight(g.attack.attacker, g.attack.target)
	}
	g.openWindow(g.table.Active)
}

func (g *Game) fight(attacker, target table.Spot) {
	atk, _ := g.stats(attacker)
	against, rule := g.resistance(target)
	g.tell(Clashed, rule, g.source(attacker), target, atk, against)
	if (atk > against || rule != RuleAgainstAttack) && !g.effects.Has(attacker, vigilant) { // RuleKeywords
		g.rest(attacker, RuleRest)
	}
	if g.rules.awaited.Has(onBattles) { // while both are still there
		g.raise(onBattles, attacker, 0)
		if target.Slot != 0 {
			g.raise(onBattles, target, 0)
		}
		g.orderChain()
	}
	switch {
	case rule == RuleDirect:
		g.hit(attacker, target.Seat, atk, rule)
	case atk > against:
		g.kill(attacker, target, atk-against, rule)
	case rule == RuleAgainstResting:
	case atk < against:
		g.kill(target, attacker, against-atk, rule)
	default:
		g.destroy(attacker, rule)
		g.destroy(target, rule)
	}
}

// resistance returns what an attack on a target must beat, and the rule that says so.
func (g *Game) resistance(target table.Spot) (int32, souls.RuleID) {
	if target.Slot == 0 {
		return 0, RuleDirect
	}
	atk, def := g.stats(target)
	if g.table.At(target).Pose == table.Rested {
		return def, RuleAgainstResting
	}
	return atk, RuleAgainstAttack
}

func (g *Game) kill(winner, loser table.Spot, margin int32, rule souls.RuleID) {
	if g.destroy(loser, rule) {
		g.addKills(winner, 1, RuleKills)
		g.triggerFor(winner, onKills)
	}
	g.orderChain()
	g.hit(winner, loser.Seat, margin, rule)
}

// orderChain puts a battle's triggers in turn order. The chain was empty, so they have all gone off together.
func (g *Game) orderChain() {
	slices.SortStableFunc(g.chain, func(a, b link) int { return g.table.CompareSeats(a.seat(), b.seat()) })
}

func (g *Game) letAttack(at table.Spot) {
	g.table.SetPose(at, table.Standing, RuleEffect)
	g.fighter(at).declared = false
}

// hit deals a fighter's damage in battle.
func (g *Game) hit(by table.Spot, seat souls.Seat, amount int32, rule souls.RuleID) {
	if dealt := g.damage(seat, by.Seat, amount, rule); dealt > 0 && g.table.At(by).Card != 0 {
		g.raise(onHits, by, dealt)
	}
}
