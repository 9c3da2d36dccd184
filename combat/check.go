package combat

import (
	"cmp"
	"math"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/table"
)

// An attempt is a move that is not listed, and so may name any spot.
type attempt struct {
	action.Move
	// named is set, and cardType is its type, if the move has a card. That may be one which the
	// game has not numbered, and no refusal may give away whether it has.
	named    bool
	cardType words.Type
}

// Check returns nil if the action is legal, and otherwise a [*souls.RuleError].
func (g *Game) Check(a souls.Action) error {
	if _, listed := g.moves.Find(&a); listed {
		return nil
	}
	return g.checkUnlisted(&a).Err(book)
}

// checkUnlisted allows a concession, and finds the best reason to refuse anything else.
func (g *Game) checkUnlisted(a *souls.Action) table.Refusal {
	if r := g.table.Gate(a, g.asked); !r.OK() || a.Verb == souls.Concede {
		return r
	}
	kind, known := g.moves.KindOf(a.Verb)
	if !known {
		return table.NotOffered()
	}
	m := attempt{action.Move{Kind: kind, Card: g.table.Index(a.Card)}, a.Card != "", g.rules.known.card(a.Card).kind}
	if 0 <= a.N && a.N <= math.MaxInt16 {
		m.N = int16(a.N)
	}
	if from, exists := g.table.Spot(a.From); exists {
		m.From = from
	}
	if to, exists := g.table.Spot(a.To); exists && to.Slot != 0 {
		m.To = to
	}
	return g.explain(m).And(table.NotOffered())
}

// explain returns the rule that stands against a move, if it can find one.
func (g *Game) explain(m attempt) table.Refusal {
	switch r := g.canTakeNow(m); {
	case !r.OK():
		return r
	case m.Kind == accepting || m.Kind == encoring:
		return g.explainOffer(m)
	case !m.named:
		return table.Allow()
	case m.Kind == picking && m.From.Seat != 0 && (m.From.Zone == deck || m.From.Zone == stock): // whether it is there is a secret
		return table.Refuse(g.pickRule(m), "refusal.cannot-take")
	case m.Card == 0 || !g.sees(m):
		return table.Refuse(souls.RuleUnknownAction, "refusal.not-there")
	case m.Kind == picking:
		return table.Refuse(g.pickRule(m), "refusal.cannot-take")
	case m.From.Seat != g.asked:
		return table.Refuse(souls.RuleUnknownAction, "refusal.not-yours")
	case m.Kind == using || m.Kind == backingUp:
		return g.explainUse(m)
	case m.From.Zone == stage:
		return g.explainOnStage(m, refAt(m.From))
	case m.From.Zone == hand:
		return g.explainInHand(m, g.card(m.Card))
	case m.Kind == levellingUp && g.table.SlotOf(g.asked, clock, m.Card) > clockSize:
		return table.Refuse(RuleLevelUp, "refusal.not-first-seven")
	}
	return table.Allow()
}

// sees reports whether the prompted seat can see the move's card where the move has it.
func (g *Game) sees(m attempt) bool {
	switch at := m.From; {
	case at.Seat == 0, at.Zone == deck, at.Zone == stock, at.Zone == hand && at.Seat != g.asked:
		return false
	case at.Zone == stage, at.Zone == climaxZone:
		return g.table.At(at).Card == m.Card
	case at.Zone == markers:
		return slices.ContainsFunc(g.table.Cards(at.Seat, markers), func(c table.Copy) bool { return c.Card == m.Card && c.Pose == table.Standing })
	default:
		return g.table.SlotOf(at.Seat, at.Zone, m.Card) != 0
	}
}

