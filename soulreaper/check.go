package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Check returns nil if the action is legal, and otherwise a [*souls.RuleError].
func (g *Game) Check(a souls.Action) error { return g.check(&a).Err() }

func (g *Game) check(a *souls.Action) table.Refusal {
	switch {
	case !table.Prompted(a, g.asked):
		return g.table.Gate(a, g.asked)
	case a.N != 0:
		return table.NotOffered()
	case a.Card != "" || !table.Nowhere(&a.From):
		return g.checkCardAction(a)
	case a.Verb == VerbFight && a.To.Zone == "" && a.To.Slot == 0:
		return g.canActInTurn().And(g.canFightReaper(a.To.Seat))
	case !table.Nowhere(&a.To):
		return table.NotOffered()
	}
	switch a.Verb {
	case VerbDraw:
		return g.canActInTurn().And(g.canDraw())
	case VerbEndTurn:
		return g.canActInTurn()
	case VerbFightOn, VerbRetreat:
		return g.canEndRound()
	case VerbReact:
		return g.canReact(a.Seat)
	case souls.Pass:
		if len(g.windows) > 0 {
			return table.Allow()
		}
	}
	return table.NotOffered()
}

func (g *Game) checkCardAction(a *souls.Action) table.Refusal {
	at, exists := g.table.SpotIn(zoneNamed(a.From.Zone), &a.From)
	// A deck is left unread, so that no refusal tells what is in it.
	there := exists && at.Zone != deck && a.Card != "" && g.table.ID(g.table.At(at).Card) == a.Card
	switch {
	case !table.Nowhere(&a.To):
		return table.NotOffered()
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
	case verb == VerbFight && at.Seat != seat:
		return table.Refuse(RuleOwnMonsters, "that is not your monster")
	case at.Seat != seat:
		return table.Refuse(RuleControl, "that is not your card")
	case verb == VerbActivate && at.Zone == abilities:
		return g.canActivate(abilityRef{seat, at.Slot}, g.cardAt(at))
	case verb == VerbFight && at.Zone == openFace:
		return g.canActInTurn().And(g.canFightMonster(at.Slot))
	case (verb == VerbFight || verb == VerbLay) && at.Zone == drawn:
		if g.fight.underWay() {
			return g.canActInTurn()
		}
		return table.Allow()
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
	return g.canActInTurn().And(g.canPay(at.Seat, g.cardAt(at)))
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
