package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// perform runs a step that needs no choice.
func (g *Game) perform(l *link, s *step) {
	switch s.do {
	case doDraw, doOpponentDraws:
		g.draw(s.actor(l), int(s.n), RuleVocabulary)
	case doDiscard, doOpponentDiscards:
		for range g.table.Len(s.actor(l), hand) { // with any more cards, it would have been asked
			g.table.Move(table.Spot{Seat: s.actor(l), Zone: hand, Slot: 1}, discard, 0, table.Standing, RuleDiscard)
		}
		g.noteHand(s.actor(l))
	case doCall:
		table.Call(g.table.ID(l.card), s.call, Handle{g, s.n})
	default:
		g.affect(l, s, g.fitting(s.who, l))
	}
}

// actor returns the seat that draws or discards.
func (s *step) actor(l *link) souls.Seat {
	if s.do == doOpponentDraws || s.do == doOpponentDiscards {
		return opponent(l.seat)
	}
	return l.seat
}

// askAbout asks for the choice that a step needs, and reports whether there is one.
func (g *Game) askAbout(l *link, s *step) bool {
	switch s.do {
	case doDiscard, doOpponentDiscards:
		if seat := s.actor(l); g.table.Len(seat, hand) > int(s.n) {
			g.ask(seat, askDiscard)
		}
	case doTeleport:
		if p := g.traveller(); p != nowhere && g.landings(p, g.rules.side(g.rules.owner(p))).left.count() > 1 {
			g.ask(l.seat, askTeleport)
		}
	}
	return g.asked != 0
}

// traveller returns the Soul that the pending step teleports, or nowhere.
func (g *Game) traveller() post {
	return g.reach(g.top(), doTeleport, g.fitting(g.pending().who, g.top())).left.first()
}

// landings narrows some posts to those that a Soul can be teleported to.
func (g *Game) landings(traveller post, among posts) sieve {
	return g.homes(g.rules.owner(traveller), g.card(g.units[traveller].card), among)
}

// reach narrows some cards to those that an outcome of a link can happen to.
func (g *Game) reach(l *link, do outcome, among posts) sieve {
	s, enemies := sift(among, ^g.resisting(l, among), isUnyielding), among&^g.rules.side(l.seat)
	switch do {
	case doReturn, doTeleport:
		s = s.keep(^g.rules.altars, boundToAltar)
	case doCapture:
		s = s.keep(^g.rules.altars, neverCapturedOutright)
	case doDamage:
		s = s.keep(^(enemies & g.guarded()), guardedFromEffects)
	case doDisarm:
		if p := (enemies & g.guarded()).first(); g.card(g.units[p].armament).stats.HP > 0 {
			s = s.keep(^p.set(), guardedFromEffects)
		}
	}
	return s
}

// resisting returns those of some cards that Unyielding protects from a link.
func (g *Game) resisting(l *link, among posts) (protected posts) {
	for p := range (among & g.having[unyielding] &^ g.rules.side(l.seat)).all {
		if withstands(g.card(g.units[p].card).rank, g.card(l.card).rank) {
			protected |= p.set()
		}
	}
	return protected
}

// permitted returns some changes, less any that would lower a guarded enemy Leader's HP.
func (g *Game) permitted(l *link, p post, changes Stats) Stats {
	if changes.HP < 0 && g.rules.owner(p) != l.seat && g.guarded().has(p) {
		changes.HP = 0
	}
	return changes
}

// affect does a step to some cards, all at once.
func (g *Game) affect(l *link, s *step, named posts) {
	reached := g.reach(l, s.do, named).left
	for p := range g.inTurnOrder(named &^ reached) {
		g.tell(Resisted, g.reach(l, s.do, p.set()).why().Rule, p, nowhere, 0)
	}
	if s.do == doCapture || s.do == doShatter {
		g.fell(reached, RuleVocabulary)
		return
	}
	earlier := len(g.waiting)
	for p := range g.inTurnOrder(reached) {
		g.affectOne(l, s, p)
	}
	g.firedTogether(earlier)
}

func (g *Game) affectOne(l *link, s *step, p post) {
	switch s.do {
	case doDamage:
		g.hurt(p, s.n, RuleHP)
	case doHeal:
		g.setDamage(p, max(0, g.units[p].damage-s.n), RuleHealing)
	case doHealFully:
		g.setDamage(p, 0, RuleHealing)
	case doChange:
		g.change(l, p, s)
	case doUnyielding:
		g.bonusFor(l, p, s.lasts).unyielding = true
		g.tellChange(p, StatUnyielding, 1, 1, RuleUnyielding)
	case doReturn:
		g.table.Move(g.rules.site(p).spot, hand, 0, table.Standing, RuleReturn)
		g.leave(p)
	case doDisarm:
		g.disarm(p)
	case doTeleport:
		if to := g.landings(p, g.rules.side(g.rules.owner(p))).left; to != 0 {
			g.teleport(p, to.first())
		} else {
			g.tell(Resisted, RuleTeleport, p, nowhere, 0)
		}
	}
}

func (g *Game) hurt(p post, damage int32, rule souls.RuleID) {
	if damage == 0 {
		return
	}
	g.setDamage(p, g.units[p].damage+damage, rule)
	if g.hp(p) == 0 {
		g.fallen |= p.set()
	}
	g.fire(onDamage, p)
}

func (g *Game) setDamage(p post, damage int32, rule souls.RuleID) {
	g.table.SetCardCounter(g.rules.site(p).spot, CounterDamage, &g.units[p].damage, damage, rule)
	if g.having[unhurt] &^= p.set(); damage == 0 {
		g.having[unhurt] |= p.set()
	}
}

func (g *Game) change(l *link, p post, s *step) {
	changes := g.permitted(l, p, s.changes)
	if changes != s.changes {
		g.tell(Resisted, RuleGuard, p, nowhere, 0)
	}
	if changes == (Stats{}) {
		return
	}
	b := g.bonusFor(l, p, s.lasts)
	was := b.changes
	if b.changes = was.Plus(changes).withinLimit(); g.table.Log == nil {
		return
	}
	by := b.changes.Plus(Stats{-was.ATK, -was.DEF, -was.HP})
	now := g.values(p)
	g.tellChange(p, StatATK, by.ATK, now.ATK, RuleValues)
	g.tellChange(p, StatDEF, by.DEF, now.DEF, RuleValues)
	g.tellChange(p, StatMaxHP, by.HP, now.hpAfter(0), RuleValues)
}

func (g *Game) tellChange(p post, stat string, by, to int, rule souls.RuleID) {
	if t := &g.table; t.Log != nil && by != 0 {
		e := t.Emit(Modified, rule, g.rules.owner(p))
		e.Card, e.From, e.Counter, e.N, e.Value = g.idAt(p), g.place(p), stat, int32(by), int32(to)
	}
}

func (g *Game) inHand(seat souls.Seat, c table.Card) table.Spot {
	return table.Spot{Seat: seat, Zone: hand, Slot: g.table.SlotOf(seat, hand, c)}
}

// pickDiscard notes one card to discard. They all go with the last.
func (g *Game) pickDiscard(seat souls.Seat, c table.Card) {
	r := &g.run
	r.discards[r.picked] = c
	if r.picked++; int32(r.picked) < g.pending().n {
		return
	}
	g.blame(g.top())
	for _, c := range r.discards[:r.picked] {
		g.table.Move(g.inHand(seat, c), discard, 0, table.Standing, RuleDiscard)
	}
	*r = run{}
	g.noteHand(seat)
	g.finishStep()
}
