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
		if ok && l.Require(g.ability(&w).kind == KindTiming && w.target == nowhere && w.next == 0, field, "only a Timing effect waits, and it has no target or phrase yet") {
			g.waiting = append(g.waiting, w)
		}
	}
	g.responders = l.Priority("responders", p.Responders)
	open := (g.phase == mainPhase || g.attack.stage == declared) && !g.resolving()
	l.Require(open || len(p.Responders) == 0, "responders", "seats respond only in the main phase or to an attack, before anything resolves")
}

func (l restorer) attack(p *AttackPosition) {
	g := l.g
	a := attack{declared, l.unit("attack.attacker", p.Attacker), l.unit("attack.defender", p.Defender)}
	if p.Struck {
		a.stage = struck
	}
	own := g.rules.sides[g.table.Active]
	l.Require(g.phase == battlePhase, "attack", "there is none outside the battle phase")
	l.Require(a.attacker.set()&^(own&g.having[soul]&^g.arrived) == 0, "attack.attacker", "must be a Soul of the active seat that did not arrive this turn")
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
	return found, l.Require(found.self == nowhere || fits && g.rules.owner(found.self) == p.Seat, field+".self", "%v's %q cannot have been used from there", p.Seat, p.Card)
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

func (l restorer) link(field string, p *LinkPosition) (link, bool) {
	found, ok := l.effect(field, &p.EffectPosition)
	if !ok {
		return link{}, false
	}
	a := l.g.ability(&found)
	found.subject, found.target = l.unit(field+".subject", p.Subject), l.unit(field+".target", p.Target)
	found.next = uint8(l.Range(field+".phrase", p.Phrase, 0, len(a.steps)+1))
	l.Require(found.subject == nowhere || a.kind == KindTiming, field+".subject", "only a Timing effect has one")
	// Damage may have been healed since the target was chosen, and an attack ended.
	lasting := selector{not: a.target.not &^ of(undamaged)}
	l.Require(found.target == nowhere || a.aimed && l.g.fitting(lasting, &found).Has(found.target), field+".target", "the effect cannot be aimed at that card")
	return found, l.Err() == nil
}

func (l restorer) chainLink(field string, p *LinkPosition, last bool) {
	g := l.g
	found, ok := l.link(field, p)
	if !ok || !l.Require(last || found.next == 0, field+".phrase", "only the last link can have begun to resolve") {
		return
	}
	g.chain = append(g.chain, found)
	if !g.card(found.card).kind.HasStats() {
		l.Put(table.Spot{Seat: p.Seat, Zone: chained}, p.Card, table.Standing)
	}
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
