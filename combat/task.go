package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A task is an outcome on a seat, such as damage or the turn's draw. It moves a
// card at a time, so that a refresh or a level-up can come between.
type task struct {
	origin
	on       souls.Seat
	do       outcome
	revealed uint16 // by damage, and on top of the resolution zone
	left     int32
}

func (g *Game) task() *task { return &g.tasks[len(g.tasks)-1] }

func (g *Game) pop() { g.tasks = g.tasks[:len(g.tasks)-1] }

// order begins an outcome on a seat. An amount of 0 or less is nothing at all.
// See RuleNoDamage.
func (g *Game) order(o origin, do outcome, on souls.Seat, n int32) {
	if n > 0 && (do != doDamage || g.canDamage(&o, on)) {
		o.vars = 0
		g.tasks = append(g.tasks, task{origin: o, do: do, on: on, left: n})
	}
}

func (g *Game) runTask() {
	k := g.task()
	g.setCause(&k.origin)
	if k.do == doDamage {
		g.runDamage(k)
	} else {
		g.moveCards(k)
	}
}

// route returns the zones between which an outcome on a seat moves cards.
func (o outcome) route() (from, to table.Zone) {
	switch o {
	case doDraw:
		return deck, hand
	case doDiscard:
		return hand, waitingRoom
	case doHeal:
		return clock, waitingRoom
	case doStock:
		return deck, stock
	case doMill:
		return deck, waitingRoom
	}
	return deck, clock
}

// moveCards moves them one by one, until it is done or something must come between.
// See RuleUncancellable.
func (g *Game) moveCards(k *task) {
	from, to := k.do.route()
	for ; k.left > 0; k.left-- {
		switch held := g.table.Len(k.on, from); {
		case held == 0:
			g.pop()
			return
		case from == hand && held > int(k.left):
			g.ask(k.on, askDiscard)
			return
		case from == hand:
			g.moveTo(g.table.FromEnd(k.on, hand, 0, false), to, k.ability.rule)
		default:
			g.moveTop(k.on, from, to, k.ability.rule)
		}
		if g.ruleCheckDue {
			g.countDown(k)
			return
		}
	}
	g.pop()
}

func (g *Game) countDown(k *task) {
	k.left--
	if k.left == 0 {
		g.pop()
	}
}

func (g *Game) discard(card table.Card) {
	k := g.task()
	g.setCause(&k.origin)
	g.moveTo(g.copyIn(k.on, hand, card), waitingRoom, k.ability.rule)
	g.countDown(k)
}
