package codex

import (
	"cmp"
	"iter"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
)

// fire sets off the Timing effects that wait for something to happen to a card,
// the turn player's first. n is the event's number, if it has one.
func (g *Game) fire(on trait, subject post, n int32) {
	if g.rules.awaited[on] {
		g.fireAll(on, subject, n)
	} else if listeners := g.having[on] & (subject.set() | g.having[waitsForOthers]); listeners != 0 {
		g.fireEach(listeners, on, subject)
	}
}

// fireAll is fire for an event that the runner looks at too.
func (g *Game) fireAll(on trait, subject post, n int32) {
	earlier := len(g.waiting)
	g.fireEach(g.having[on], on, subject)
	g.raise(on, subject, n)
	g.firedTogether(earlier)
}

// fireFor sets off those that wait for a point in a seat's own turn.
func (g *Game) fireFor(seat souls.Seat, on trait) {
	earlier := len(g.waiting)
	if listeners := g.having[on] & g.rules.sides[seat]; listeners != 0 {
		g.fireEach(listeners, on, nowhere)
	}
	g.raiseFor(seat, on)
	g.firedTogether(earlier)
}

// raise has the runner set off the effects that remember, and the granted and delayed ones.
func (g *Game) raise(on trait, subject post, n int32) {
	if g.rules.awaited[on] {
		g.setOff(on, g.rules.owner(subject), subject, n, false)
	}
}

func (g *Game) raiseFor(seat souls.Seat, on trait) {
	if g.rules.awaited[on] {
		g.setOff(on, seat, nowhere, 0, false)
	}
}

// replaced sets off an effect that takes the place of an event, and reports whether there is one.
func (g *Game) replaced(on trait, subject post, n int32) bool {
	return g.rules.awaited[on] && g.setOff(on, g.rules.owner(subject), subject, n, true)
}

func (g *Game) setOff(on trait, seat souls.Seat, subject post, n int32, instead bool) (replaced bool) {
	if g.table.Over() {
		return false
	}
	h := effect.Happening{Event: effect.Event(on), Seat: seat, Card: g.source(subject), N: n, Leaving: on == onFalling && !instead}
	wait := func(found runner.Triggered) {
		l, a := g.linkIn(found.Scope), g.rules.triggered[found.Script]
		l.subject = subject
		l.setAbility(a)
		if found.Scope.This.Zone == armaments { // "this Soul" is the one that carries it
			g.effects.Clear(l.vars, effect.ThisCard)
			g.effects.Bind(l.vars, effect.ThisCard, g.refTo(l.self))
			g.effects.Record(&h, l.vars)
		}
		g.enqueue(l, a)
	}
	g.raisedAbout = subject
	if instead {
		replaced = g.effects.Replace(&h, wait)
	} else {
		g.effects.Raise(&h, wait)
	}
	g.raisedAbout = nowhere
	return replaced
}

func (g *Game) fireEach(listeners posts, on trait, subject post) {
	for p := range g.inTurnOrder(listeners) {
		for l, a := range g.abilitiesAt(p) {
			if a.on == on && !a.remembers && (subject == nowhere || g.fitting(a.about, &l).Has(subject)) {
				l.subject = subject
				g.enqueue(l, a)
			}
		}
	}
}

// firedTogether sorts the waiting effects, but for so many that fired earlier.
//
// RuleTiming: the turn player's join the chain first, and each side's in the order altar, Souls, Realms.
func (g *Game) firedTogether(earlier int) {
	if len(g.waiting) > earlier+1 {
		g.sortLinks(g.waiting[earlier:])
	}
}

func (g *Game) sortLinks(links []link) {
	slices.SortStableFunc(links, func(a, b link) int {
		return cmp.Or(g.table.CompareSeats(a.seat, b.seat), cmp.Compare(a.self, b.self))
	})
}

// inTurnOrder yields some posts, the turn player's first.
func (g *Game) inTurnOrder(among posts) iter.Seq[post] {
	return func(yield func(post) bool) {
		active := g.rules.sides[g.table.Active]
		for _, side := range [...]posts{among & active, among &^ active} {
			for p := range side.All {
				if !yield(p) {
					return
				}
			}
		}
	}
}

// maxWaiting is the most effects that can have fired and be waiting to join the chain.
const maxWaiting = 2000

func (g *Game) enqueue(l link, a *ability) {
	switch {
	case len(g.waiting) >= maxWaiting:
		g.table.CutOff(&g.steps)
	case g.mayWait(&l, a):
		g.waiting = append(g.waiting, l)
		return
	}
	g.effects.Release(l.vars)
}

// mayWait counts the firings that are already waiting against the effect's limit,
// because its card may be gone, and the count with it, before they join the chain.
func (g *Game) mayWait(l *link, a *ability) bool {
	var ahead int32
	for i := range g.waiting {
		if w := &g.waiting[i]; w.self == l.self && w.card == l.card && w.effect == l.effect && w.lent == nil {
			ahead++
		}
	}
	return g.withinLimits(l, a, ahead).OK()
}

// joinChain uses the first effect that has fired, if it can be used.
func (g *Game) joinChain() {
	l := &g.waiting[0]
	switch {
	case !g.qualifies(l, g.ability(l)).OK():
		g.effects.Release(l.vars)
	case g.settleTargets(l):
		g.push(*l, RuleTiming, nowhere)
	default:
		g.ask(l.seat, askTarget)
		return
	}
	g.waiting = slices.Delete(g.waiting, 0, 1)
}
