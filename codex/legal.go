package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/table"
)

// list offers the moves of the prompt. There is always at least one.
func (g *Game) list(seat souls.Seat) {
	switch g.topic {
	case askLeader:
		g.listLeaders(seat)
	case askMain:
		g.listPlays(seat)
		g.listUses(seat, hasUsable)
		g.listAttacks()
		g.moves.OfferVerb(endingTurn)
	case askBattle:
		g.listAttacks()
		g.moves.OfferVerb(endingTurn)
	case askResponse:
		g.listInstantEvents(seat)
		g.listUses(seat, hasInstant)
		g.moves.OfferVerb(passing)
	case askTarget:
		for p := range g.targets().All {
			g.moves.OfferCard(targeting, g.units[p].card, g.rules.spots[p])
		}
	case askDiscard:
		g.listDiscards(seat)
	case askTeleport:
		from := g.teleported()
		g.offerTo(teleporting, g.units[from].card, g.rules.spots[from], g.teleportSlots(from, everywhere).left)
	}
}

// offerTo offers a move to each of some posts, which are in the order that a shape's places are.
func (g *Game) offerTo(kind action.Kind, card table.Card, from table.Spot, to posts) {
	first := to.First()
	g.moves.OfferEach(kind, card, from, g.rules.spots[first], table.Set[uint8](to>>first))
}

// listLeaders goes by the order of the cards' IDs, since the order of the deck is secret.
func (g *Game) listLeaders(seat souls.Seat) {
	for _, c := range g.table.Cards(seat, deck) {
		if g.rules.isLeader(c.Card) {
			g.moves.OfferOnce(action.Move{Kind: choosing, Card: c.Card, From: pileOf(seat, deck)})
		}
	}
	g.moves.SortByCard()
}

func (g *Game) listPlays(seat souls.Seat) {
	cards, compiled, room := g.table.Cards(seat, hand), g.rules.cards, g.roomFor(seat)
	if !g.mayRecruit() {
		room[recruiting] = 0
	}
	for i, held := range cards {
		c := &compiled[held.Card]
		switch slots := c.fits & room[c.play]; {
		case slots == 0 || table.Repeats(cards, i):
		case c.play == casting:
			g.listCasts(seat, held.Card, slots)
		default:
			g.offerTo(c.play, held.Card, pileOf(seat, hand), slots)
		}
	}
}

func (g *Game) listInstantEvents(seat souls.Seat) {
	cards, compiled := g.table.Cards(seat, hand), g.rules.cards
	for i, held := range cards {
		if c := &compiled[held.Card]; c.isInstantEvent() && !table.Repeats(cards, i) {
			g.listCasts(seat, held.Card, c.fits&g.soulsOf(seat))
		}
	}
}

// listCasts offers an Event's effects, as each of some Souls could cast them.
func (g *Game) listCasts(seat souls.Seat, event table.Card, casters posts) {
	abilities := g.card(event).abilities
	for i := range abilities {
		if !g.mayUse(&abilities[i]) {
			continue
		}
		for p := range casters.All {
			if g.qualifies(&link{seat: seat, card: event, effect: uint8(i), self: p}, &abilities[i]).OK() {
				g.moves.Offer(action.Move{Kind: casting, Card: event, From: pileOf(seat, hand), To: g.rules.spots[p], N: int16(i)})
			}
		}
	}
}

// listUses offers the effects of a seat's face-up cards that have a trait, and then of its Ambushes.
func (g *Game) listUses(seat souls.Seat, usable trait) {
	for p := range (g.having[usable] & g.rules.sides[seat]).All {
		u := &g.units[p]
		g.listEffects(activating, u.card, g.rules.spots[p], p)
		if u.armament != 0 {
			g.listEffects(activating, u.armament, g.rules.beside(p, armaments), p)
		}
	}
	for p := range g.springable(g.rules.sides[seat]).left.All {
		at := g.rules.beside(p, ambushes)
		g.listEffects(springing, g.table.At(at).Card, at, p)
	}
}

// listEffects offers those of a card that lies at a spot, on or beside a post.
func (g *Game) listEffects(kind action.Kind, card table.Card, at table.Spot, p post) {
	abilities := g.card(card).abilities
	for i := range abilities {
		if a := &abilities[i]; g.mayUse(a) && g.qualifies(&link{seat: at.Seat, card: card, effect: uint8(i), self: p}, a).OK() {
			g.moves.Offer(action.Move{Kind: kind, Card: card, From: at, N: int16(i)})
		}
	}
}

func (g *Game) listAttacks() {
	attackers := g.attackers(everywhere).left
	if attackers == 0 {
		return
	}
	defenders := g.defenders(everywhere).left
	for p := range attackers.All {
		g.offerTo(attacking, g.units[p].card, g.rules.spots[p], defenders)
	}
}

func (g *Game) listDiscards(seat souls.Seat) {
	cards := g.table.Cards(seat, hand)
	for i, c := range cards {
		if !table.Repeats(cards, i) && g.canDiscard(c.Card).OK() {
			g.moves.OfferCard(discarding, c.Card, pileOf(seat, hand))
		}
	}
}
