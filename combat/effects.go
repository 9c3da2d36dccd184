package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A task is work that has begun: an ability part way through its effects, or one
// outcome on a seat, which moves a card at a time.
type task struct {
	origin

	offered bool  // the ability's owner has yet to accept it
	next    uint8 // the index of its next effect

	on       souls.Seat // 0 for an ability
	do       outcome
	revealed uint16 // by damage, and on top of the resolution zone
	left     int32
}

func (g *Game) task() *task { return &g.tasks[len(g.tasks)-1] }

func (g *Game) pop() { g.tasks = g.tasks[:len(g.tasks)-1] }

func (g *Game) push(o origin) {
	g.tasks = append(g.tasks, task{origin: o, offered: g.abilityOf(o).optional})
}

// order begins an outcome on a seat. An amount of 0 or less is nothing at all.
func (g *Game) order(o origin, do outcome, on souls.Seat, n int32) {
	if n > 0 {
		g.tasks = append(g.tasks, task{origin: o, do: do, on: on, left: n})
	}
}

// blame puts what happens next down to a task's card.
func (g *Game) blame(k *task) {
	if g.table.Log != nil {
		g.table.Cause = g.sourceOf(k.origin)
	}
}

func (g *Game) runTask() {
	k := g.task()
	g.blame(k)
	switch {
	case k.on == 0:
		g.runAbility(k, g.abilityOf(k.origin))
	case k.do == doDamage:
		g.runDamage(k)
	default:
		g.moveCards(k)
	}
}

func (g *Game) runAbility(k *task, a *ability) {
	switch {
	case k.offered:
		g.runOffer(k)
	case int(k.next) < len(a.effects):
		g.runEffect(k, &a.effects[k.next], a.rule)
	default:
		if a.kind == eventText {
			g.table.MoveTop(k.seat, resolution, waitingRoom, a.rule)
		}
		g.pop()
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
func (g *Game) moveCards(k *task) {
	t, rule := &g.table, g.abilityOf(k.origin).rule
	from, to := k.do.route()
	for ; k.left > 0; k.left-- {
		switch held := t.Len(k.on, from); {
		case held == 0:
			g.pop()
			return
		case from == hand && held > int(k.left):
			g.ask(k.on, askDiscard)
			return
		case from == hand:
			t.Move(pileOf(k.on, hand), to, 0, rule)
		case from == deck && to != hand && to != stock:
			g.turnUp(k.on, from, to, rule)
		default:
			t.MoveTop(k.on, from, to, rule)
			g.watch(k.on)
		}
		if g.shaken {
			g.countDown(k)
			return
		}
	}
	g.pop()
}

func (g *Game) countDown(k *task) {
	if k.left--; k.left == 0 {
		g.pop()
	}
}

func (g *Game) discard(card table.Card) {
	k := g.task()
	g.blame(k)
	g.table.Play(g.copyIn(k.on, hand, card), waitingRoom, 0, g.abilityOf(k.origin).rule)
	g.countDown(k)
}

func (g *Game) runEffect(k *task, e *effect, rule souls.RuleID) {
	if e.picks() {
		g.choose(k.seat, askPick)
		return
	}
	k.next++
	switch {
	case e.do.onSeat():
		g.order(k.origin, e.do, e.to.seat(k.seat), e.n)
	case e.do == doFunc:
		g.call(e)
	case e.do == doEncore:
		if from := g.copyIn(k.seat, waitingRoom, k.card); from.Slot != 0 {
			g.summon(from, k.at, rule)
		}
	default:
		for r := range g.targets(k, e).all {
			g.affect(r, e.do, e.n, k.origin)
		}
	}
}

func (to target) seat(you souls.Seat) souls.Seat {
	if to == toOpponent {
		return opponent(you)
	}
	return you
}

// targets returns the characters that an effect acts on, or may pick from.
func (g *Game) targets(k *task, e *effect) (found refs) {
	for r := range g.reach(e.to, k.seat, k.self()).all {
		found.put(r, e.only.matches(g.cardIn(r)))
	}
	return found
}

// affect works an outcome on the character at r.
func (g *Game) affect(r ref, do outcome, n int32, by origin) {
	switch rule := g.abilityOf(by).rule; do {
	case doPower:
		g.addPower(r, n, rule)
	case doSoul:
		g.addSoul(r, n, rule)
	case doShot:
		g.setShots(r, g.units[r].shots+n, rule)
	case doStand:
		g.table.SetPose(r.spot(), table.Standing, rule)
	case doRest:
		g.table.SetPose(r.spot(), table.Rested, rule)
	case doReverse:
		g.reverse(r, g.card(by.card), rule)
	case doReturn:
		g.leave(r, hand, rule)
	case doRetire:
		g.retire(r, rule)
	}
}

// effect returns the one that the ability under way has come to.
func (g *Game) effect() *effect {
	k := g.task()
	return &g.abilityOf(k.origin).effects[k.next]
}

// pick finishes the effect that asked for a pick.
func (g *Game) pick(m move) {
	k, e := g.task(), g.effect()
	k.next++
	g.blame(k)
	switch rule := g.abilityOf(k.origin).rule; {
	case e.do == doMove:
		g.shift(ref(m.from), m.target(), rule)
		g.attack.lose(ref(m.from))
		g.follow(ref(m.from), m.target())
	case m.from.inPlay():
		g.affect(ref(m.from), e.do, e.n, k.origin)
	case m.to.inPlay():
		g.summon(g.copyIn(k.seat, waitingRoom, m.card), m.target(), rule)
	default:
		g.table.Move(g.copyIn(k.seat, waitingRoom, m.card), m.to.zone(), 0, rule)
	}
}
