package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/table"
)

// Check returns nil if the action is legal, and otherwise a [*souls.RuleError].
func (g *Game) Check(a souls.Action) error {
	if _, listed := g.moves.Find(&a); listed {
		return nil
	}
	return g.checkUnlisted(&a).Err(say.Shared)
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
	switch {
	case g.topic >= askTribute:
		return g.wrongPick()
	case *a == souls.Action{Seat: a.Seat, Verb: a.Verb}:
		return g.explainVerb(a)
	}
	at, r := g.locate(a)
	switch {
	case !r.OK():
		return r
	case a.N != 0 && a.Verb != VerbActivate:
		return table.NotOffered()
	}
	if r := g.canUse(a.Verb, at, a.N); !r.OK() {
		return r
	}
	return g.explainTarget(a, at)
}

func (g *Game) explainVerb(a *souls.Action) table.Refusal {
	switch a.Verb {
	case VerbEndTurn:
		return table.Refuse(RulePhases, "the End phase follows a Main phase")
	case VerbEndBattle:
		return table.Refuse(RulePhases, "you are not choosing an attack")
	case VerbBattle:
		return g.canBeginBattle()
	case VerbMulligan:
		return g.canMulligan(a.Seat)
	}
	return table.NotOffered()
}

// locate finds an action's card. It reads none that the seat cannot see.
func (g *Game) locate(a *souls.Action) (table.Spot, table.Refusal) {
	t := &g.table
	at, exists := t.Spot(a.From)
	switch {
	case !exists:
		return at, table.NotOffered()
	case at.Seat != a.Seat || at.Zone != hand && !onField(at.Zone) && !g.rules.pileZones.Has(at.Zone):
		return at, notYours(at)
	case !onField(at.Zone) && at.Slot != 0:
		return at, table.Refuse(souls.RuleUnknownAction, "a card in hand, or in another pile, is named with no slot")
	case !onField(at.Zone):
		at.Slot = t.Find(at.Seat, at.Zone, a.Card)
	case a.Card == "" || t.ID(t.At(at).Card) != a.Card:
		at.Slot = 0
	}
	if at.Slot == 0 {
		return at, table.Refuse(souls.RuleUnknownAction, "that card is not in that place")
	}
	return at, table.Allow()
}

func notYours(at table.Spot) table.Refusal {
	if at.Zone == battlefield {
		return table.Refuse(RuleBattlefieldEffect, "only its controller may use it")
	}
	return table.Refuse(RuleMain, "you use only the cards in your hand and on your field")
}

// canUse checks a verb against one of the prompted seat's cards, whatever the target.
func (g *Game) canUse(verb souls.Verb, at table.Spot, n int32) table.Refusal {
	c, faceDown := g.cardAt(at), g.table.At(at).Pose == table.FaceDown
	switch {
	case at.Zone == hand && (verb != VerbActivate || !g.rules.pileZones.Has(hand)):
		return g.canLeaveHand(verb, at, c)
	case verb == VerbAttack && at.Zone == fighters:
		if !g.attacksBarred && g.topic != askBattle {
			return table.Refuse(RulePhases, "attacks are declared in your Battle phase, one at a time")
		}
		return g.canDeclare(at)
	case verb != VerbFlip && verb != VerbActivate:
	case g.topic != askMain && g.topic != askResponse:
		return table.Refuse(RuleMain, "effects are used in your Main phase, or as a response")
	case verb == VerbFlip && faceDown:
		return g.mayFlipAny(at.Seat).And(g.canFlip(at, c)).And(g.canAfford(at, &c.abilities[0]))
	case verb == VerbActivate && !faceDown && 1 <= n && int(n) < len(c.abilities):
		return g.canActivate(at, &c.abilities[n], uint8(n)).And(g.canAfford(at, &c.abilities[n]))
	}
	return table.NotOffered()
}

