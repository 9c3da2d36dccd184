package soulreaper

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Legal appends the prompted seat's actions to dst.
func (g *Game) Legal(dst []souls.Action) []souls.Action {
	seat := g.asked
	switch {
	case seat == 0:
		return dst
	case len(g.windows) > 0:
		return g.legalInWindow(dst, seat)
	case g.fight.underWay():
		table.Offer(&dst, seat, VerbFightOn)
		table.Offer(&dst, seat, VerbRetreat)
		return dst
	case g.holdsDrawn():
		id := g.table.ID(g.table.At(g.drawnSpot()).Card)
		table.OfferCard(&dst, seat, VerbFight, id, ZoneDrawn, 1)
		table.OfferCard(&dst, seat, VerbLay, id, ZoneDrawn, 1)
		return dst
	}
	return g.legalInTurn(dst, seat)
}

func (g *Game) legalInTurn(dst []souls.Action, seat souls.Seat) []souls.Action {
	t := &g.table
	if g.canDraw().OK() {
		table.Offer(&dst, seat, VerbDraw)
	}
	for i, c := range t.Cards(seat, openFace) {
		if slot := uint16(i + 1); c.Card != 0 && g.canFightMonster(slot).OK() {
			table.OfferCard(&dst, seat, VerbFight, t.ID(c.Card), ZoneOpenFace, slot)
		}
	}
	for other := range g.rivals().All {
		table.Offer(&dst, seat, VerbFight).To.Seat = other
	}
	if t.Len(seat, aside) > 0 {
		g.offerUpgrades(&dst, seat)
	}
	table.Offer(&dst, seat, VerbEndTurn)
	return dst
}

func (g *Game) offerUpgrades(dst *[]souls.Action, seat souls.Seat) {
	for i, c := range g.table.Cards(seat, aside) {
		if c.Card != 0 && g.canPay(seat, &g.rules.cards[c.Card]).OK() {
			table.OfferCard(dst, seat, VerbUpgrade, g.table.ID(c.Card), ZoneAside, uint16(i+1))
		}
	}
}

// rivals returns the Reapers that the active seat can fight.
func (g *Game) rivals() table.Set[souls.Seat] {
	rivals := g.table.Remaining() &^ g.foughtReapers
	rivals.Remove(g.table.Active)
	return rivals
}

// canDoAnything reports whether the active seat has a choice besides ending its turn.
func (g *Game) canDoAnything() bool {
	t, seat := &g.table, g.table.Active
	if g.rivals() != 0 || g.canDraw().OK() || g.holdsDrawn() {
		return true
	}
	return t.Count(seat, openFace) > len(g.foughtSlots) || slices.ContainsFunc(t.Cards(seat, aside), func(c table.Copy) bool {
		return c.Card != 0 && g.canPay(seat, &g.rules.cards[c.Card]).OK()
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

func (g *Game) canDraw() table.Refusal {
	switch {
	case g.drew:
		return table.Refuse(RuleOneDraw, "you have drawn this turn")
	case g.table.Len(g.table.Active, deck) == 0:
		return table.Refuse(RuleEmptyDeck, "your deck is empty")
	}
	return table.Allow()
}

func (g *Game) canFightMonster(slot uint16) table.Refusal {
	if slices.Contains(g.foughtSlots, slot) {
		return table.Refuse(RuleFightOnce, "you have fought that monster this turn")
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

func (g *Game) canPay(seat souls.Seat, c *card) table.Refusal {
	if c.cost > g.reaper(seat).souls {
		return table.Refuse(RuleCost, "you have too few Souls")
	}
	return table.Allow()
}

func (g *Game) canEndRound() table.Refusal {
	if !g.fight.underWay() || len(g.windows) > 0 {
		return table.Refuse(RuleWholeRound, "that is the attacker's choice, when a round is over")
	}
	return table.Allow()
}
