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

// choiceFor returns the choice that a step needs and who makes it, or seat 0 if it needs none.
func (g *Game) choiceFor(l *link, s *step) (souls.Seat, topic) {
	switch s.do {
	case doDiscard, doOpponentDiscards:
		if seat := s.actor(l); g.table.Len(seat, hand) > int(s.n) {
			return seat, askDiscard
		}
	case doTeleport:
		if p := g.teleported(); p != nowhere && g.teleportSlots(p, everywhere).left.Len() > 1 {
			return l.seat, askTeleport
		}
	}
	return 0, 0
}

// teleported returns the Soul that the pending step teleports, or nowhere.
func (g *Game) teleported() post {
	return firstPost(g.affectable(g.top(), doTeleport, g.fitting(g.pending().who, g.top())).left)
}

// teleportSlots narrows some posts to those that a Soul can be teleported to.
func (g *Game) teleportSlots(p post, among posts) candidates {
	return g.slotsFor(g.rules.owner(p), g.card(g.units[p].card), among)
}

// affectable narrows some cards to those that an outcome of a link can happen to.
func (g *Game) affectable(l *link, do outcome, among posts) candidates {
	s, enemies := narrow(among, ^g.resisting(l, among), isUnyielding), among&^g.rules.sides[l.seat]
	switch do {
	case doReturn, doTeleport:
		s = s.keep(^g.rules.altars, boundToAltar)
	case doCapture:
		s = s.keep(^g.rules.altars, neverCapturedOutright)
	case doDamage:
		s = s.keep(^(enemies & g.guarded()), guardedFromEffects)
	case doDisarm:
		if p := firstPost(enemies & g.guarded()); g.card(g.units[p].armament).stats.HP > 0 {
			s = s.keep(^p.set(), guardedFromEffects)
		}
	}
	return s
}

// permitted returns some changes, less any that would lower a guarded enemy Leader's HP.
func (g *Game) permitted(l *link, p post, changes Stats) Stats {
	if changes.HP < 0 && g.rules.owner(p) != l.seat && g.guarded().Has(p) { // RuleGuard
		changes.HP = 0
	}
	return changes
}

// affect does a step to some cards, all at once.
func (g *Game) affect(l *link, s *step, named posts) {
	reached := g.affectable(l, s.do, named).left
	for p := range g.inTurnOrder(named &^ reached) {
		g.tell(Resisted, g.affectable(l, s.do, p.set()).why().Rule, p, nowhere, 0)
	}
	if s.do == doCapture || s.do == doShatter {
		g.captureOrShatter(reached, RuleVocabulary)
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
		g.dealDamage(p, s.n, RuleHP)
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
		g.leavePlay(p, hand, RuleReturn)
	case doDisarm:
		g.disarm(p)
	case doTeleport:
		if to := g.teleportSlots(p, everywhere).left; to != 0 {
			g.teleport(p, to.First())
		} else {
			g.tell(Resisted, RuleTeleport, p, nowhere, 0)
		}
	}
}

func (g *Game) dealDamage(p post, damage int32, rule souls.RuleID) {
	g.setDamage(p, g.units[p].damage+damage, rule)
	g.fire(onDamage, p)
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
	b.changes = was.Plus(changes).withinLimit()
	if g.table.Log == nil {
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
	r.picked++
	if int32(r.picked) < g.pending().n {
		return
	}
	g.setCause(g.top())
	for _, c := range r.discards[:r.picked] {
		g.table.Move(g.inHand(seat, c), discard, 0, table.Standing, RuleDiscard)
	}
	*r = run{}
	g.finishStep()
}

func (g *Game) canDiscard(c table.Card) table.Refusal {
	spare := 0
	for _, held := range g.table.Cards(g.asked, hand) {
		if held.Card == c {
			spare++
		}
	}
	for _, picked := range g.run.discards[:g.run.picked] {
		if picked == c {
			spare--
		}
	}
	if spare == 0 {
		return table.Refuse(RuleDiscard, "you have picked every copy of that card")
	}
	return table.Allow()
}

func (g *Game) pickTeleport(from, to post) {
	g.setCause(g.top())
	g.teleport(from, to)
	g.finishStep()
}
