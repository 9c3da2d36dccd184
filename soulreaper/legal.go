package soulreaper

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/table"
)

// askTurn asks the active seat what to do next, or ends its turn if it can do nothing else.
func (g *Game) askTurn() {
	seat := g.table.Active
	g.moves.Open(seat)
	switch {
	case !g.table.In(seat):
	case g.holdsDrawn(): // RuleDrawn: it is fought or laid open-face before anything else.
		g.asked = seat
		g.moves.OfferCard(fightingMonster, g.table.Top(seat, drawn), g.drawnSpot())
		g.moves.OfferCard(laying, g.table.Top(seat, drawn), g.drawnSpot())
	default:
		g.listTurn(seat)
		g.askIfListed(seat, endingTurn)
	}
	if g.asked == 0 {
		g.endTurn()
	}
}

// askIfListed asks a seat if any move is listed, and adds the move that declines them all.
func (g *Game) askIfListed(seat souls.Seat, declining action.Kind) {
	if len(g.moves.IDs()) > 0 {
		g.moves.OfferVerb(declining)
		g.asked = seat
	}
}

// listTurn offers what RuleTurn lets a seat do, in any order.
func (g *Game) listTurn(seat souls.Seat) {
	if g.canDraw().OK() {
		g.moves.OfferVerb(drawing)
	}
	for i, held := range g.table.Cards(seat, openFace) {
		if slot := uint16(i + 1); held.Card != 0 && g.canFightMonster(slot).OK() {
			g.moves.OfferCard(fightingMonster, held.Card, table.Spot{Seat: seat, Zone: openFace, Slot: slot})
		}
	}
	for other := range g.rivals().All {
		g.moves.Offer(action.Move{Kind: fightingReaper, To: table.Spot{Seat: other, Zone: table.NoZone}})
	}
	for i, held := range g.table.Cards(seat, aside) {
		if at := (table.Spot{Seat: seat, Zone: aside, Slot: uint16(i + 1)}); held.Card != 0 && g.canPay(at).OK() {
			g.moves.OfferCard(upgrading, held.Card, at)
		}
	}
}

// askRetreat asks the attacker whether to fight another round.
func (g *Game) askRetreat() {
	g.asked = g.table.Active
	g.moves.Open(g.asked)
	g.moves.OfferVerb(fightingOn)
	g.moves.OfferVerb(retreating)
}

// askAbilities asks a seat about the open window, unless it can only pass.
func (g *Game) askAbilities(seat souls.Seat) {
	g.moves.Open(seat)
	now, mayReact := g.window().moment, false
	for i, held := range g.table.Cards(seat, abilities) {
		switch c, ability := &g.rules.cards[held.Card], abilityAt(seat, uint16(i+1)); {
		case c.when != now:
		case g.hasRolled(seat, c).OK():
			if g.isReady(ability, c).OK() {
				g.moves.OfferCard(activating, held.Card, ability)
			}
		case c.reaction && !mayReact && !g.fight.reacted.Has(seat):
			mayReact = g.isReady(ability, c).OK()
		}
	}
	if mayReact {
		g.moves.OfferVerb(reacting)
	}
	g.askIfListed(seat, passing) // RuleOptional: a seat may always pass.
}
