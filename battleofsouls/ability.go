package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

func (g *Game) canAddSupport(seat souls.Seat) table.Refusal {
	if g.table.Len(seat, support) == maxSupport && g.table.Count(seat, support) == maxSupport {
		return table.Refuse(RuleSupportLimit, "you have 6 Equipment and Tactics on the field already")
	}
	return table.Allow()
}

func (g *Game) canFlip(at table.Spot, c *card) table.Refusal {
	if c.kind == tacticCard && g.support(at).justSet {
		return table.Refuse(RuleTacticWaits, "it was set this turn")
	}
	return table.Allow()
}

func (g *Game) canActivate(at table.Spot, a *ability, index uint8) table.Refusal {
	switch {
	case a.when != byChoice:
		return table.Refuse(RuleTrigger, "that ability goes off by itself")
	case g.topic != askMain && !a.response:
		return table.Refuse(RuleMain, "that ability is for your Main phase, and is not a response")
	}
	return g.canRepeat(at, a, index)
}

func (g *Game) canRepeat(at table.Spot, a *ability, index uint8) table.Refusal {
	switch {
	case g.uses.Of(table.Ability{At: at, Number: index}) < a.limit:
		return table.Allow()
	case at.Zone == battlefield:
		return table.Refuse(RuleBattlefieldEffect, "its effect is used up for this turn")
	}
	return table.Refuse(RuleOnceATurn, "that ability is used up for this turn")
}

// canAfford checks the conditions and the cost of an ability of the card at a spot.
func (g *Game) canAfford(at table.Spot, a *ability) table.Refusal {
	switch {
	case a.conditional() && !g.meets(at, a):
		return table.Refuse(RuleCondition, "its condition is not met")
	case a.sp > 0 && a.sp > g.player(at.Seat).sp:
		return table.Refuse(RuleCost, "you have too few SP")
	case a.kills > 0 && a.kills > g.fighter(g.fighterOf(at)).kills:
		return table.Refuse(RuleCost, "the fighter has too few kill counters")
	case a.discards > 0 && a.discards > g.otherCardsInHand(at):
		return table.Refuse(RuleCost, "you have too few cards to discard")
	case len(a.tributes) > 0 && !g.hasTributes(at.Seat, a.tributes, nowhere()):
		return table.Refuse(RuleCost, "you have no fighter that it takes as a tribute")
	}
	return table.Allow()
}

func (g *Game) otherCardsInHand(at table.Spot) int {
	if at.Zone == hand {
		return g.table.Len(at.Seat, hand) - 1
	}
	return g.table.Len(at.Seat, hand)
}

// spares reports whether an ability could do without a target that fits it: the
// target is neither the card being flipped nor the only possible tribute.
func (g *Game) spares(at table.Spot, a *ability, index uint8, target table.Spot) bool {
	return (index != 0 || target != at) && (len(a.tributes) == 0 || g.hasTributes(at.Seat, a.tributes, target))
}

func (g *Game) hasAim(at table.Spot, a *ability, index uint8) bool {
	if a.target == nil {
		return true
	}
	var room spots
	return slices.ContainsFunc(g.matches(room[:0], a.target, at.Seat, nowhere()), func(target table.Spot) bool {
		return g.spares(at, a, index, target)
	})
}

// activate adds a card's link to the chain, first playing or flipping it for ability 0.
func (g *Game) activate(at table.Spot, index uint8, target table.Spot) {
	rule := RuleMain
	switch c := g.cardAt(at); {
	case index != 0:
		g.uses.Add(table.Ability{At: at, Number: index}, 1)
	case c.kind == battlecardAt:
		at, rule = g.playBattlefield(at), RuleBattlefield
	default:
		at, rule = g.playSupport(at, c, target), c.supportRule()
	}
	g.push(link{source: g.source(at), ability: index, self: g.fighterOf(at), target: target}, rule)
}

func (c *card) supportRule() souls.RuleID {
	if c.kind == tacticCard {
		return RuleTactic
	}
	return RuleEquipment
}

func (g *Game) playBattlefield(from table.Spot) table.Spot {
	for seat := souls.Seat(1); seat <= g.table.Seats(); seat++ {
		if g.table.Len(seat, battlefield) > 0 {
			g.destroy(spot(seat, battlefield, 0), RuleBattlefield)
		}
	}
	return g.enterField(from, battlefield, table.Standing, RuleBattlefield)
}

func (g *Game) playSupport(at table.Spot, c *card, target table.Spot) table.Spot {
	if at.Zone == hand {
		at = g.enterField(at, support, table.Standing, RuleEquipment)
	} else {
		g.flip(at, c.supportRule())
	}
	if c.hasBearer() {
		g.support(at).bearer = uint8(target.Slot)
	}
	return at
}

func (g *Game) set(from table.Spot) {
	at := g.enterField(from, support, table.FaceDown, RuleSetCard)
	g.support(at).justSet = true
}
