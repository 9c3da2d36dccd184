package codex

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// fire sets off the Timing effects that wait for something to happen to a card,
// the turn player's first.
func (g *Game) fire(on trait, subject post) {
	if g.having[on] != 0 {
		g.wakeBothSides(on, subject)
	}
}

func (g *Game) wakeBothSides(on trait, subject post) {
	listeners, active := g.having[on]&(subject.set()|g.having[watchful]), g.rules.side(g.table.Active)
	if listeners&active != 0 {
		g.wake(listeners&active, on, subject)
	}
	if listeners&^active != 0 {
		g.wake(listeners&^active, on, subject)
	}
}

// fireFor sets off those that wait for a point in a seat's own turn.
func (g *Game) fireFor(seat souls.Seat, on trait) {
	if listeners := g.having[on] & g.rules.side(seat); listeners != 0 {
		g.wake(listeners, on, nowhere)
	}
}

func (g *Game) wake(listeners posts, on trait, subject post) {
	for p := range listeners.all {
		for l, a := range g.abilitiesAt(p) {
			if a.on == on && (subject == nowhere || g.fitting(a.about, &l).has(subject)) {
				l.subject = subject
				g.enqueue(l, a)
			}
		}
	}
}

// enqueue counts the firings that are already waiting against the effect's limit,
// because its card may be gone, and the count with it, before they join the chain.
func (g *Game) enqueue(l link, a *ability) {
	if len(g.waiting) > table.StepBudget {
		return // the chain will be cut off before it gets this far
	}
	var ahead int32
	for _, w := range g.waiting {
		if w.self == l.self && w.card == l.card && w.effect == l.effect {
			ahead++
		}
	}
	if g.withinLimits(&l, a, ahead).OK() {
		g.waiting = append(g.waiting, l)
	}
}

// joinChain uses the first effect that has fired, if it can be used.
func (g *Game) joinChain() {
	switch l := &g.waiting[0]; {
	case !g.qualifies(l, g.ability(l)).OK():
		g.waiting = slices.Delete(g.waiting, 0, 1)
	case g.aim(l):
		g.useWaiting()
	default:
		g.ask(l.seat, askTarget)
	}
}

func (g *Game) useWaiting() {
	g.push(g.waiting[0], RuleTiming, nowhere)
	g.waiting = slices.Delete(g.waiting, 0, 1)
}
