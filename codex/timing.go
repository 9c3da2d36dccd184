package codex

import (
	"cmp"
	"iter"
	"slices"

	"github.com/soulrules/souls"
)

// fire sets off the Timing effects that wait for something to happen to a card,
// the turn player's first.
func (g *Game) fire(on trait, subject post) {
	if listeners := g.having[on] & (subject.set() | g.having[waitsForOthers]); listeners != 0 {
		g.fireEach(listeners, on, subject)
	}
}

// fireFor sets off those that wait for a point in a seat's own turn.
func (g *Game) fireFor(seat souls.Seat, on trait) {
	if listeners := g.having[on] & g.rules.sides[seat]; listeners != 0 {
		g.fireEach(listeners, on, nowhere)
	}
}

func (g *Game) fireEach(listeners posts, on trait, subject post) {
	for p := range g.inTurnOrder(listeners) {
		for l, a := range g.abilitiesAt(p) {
			if a.on == on && (subject == nowhere || g.fitting(a.about, &l).Has(subject)) {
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

// enqueue counts the firings that are already waiting against the effect's limit,
// because its card may be gone, and the count with it, before they join the chain.
func (g *Game) enqueue(l link, a *ability) {
	if len(g.waiting) >= maxWaiting {
		g.table.CutOff(&g.steps)
		return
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
	l := &g.waiting[0]
	if !g.qualifies(l, g.ability(l)).OK() {
		g.waiting = slices.Delete(g.waiting, 0, 1)
	} else if target, settled := g.soleTarget(l); settled {
		g.useWaiting(target)
	} else {
		g.ask(l.seat, askTarget)
	}
}

func (g *Game) useWaiting(target post) {
	g.waiting[0].target = target
	g.push(g.waiting[0], RuleTiming, nowhere)
	g.waiting = slices.Delete(g.waiting, 0, 1)
}
