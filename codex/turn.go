package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/rng"
)

// NewGame starts a duel at the choice of Leaders, appending what happens to log
// unless it is nil.
func (r *Ruleset) NewGame(seed rng.Seed, log *[]souls.Event) *Game {
	return r.start(r.newGame(r.numbering), seed, log)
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
	if g.asked == 0 {
		g.moves.Open(0)
	}
	g.table.Pause()
}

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
	return g.table.Len(seat, hand) > 0 || g.setEarlier&g.rules.sides[seat] != 0
}

func (g *Game) beginTurn(seat souls.Seat) {
	g.phase, g.recruits, g.turnUses = drawPhase, 0, g.turnUses[:0]
	g.newlySet, g.setEarlier = 0, g.setEarlier|g.newlySet
	g.arrived, g.attacked = 0, 0
	g.table.BeginTurn(seat, RuleTurn)
	g.checkStaticHP()
}

func (g *Game) draw(seat souls.Seat, n int, rule souls.RuleID) {
	short := n > g.table.Len(seat, deck)
	g.takeFromDeck(seat, n, rule)
	g.checkStaticHP()
	if short {
		g.table.Eliminate(seat, RuleDeckOut)
	}
}

// takeFromDeck moves n cards to the hand, or as many as there are.
func (g *Game) takeFromDeck(seat souls.Seat, n int, rule souls.RuleID) {
	for range min(n, g.table.Len(seat, deck)) {
		g.move(table.TopOf(seat, deck), hand, rule)
		if g.phase != setupPhase {
			g.raiseFor(seat, onDrawing)
		}
	}
}

func (g *Game) endTurn() {
	g.phase = endPhase
	g.fireFor(g.table.Active, onTurnEnd)
}

// finishTurn lets bonuses run out. If that sets off effects, it is called again after them.
func (g *Game) finishTurn() {
	g.expire()
	if len(g.effects.Lasting)+len(g.effects.Delayed) > 0 && !g.table.Over() {
		g.effects.EndTurn(discard)
		g.checkHP()
	}
	if len(g.waiting) == 0 && !g.table.Over() {
		g.beginTurn(opponent(g.table.Active))
		g.table.StopAt(souls.AfterTurn)
	}
}
