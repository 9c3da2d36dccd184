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
	return g.checkUnlisted(&a).Err()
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
		return table.Refuse(RuleChoice, "an effect is waiting for an answer, and that is not one")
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
		return table.Refuse(RuleNoRetreat, "there is no retreat from this fight")
	case a.Verb == VerbFightOn && g.Prompt().Topic == TopicTarget:
		return table.Refuse(RulePacks, "choose the monster to attack")
	case a.Verb == VerbFightOn, a.Verb == VerbRetreat:
		return table.Refuse(RuleWholeRound, "that is the attacker's choice, when a round is over")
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
		return table.Refuse(RuleControl, "you do not control that ability")
	case !there:
		return table.Refuse(souls.RuleUnknownAction, "that card is not in that place")
	}
	return g.canUse(a.Seat, a.Verb, at)
}

// canUse checks a verb against the card at a spot.
func (g *Game) canUse(seat souls.Seat, verb souls.Verb, at table.Spot) table.Refusal {
	switch {
	case g.resolving != nil:
		return table.Refuse(RuleChoice, "an effect is waiting for an answer, and that is not one")
	case verb == VerbFight && at.Seat != seat:
		return table.Refuse(RuleOwnMonsters, "that is not your monster")
	case at.Seat != seat:
		return table.Refuse(RuleControl, "that is not your card")
	case verb == VerbActivate && at.Zone == abilities:
		c := g.cardAt(at)
		if r := g.isTriggered(at, c); !r.OK() {
			return r
		}
		return g.hasRolled(seat, c).And(g.canAfford(at, c))
	case verb == VerbFight && at.Zone == openFace && g.rules.encounter != nil && g.soulsOf(at) > 0 && !g.attackable().Has(uint8(at.Slot)):
		return table.Refuse(RuleKeywords, "a guard must be attacked first")
	case verb == VerbFight && at.Zone == openFace && g.rules.encounter != nil:
		return table.Refuse(RulePacks, "a target is chosen before a round, among several living monsters")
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
		return table.Refuse(RuleAbilityDeck, "you must first defeat a monster that yields it")
	case at.Zone != aside:
		return table.Refuse(RuleForkPurchase, "only an upgrade that you have put aside can be bought")
	case g.fight.underWay():
		return table.Refuse(RuleForkPurchase, "an upgrade cannot be bought during a fight")
	}
	return g.canActInTurn().And(g.canPay(at))
}

// Why says why seat can do nothing with the card at a place, or returns nil if it can.
func (g *Game) Why(seat souls.Seat, at souls.Place) error {
	return g.table.Why(g, seat, at, func(at table.Spot) table.Refusal {
		switch at.Zone {
		case openFace, drawn:
			return g.canUse(seat, VerbFight, at)
		case abilities:
			return g.canUse(seat, VerbActivate, at)
		case abilityDeck, aside, upgrades:
			return g.canUse(seat, VerbUpgrade, at)
		case deck:
			return table.Refuse(RuleOneDraw, "a card leaves the deck only by being drawn")
		}
		return table.Refuse(RuleReward, "that monster has been defeated")
	})
}

// canActInTurn refuses the turn's free actions while something else is unsettled.
func (g *Game) canActInTurn() table.Refusal {
	switch {
	case g.fight.underWay():
		return table.Refuse(RuleWholeRound, "the fight is not over")
	case g.holdsDrawn():
		return table.Refuse(RuleDrawn, "the monster just drawn must be fought or laid open-face")
	}
	return table.Allow()
}

func (g *Game) canFightReaper(other souls.Seat) table.Refusal {
	switch {
	case other == g.table.Active || !g.table.In(other):
		return table.Refuse(RuleReaperFight, "you can fight only another Reaper that is still in")
	case !g.rivals().Has(other):
		return table.Refuse(RuleFightOnce, "you have fought that Reaper this turn")
	}
	return table.Allow()
}

// canReact allows the reaction roll if some face of it would let a Reaction be used.
func (g *Game) canReact(seat souls.Seat) table.Refusal {
	if g.fight.reacted.Has(seat) {
		return table.Refuse(RuleReactOnce, "you have reacted in this battle")
	}
	refusal := table.Refuse(RuleReaction, "none of your Reactions waits for a roll now")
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
