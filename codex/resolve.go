package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// resolve takes the next step of the chain, or asks for the choice that it needs.
//
// RuleChain: the last link in is the first out.
func (g *Game) resolve() {
	l, r := g.top(), &g.effects
	if !g.resolving() && !g.beginResolving(l) || r.Frame.Finished() {
		g.pop()
		return
	}
	g.setCause(l)
	s, own := r.Frame.Step().(*step)
	if !own {
		g.runShared(l)
	} else if seat, about := g.choiceFor(l, s); seat != 0 {
		g.ask(seat, about)
	} else if l.vars != 0 && s.do.mayCapture() {
		before := g.having[soul]
		g.finishStep(g.perform(l, s))
		g.store(l, registerCaptured, (before &^ g.having[soul]).Len())
	} else {
		g.finishStep(g.perform(l, s))
	}
}

// runShared has the runner take a step that is not one of the duel's own verbs.
func (g *Game) runShared(l *link) {
	r := &g.effects
	switch seat := r.Step(); {
	case seat == 0:
		g.afterStep()
	case r.Question() == runner.AsksWhether && !g.worthOffering(l, r.Frame.Step().(*effect.Try)):
		r.Decline()
		g.clearCause()
	default:
		g.ask(seat, askEffect)
	}
}

// worthOffering reports whether a "you may" could be done, if it begins with one of the duel's own verbs.
func (g *Game) worthOffering(l *link, offer *effect.Try) bool {
	if len(offer.Do) == 0 {
		return true
	}
	s, own := offer.Do[0].(*step)
	switch {
	case !own:
		return true
	case s.do == doDiscard || s.do == doOpponentDiscards:
		return g.table.Len(s.actor(l), hand) >= int(s.n) || s.n == table.MaxOwned
	}
	return doDraw <= s.do && s.do <= doNegateAttack || g.fitting(s.who, l) != 0
}

// beginResolving hands a link to the runner, unless it is to do nothing.
func (g *Game) beginResolving(l *link) bool {
	a := g.ability(l)
	if !g.withinBudget(a) {
		return false
	}
	if rule := g.fizzleRule(l); rule != "" {
		g.tellLink(Fizzled, rule, l, nowhere)
		return false
	}
	g.effects.Start(a.script, l.runningScope())
	return true
}

// runningScope has no spot for the link's card, which its variables follow.
func (l *link) runningScope() effect.Scope {
	s := effect.Scope{Seat: l.seat, Card: l.card, Source: l.card, Vars: l.vars}
	if l.lent != nil {
		s.Source = l.lent.script.Source
	}
	return s
}

// withinBudget counts an effect that is about to resolve, and reports whether it may.
// One that prints a limit has an end, so long as no card can come back into play.
func (g *Game) withinBudget(a *ability) bool {
	switch {
	case a.kind != KindTiming:
		g.steps = 0 // what it sets off is counted afresh
		return true
	case a.perTurn+a.perGame > 0 && !a.lent && !g.rules.bringsCards:
		return g.table.Repeat()
	}
	return g.table.Step(&g.steps)
}

// finishStep goes on from one of the duel's own verbs. RuleChoice: "if you do" asks whether it was done.
func (g *Game) finishStep(done bool) {
	f := &g.effects.Frame
	f.Failed = f.Failed || !done && g.top().vars != 0
	f.Next()
	g.afterStep()
}

func (g *Game) afterStep() {
	g.clearCause()
	g.checkHP() // RuleVocabulary: there is a check for 0 HP after each phrase.
}

// fizzleRule returns the rule by which a link would do nothing if it resolved now, if any.
func (g *Game) fizzleRule(l *link) souls.RuleID {
	switch {
	case l.negated:
		return RuleNegate
	case g.ability(l).aimed && l.target == nowhere && l.second == nowhere:
		return RuleTargetGone
	case !g.canPay(l, g.table.Len(l.seat, hand)):
		return RuleUnpaid
	}
	return ""
}

// canPay reports whether a link's whole Cost can be paid, with so many cards in hand.
func (g *Game) canPay(l *link, inHand int) bool {
	a := g.ability(l)
	for _, s := range a.steps[:a.costs] {
		if s.do == doDiscard && inHand < g.discards(l, s) || s.do != doDiscard && g.affectable(l, s.do, g.fitting(s.pool, l)).left == 0 {
			return false
		}
	}
	return true
}

// pop takes the last link off the chain, and discards it if it is an Event or an Ambush.
func (g *Game) pop() {
	l := *g.top()
	g.chain = g.chain[:len(g.chain)-1]
	if l.vars != 0 {
		g.effects.Release(l.vars)
	}
	g.effects.Finish()
	if g.onChain(&l) {
		g.move(table.TopOf(l.seat, chained), discard, RuleChain)
		g.checkStaticHP()
	}
}
