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
		g.listResponses(seat)
	case askTarget:
		for p := range g.targets(g.aiming()).All {
			g.moves.OfferCard(targeting, g.units[p].card, g.rules.spots[p])
		}
	case askDiscard:
		g.listDiscards(seat)
	case askEffect:
		g.listAnswers()
	case askTeleport:
		g.listTeleports(g.teleported())
	}
}

// within counts some posts from 0, through a row of neighbouring ones that holds them.
// A move's targets are counted so, through all the posts of its shape.
func within(some, row posts) table.Set[uint8] { return table.Set[uint8](some >> row.First()) }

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
	side := g.rules.sides[seat]
	for i := range cards {
		card := cards[i].Card
		c := &compiled[card]
		switch slots := c.fits & room[c.play]; {
		case slots == 0 || table.Repeats(cards, i):
		case c.play == casting:
			g.listCasts(seat, card, slots)
		default:
			g.moves.OfferEach(c.play, card, pileOf(seat, hand), within(slots, c.slots&side))
		}
	}
}

func (g *Game) listResponses(seat souls.Seat) {
	cards, compiled := g.table.Cards(seat, hand), g.rules.cards
	for i := range cards {
		if card := cards[i].Card; compiled[card].instantEvent && !table.Repeats(cards, i) {
			g.listCasts(seat, card, compiled[card].fits&g.soulsOf(seat))
		}
	}
	if (g.having[hasInstant]|g.setEarlier)&g.rules.sides[seat] != 0 {
		g.listUses(seat, hasInstant)
	}
	g.moves.OfferVerb(passing)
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
		if g.card(u.armament).traits.Has(usable) {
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
	defenders := within(g.defenders(everywhere).left, g.rules.all())
	for p := range attackers.All {
		g.moves.OfferEach(attacking, g.units[p].card, g.rules.spots[p], defenders)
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

func (g *Game) listTeleports(from post) {
	for to := range g.teleportSlots(from, everywhere).left.All {
		g.moves.Offer(action.Move{Kind: teleporting, Card: g.units[from].card, From: g.rules.spots[from], To: g.rules.spots[to]})
	}
}
