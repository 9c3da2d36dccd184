package codex

import (
	"iter"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// enter makes a unit of the Soul or Realm that has been put on a post.
func (g *Game) enter(p post, c table.Card) {
	g.units[p] = unit{card: c}
	g.addTraits(p, g.card(c).traits|of(unhurt))
}

func (g *Game) addTraits(p post, added traits) {
	at := p.set()
	for ; added != 0; added &= added - 1 {
		g.having[added.first()] |= at
	}
	g.having[altered] |= at
	g.stale = true
}

func (g *Game) arm(p post, armament table.Card) {
	g.units[p].armament = armament
	g.addTraits(p, g.card(armament).traits|of(armed))
}

// disarm discards a Soul's Armament, if it has one.
func (g *Game) disarm(p post) {
	u := &g.units[p]
	if u.armament == 0 {
		return
	}
	g.table.Move(g.rules.beside(p, armaments), discard, 0, table.Standing, RuleArmament)
	g.turnUses = slices.DeleteFunc(g.turnUses, func(used use) bool { return used.holder == p && used.card == u.armament })
	u.armament = 0
	for t := hasStatic; t <= armed; t++ {
		g.having[t] &^= p.set()
	}
	g.addTraits(p, g.card(u.card).traits)
}

// fell captures Souls and shatters Realms, all at once, so that each sees the others go.
func (g *Game) fell(all posts, rule souls.RuleID) {
	earlier := len(g.waiting)
	for p := range g.inTurnOrder(all) {
		g.fire(onFalling, p)
	}
	g.firedTogether(earlier)
	for p := range g.inTurnOrder(all) {
		kind := Captured
		if g.having[realm].has(p) {
			kind = Shattered
		}
		g.tell(kind, rule, p, nowhere, 0)
		g.table.Move(g.rules.site(p).spot, discard, 0, table.Standing, rule)
		g.leave(p)
	}
}

// leave forgets a unit whose card has left play. Nothing that was done to it goes with it.
func (g *Game) leave(p post) {
	g.disarm(p)
	if len(g.bonuses)+len(g.turnUses) > 0 {
		g.bonuses = slices.DeleteFunc(g.bonuses, func(b bonus) bool { return b.on == p })
		g.turnUses = slices.DeleteFunc(g.turnUses, func(used use) bool { return used.holder == p })
	}
	g.shift(p, nowhere)
}

// teleport moves a Soul and its Armament. It stays the same Soul in every way.
func (g *Game) teleport(from, to post) {
	r := g.rules
	g.table.Move(r.site(from).spot, soulSlots, r.site(to).spot.Slot, table.Standing, RuleTeleport)
	if g.units[from].armament != 0 {
		g.table.Move(r.beside(from, armaments), armaments, r.site(to).beside, table.Standing, RuleTeleport)
	}
	g.units[to] = g.units[from]
	for t, set := range g.having {
		if set.has(from) {
			g.having[t] |= to.set()
		}
	}
	g.shift(from, to)
}

// shift empties a post, and points all that referred to its unit at another, or nowhere.
func (g *Game) shift(from, to post) {
	g.units[from], g.stale = unit{}, true
	for t, was := 0, from.set(); t < len(g.having); t++ {
		g.having[t] &^= was
	}
	follow := func(p *post) {
		if *p == from {
			*p = to
		}
	}
	follow(&g.attack.attacker)
	follow(&g.attack.defender)
	followAll := func(links []link) {
		for i := range links {
			follow(&links[i].self)
			follow(&links[i].subject)
			follow(&links[i].target)
		}
	}
	followAll(g.chain)
	followAll(g.waiting)
	for i := range g.bonuses {
		follow(&g.bonuses[i].on)
	}
	for i := range g.turnUses {
		follow(&g.turnUses[i].holder)
	}
}

// abilitiesAt yields the effects of a unit and then of its Armament, each with the
// link that using it would make.
func (g *Game) abilitiesAt(p post) iter.Seq2[link, *ability] {
	return func(yield func(link, *ability) bool) {
		u, seat := &g.units[p], g.rules.owner(p)
		for c, next := u.card, u.armament; c != 0; c, next = next, 0 {
			abilities := g.card(c).abilities
			for i := range abilities {
				if !yield(link{seat: seat, card: c, effect: uint8(i), self: p}, &abilities[i]) {
					return
				}
			}
		}
	}
}
