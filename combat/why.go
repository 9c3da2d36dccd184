package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// Why says why seat can do nothing with the card at a place, or returns nil if it can.
func (g *Game) Why(seat souls.Seat, at souls.Place) error {
	return g.table.Why(g, book, seat, at, g.whyNot)
}

// whyNot finds the rule against what a player who points at a card most likely means.
// Failing that, it says what the prompt does want.
func (g *Game) whyNot(at table.Spot) table.Refusal {
	m := attempt{Move: action.Move{Card: g.table.At(at).Card, From: at}}
	m.named, m.cardType = m.Card != 0, g.card(m.Card).kind
	switch {
	case g.topic == askPick:
		return table.Refuse(g.pickRule(m), "refusal.cannot-take")
	case at.Zone == stock:
		return table.Refuse(RuleStock, "refusal.stock")
	case at.Seat != g.asked || !m.named:
		return g.wanted()
	}
	m.Kind = g.likelyVerb(at, m.Card)
	switch r := g.explain(m); {
	case !r.OK() && r.Rule != souls.RuleUnknownAction:
		return r
	case m.Kind == discarding:
		return table.Refuse(g.wanted().Rule, "refusal.picked-already")
	case m.Kind == swapping:
		return g.whyNoSwap(refAt(at))
	}
	return g.wanted()
}

// likelyVerb guesses what a seat means to do with one of its own cards, and is passing if it cannot.
func (g *Game) likelyVerb(at table.Spot, card table.Card) action.Kind {
	inHand, onStage := at.Zone == hand, at.Zone == stage
	switch g.topic {
	case askMulligan, askCost:
		if inHand {
			return discarding
		}
	case askLevelUp:
		if at.Zone == clock {
			return levellingUp
		}
	case askEncore:
		if at.Zone == waitingRoom && card == g.resolving.card {
			return encoring
		}
	case askMain, askClimax, askAttack, askBackup:
		switch {
		case inHand && (g.topic != askBackup || g.card(card).kind != character):
			return playing
		case onStage && g.topic == askAttack:
			return frontal
		case g.usableNumbered(at, 0).ability != nil:
			return using
		case onStage && g.topic == askMain:
			return swapping
		}
	}
	return passing
}

// whyNoSwap is for a character that may move, and has no slot to go to but those of others below it.
func (g *Game) whyNoSwap(r ref) table.Refusal {
	if stageOf(r.seat())&^g.having(r.seat(), words.CannotShift) == r.alone() {
		return table.Refuse(RuleCannot, "refusal.cannot-move")
	}
	return table.Refuse(RuleSwap, "refusal.swap-from-lower")
}

// wanted says what answers the prompt, by the rule that puts it.
func (g *Game) wanted() table.Refusal {
	switch g.topic {
	case askMulligan:
		return table.Refuse(RuleMulligan, "refusal.at-mulligan")
	case askClock:
		return table.Refuse(RuleClock, "refusal.at-clock")
	case askMain:
		return table.Refuse(RuleMain, "refusal.at-main")
	case askClimax:
		return table.Refuse(RuleClimax, "refusal.at-climax")
	case askAttack:
		return table.Refuse(RuleAttackers, "refusal.at-attack")
	case askBackup:
		return table.Refuse(RuleBackupWindow, "refusal.at-backup")
	case askIcon:
		return table.Refuse(RuleIconOrder, "refusal.at-icon")
	case askLevelUp:
		return table.Refuse(RuleLevelUp, "refusal.at-level-up")
	case askOrder:
		return table.Refuse(RuleAutomatic, "refusal.at-order")
	case askOffer:
		return table.Refuse(g.resolving.ability.rule, "refusal.at-offer")
	case askEncore:
		return table.Refuse(RuleEncore, "refusal.at-encore")
	case askDiscard:
		return table.Refuse(g.task().ability.rule, "refusal.at-discard")
	case askCost:
		return table.Refuse(RuleCost, "refusal.at-discard")
	case askRetire:
		return table.Refuse(RuleEncorePhase, "refusal.at-retire")
	case askCount:
		return table.Refuse(RuleUpTo, "refusal.at-number")
	}
	if _, declares := g.frame().Step().(*effect.Declare); declares {
		return table.Refuse(RuleDeclareNumber, "refusal.at-number")
	}
	return table.Refuse(RuleModes, "refusal.at-number")
}
