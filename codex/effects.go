package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// perform runs a step that needs no choice, and reports whether it was done.
func (g *Game) perform(l *link, s *step) bool {
	switch s.do {
	case doDraw, doOpponentDraws:
		n := s.n
		if s.per != nil {
			n = g.multiplied(l, s, nowhere).n
		}
		g.draw(s.actor(l), int(n), RuleVocabulary)
		return n > 0
	case doDiscard, doOpponentDiscards:
		n := g.discards(l, s)
		held := min(n, g.table.Len(s.actor(l), hand)) // with any more cards, it would have been asked
		for range held {
			g.discard(table.Spot{Seat: s.actor(l), Zone: hand, Slot: 1})
		}
		g.store(l, registerLost, held)
		return held == n || n == table.MaxOwned
	case doNegate, doNegateEvent:
		stopped := g.answered(l.seat, s.do == doNegateEvent)
		if stopped != nil {
			stopped.negated = true
			g.tellLink(Negated, RuleNegate, stopped, nowhere)
		}
		return stopped != nil
	case doNegateAttack:
		return g.negateAttack()
	}
	return g.affect(l, s, g.fitting(s.who, l))
}

// amounts are a step's numbers.
type amounts struct {
	n       int32
	changes Stats
}

// multiplied works out a step's amount for a card, or for nowhere.
func (g *Game) multiplied(l *link, s *step, p post) amounts {
	scope := g.scope(l)
	scope.Subject = g.rules.spots[p]
	times, by := int64(max(0, g.effects.Amount(s.per, scope))), s.changes
	scale := func(n int) int { return int(table.Clamp(times * int64(n))) }
	return amounts{int32(scale(int(s.n))), Stats{scale(by.ATK), scale(by.DEF), scale(by.HP)}}
}

// amountsFor is multiplied, with the setting or doubling of a value worked out as a change to it.
func (g *Game) amountsFor(l *link, s *step, p post) amounts {
	by := amounts{s.n, s.changes}
	if s.per != nil {
		by = g.multiplied(l, s, p)
	}
	if s.do == doSetStat || s.do == doDoubleStat {
		gap := int(host{g}.Number(s.stat, g.refTo(p), effect.Scope{}))
		if s.do == doSetStat {
			gap = int(by.n) - gap
		}
		*[...]*int{aspectATK: &by.changes.ATK, aspectDEF: &by.changes.DEF, aspectHP: &by.changes.HP}[s.stat] = gap
	}
	return by
}

// store keeps what a step came to, for a later phrase.
func (g *Game) store(l *link, r effect.Register, n int) {
	if l.vars != 0 {
		g.effects.Store(l.vars, r, table.Clamp(n))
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
		if seat, n := s.actor(l), g.discards(l, s); n > 0 && g.table.Len(seat, hand) > n {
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
	case doReturn, doTeleport, doControl, doTransform:
		s = s.keep(^g.rules.altars, boundToAltar)
	case doSilence: // which would take away any HP that it gives itself
		s = s.keep(^(enemies & g.guarded() & g.having[hasStaticHP]), guardedFromEffects)
	case doCapture, doDestroy:
		s = s.keep(^g.rules.altars, neverCapturedOutright)
	case doDamage, doGrant: // a granted effect is the Leader's own, and could damage it
		s = s.keep(^(enemies & g.guarded()), guardedFromEffects)
	case doDisarm:
		if p := firstPost(enemies & g.guarded()); g.card(g.units[p].armament).stats.HP > 0 {
			s = s.keep(^p.set(), guardedFromEffects)
		}
	}
	if do == doControl {
		for p := range s.left.All {
			if g.slotFor(l.seat, g.units[p].card) == nowhere {
				s = s.keep(^p.set(), noSlotToTake)
			}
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

// reached returns those of some cards that an outcome can happen to, and tells of the others.
func (g *Game) reached(l *link, do outcome, named posts) posts {
	reached := g.affectable(l, do, named).left
	for p := range g.inTurnOrder(named &^ reached) {
		g.tell(Resisted, g.affectable(l, do, p.set()).why().Rule, p, nowhere, 0)
	}
	return reached
}

// affect does a step to some cards, all at once, and reports whether it reached any.
func (g *Game) affect(l *link, s *step, named posts) bool {
	reached := g.reached(l, s.do, named)
	switch {
	case s.do == doCapture || s.do == doShatter || s.do == doDestroy:
		reached = g.captureOrShatter(reached, RuleVocabulary)
	case s.do == doTransform:
		reached = g.transform(l, s, reached)
	case s.into != 0:
		g.effects.Clear(l.vars, s.into)
		for p := range g.inTurnOrder(reached) {
			g.effects.Bind(l.vars, s.into, g.refTo(p))
		}
	default:
		g.affectEach(l, s, reached)
	}
	return reached != 0
}

func (g *Game) affectEach(l *link, s *step, reached posts) {
	var worked []amounts // by post, before any card changes
	if s.per != nil || s.do == doSetStat || s.do == doDoubleStat {
		worked = make([]amounts, postLimit)
		for p := range reached.All {
			worked[p] = g.amountsFor(l, s, p)
		}
	}
	earlier, dealt := len(g.waiting), 0
	for p := range g.inTurnOrder(reached) {
		by := amounts{s.n, s.changes}
		if worked != nil {
			by = worked[p]
		}
		if s.do == doDamage {
			dealt += int(g.dealDamage(p, by.n, RuleHP))
		} else {
			g.affectOne(l, s, p, by)
		}
	}
	g.firedTogether(earlier)
	if s.do == doDamage {
		g.store(l, registerDamage, dealt)
	}
}

func (g *Game) affectOne(l *link, s *step, p post, by amounts) {
	switch s.do {
	case doHeal:
		g.heal(p, by.n)
	case doReady:
		g.arrived.Remove(p)
		if p != g.attack.attacker {
			g.attacked.Remove(p)
		} else {
			g.attack.again = true
		}
	case doHealFully:
		g.heal(p, g.units[p].damage)
	case doAddCounters:
		g.addCounters(l, s.counter, p, by.n)
	case doRemoveCounters:
		g.addCounters(l, s.counter, p, -by.n)
	case doChange, doSetStat, doDoubleStat:
		g.change(l, p, by.changes, s.lasts)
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

func (g *Game) heal(p post, n int32) {
	n = min(n, g.units[p].damage)
	if n > 0 {
		g.setDamage(p, g.units[p].damage-n, RuleHealing)
		g.raise(onHealed, p, n)
	}
}

// dealDamage returns how much the card took. RuleInstead: some may be prevented, or all replaced.
func (g *Game) dealDamage(p post, damage int32, rule souls.RuleID) int32 {
	at := g.rules.spots[p]
	if damage > 0 {
		damage = g.effects.Prevent(at, g.effects.DamageTaken(at, damageTaken, damage))
	}
	if damage == 0 || g.replaced(onDamage, p, damage) {
		return 0
	}
	g.setDamage(p, g.units[p].damage+damage, rule)
	g.fire(onDamage, p, damage)
	return damage
}

func (g *Game) change(l *link, p post, asked Stats, lasts Duration) {
	changes := g.permitted(l, p, asked)
	if changes != asked {
		g.tell(Resisted, RuleGuard, p, nowhere, 0)
	}
	if changes == (Stats{}) {
		return
	}
	b := g.bonusFor(l, p, lasts)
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

func (g *Game) pickTeleport(from, to post) {
	g.setCause(g.top())
	g.teleport(from, to)
	g.finishStep(true)
}
