package codex

import (
	"math/bits"
	"slices"
)

// A trait is something that is true of some cards in play. The game keeps the set
// of posts that have each, so that a description costs a few bit operations.
type trait uint8

const (
	soul trait = iota
	realm
	light
	dark
	leader
	follower // not a Leader
	unhurt
	rank0 // and the other ranks after it

	// The traits from here to onTurnEnd come from the text of a card or of its Armament.
	hasStatic    trait = iota + MaxRank // a Static effect that changes values
	hasStaticHP                         // one that changes HP
	hasGrant                            // a Static effect that grants Unyielding
	hasFickle                           // either of the last two, if it can change within a turn while the same cards stay in play
	hasTurnBound                        // either of them, if it asks whose turn it is
	hasUsable                           // an Activated or Instant effect
	hasInstant
	watchful // a Timing effect that waits for something to happen to another card
	onEntering
	onEquipping
	onAttacking
	onAttacked
	onDamage
	onFalling
	onTurnStart
	onTurnEnd

	armed
	unyielding
	altered  // its maximum HP may not be just that printed on it and its Armament
	arrived  // this turn
	attacked // this turn

	// These depend on whose effect asks, and so are not kept.
	friendly
	enemy
	itself
	yourLeader

	keptTraits = friendly
)

// traits is a set of traits.
type traits uint64

const (
	allRanks traits = (1<<(MaxRank+1) - 1) << rank0
	allKept  traits = 1<<keptTraits - 1
)

func of(list ...trait) traits {
	var set traits
	for _, t := range list {
		set |= 1 << t
	}
	return set
}

func (s traits) has(t trait) bool { return s&(1<<(t%64)) != 0 }

func (s traits) hasAll(others traits) bool { return s&others == others }

func (s traits) first() trait { return trait(bits.TrailingZeros64(uint64(s))) }

func (a Attribute) trait() trait {
	if a == Light {
		return light
	}
	return dark
}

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
	covers := []traits{of(soul, realm), of(light, dark), of(leader, follower), of(friendly, enemy), of(enemy, follower, yourLeader), allRanks}
	return slices.ContainsFunc(covers, s.not.hasAll) || s.ref == refSelf && s.not&of(friendly, itself) != 0
}

// fickle reports whether what fits can change within a turn, while the same cards stay in play.
func (s selector) fickle() bool {
	return s.not.has(unhurt) || s.inAttack()
}

// personal reports whether what fits depends on which card is using the effect.
func (s selector) personal() bool { return s.ref == refSelf || s.not.has(itself) }

func (s selector) inAttack() bool { return s.ref == refAttacker || s.ref == refDefender }

// fitting returns the cards that fit a description in an effect.
func (g *Game) fitting(s selector, l *link) posts {
	found := g.occupied()
	if s.ref != refNone {
		found &= g.referent(s.ref, l).set()
	}
	for not := uint32(s.not) & uint32(allKept); not != 0; not &= not - 1 {
		found &^= g.having[bits.TrailingZeros32(not)%int(keptTraits)]
	}
	if s.not&^allKept == 0 {
		return found
	}
	own := g.rules.side(l.seat)
	if s.not.has(friendly) {
		found &^= own
	}
	if s.not.has(enemy) {
		found &= own
	}
	if s.not.has(itself) {
		found &^= l.self.set()
	}
	if s.not.has(yourLeader) {
		found &^= g.having[leader] & own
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

func (c condition) fickle() bool {
	return c.who.fickle() || slices.Contains([]test{ifHandAtLeast, ifHandAtMost, ifAttacking, ifAttacked}, c.test)
}

func (c condition) turnBound() bool { return c.test == ifYourTurn || c.test == ifOpponentsTurn }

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
		return g.fitting(c.who, l).count() >= c.n
	case ifAttacking:
		return g.fitting(c.who, l).has(g.attack.attacker)
	case ifAttacked:
		return g.fitting(c.who, l).has(g.attack.defender)
	case ifHandAtLeast:
		return g.table.Len(l.seat, hand) >= c.n
	case ifHandAtMost:
		return g.table.Len(l.seat, hand) <= c.n
	}
	return (g.table.Active == l.seat) == (c.test == ifYourTurn)
}
