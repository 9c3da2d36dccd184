package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

const (
	openingHand = 5
	fullHand    = 7
)

// NewGame shuffles the decks and draws the opening hands, appending what happens
// to log unless it is nil. The first prompts are for mulligans.
func (r *Ruleset) NewGame(seed rng.Seed, log *[]souls.Event) *Game {
	return r.start(r.newGame(), seed, log)
}

func (r *Ruleset) start(g *Game, seed rng.Seed, log *[]souls.Event) *Game {
	t := &g.table
	t.Start(&r.table, seed, log)
	t.Turn, t.Active, g.attacksBarred = 1, r.firstSeat(), true
	for i := range g.players {
		seat := souls.Seat(i + 1)
		g.players[i].sp = startingSP
		t.Shuffle(seat, deck, RuleOpening)
		g.draw(seat, openingHand, RuleOpening)
	}
	g.advance()
	return g
}

func (r *Ruleset) firstSeat() souls.Seat { return souls.Seat(r.config.Options.FirstSeat) }

// advance plays on until a seat has a choice, and lets go of the log.
func (g *Game) advance() {
	for g.asked = 0; g.asked == 0 && !g.table.Over(); {
		switch {
		case g.payment.open():
			g.runPayment()
		case g.resolving.underWay():
			g.resolve()
		case g.window.Holder != 0:
			g.runWindow()
		case len(g.chain) > 0:
			g.popLink()
		case g.resolved:
			g.afterChain()
		case g.attack.underWay():
			g.runAttack()
		default:
			g.runPhase()
		}
	}
	if g.table.Over() {
		g.pending, g.chain = pending{}, g.chain[:0]
		g.effects.Finish()
		g.moves.Open(0)
	}
	g.table.Pause()
}

func (g *Game) enter(p phase) {
	g.phase, g.begun = p, false
	if g.rules.awaited != 0 && main1 <= p && p <= main2 {
		g.announce(onMain1 + trigger(p-main1))
	}
}

// announce sets off what waits for a phase that has no window of its own, and opens one if there is any.
func (g *Game) announce(when trigger) {
	g.raise(when, seatSpot(g.table.Active), 0)
	if len(g.chain) > 0 {
		g.openWindow(g.table.Active)
	}
}

func (g *Game) inMainPhase() bool { return g.phase == main1 || g.phase == main2 }

// runPhase takes the turn one step on, now that nothing is pending.
func (g *Game) runPhase() {
	t := &g.table
	g.arrival = nowhere()
	switch seat := t.Active; {
	case g.phase == mulliganPhase:
		g.runMulligans()
	case !t.In(seat):
		g.endTurn()
	case g.inMainPhase():
		g.ask(seat, askMain)
	case g.phase == battlePhase && g.attackers() != 0:
		g.ask(seat, askBattle)
	case g.phase != battlePhase && !g.begun:
		g.beginPhase(seat)
	case g.phase != endPhase:
		g.enter(g.phase + 1)
	case t.Len(seat, hand) >= fullHand && !g.effects.Has(seatSpot(seat), noHandLimit):
		g.ask(seat, askHandLimit)
	default:
		g.endTurn()
	}
}

func (g *Game) beginPhase(seat souls.Seat) {
	g.begun = true
	switch g.phase {
	case drawPhase:
		if !g.effects.Has(seatSpot(seat), skipsDraw) { // RuleSeatKeywords
			g.draw(seat, 1, RuleDraw)
		}
		g.raise(onDrawPhase, seatSpot(seat), 0)
	case readyPhase:
		g.readyAll(seat)
		g.triggerAll(seat, onReady)
		if len(g.chain) == 0 {
			return
		}
	case endPhase:
		g.triggerAll(seat, onEnd)
	}
	g.openWindow(seat)
}

func (g *Game) draw(seat souls.Seat, cards int32, rule souls.RuleID) {
	for t := &g.table; cards > 0 && g.playing(seat); cards-- {
		if t.Len(seat, deck) == 0 {
			g.eliminate(seat, RuleDeckOut)
			return
		}
		g.effects.Move(table.TopOf(seat, deck), table.TopOf(seat, hand), table.Standing, rule)
		g.raise(onDraws, seatSpot(seat), 1)
	}
}

func (g *Game) readyAll(seat souls.Seat) {
	for i, held := range g.table.Cards(seat, fighters) {
		if at := spot(seat, fighters, i); held.Pose == table.Rested && !g.effects.Has(at, frozen) { // RuleKeywords
			g.table.SetPose(at, table.Standing, RuleReady)
		}
	}
}

func (g *Game) endTurn() {
	t := &g.table
	for i := range g.players {
		g.expire(souls.Seat(i + 1))
	}
	g.effects.EndTurn(discard)
	g.deployed, g.lostFighter, g.uses = false, 0, g.uses[:0]
	next := t.Next(t.Active)
	g.attacksBarred = g.attacksBarred && g.follows(t.Active, next)
	g.beginTurn(next, RulePhases)
	t.StopAt(souls.AfterTurn)
}

func (g *Game) beginTurn(seat souls.Seat, rule souls.RuleID) {
	t := &g.table
	t.BeginTurn(seat, rule)
	g.attacksBarred = g.attacksBarred && t.Turn < int32(t.Seats()) && g.follows(seat, t.Next(seat))
	g.enter(drawPhase)
}

// follows reports whether next comes later than seat in a round of turns.
func (g *Game) follows(seat, next souls.Seat) bool {
	first := g.rules.firstSeat()
	return g.table.SeatsAfter(first, next) > g.table.SeatsAfter(first, seat)
}

// expire ends all that lasts only for the turn, on one seat's field.
func (g *Game) expire(seat souls.Seat) {
	p := g.player(seat)
	for i := range p.supports {
		p.supports[i].justSet = false
	}
	for i := range g.table.Len(seat, fighters) {
		f := &p.fighters[i]
		f.declared = false
		if f.atkBoost != 0 || f.defBoost != 0 {
			g.boost(spot(seat, fighters, i), -f.atkBoost, -f.defBoost, RuleStats)
		}
	}
}

// Phase returns the phase of the turn.
func (g *Game) Phase() souls.Phase { return phases()[g.phase] }
