package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A link is one use of an effect. A card that it names and that has left play is nowhere.
type link struct {
	card                          table.Card
	seat                          souls.Seat
	effect                        uint8
	self, subject, target, second post
	negated                       bool
	depth                         uint8         // as in an [effect.Scope], for a Static effect
	vars                          effect.VarsID // if its ability remembers
	lent                          *ability      // in place of effect, if it was granted or set up for later
}

func (l *link) setAbility(a *ability) {
	l.effect = a.number
	if a.lent {
		l.lent = a
	}
}

// number returns a link's effect as events give it.
func (l *link) number() int32 {
	if l.lent != nil {
		return -1
	}
	return int32(l.effect)
}

func (g *Game) ability(l *link) *ability {
	if l.lent != nil {
		return l.lent
	}
	return &g.card(l.card).abilities[l.effect]
}

func (g *Game) top() *link { return &g.chain[len(g.chain)-1] }

// resolving reports whether the last link has begun to resolve.
func (g *Game) resolving() bool { return g.effects.Frame.Program != nil }

// pending returns the step that is waiting for a discard or a slot.
func (g *Game) pending() *step { return g.effects.Frame.Step().(*step) }

// onChain reports whether a link's card lies on the chain.
func (g *Game) onChain(l *link) bool { return l.lent == nil && g.card(l.card).goesOnChain() }

// origin returns a link's card, and where it lies if it is still on the table.
func (g *Game) origin(l *link) table.Source {
	if g.onChain(l) {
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
		e.Card, e.From, e.To, e.N = t.ID(l.card), t.Place(g.origin(l).Spot), g.place(to), l.number()
		e.Target = g.idAt(to)
	}
}

func (g *Game) push(l link, rule souls.RuleID, user post) {
	g.countUse(&l)
	if g.ability(&l).remembers {
		g.remember(&l)
	}
	g.chain = append(g.chain, l)
	g.tellLink(Used, rule, &l, user)
	if l.target != nowhere {
		g.setCause(&l)
		g.tell(Targeted, RuleParts, l.target, nowhere, 0)
		if l.second != nowhere {
			g.tell(Targeted, RuleTwoTargets, l.second, nowhere, 0)
		}
		g.clearCause()
	}
}

// remember puts the cards that a link names in its variables, which follow them out of play.
func (g *Game) remember(l *link) {
	if l.vars == 0 {
		l.vars = g.effects.NewVars()
	}
	for r := refSelf; r <= refSubject; r++ {
		if p := g.referent(r, l); p != nowhere {
			g.effects.Clear(l.vars, r.variable())
			g.effects.Bind(l.vars, r.variable(), g.refTo(p))
		}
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

// answered returns the link that a seat's negation would stop, or nil.
//
// RuleNegate: it is the latest of the enemy's, or of its Events.
func (g *Game) answered(seat souls.Seat, onlyEvents bool) *link {
	for i := len(g.chain) - 1; i >= 0; i-- {
		if l := &g.chain[i]; l.seat != seat && !l.negated && (!onlyEvents || l.lent == nil && g.card(l.card).play == casting) {
			return l
		}
	}
	return nil
}
