package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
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
		return table.Refuse(RulePhases, "refusal.end-after-main")
	case VerbEndBattle:
		return table.Refuse(RulePhases, "refusal.not-attacking")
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
		return at, table.Refuse(souls.RuleUnknownAction, "refusal.pile-has-no-slot")
	case !onField(at.Zone):
		at.Slot = t.Find(at.Seat, at.Zone, a.Card)
	case a.Card == "" || t.ID(t.At(at).Card) != a.Card:
		at.Slot = 0
	}
	if at.Slot == 0 {
		return at, table.Refuse(souls.RuleUnknownAction, "refusal.card-not-there")
	}
	return at, table.Allow()
}

func notYours(at table.Spot) table.Refusal {
	if at.Zone == battlefield {
		return table.Refuse(RuleBattlefieldEffect, "refusal.controller-only")
	}
	return table.Refuse(RuleMain, "refusal.not-yours")
}

// canUse checks a verb against one of the prompted seat's cards, whatever the target.
func (g *Game) canUse(verb souls.Verb, at table.Spot, n int32) table.Refusal {
	c, faceDown := g.cardAt(at), g.table.At(at).Pose == table.FaceDown
	switch {
	case at.Zone == hand && (verb != VerbActivate || !g.rules.pileZones.Has(hand)):
		return g.canLeaveHand(verb, at, c)
	case verb == VerbAttack && at.Zone == fighters:
		if !g.attacksBarred && g.topic != askBattle {
			return table.Refuse(RulePhases, "refusal.attack-timing")
		}
		return g.canDeclare(at)
	case verb != VerbFlip && verb != VerbActivate:
	case g.topic != askMain && g.topic != askResponse:
		return table.Refuse(RuleMain, "refusal.effect-timing")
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
		return table.Refuse(RuleMain, "refusal.hand-timing")
	case verb == VerbDeploy:
		return g.mayDeployAny(at.Seat).And(g.canDeploy(at.Seat, c))
	case verb == VerbSet && c.kind == battlefieldCard:
		return table.Refuse(RuleBattlefield, "refusal.battlefield-face-up")
	case verb == VerbSet:
		return g.canAddSupport(at.Seat)
	case c.kind == tacticCard:
		return table.Refuse(RuleTactic, "refusal.set-first")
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
		return table.Refuse(RuleKeywords, "refusal.cannot-be-attacked")
	case a.Verb == VerbAttack:
		return g.canBeAttacked(at, target).And(table.Refuse(RuleGuard, "refusal.guard-first"))
	case a.Verb == VerbSet:
		return table.Refuse(RuleSetCard, "refusal.set-has-no-target")
	}
	return wrongTarget(g.cardAt(at), a.N)
}

func wrongTarget(c *card, n int32) table.Refusal {
	switch {
	case c.abilities[n].target == nil:
		return table.Refuse(souls.RuleUnknownAction, "refusal.takes-no-target")
	case n == 0 && c.targetsBearer():
		return table.Refuse(RuleBearer, "refusal.needs-bearer")
	}
	return table.Refuse(RuleTarget, "refusal.needs-target")
}

// wrongPick refuses anything but the pick that the prompt asks for.
func (g *Game) wrongPick() table.Refusal {
	switch g.topic {
	case askTribute:
		if g.deploying() {
			return g.rules.cards[g.payment.source.Card].rank.requirement()
		}
		return table.Refuse(RuleCost, "refusal.pick-tribute")
	case askDiscard:
		return table.Refuse(RuleCost, "refusal.pick-discard")
	case askHandLimit:
		return table.Refuse(RuleHandLimit, "refusal.must-discard")
	case askTarget:
		return table.Refuse(RuleTrigger, "refusal.pick-target")
	case askSecond:
		return table.Refuse(RuleTarget, "refusal.pick-second-target")
	}
	if g.effects.Question() != runner.AsksCard {
		return table.Refuse(RuleChoice, "refusal.answer-effect")
	}
	return table.Refuse(RulePick, "refusal.pick-card")
}

// Why says why seat can do nothing with the card at a place, or returns nil if it can.
func (g *Game) Why(seat souls.Seat, at souls.Place) error {
	return g.table.Why(g, book, seat, at, func(at table.Spot) table.Refusal {
		switch {
		case g.topic >= askTribute:
			return g.wrongPick()
		case at.Seat != seat || at.Slot == 0 || at.Zone != hand && !onField(at.Zone):
			return notYours(at)
		}
		verb, n := g.likeliestUse(at)
		if r := g.canUse(verb, at, n); r == table.NotOffered() {
			return table.Refuse(RuleMain, "refusal.no-ability")
		} else if !r.OK() {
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
