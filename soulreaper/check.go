package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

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
	return g.explain(a).And(table.NotOffered())
}

// explain returns the rule that stands against an action, if it can find one.
func (g *Game) explain(a *souls.Action) table.Refusal {
	var nowhere souls.Place
	hasCard := a.Card != "" || a.From != nowhere
	switch {
	case g.resolving != nil:
		return table.Refuse(RuleChoice, "refusal.effect-waiting")
	case a.N != 0:
	case a.Verb == VerbFight && !hasCard && a.To == souls.Place{Seat: a.To.Seat}:
		return g.canActInTurn().And(g.canFightReaper(a.To.Seat))
	case a.To != nowhere:
	case hasCard:
		return g.explainCardAction(a)
	case a.Verb == VerbDraw:
		return g.canActInTurn().And(g.canDraw())
	case a.Verb == VerbEndTurn:
		return g.canActInTurn()
	case a.Verb == VerbRetreat && g.rules.encounter != nil && g.rules.encounter.Foes.NoRetreat:
		return table.Refuse(RuleNoRetreat, "refusal.no-retreat")
	case a.Verb == VerbFightOn && g.Prompt().Topic == TopicTarget:
		return table.Refuse(RulePacks, "refusal.choose-monster")
	case a.Verb == VerbFightOn, a.Verb == VerbRetreat:
		return table.Refuse(RuleWholeRound, "refusal.attackers-choice")
	case a.Verb == VerbReact:
		return g.canReact(a.Seat)
	}
	return table.NotOffered()
}

func (g *Game) explainCardAction(a *souls.Action) table.Refusal {
	at, exists := g.table.Spot(a.From)
	// A deck is left unread, so that no refusal tells what is in it.
	there := exists && at.Zone != deck && a.Card != "" && g.table.ID(g.table.At(at).Card) == a.Card
	switch {
	case a.Verb == VerbActivate && (!there || at.Seat != a.Seat || at.Zone != abilities):
		return table.Refuse(RuleControl, "refusal.not-controlled")
	case !there:
		return table.Refuse(souls.RuleUnknownAction, "refusal.card-not-there")
	}
	return g.canUse(a.Seat, a.Verb, at)
}

// canUse checks a verb against the card at a spot.
func (g *Game) canUse(seat souls.Seat, verb souls.Verb, at table.Spot) table.Refusal {
	switch {
	case g.resolving != nil:
		return table.Refuse(RuleChoice, "refusal.effect-waiting")
	case verb == VerbFight && at.Seat != seat:
		return table.Refuse(RuleOwnMonsters, "refusal.not-your-monster")
	case at.Seat != seat:
		return table.Refuse(RuleControl, "refusal.not-your-card")
	case verb == VerbActivate && at.Zone == abilities:
		c := g.cardAt(at)
		if r := g.isTriggered(at, c); !r.OK() {
			return r
		}
		return g.hasRolled(seat, c).And(g.canAfford(at, c))
	case verb == VerbFight && at.Zone == openFace && g.rules.encounter != nil && g.soulsOf(at) > 0 && !g.attackable().Has(uint8(at.Slot)):
		return table.Refuse(RuleKeywords, "refusal.guard-first")
	case verb == VerbFight && at.Zone == openFace && g.rules.encounter != nil:
		return table.Refuse(RulePacks, "refusal.target-before-round")
	case verb == VerbFight && at.Zone == openFace:
		return g.canActInTurn().And(g.canFightMonster(at.Slot))
	case (verb == VerbFight || verb == VerbLay) && at.Zone == drawn && g.fight.underWay():
		return g.canActInTurn()
	case verb == VerbUpgrade:
		return g.canBuy(at)
	}
	return table.NotOffered()
}

func (g *Game) canBuy(at table.Spot) table.Refusal {
	switch {
	case at.Zone == abilityDeck:
		return table.Refuse(RuleAbilityDeck, "refusal.not-harvested")
	case at.Zone != aside:
		return table.Refuse(RuleForkPurchase, "refusal.upgrade-not-aside")
	case g.fight.underWay():
		return table.Refuse(RuleForkPurchase, "refusal.upgrade-in-fight")
	}
	return g.canActInTurn().And(g.canPay(at))
}

// Why says why seat can do nothing with the card at a place, or returns nil if it can.
func (g *Game) Why(seat souls.Seat, at souls.Place) error {
	return g.table.Why(g, book, seat, at, func(at table.Spot) table.Refusal {
		switch at.Zone {
		case openFace, drawn:
			return g.canUse(seat, VerbFight, at)
		case abilities:
			return g.canUse(seat, VerbActivate, at)
		case abilityDeck, aside, upgrades:
			return g.canUse(seat, VerbUpgrade, at)
		case deck:
			return table.Refuse(RuleOneDraw, "refusal.deck-only-drawn")
		}
		return table.Refuse(RuleReward, "refusal.monster-defeated")
	})
}

// canActInTurn refuses the turn's free actions while something else is unsettled.
func (g *Game) canActInTurn() table.Refusal {
	switch {
	case g.fight.underWay():
		return table.Refuse(RuleWholeRound, "refusal.fight-not-over")
	case g.holdsDrawn():
		return table.Refuse(RuleDrawn, "refusal.settle-drawn")
	}
	return table.Allow()
}

func (g *Game) canFightReaper(other souls.Seat) table.Refusal {
	switch {
	case other == g.table.Active || !g.table.In(other):
		return table.Refuse(RuleReaperFight, "refusal.no-such-rival")
	case !g.rivals().Has(other):
		return table.Refuse(RuleFightOnce, "refusal.reaper-fought")
	}
	return table.Allow()
}

// canReact allows the reaction roll if some face of it would let a Reaction be used.
func (g *Game) canReact(seat souls.Seat) table.Refusal {
	if g.fight.reacted.Has(seat) {
		return table.Refuse(RuleReactOnce, "refusal.already-reacted")
	}
	refusal := table.Refuse(RuleReaction, "refusal.no-reaction-waits")
	for i, held := range g.table.Cards(seat, abilities) {
		c := &g.rules.cards[held.Card]
		if !c.reaction || c.face == 0 || len(g.windows) == 0 || c.when != g.window().moment {
			continue
		}
		refusal = g.isReady(abilityAt(seat, uint16(i+1)), c)
		if refusal.OK() {
			break
		}
	}
	return refusal
}
