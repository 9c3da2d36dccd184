package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A link is one use of an effect. A card that it names and that has left play is nowhere.
type link struct {
	card                  table.Card
	seat                  souls.Seat
	effect                uint8
	self, subject, target post
	// next is the step to run, from 1, or 0 until it begins to resolve.
	next uint8
}

func (g *Game) ability(l *link) *ability { return &g.card(l.card).abilities[l.effect] }

func (g *Game) top() *link { return &g.chain[len(g.chain)-1] }

func (g *Game) resolving() bool { return len(g.chain) > 0 && g.top().next > 0 }

// pending returns the step that is waiting for a choice.
func (g *Game) pending() *step { return &g.ability(g.top()).steps[g.top().next-1] }

// origin returns a link's card, and where it lies if it is still on the table.
func (g *Game) origin(l *link) table.Source {
	if g.card(l.card).goesOnChain() {
		return table.Source{Card: l.card, Spot: g.table.FromEnd(l.seat, chained, 0, false)}
	}
	return table.Source{Card: l.card, Spot: g.faceUpAt(l)}
}

// faceUpAt returns the spot of a link's Soul, Realm or Armament, or the zero Spot if it is not in play.
func (g *Game) faceUpAt(l *link) table.Spot {
	switch u := &g.units[l.self]; l.card {
	case u.card:
		return g.rules.spots[l.self]
	case u.armament:
		return g.rules.beside(l.self, armaments)
	}
	return table.Spot{}
}

// setCause makes a link the Cause of the events that follow.
func (g *Game) setCause(l *link) {
	if g.table.Log != nil {
		g.table.Cause = g.origin(l)
	}
}

func (g *Game) clearCause() { g.table.Cause = table.Source{} }

// tellLink logs an event about a link.
func (g *Game) tellLink(kind souls.Kind, rule souls.RuleID, l *link, to post) {
	if t := &g.table; t.Log != nil {
		e := t.Emit(kind, rule, l.seat)
		e.Card, e.From, e.To, e.N = t.ID(l.card), t.Place(g.origin(l).Spot), g.place(to), int32(l.effect)
		e.Target = g.idAt(to)
	}
}

func (g *Game) push(l link, rule souls.RuleID, user post) {
	g.countUse(&l)
	g.chain = append(g.chain, l)
	g.tellLink(Used, rule, &l, user)
	if l.target != nowhere {
		g.setCause(&l)
		g.tell(Targeted, RuleParts, l.target, nowhere, 0)
		g.clearCause()
	}
}

// openResponses asks the other seat, and then the one that acted.
func (g *Game) openResponses(acted souls.Seat) {
	g.responders = g.table.Round(opponent(acted))
}

// offerResponse asks the seat whose chance it is to respond, or passes for it.
//
// RuleResponses: whether it is asked goes by public facts alone, so that being asked tells nothing.
func (g *Game) offerResponse() {
	if seat := g.responders.Holder; g.mayHoldSomething(seat) || g.having[hasInstant]&g.rules.sides[seat] != 0 {
		g.ask(seat, askResponse)
	} else {
		g.responders.Pass()
	}
}

// resolve runs the next step of the chain, or asks for the choice that it needs.
//
// RuleChain: the last link in is the first out.
func (g *Game) resolve() {
	l := g.top()
	a := g.ability(l)
	if l.next == 0 {
		if !g.withinBudget(a) {
			g.pop()
			return
		}
		if rule := g.fizzleRule(l); rule != "" {
			g.tellLink(Fizzled, rule, l, nowhere)
			g.pop()
			return
		}
		l.next = 1
	}
	if int(l.next) > len(a.steps) {
		g.pop()
		return
	}
	s := &a.steps[l.next-1]
	if seat, about := g.choiceFor(l, s); seat != 0 {
		g.ask(seat, about)
		return
	}
	g.setCause(l)
	g.perform(l, s)
	g.finishStep()
}

// withinBudget counts an effect that is about to resolve, and reports whether it may.
// One that prints a limit has an end, since no card comes back into play during a chain.
func (g *Game) withinBudget(a *ability) bool {
	switch {
	case a.kind != KindTiming:
		g.steps = 0 // what it sets off is counted afresh
		return true
	case a.perTurn+a.perGame > 0:
		return g.table.Repeat()
	}
	return g.table.Step(&g.steps)
}

func (g *Game) finishStep() {
	g.clearCause()
	g.top().next++
	g.checkHP() // RuleVocabulary: there is a check for 0 HP after each phrase.
}

// fizzleRule returns the rule by which a link would do nothing if it resolved now, if any.
func (g *Game) fizzleRule(l *link) souls.RuleID {
	switch {
	case g.ability(l).aimed && l.target == nowhere:
		return RuleTargetGone
	case !g.canPay(l, g.table.Len(l.seat, hand)):
		return RuleUnpaid
	}
	return ""
}

// canPay reports whether a link's whole Cost can be paid, with so many cards in hand.
func (g *Game) canPay(l *link, inHand int) bool {
	a := g.ability(l)
	for i := range a.costs {
		s := &a.steps[i]
		if s.do == doDiscard && inHand < int(s.n) || s.do != doDiscard && g.affectable(l, s.do, g.fitting(s.who, l)).left == 0 {
			return false
		}
	}
	return true
}

// pop takes the last link off the chain, and discards it if it is an Event or an Ambush.
func (g *Game) pop() {
	if l := g.top(); g.card(l.card).goesOnChain() {
		g.table.Move(table.TopOf(l.seat, chained), discard, 0, table.Standing, RuleChain)
	}
	g.chain = g.chain[:len(g.chain)-1]
}