func (g *Game) canLeaveHand(verb souls.Verb, at table.Spot, c *card) table.Refusal {
	switch {
	case verb != VerbDeploy && verb != VerbPlay && verb != VerbSet, (verb == VerbDeploy) != (c.kind == fighterCard):
		return table.NotOffered()
	case g.topic != askMain:
		return table.Refuse(RuleMain, "a card leaves your hand in your Main phase, with nothing else under way")
	case verb == VerbDeploy:
		return g.mayDeployAny(at.Seat).And(g.canDeploy(at.Seat, c))
	case verb == VerbSet && c.kind == battlefieldCard:
		return table.Refuse(RuleBattlefield, "a Battlefield is played face up")
	case verb == VerbSet:
		return g.canAddSupport(at.Seat)
	case c.kind == tacticCard:
		return table.Refuse(RuleTactic, "a Tactic must be set first")
	case c.kind == equipmentCard:
		return g.canAddSupport(at.Seat).And(g.canAfford(at, &c.abilities[0]))
	}
	return g.canAfford(at, &c.abilities[0])
}

// explainTarget refuses the target of an action whose card can be used.
func (g *Game) explainTarget(a *souls.Action, at table.Spot) table.Refusal {
	switch target, exists := g.spotOf(a.To); {
	case !exists:
		return table.NotOffered()
	case a.Verb == VerbAttack && target.Zone == fighters && g.table.At(target).Card != 0 && g.effects.Has(target, elusive):
		return table.Refuse(RuleKeywords, "that fighter cannot be attacked")
	case a.Verb == VerbAttack:
		return g.canBeAttacked(at, target).And(table.Refuse(RuleGuard, "that seat has a guard, which must be attacked first"))
	case a.Verb == VerbSet:
		return table.Refuse(RuleSetCard, "a set card has no bearer or target until it is flipped")
	}
	return wrongTarget(g.cardAt(at), a.N)
}

func wrongTarget(c *card, n int32) table.Refusal {
	switch {
	case c.abilities[n].target == nil:
		return table.Refuse(souls.RuleUnknownAction, "it takes no target")
	case n == 0 && c.targetsBearer():
		return table.Refuse(RuleBearer, "it needs a fighter that may bear it")
	}
	return table.Refuse(RuleTarget, "it needs a target that it allows")
}

// wrongPick refuses anything but the pick that the prompt asks for.
func (g *Game) wrongPick() table.Refusal {
	switch g.topic {
	case askTribute:
		if g.deploying() {
			return g.rules.cards[g.payment.source.Card].rank.requirement()
		}
		return table.Refuse(RuleCost, "you must pick one of your fighters that the card takes as a tribute")
	case askDiscard:
		return table.Refuse(RuleCost, "you must pick another card in your hand to discard")
	case askHandLimit:
		return table.Refuse(RuleHandLimit, "you must discard a card from your hand")
	case askTarget:
		return table.Refuse(RuleTrigger, "you must pick a target that the ability allows")
	case askSecond:
		return table.Refuse(RuleTarget, "you must pick a second target that the ability allows")
	}
	if g.effects.Question() != runner.AsksCard {
		return table.Refuse(RuleChoice, "you must answer the effect's question")
	}
	return table.Refuse(RulePick, "you must pick a card that the effect allows")
}

// Why says why seat can do nothing with the card at a place, or returns nil if it can.
func (g *Game) Why(seat souls.Seat, at souls.Place) error {
	return g.table.Why(g, say.Shared, seat, at, func(at table.Spot) table.Refusal {
		switch {
		case g.topic >= askTribute:
			return g.wrongPick()
		case at.Seat != seat || at.Slot == 0 || at.Zone != hand && !onField(at.Zone):
			return notYours(at)
		}
		verb, n := g.likeliestUse(at)
		if r := g.canUse(verb, at, n); !r.OK() {
			return r
		}
		return wrongTarget(g.cardAt(at), n)
	})
}

// likeliestUse returns what a seat would most likely want to do with one of its cards.
func (g *Game) likeliestUse(at table.Spot) (souls.Verb, int32) {
	switch c := g.cardAt(at); {
	case at.Zone == hand && c.kind == fighterCard:
		return VerbDeploy, 0
	case at.Zone == hand && c.settable():
		return VerbSet, 0
	case at.Zone == hand:
		return VerbPlay, 0
	case g.table.At(at).Pose == table.FaceDown:
		return VerbFlip, 0
	case at.Zone == fighters && (g.topic == askBattle || !c.traits.Has(waitsFor(byChoice))):
		return VerbAttack, 0
	default:
		return VerbActivate, int32(max(1, slices.IndexFunc(c.abilities[1:], func(a ability) bool { return a.when == byChoice })+1))
	}
}
