package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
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
			t.Move(table.TopOf(seat, deck), hand, 0, table.Standing, RuleOpening)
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
		t.Cause, g.acting = table.Source{}, false
		switch {
		case g.selection.paying():
			g.ask(g.selection.seat, askCost)
		case g.ruleCheckDue && !g.paying() && g.interrupt():
		case len(g.tasks) > 0:
			g.runTask()
		case g.isResolving():
			g.runAbility()
		case g.attack.step == iconStep:
			g.runIcons()
		// The rest wait for a pause between effects.
		case g.ruleCheckDue && g.settleLosses():
		case (g.weakened || g.summary.weakens()) && g.retirePowerless():
		case len(g.waiting) > 0:
			g.runWaiting()
		default:
			g.steps = 0
			g.runPhase()
		}
	}
	if t.Over() {
		g.asked = 0
		g.moves.Open(0)
		g.selection = selection{}
	}
	g.acting = false
	t.Pause()
}

// event returns the one that begins a phase, or false if none does.
func (p phase) event() (effect.Event, bool) {
	return words.DrawPhaseBegins + effect.Event(p-drawPhase), p >= drawPhase
}

func (g *Game) enterPhase(p phase) {
	g.phase, g.done = p, false
	if begins, has := p.event(); has {
		g.raise(&effect.Happening{Event: begins, Seat: g.table.Active})
	}
}

// climaxPhaseAwaited reports whether an ability waits for the climax phase to begin. If
// none does, a climax is played straight from the main phase.
func (g *Game) climaxPhaseAwaited() bool {
	return g.awaited(&effect.Happening{Event: words.ClimaxPhaseBegins, Seat: g.table.Active})
}

func (g *Game) endMain() {
	g.climaxDue = g.climaxPhaseAwaited()
	if g.climaxDue {
		g.enterPhase(climaxPhase)
	} else {
		g.enterPhase(attackPhase)
	}
}

func (g *Game) runPhase() {
	seat := g.table.Active
	switch {
	case g.attack.underWay():
		g.runAttack()
		return
	case g.done, g.phase == climaxPhase && !g.climaxDue:
		g.enterPhase(g.phase + 1)
		return
	}
	switch g.phase {
	case mulliganPhase:
		g.runMulligan()
	case standPhase:
		g.stand(seat)
	case drawPhase:
		g.done = true
		g.order(g.ruleFor(seat, byDrawPhase), doDraw, seat, 1)
	case clockPhase:
		if g.table.Len(seat, hand) == 0 {
			g.done = true
			return
		}
		g.ask(seat, askClock)
	case mainPhase:
		g.ask(seat, askMain)
	case climaxPhase:
		g.climaxDue = g.table.Len(seat, hand) > 0
		if g.climaxDue {
			g.ask(seat, askClimax)
		}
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
	g.order(g.ruleFor(seat, byMulligan), doDraw, seat, int32(discarded))
	g.mulligans++
}

func (g *Game) stand(seat souls.Seat) {
	g.done = true
	for r := range (g.characters(seat) &^ g.having(seat, words.CannotStand)).All {
		g.turn(r, table.Standing, RuleStand)
	}
	g.raise(&effect.Happening{Event: words.TurnBegins, Seat: seat})
}

func (g *Game) clock(seat souls.Seat, card table.Card) {
	g.done = true
	g.moveTo(g.copyIn(seat, hand, card), clock, RuleClock)
	g.order(g.ruleFor(seat, byClockPhase), doDraw, seat, clockDraw)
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
	switch over := t.Len(seat, hand) - max(handLimit+int(g.bonus(seatSpot(seat), words.HandLimit, 0)), 0); {
	case over > 0:
		g.order(g.ruleFor(seat, byHandLimit), doDiscard, seat, int32(over))
	case t.Len(seat, climaxZone) > 0:
		g.retire(refOf(seat, climaxSlot), RuleTurnEnd)
	case !g.expire():
		g.endTurn()
	}
}

// expire ends all that lasts for the turn, and reports whether there was any.
func (g *Game) expire() (found bool) {
	for r := range g.occupied().All {
		if u := &g.units[r]; u.power|u.soul|u.shots != 0 {
			found = true
			g.addPower(r, -u.power, RuleTurnEnd)
			g.addSoul(r, -u.soul, RuleTurnEnd)
			g.setShots(r, 0, RuleTurnEnd)
		}
	}
	found = g.effects.Expire(effect.Expiry{Turn: g.table.Turn}) || found
	g.weakened = len(g.effects.Lasting) > 0
	return found
}

func (g *Game) endTurn() {
	t := &g.table
	if limit := int32(g.options().TurnLimit); limit > 0 && t.Turn >= seats*limit {
		g.endByDamage()
		return
	}
	for r := range g.occupied().All {
		g.units[r] = unit{card: g.units[r].card}
	}
	g.swaps, g.attacked, g.uses = 0, false, g.uses[:0]
	g.enterPhase(standPhase)
	t.BeginTurn(opponent(t.Active), RuleTurn)
	t.StopAt(souls.AfterTurn)
}
