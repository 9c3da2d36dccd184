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
	from := table.Source{Card: l.card}
	switch u := &g.units[l.self]; {
	case g.card(l.card).passing():
		from.Spot = table.Spot{Seat: l.seat, Zone: chained, Slot: uint16(g.table.Len(l.seat, chained))}
	case u.card == l.card:
		from.Spot = g.rules.site(l.self).spot
	case u.armament == l.card:
		from.Spot = g.rules.beside(l.self, armaments)
	}
	return from
}

// blame puts the events that follow down to a link.
func (g *Game) blame(l *link) {
	if g.table.Log != nil {
		g.table.Cause = g.origin(l)
	}
}

func (g *Game) absolve() { g.table.Cause = table.Source{} }

// tellLink logs an event about a link.
func (g *Game) tellLink(kind souls.Kind, rule souls.RuleID, l *link, to post) {
	if t := &g.table; t.Log != nil {
		e := t.Emit(kind, rule, l.seat)
		e.Card, e.From, e.To, e.N = t.ID(l.card), t.Place(g.origin(l).Spot), g.place(to), int32(l.effect)
		e.Target = g.idAt(to)
	}
}

// aim gives a link its target, and reports false if its seat must choose one.
func (g *Game) aim(l *link) bool {
	a := g.ability(l)
	if !a.aimed {
		return true
	}
	targets := g.fitting(a.target, l)
	if targets.count() > 1 {
		return false
	}
	l.target = targets.first()
	return true
}

// aiming returns the link whose target is being asked for.
func (g *Game) aiming() *link {
	if g.run.aiming.card != 0 {
		return &g.run.aiming
	}
	return &g.waiting[0]
}

// use puts an effect that a seat has chosen onto the chain. Only now is its card shown.
func (g *Game) use(l link) {
	t, user := &g.table, l.self
	switch g.card(l.card).kind {
	case TypeEvent:
		t.Move(g.inHand(l.seat, l.card), chained, 0, table.Standing, RuleTypes)
		g.noteHand(l.seat)
	case TypeAmbush:
		t.Move(g.rules.beside(l.self, ambushes), chained, 0, table.Standing, RuleAmbush)
		g.ambushed &^= l.self.set()
	default:
		user = nowhere
	}
	g.push(l, RuleUse, user)
	g.settle()
	g.openResponses(l.seat)
}

func (g *Game) push(l link, rule souls.RuleID, user post) {
	g.countUse(&l)
	g.chain = append(g.chain, l)
	g.tellLink(Used, rule, &l, user)
	if l.target != nowhere {
		g.blame(&l)
		g.tell(Targeted, RuleParts, l.target, nowhere, 0)
		g.absolve()
	}
}

// openResponses asks the other seat, and then the one that acted.
func (g *Game) openResponses(acted souls.Seat) {
	g.responders = g.table.Round(opponent(acted))
}

// offerResponse asks the next seat that might respond, and reports whether there is
// one. It goes by public facts alone, so that being asked tells nothing.
func (g *Game) offerResponse() bool {
	for w := &g.responders; w.Holder != 0; w.Pass() {
		if seat := w.Holder; g.mayHoldSomething(seat) || g.having[hasInstant]&g.rules.side(seat) != 0 {
			g.ask(seat, askResponse)
			return true
		}
	}
	return false
}

// resolve runs the last link of the chain until it is done, or needs a choice.
func (g *Game) resolve() {
	l := g.top()
	a := g.ability(l)
	if l.next == 0 {
		if !g.withinBudget(a) {
			g.pop()
			return
		}
		if rule := g.hitch(l); rule != "" {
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
	if s := &a.steps[l.next-1]; !g.askAbout(l, s) {
		g.blame(l)
		g.perform(l, s)
		g.finishStep()
	}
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
	g.absolve()
	g.top().next++
	g.settle()
}

// hitch returns the rule by which a link would do nothing if it resolved now, if any.
func (g *Game) hitch(l *link) souls.RuleID {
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
		if s.do == doDiscard && inHand < int(s.n) || s.do != doDiscard && g.reach(l, s.do, g.fitting(s.who, l)).left == 0 {
			return false
		}
	}
	return true
}

// pop takes the last link off the chain, and discards it if it is an Event or an Ambush.
func (g *Game) pop() {
	if l := g.top(); g.card(l.card).passing() {
		g.table.Move(table.TopOf(l.seat, chained), discard, 0, table.Standing, RuleChain)
	}
	g.chain = g.chain[:len(g.chain)-1]
}
