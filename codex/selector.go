package codex

import (
	"slices"

	"github.com/soulrules/souls/internal/effect"
)

// A ref names the cards that play some part in an effect.
type ref uint8

const (
	refNone   ref = iota
	refSelf       // the card itself, or the Soul that carries, casts or springs it
	refTarget     // picked when the effect was used
	refSecond
	refSubject // what a Timing effect's event happened to
	refAttacker
	refDefender
	refTargets // both

	// These last only until they are compiled.
	refIt
	refThem
	refRest
	refPaid

	refVar // plus the number of one of the core's variables
)

// The variables in which an effect that remembers keeps its targets, and the first that is free.
const (
	varTarget = effect.FirstVar + iota
	varSecond
	firstFreeVar
)

// variable returns where an effect that remembers keeps the cards of a ref, or 0.
func (r ref) variable() effect.Var {
	if r >= refVar {
		return effect.Var(r - refVar)
	}
	return [refVar]effect.Var{refSelf: effect.ThisCard, refTarget: varTarget, refSecond: varSecond, refSubject: effect.EventCard}[r]
}

// A selector is a description of cards in play, such as "an enemy Dark Soul".
type selector struct {
	not  traits // any of these rules a card out
	ref  ref
	more effect.Filter // what the index of traits cannot tell, or nil
}

// impossible reports whether no card could ever fit.
func (s selector) impossible() bool {
	// Every card has one of the traits in each of these sets.
	covers := []traits{of(soul, realm), of(light, dark), of(leader, nonLeader), of(friendly, enemy), of(enemy, nonLeader, yourLeader), allRanks}
	return slices.ContainsFunc(covers, s.not.HasAll) || s.ref == refSelf && s.not&of(friendly, itself) != 0
}

func (s selector) inAttack() bool { return s.ref == refAttacker || s.ref == refDefender }

// fitting returns the cards that fit a description in an effect.
func (g *Game) fitting(s selector, l *link) posts {
	found := g.occupied()
	if s.ref != refNone {
		found &= g.referents(s.ref, l)
		if found == 0 {
			return 0
		}
	}
	for t := range (s.not & allIndexed).All {
		found &^= g.having[t]
	}
	if s.not.Has(friendly) {
		found &^= g.rules.sides[l.seat]
	}
	if s.not.Has(enemy) {
		found &= g.rules.sides[l.seat]
	}
	if s.not.Has(itself) {
		found &^= g.referents(refSelf, l)
	}
	if s.not.Has(yourLeader) {
		found &^= g.having[leader] & g.rules.sides[l.seat]
	}
	if s.more != nil {
		return g.matching(found, s.more, l)
	}
	return found
}

func (g *Game) matching(among posts, filter effect.Filter, l *link) (found posts) {
	for p := range among.All {
		found.AddIf(p, g.effects.Matches(filter, g.refTo(p), g.scope(l)))
	}
	return found
}

// referents returns those in play of the cards that a ref names.
func (g *Game) referents(r ref, l *link) (found posts) {
	switch {
	case r == refTargets:
		return g.referents(refTarget, l) | g.referents(refSecond, l)
	case l.vars == 0 || r.variable() == 0:
		return g.referent(r, l).set()
	}
	for i := range g.effects.Bindings {
		if b := &g.effects.Bindings[i]; b.Vars == l.vars && b.Var == r.variable() && holdsUnits(b.At.Zone) {
			found |= g.rules.postOf(b.At).set()
		}
	}
	return found
}

func (g *Game) referent(r ref, l *link) post {
	switch r {
	case refSecond:
		return l.second
	case refSelf:
		return l.self
	case refTarget:
		return l.target
	case refSubject:
		return l.subject
	case refAttacker:
		return g.attack.attacker
	}
	return g.attack.defender
}

// A condition is one thing that must be true to use an effect.
type condition struct {
	effect.Fact
	test test
	who  selector
	n    int
	tree effect.Condition // that stands in for the rest, or nil
}

func (g *Game) holds(conditions []condition, l *link) bool {
	for i := range conditions {
		if !g.passes(&conditions[i], l) {
			return false
		}
	}
	return true
}

func (g *Game) passes(c *condition, l *link) bool {
	switch c.test {
	case ifAny:
		return g.fitting(c.who, l) != 0
	case ifNone:
		return g.fitting(c.who, l) == 0
	case ifAtLeast:
		return g.fitting(c.who, l).Len() >= c.n
	case ifAttacking:
		return g.attack.stage != noAttack && g.fitting(c.who, l).Has(g.attack.attacker)
	case ifAttacked:
		return g.attack.stage != noAttack && g.fitting(c.who, l).Has(g.attack.defender)
	case ifHandAtLeast:
		return g.table.Len(l.seat, hand) >= c.n
	case ifHandAtMost:
		return g.table.Len(l.seat, hand) <= c.n
	case ifYourTurn, ifOpponentsTurn:
		return (g.table.Active == l.seat) == (c.test == ifYourTurn)
	case ifGone:
		return g.fitting(c.who, l) == 0
	case ifEnemyEffect, ifEnemyEvent:
		return g.answered(l.seat, c.test == ifEnemyEvent) != nil
	}
	return g.effects.Holds(c.tree, g.scope(l))
}
