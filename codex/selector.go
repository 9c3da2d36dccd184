package codex

import (
	"slices"
)

// A ref names the one card that plays some part in an effect.
type ref uint8

const (
	refNone    ref = iota
	refSelf        // the card itself, or the Soul that carries, casts or springs it
	refTarget      // picked when the effect was used
	refSubject     // what a Timing effect's event happened to
	refAttacker
	refDefender
	refIt // the target, or else the subject; only until it is compiled
)

// A number is how many cards a description speaks of.
type number uint8

const (
	unstated number = iota
	one
	plural
	each
)

// A rankRange says how the number in a description limits rank.
type rankRange uint8

const (
	anyRank rankRange = iota
	exactly
	orLower
	orHigher
)

// A selector is a description of cards in play, such as "an enemy Dark Soul".
type selector struct {
	not    traits // any of these rules a card out
	ref    ref
	number number
	ranks  rankRange // only in the vocabulary
}

// narrow adds a phrase to the description. n is the number in that phrase.
func (s *selector) narrow(by selector, n int) {
	s.not |= by.not
	s.ref = max(s.ref, by.ref)
	if by.number != unstated {
		s.number = by.number
	}
	for rank := range MaxRank + 1 {
		if by.ranks != anyRank && (rank < n && by.ranks != orLower || rank > n && by.ranks != orHigher) {
			s.not |= of(rank0 + trait(rank))
		}
	}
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
		found &= g.referent(s.ref, l).set()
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
		found &^= l.self.set()
	}
	if s.not.Has(yourLeader) {
		found &^= g.having[leader] & g.rules.sides[l.seat]
	}
	return found
}

func (g *Game) referent(r ref, l *link) post {
	switch r {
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
	test test
	who  selector
	n    int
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
	}
	return (g.table.Active == l.seat) == (c.test == ifYourTurn)
}
