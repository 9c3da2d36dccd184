package codex

import (
	"cmp"
	"fmt"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// pending restores all that is under way, and the counts against limits.
func (l restorer) pending(p *Position) {
	g := l.g
	if p.Attack != nil {
		l.attack(p.Attack)
	}
	g.turnUses = l.uses("used-this-turn", p.UsedThisTurn, g.turnUses, true)
	g.gameUses = l.uses("used-this-game", p.UsedThisGame, g.gameUses, false)
	g.steps = l.Steps("steps", p.Steps)
	if !l.Require(len(p.Waiting) <= maxWaiting, "waiting", "the limit is %d effects", maxWaiting) {
		return
	}
	for i := range p.Chain {
		l.chainLink(fmt.Sprintf("chain[%d]", i), &p.Chain[i], i == len(p.Chain)-1)
	}
	for i := range p.Waiting {
		field := fmt.Sprintf("waiting[%d]", i)
		w, ok := l.link(field, &p.Waiting[i])
		if ok && l.Require(g.ability(&w).kind == KindTiming && (w.target == nowhere || g.ability(&w).second != nil) && p.Waiting[i].Phrase == 0, field, "only a Timing effect waits, and it has no target or phrase yet") {
			g.waiting = append(g.waiting, w)
		}
	}
	g.responders = l.Priority("responders", p.Responders)
	open := (g.phase == mainPhase || g.attack.stage == declared) && !g.resolving()
	l.Require(open || len(p.Responders) == 0, "responders", "seats respond only in the main phase or to an attack, before anything resolves")
}

func (l restorer) attack(p *AttackPosition) {
	g := l.g
	a := attack{declared, l.unit("attack.attacker", p.Attacker), l.unit("attack.defender", p.Defender), p.Again}
	if p.Struck {
		a.stage = struck
	}
	own := g.rules.sides[g.table.Active]
	l.Require(g.phase == battlePhase, "attack", "there is none outside the battle phase")
	l.Require(a.attacker.set()&^(own&g.having[soul]) == 0 && (!g.arrived.Has(a.attacker) || l.mayRush()), "attack.attacker", "must be a Soul of the active seat that did not arrive this turn")
	l.Require(a.defender.set()&(own|g.guarded()) == 0, "attack.defender", "must be the other seat's, and not a Leader that has another Soul beside it")
	g.attack = a
	g.attacked |= a.attacker.set()
}

// effect finds an effect that can be used or can fire, or records a fault and returns false.
func (l restorer) effect(field string, p *EffectPosition) (link, bool) {
	g := l.g
	found := link{seat: p.Seat, card: l.Card(field+".card", p.Card), effect: uint8(p.Effect), self: l.unit(field+".self", p.Self)}
	c := g.card(found.card)
	if l.Err() != nil || !l.Seat(field+".seat", p.Seat) ||
		!l.Require(0 <= p.Effect && p.Effect < len(c.abilities) && g.ability(&found).kind != KindStatic, field+".effect", "%q has no effect %d to use", p.Card, p.Effect) {
		return link{}, false
	}
	fits := g.units[found.self].card == found.card || c.kind.needsSoul() && g.having[soul].Has(found.self)
	return found, l.Require(found.self == nowhere || fits && (g.rules.owner(found.self) == p.Seat || g.rules.bringsCards), field+".self", "%v's %q cannot have been used from there", p.Seat, p.Card)
}

func (l restorer) uses(field string, listed []UsePosition, uses table.Uses, thisTurn bool) table.Uses {
	g, seen := l.g, map[table.Ability]bool{}
	for i := range listed {
		field := fmt.Sprintf("%s[%d]", field, i)
		used, ok := l.effect(field, &listed[i].EffectPosition)
		if !ok {
			break
		}
		key, counted := g.byName(&used), true
		if thisTurn {
			key, counted = g.forTurn(&used)
		}
		l.Require(counted && g.rules.postOf(key.At) == used.self, field+".self", "is given just for the turn's uses by a copy that is face up in play")
		l.Require(!seen[key], field, "the effect is listed twice")
		seen[key] = true
		uses = append(uses, table.Use{Ability: key, Times: l.Range(field+".times", cmp.Or(listed[i].Times, 1), 1, maxNumber)})
	}
	return uses
}

// lent finds an effect that was granted or set up for later, or records a fault and returns false.
func (l restorer) lent(field string, p *LinkPosition) (link, bool) {
	found := link{seat: p.Seat, card: l.Card(field+".card", p.Card), self: l.unit(field+".self", p.Self)}
	found.lent = l.g.rules.triggered[l.effects().Script(field+".lent", *p.Lent)]
	l.Seat(field+".seat", p.Seat)
	l.Require(found.lent != nil && found.lent.lent && p.Effect == 0, field+".lent", "it is not granted or set up for later, or the card's own effect is named too")
	return found, l.Err() == nil
}

func (l restorer) link(field string, p *LinkPosition) (found link, ok bool) {
	if p.Lent != nil {
		found, ok = l.lent(field, p)
	} else {
		found, ok = l.effect(field, &p.EffectPosition)
	}
	if !ok {
		return link{}, false
	}
	g := l.g
	a := g.ability(&found)
	found.subject, found.target, found.second = l.unit(field+".subject", p.Subject), l.unit(field+".target", p.Target), l.unit(field+".second", p.Second)
	found.negated = p.Negated
	l.Range(field+".phrase", p.Phrase, 0, a.script.Program.Len()+1)
	l.Require(found.subject == nowhere || a.kind == KindTiming, field+".subject", "only a Timing effect has one")
	// Damage may have been healed since the target was chosen, an attack ended, and a card taken.
	lasting := selector{not: a.target.not &^ of(undamaged)}
	if g.rules.bringsCards {
		lasting.not &^= of(friendly, enemy, yourLeader)
	}
	l.Require(found.target == nowhere || a.aimed && g.fitting(lasting, &found).Has(found.target), field+".target", "the effect cannot be aimed at that card")
	l.Require(found.second == nowhere || a.second != nil, field+".second", "the effect has no second target")
	if a.remembers && l.Err() == nil {
		found.vars = l.effects().Memory(field+".memory", p.Memory)
		if p.Memory == nil {
			g.remember(&found)
		}
	}
	return found, l.Err() == nil
}

func (l restorer) chainLink(field string, p *LinkPosition, last bool) {
	g := l.g
	found, ok := l.link(field, p)
	if !ok || !l.Require(last || p.Phrase == 0, field+".phrase", "only the last link can have begun to resolve") ||
		!l.Require(p.Progress.Step == 0 && (p.Phrase > 0 || p.Progress == souls.Progress{}), field+".progress", `it goes with a "phrase", and has no step`) {
		return
	}
	g.chain = append(g.chain, found)
	if g.onChain(&found) {
		l.Put(table.Spot{Seat: p.Seat, Zone: chained}, p.Card, table.Standing)
	}
	if p.Phrase == 0 {
		return
	}
	script, scope, progress := g.ability(&found).script, found.runningScope(), p.Progress
	if scope.Vars == 0 && script.Remembers { // the answers that a Go function has had
		scope.Vars = l.effects().Memory(field+".memory", p.Memory)
	}
	progress.Step = p.Phrase - 1
	l.effects().Resume(field+".progress", script, scope, progress)
}

// picks takes the actions of an unfinished run again, so that the rules check them.
func (l restorer) picks(actions []souls.Action) {
	for _, a := range actions {
		l.Fail("picks", l.g.Apply(a, nil))
		if l.Err() != nil || !l.Require(l.g.run != run{}, "picks", "%q does not leave a run of picks unfinished", a) {
			return
		}
	}
}
