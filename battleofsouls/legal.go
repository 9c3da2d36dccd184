package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Legal appends the prompted seat's actions to dst.
func (g *Game) Legal(dst []souls.Action) []souls.Action {
	switch seat := g.asked; {
	case seat == 0:
	case g.topic == askResponse:
		if usable := g.usable(seat); usable != 0 {
			g.offerField(&dst, seat, usable)
		}
		table.Offer(&dst, seat, souls.Pass)
	case g.topic == askMain:
		g.offerHand(&dst, seat)
		if usable := g.usable(seat) | g.roster(seat).waiting[byChoice]; usable != 0 {
			g.offerField(&dst, seat, usable)
		}
		if g.canBeginBattle().OK() {
			table.Offer(&dst, seat, VerbBattle)
		}
		table.Offer(&dst, seat, VerbEndTurn)
	case g.topic == askBattle:
		g.offerAttacks(&dst, seat)
		table.Offer(&dst, seat, VerbEndBattle)
	case g.topic == askMulligan:
		if g.canMulligan(seat).OK() {
			table.Offer(&dst, seat, VerbMulligan)
		}
		table.Offer(&dst, seat, souls.Pass)
	default:
		g.offerPicks(&dst, seat)
	}
	return dst
}

func (g *Game) offerHand(legal *[]souls.Action, seat souls.Seat) {
	ranks, room := g.deployable(seat), g.canAddSupport(seat).OK()
	cards := g.table.Cards(seat, hand)
	for i, held := range cards {
		switch c := &g.rules.cards[held.Card]; {
		case c.kind == fighterCard:
			if ranks.Has(c.rank) && !table.Repeats(cards, i) {
				table.OfferCard(legal, seat, VerbDeploy, c.id, ZoneHand, 0)
			}
		case c.settable() && !room, table.Repeats(cards, i):
		default:
			if at := spot(seat, hand, i); c.kind != tacticCard && g.canAfford(at, &c.abilities[0]).OK() {
				g.offerAims(legal, VerbPlay, at, c, 0)
			}
			if c.settable() {
				table.OfferCard(legal, seat, VerbSet, c.id, ZoneHand, 0)
			}
		}
	}
}

// usable returns a seat's cards that are worth a closer look in a response window. At
// most prompts its set cards all wait for something that has not happened.
func (g *Game) usable(seat souls.Seat) slots {
	p := g.player(seat)
	if p.roster.faceDown == 0 {
		return p.roster.responding
	}
	found, met := p.roster.responding, g.circumstances(seat)
	for s := p.roster.faceDown; s != 0; s = s.rest() {
		if c := p.cards[s.firstBit()]; c.awaits&^met == 0 && !p.roster.lacksRankFor(&c.abilities[0]) {
			found |= s.lowest()
		}
	}
	return found
}

func (g *Game) offerField(legal *[]souls.Action, seat souls.Seat, usable slots) {
	for p := g.player(seat); usable != 0; usable = usable.rest() {
		switch at, c := usable.first(seat), p.cards[usable.firstBit()]; {
		case !p.roster.faceDown.has(at):
			g.offerAbilities(legal, at, c)
		case p.canFlip(at, c).OK() && g.canAfford(at, &c.abilities[0]).OK():
			g.offerAims(legal, VerbFlip, at, c, 0)
		}
	}
}

func (g *Game) offerAbilities(legal *[]souls.Action, at table.Spot, c *card) {
	for n := uint8(1); int(n) < len(c.abilities); n++ {
		if a := &c.abilities[n]; g.canActivate(at, a, n).OK() && g.canAfford(at, a).OK() {
			g.offerAims(legal, VerbActivate, at, c, n)
		}
	}
}

// offerAims offers an ability once for each target.
func (g *Game) offerAims(legal *[]souls.Action, verb souls.Verb, at table.Spot, c *card, index uint8) {
	a, from := &c.abilities[index], g.pickPlace(at)
	if a.target == nil {
		table.OfferCard(legal, at.Seat, verb, c.id, from.Zone, from.Slot).N = int32(index)
		return
	}
	var room spots
	for _, target := range g.matches(room[:0], a.target, at.Seat, nowhere()) {
		if g.spares(at, a, index, target) {
			action := table.OfferCard(legal, at.Seat, verb, c.id, from.Zone, from.Slot)
			action.To, action.N = g.place(target), int32(index)
		}
	}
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

func (g *Game) offerAttacks(legal *[]souls.Action, seat souls.Seat) {
	t := &g.table
	for s := g.attackers(); s != 0; s = s.rest() {
		at := s.first(seat)
		id := g.fieldCard(at).id
		for other := t.Next(seat); other != seat; other = t.Next(other) {
			targets := g.defenders(other)
			if targets == 0 {
				table.OfferCard(legal, seat, VerbAttack, id, ZoneFighters, at.Slot).To.Seat = other
			}
			for ; targets != 0; targets = targets.rest() {
				table.OfferCard(legal, seat, VerbAttack, id, ZoneFighters, at.Slot).To = FighterAt(other, targets.first(other).Slot)
			}
		}
	}
}

func (g *Game) canAddSupport(seat souls.Seat) table.Refusal {
	if g.roster(seat).supportFull() {
		return table.Refuse(RuleSupportLimit, "you have 6 Equipment and Tactics on the field already")
	}
	return table.Allow()
}

func (p *player) canFlip(at table.Spot, c *card) table.Refusal {
	if c.kind == tacticCard && p.justSet.has(at) {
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
	case g.timesUsed(at, index) < a.limit:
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
	case len(a.tributes) > 0 && (g.roster(at.Seat).lacksRankFor(a) || !g.hasTributes(at.Seat, a.tributes, nowhere())):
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
