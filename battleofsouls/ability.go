package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

func (g *Game) canAddSupport(seat souls.Seat) table.Refusal {
	if g.table.Len(seat, support) == maxSupport && g.table.Count(seat, support) == maxSupport {
		return table.Refuse(RuleSupportLimit, "refusal.support-full")
	}
	return table.Allow()
}

func (g *Game) canFlip(at table.Spot, c *card) table.Refusal {
	if c.kind == tacticCard && g.support(at).justSet {
		return table.Refuse(RuleTacticWaits, "refusal.set-this-turn")
	}
	return table.Allow()
}

func (g *Game) mayFlipAny(seat souls.Seat) table.Refusal {
	if g.effects.Has(seatSpot(seat), cannotFlip) {
		return table.Refuse(RuleSeatKeywords, "refusal.cannot-flip")
	}
	return table.Allow()
}

func (g *Game) canActivate(at table.Spot, a *ability, index uint8) table.Refusal {
	switch {
	case a.when != byChoice:
		return table.Refuse(RuleTrigger, "refusal.automatic")
	case !a.worksAt(at):
		return table.Refuse(RuleFromPile, "refusal.wrong-pile")
	case g.topic != askMain && !a.response:
		return table.Refuse(RuleMain, "refusal.not-a-response")
	}
	return g.canRepeat(at, a, index)
}

func (a *ability) worksAt(at table.Spot) bool {
	return a.pile == at.Zone || !a.inPile() && onField(at.Zone)
}

func (g *Game) canRepeat(at table.Spot, a *ability, index uint8) table.Refusal {
	switch {
	case !onField(at.Zone):
		if !g.effects.UsedUp(a.script, at.Seat) {
			return table.Allow()
		}
	case g.effects.Has(at, runner.Silenced):
		return table.Refuse(RuleLasting, "refusal.silenced")
	case g.uses.Of(table.Ability{At: at, Number: index}) < a.limit:
		return table.Allow()
	case at.Zone == battlefield:
		return table.Refuse(RuleBattlefieldEffect, "refusal.battlefield-used")
	}
	return table.Refuse(RuleOnceATurn, "refusal.ability-used")
}

// canAfford checks the conditions and the cost of an ability of the card at a spot.
func (g *Game) canAfford(at table.Spot, a *ability) table.Refusal {
	switch {
	case a.conditional && !g.meets(at, a):
		return table.Refuse(RuleCondition, "refusal.condition")
	case (a.sp > 0 || g.effects.Changes(statCost)) && g.price(at, a) > g.player(at.Seat).sp:
		return table.Refuse(RuleCost, "refusal.too-few-sp")
	case a.kills > 0 && (g.fighterOf(at) == nowhere() || a.kills > g.fighter(g.fighterOf(at)).kills):
		return table.Refuse(RuleCost, "refusal.too-few-kills")
	case a.counters > 0 && int(a.counters) > g.notes.Get(at, a.counter):
		return table.Refuse(RuleCost, "refusal.too-few-counters")
	case a.discards > 0 && a.discards > g.otherCardsInHand(at):
		return table.Refuse(RuleCost, "refusal.too-few-cards")
	case len(a.tributes) > 0 && !g.hasTributes(at, a.tributes, nowhere()):
		return table.Refuse(RuleCost, "refusal.no-tribute")
	}
	return table.Allow()
}

// price returns the SP that an ability of the card at a spot costs now. RuleChangedCost: never less than 0.
func (g *Game) price(at table.Spot, a *ability) int32 {
	if !g.effects.Changes(statCost) {
		return a.sp
	}
	return max(a.sp+g.effects.CostChange(at, statCost), 0)
}

func (g *Game) otherCardsInHand(at table.Spot) int {
	if at.Zone == hand {
		return g.table.Len(at.Seat, hand) - 1
	}
	return g.table.Len(at.Seat, hand)
}

// spares reports whether an ability could do without a target that fits it: the
// target is neither the card being flipped nor the only possible tribute or second target.
func (g *Game) spares(at table.Spot, a *ability, index uint8, target table.Spot) bool {
	return (index != 0 || target != at) && (len(a.tributes) == 0 || g.hasTributes(at, a.tributes, target)) &&
		(a.second == nil || len(g.secondAims(nil, at, a, index, target)) > 0)
}

// secondAims lists, in an empty buffer, the second targets that an ability could have after its first.
func (g *Game) secondAims(dst []table.Spot, at table.Spot, a *ability, index uint8, first table.Spot) []table.Spot {
	return slices.DeleteFunc(g.aims(dst, a.second, at, first), func(second table.Spot) bool { return index == 0 && second == at })
}

func (g *Game) hasAim(at table.Spot, a *ability, index uint8) bool {
	if a.target == nil {
		return true
	}
	var room spots
	return slices.ContainsFunc(g.aims(room[:0], a.target, at, nowhere()), func(target table.Spot) bool {
		return g.spares(at, a, index, target)
	})
}

// activate adds a card's link to the chain, first playing or flipping it for ability 0.
// It returns where the card then is.
func (g *Game) activate(at table.Spot, index uint8, target, second table.Spot) table.Spot {
	rule := RuleMain
	switch c := g.cardAt(at); {
	case index != 0 && !onField(at.Zone):
		g.activateFromPile(at, &c.abilities[index], target, second)
		return nowhere()
	case index != 0:
		g.uses.Add(table.Ability{At: at, Number: index}, 1)
	case c.kind == battlefieldCard:
		at, rule = g.playBattlefield(at), RuleBattlefield
	default:
		at, rule = g.playSupport(at, c, target), c.supportRule()
	}
	g.push(link{source: g.source(at), does: &g.cardAt(at).abilities[index], self: g.fighterOf(at), target: target, second: second}, rule)
	return at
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
			g.leaveField(spot(seat, battlefield, 0), discard, RuleBattlefield)
		}
	}
	return g.enterField(from, table.TopOf(from.Seat, battlefield), table.Standing, RuleBattlefield)
}

func (g *Game) playSupport(at table.Spot, c *card, target table.Spot) table.Spot {
	if at.Zone == hand {
		at = g.enterField(at, table.TopOf(at.Seat, support), table.Standing, RuleEquipment)
	} else {
		g.flip(at, c.supportRule())
	}
	if c.targetsBearer() {
		g.support(at).attachTo(target)
	}
	return at
}

func (g *Game) set(from table.Spot) {
	at := g.enterField(from, table.TopOf(from.Seat, support), table.FaceDown, RuleSetCard)
	g.support(at).justSet = true
}
