package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

const (
	openingHand = 5
	handLimit   = 7
	clockDraw   = 2
)

// NewGame shuffles the decks, deals the hands and asks for the first mulligan,
// appending what happens to log unless it is nil.
func (r *Ruleset) NewGame(seed rng.Seed, log *[]souls.Event) *Game {
	return r.start(r.newGame(), seed, log)
}

func (r *Ruleset) start(g *Game, seed rng.Seed, log *[]souls.Event) *Game {
	t := &g.table
	t.Start(&r.table, seed, log)
	t.Turn, t.Active = 1, souls.Seat(r.config.Options.FirstSeat)
	for seat := souls.Seat(1); seat <= seats; seat++ {
		t.Shuffle(seat, deck, RuleOpening)
		for range openingHand {
			t.MoveTop(seat, deck, hand, RuleOpening)
		}
	}
	g.advance()
	return g
}

// advance plays on until a seat has a choice, and lets go of the log. Each step
// that asks changes nothing, so a restored game comes back to the same prompt.
func (g *Game) advance() {
	t := &g.table
	for g.asked = 0; g.asked == 0 && !t.Over(); {
		t.Cause = table.Source{}
		switch {
		case g.run.paying():
			g.ask(g.run.seat, askCost)
		case g.shaken && g.interrupt():
		case len(g.tasks) > 0:
			g.runTask()
		case g.attack.step == iconStep:
			g.runIcons()
		// The rest wait for a pause between effects.
		case g.shaken && g.settleLosses():
		case g.roster.slots(sapping) != 0 && g.retirePowerless(): // printed power is at least 1
		case len(g.waiting) > 0:
			g.runWaiting()
		default:
			g.steps = 0
			g.runPhase()
		}
	}
	if t.Over() {
		g.open(0, g.topic)
		g.run = run{}
	}
	t.Log, t.Cause = nil, table.Source{}
}

func (g *Game) enterPhase(p phase) { g.phase, g.done = p, false }

func (g *Game) runPhase() {
	seat := g.table.Active
	switch {
	case g.attack.underWay():
		g.runAttack()
		return
	case g.done, g.phase == climaxPhase:
		g.enterPhase(g.phase + 1)
	}
	switch g.phase {
	case mulliganPhase:
		g.runMulligan()
	case standPhase:
		g.stand(seat)
	case drawPhase:
		g.done = true
		g.order(origin{seat: seat, ability: byDrawPhase}, doDraw, seat, 1)
	case clockPhase:
		if g.table.Len(seat, hand) == 0 {
			g.done = true
			return
		}
		g.ask(seat, askClock)
	case mainPhase:
		g.runMain(seat)
	case attackPhase:
		g.choose(seat, askAttack)
	case encorePhase:
		g.runEncorePhase(seat)
	default:
		g.runEndPhase(seat)
	}
}

func (g *Game) runMulligan() {
	t := &g.table
	switch g.mulligans {
	case 0:
		g.ask(t.Active, askMulligan)
	case 1:
		g.ask(opponent(t.Active), askMulligan)
	default:
		g.mulligans = 0
		g.enterPhase(standPhase)
		t.Tell(souls.TurnBegan, RuleFirstSeat, t.Active, t.Turn)
	}
}

func (g *Game) mulligan(seat souls.Seat) {
	discarded := g.discardPicks(seat, RuleMulligan)
	g.order(origin{seat: seat, ability: byMulligan}, doDraw, seat, int32(discarded))
	g.mulligans++
}

func (g *Game) stand(seat souls.Seat) {
	g.done = true
	for i, c := range g.table.Cards(seat, stage) {
		if c.Pose != table.Standing {
			g.table.SetPose(table.Spot{Seat: seat, Zone: stage, Slot: uint16(i + 1)}, table.Standing, RuleStand)
		}
	}
	g.fireAll(seat, onTurn)
}

func (g *Game) clock(seat souls.Seat, card table.Card) {
	g.done = true
	g.table.Play(g.copyIn(seat, hand, card), clock, 0, RuleClock)
	g.watch(seat)
	g.order(origin{seat: seat, ability: byClockPhase}, doDraw, seat, clockDraw)
}

func (g *Game) reversed(seat souls.Seat) (found refs) {
	for i, c := range g.table.Cards(seat, stage) {
		if c.Pose == table.Reversed {
			found |= refOf(seat, uint16(i+1)).alone()
		}
	}
	return found
}

func (g *Game) runEncorePhase(seat souls.Seat) {
	switch {
	case g.reversed(seat) != 0:
		g.choose(seat, askRetire)
	case g.reversed(opponent(seat)) != 0:
		g.choose(opponent(seat), askRetire)
	default:
		g.enterPhase(endPhase)
	}
}

// runEndPhase does one thing at a time, since each may set off abilities.
func (g *Game) runEndPhase(seat souls.Seat) {
	t := &g.table
	switch over := t.Len(seat, hand) - handLimit; {
	case over > 0:
		g.order(origin{seat: seat, ability: byHandLimit}, doDiscard, seat, int32(over))
	case t.Len(seat, climaxZone) > 0:
		g.leave(refOf(seat, climaxSlot), waitingRoom, RuleTurnEnd)
	case !g.expire():
		g.endTurn()
	}
}

// expire ends all that lasts for the turn, and reports whether there was any.
func (g *Game) expire() (found bool) {
	for r := range g.occupied().all {
		if u := &g.units[r]; u.power|u.soul|u.shots != 0 {
			found = true
			g.addPower(r, -u.power, RuleTurnEnd)
			g.addSoul(r, -u.soul, RuleTurnEnd)
			g.setShots(r, 0, RuleTurnEnd)
		}
	}
	return found
}

func (g *Game) endTurn() {
	t := &g.table
	if limit := int32(g.options().TurnLimit); limit > 0 && t.Turn >= seats*limit {
		g.endByDamage()
		return
	}
	for r := range g.occupied().all {
		clear(g.units[r].uses[:])
	}
	g.swaps, g.attacked = 0, false
	g.enterPhase(standPhase)
	t.BeginTurn(opponent(t.Active), RuleTurn)
	t.StopAt(souls.AfterTurn)
}
