package codex

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// NewGame starts a duel at the choice of Leaders, appending what happens to log
// unless it is nil.
func (r *Ruleset) NewGame(seed rng.Seed, log *[]souls.Event) *Game {
	return r.start(r.newGame(), seed, log)
}

func (r *Ruleset) start(g *Game, seed rng.Seed, log *[]souls.Event) *Game {
	g.table.Start(&r.table, seed, log)
	g.table.Turn, g.table.Active = 1, souls.Seat(r.config.Options.FirstSeat)
	g.advance()
	return g
}

// advance plays on until a seat has a choice, and lets go of the log.
func (g *Game) advance() {
	for g.asked = 0; g.asked == 0 && !g.table.Over(); {
		switch {
		case g.run.aiming.card != 0:
			g.ask(g.run.aiming.seat, askTarget)

		case g.resolving():
			g.resolve()
		case len(g.waiting) > 0:
			g.joinChain()
		case g.responders.Holder != 0:
			g.offerResponse()
		case len(g.chain) > 0:
			g.resolve()
		default:
			g.steps = 0
			g.runPhase()
		}
	}
	g.table.Pause()
}

func (g *Game) ask(seat souls.Seat, about topic) { g.asked, g.topic = seat, about }

// runPhase takes the turn on, now that no effect is pending.
func (g *Game) runPhase() {
	seat := g.table.Active
	switch {
	case g.attack.stage != noAttack:
		g.runAttack()
	case g.phase == mainPhase && (g.mayHoldSomething(seat) || g.canAttack() || g.canActivateSomething(seat)):
		g.ask(seat, askMain)
	case g.phase == battlePhase && g.canAttack():
		g.ask(seat, askBattle)
	case g.phase == setupPhase:
		g.runSetup()
	case g.phase == drawPhase:
		g.phase = mainPhase
		g.draw(seat, g.rules.config.Options.Draws, RuleTurn)
		g.fireFor(seat, onTurnStart)
	case g.phase == endPhase:
		g.finishTurn()
	default:
		g.endTurn()
	}
}

// mayHoldSomething reports whether, for all the other seat knows, a seat has a
// hidden card that it could use.
func (g *Game) mayHoldSomething(seat souls.Seat) bool {
	return g.table.Len(seat, hand) > 0 || g.ambushed&^g.newlySet&g.rules.side(seat) != 0
}

func (g *Game) beginTurn(seat souls.Seat) {
	g.phase, g.recruits, g.newlySet, g.turnUses = drawPhase, 0, 0, g.turnUses[:0]
	g.having[arrived], g.having[attacked] = 0, 0
	g.table.BeginTurn(seat, RuleTurn)
	g.stale = g.stale || g.having[hasTurnBound] != 0
	g.settle()
}

func (g *Game) draw(seat souls.Seat, n int, rule souls.RuleID) {
	short := n > g.table.Len(seat, deck)
	g.takeFromDeck(seat, n, rule)
	if g.settle(); short {
		g.table.Eliminate(seat, RuleDeckOut)
	}
}

// takeFromDeck moves n cards to the hand, or as many as there are.
func (g *Game) takeFromDeck(seat souls.Seat, n int, rule souls.RuleID) {
	for range min(n, g.table.Len(seat, deck)) {
		drawn := g.table.Move(table.TopOf(seat, deck), hand, 0, table.Standing, rule)
		g.quickHands.AddIf(seat, g.card(g.table.At(drawn).Card).pace == mayRespond)
	}
}

// noteHand must follow an Event's leaving a hand.
func (g *Game) noteHand(seat souls.Seat) {
	g.quickHands.Remove(seat)
	g.quickHands.AddIf(seat, slices.ContainsFunc(g.table.Cards(seat, hand), func(c table.Copy) bool { return g.card(c.Card).pace == mayRespond }))
}

func (g *Game) noteHands() {
	for seat := souls.Seat(1); seat <= seats; seat++ {
		g.noteHand(seat)
	}
}

func (g *Game) endTurn() {
	g.phase = endPhase
	g.fireFor(g.table.Active, onTurnEnd)
}

// finishTurn lets bonuses run out. If that sets off effects, it is called again after them.
func (g *Game) finishTurn() {
	g.expire()
	if g.settle(); len(g.waiting) == 0 && !g.table.Over() {
		g.beginTurn(opponent(g.table.Active))
		g.table.StopAt(souls.AfterTurn)
	}
}