// canTakeNow refuses a verb that belongs to another prompt.
func (g *Game) canTakeNow(m attempt) table.Refusal {
	at := func(ok bool, rule souls.RuleID, key string) table.Refusal {
		if ok {
			return table.Allow()
		}
		return table.Refuse(rule, key)
	}
	switch m.Kind {
	case frontal, side, direct, endingAttacks:
		return cmp.Or(
			at(!g.attack.underWay(), RuleNoTakeBack, "refusal.attack-under-way"),
			at(g.topic == askAttack, RuleTurn, "refusal.not-attack-phase"))
	case playing:
		isClimax := m.cardType == climax
		return cmp.Or(
			at(g.topic == askMain || g.topic == askClimax || !isClimax, RuleClimax, "refusal.not-climax-time"),
			at(g.topic != askMain || !isClimax || !g.climaxPhaseAwaited(), RuleClimaxPhase, "refusal.climax-phase-awaited"),
			at(g.topic == askMain || g.topic == askBackup || isClimax, RuleMain, "refusal.play-in-main"))
	case using:
		return at(g.topic == askMain || g.topic == askBackup, RuleMain, "refusal.not-main-phase")
	case swapping, endingMain:
		return at(g.topic == askMain, RuleMain, "refusal.not-main-phase")
	case clocking:
		return at(g.topic == askClock, RuleClock, "refusal.not-clock-phase")
	case backingUp:
		return at(g.topic == askBackup, RuleBackupWindow, "refusal.no-backup-window")
	case levellingUp, refreshing:
		return at(g.topic == askLevelUp, RuleInterrupt, "refusal.no-level-up")
	case picking:
		return at(g.topic == askPick, souls.RuleUnknownAction, "refusal.no-pick")
	case accepting:
		return at(g.topic == askOffer, souls.RuleUnknownAction, "refusal.no-offer")
	case encoring:
		return at(g.topic == askEncore, RuleEncore, "refusal.no-encore")
	}
	return table.Allow()
}

// pickRule returns the rule that stands against picking a card.
func (g *Game) pickRule(m attempt) souls.RuleID {
	switch {
	case m.From.Zone == stage && m.From.Seat != g.resolving.seat && g.has(m.From, words.CannotBeChosen):
		return RuleCannot
	case g.paying():
		return RuleCost
	}
	return g.resolving.ability.rule
}

func (g *Game) explainOffer(m attempt) table.Refusal {
	if m.Kind == accepting {
		return g.canPay(g.offeredCost(), g.resolving.ability, g.scope())
	}
	a := g.encoreNumbered(m.N)
	if a.ability == nil || m.N != 0 && m.Card != g.resolving.card {
		return table.NotOffered()
	}
	return g.canPay(a.program.Cost(), a.ability, g.scope())
}

func (g *Game) explainUse(m attempt) table.Refusal {
	at := g.spotOf(action.Move{Card: m.Card, From: placeOf(m.From), N: m.N})
	switch a := g.usableNumbered(at, m.N); {
	case m.Kind == backingUp && (a.ability == nil || !a.is(words.Backup)):
		return table.Refuse(RuleBackup, "refusal.no-such-backup")
	case a.ability == nil:
		return table.Refuse(RuleActivated, "refusal.no-such-ability")
	default:
		return g.canUse(at, a)
	}
}

func (g *Game) explainOnStage(m attempt, r ref) table.Refusal {
	switch m.Kind {
	case frontal, side, direct:
		if refusal := g.canAttack(r); !refusal.OK() || g.redirection(opponent(r.seat())) == 0 {
			return refusal.And(g.canAttackIn(m.Kind, r))
		}
		return table.Refuse(RuleReplacement, "refusal.attack-redirected")
	case swapping:
		if g.has(r.spot(), words.CannotShift) || m.To.Zone == stage && g.has(m.To, words.CannotShift) {
			return table.Refuse(RuleCannot, "refusal.cannot-move")
		}
		return g.canSwap()
	case retiring:
		return table.Refuse(RuleEncorePhase, "refusal.not-reversed")
	}
	return table.Allow()
}

func (g *Game) explainInHand(m attempt, c *card) table.Refusal {
	switch at := g.copyIn(g.asked, hand, m.Card); {
	case m.Kind == playing && g.topic == askBackup && !c.counter:
		return table.Refuse(RuleCounterEvent, "refusal.not-counter")
	case m.Kind == playing:
		return g.canPlay(at, c, g.meansOf(g.asked))
	case m.Kind == discarding && g.topic == askCost && !g.fitsDiscard(at, g.discardsOf(g.selection.moves[0]).cards.Where):
		return table.Refuse(RuleCost, "refusal.wrong-kind-for-cost")
	}
	return table.Allow()
}
