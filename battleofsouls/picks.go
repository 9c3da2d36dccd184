package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// candidates appends what the prompted seat may pick, at a prompt for a target or a
// cost. Of a hand, it has every copy.
func (g *Game) candidates(dst []table.Spot) []table.Spot {
	if g.topic == askTarget {
		return g.matches(dst, g.abilityOf(&g.resolving.link).target, g.asked, nowhere())
	}
	return g.payable(dst)
}

// usualPicks is as many different cards as can be listed without allocating.
const usualPicks = 32

// pileFilter returns what may be picked at a prompt for any card that fits, in one pile.
func (g *Game) pileFilter() *filter {
	if g.topic == askHandLimit {
		return &g.rules.anyInHand
	}
	return g.effectUnderWay().of
}

// pickable lists, in an empty buffer, the different cards in one of a seat's piles that fit.
func (g *Game) pickable(found []table.Card, f *filter, seat souls.Seat) []table.Card {
	compiled := g.rules.cards
	for _, held := range g.table.Cards(seat, f.zone) {
		if f.takesCard(&compiled[held.Card]) {
			found = with(found, held.Card)
		}
	}
	return found
}

// with adds a card to a set that is kept in order of card, which says nothing of a deck's order.
func with(set []table.Card, card table.Card) []table.Card {
	for i, other := range set {
		if other == card {
			return set
		}
		if other > card {
			set[i], card = card, other
		}
	}
	return append(set, card)
}

// pickPlace returns a card's place as an action names it: in a pile, with no slot.
func (g *Game) pickPlace(at table.Spot) souls.Place {
	if !onField(at.Zone) {
		at.Slot = 0
	}
	return g.table.Place(at)
}

func (g *Game) pickVerb() souls.Verb {
	switch g.topic {
	case askTribute:
		return VerbTribute
	case askDiscard, askHandLimit:
		return VerbDiscard
	}
	return VerbPick
}

// mayPickNothing reports whether the pick is from cards that the others cannot see.
func (g *Game) mayPickNothing() bool {
	return g.topic == askPick && g.effectUnderWay().of.zone != discard
}

func (g *Game) offerPicks(legal *[]souls.Action, seat souls.Seat) {
	if g.topic == askPick || g.topic == askHandLimit {
		g.offerPilePicks(legal, seat, g.pileFilter())
		return
	}
	var room spots
	inHand := make([]table.Card, 0, usualPicks)
	for _, at := range g.candidates(room[:0]) {
		switch g.topic {
		case askTarget:
			table.Offer(legal, seat, VerbPick).To = g.place(at)
		case askTribute:
			table.OfferCard(legal, seat, VerbTribute, g.fieldCard(at).id, ZoneFighters, at.Slot)
		default:
			inHand = with(inHand, g.table.At(at).Card)
		}
	}
	for _, card := range inHand {
		table.OfferCard(legal, seat, VerbDiscard, g.table.ID(card), ZoneHand, 0)
	}
}

func (g *Game) offerPilePicks(legal *[]souls.Action, seat souls.Seat, f *filter) {
	verb, zone := g.pickVerb(), g.table.Place(table.Spot{Seat: seat, Zone: f.zone}).Zone
	for _, card := range g.pickable(make([]table.Card, 0, usualPicks), f, seat) {
		table.OfferCard(legal, seat, verb, g.table.ID(card), zone, 0)
	}
	if g.mayPickNothing() {
		table.Offer(legal, seat, souls.Pass)
	}
}

// checkPick finds the candidate that an action picks.
func (g *Game) checkPick(a *souls.Action, m *move) table.Refusal {
	if a.Verb == souls.Pass && table.Bare(a) && g.mayPickNothing() {
		return table.Allow()
	}
	if a.Verb != g.pickVerb() || a.N != 0 {
		return g.wrongPick()
	}
	if g.topic == askPick || g.topic == askHandLimit {
		return g.checkPilePick(a, m)
	}
	var room spots
	for _, m.at = range g.candidates(room[:0]) {
		if g.topic == askTarget && a.To == g.place(m.at) && a.Card == "" && table.Nowhere(&a.From) ||
			g.topic != askTarget && a.Card == g.table.ID(g.table.At(m.at).Card) && a.From == g.pickPlace(m.at) && table.Nowhere(&a.To) {
			return table.Allow()
		}
	}
	return g.wrongPick()
}

// checkPilePick looks for the one card named, which is quicker than listing a deck's candidates.
func (g *Game) checkPilePick(a *souls.Action, m *move) table.Refusal {
	of := g.pileFilter()
	m.at = table.Spot{Seat: g.asked, Zone: of.zone, Slot: g.table.Find(g.asked, of.zone, a.Card)}
	if id := g.table.At(m.at).Card; id == 0 || !of.takesCard(&g.rules.cards[id]) || a.From != g.pickPlace(m.at) || !table.Nowhere(&a.To) {
		return g.wrongPick()
	}
	return table.Allow()
}

// wrongPick refuses anything but the pick that the prompt asks for.
func (g *Game) wrongPick() table.Refusal {
	switch g.topic {
	case askTribute:
		if g.deploying() {
			return g.rules.cards[g.order.source.Card].rank.requirement()
		}
		return table.Refuse(RuleCost, "you must pick one of your fighters that the card takes as a tribute")
	case askDiscard:
		return table.Refuse(RuleCost, "you must pick another card in your hand to discard")
	case askHandLimit:
		return table.Refuse(RuleHandLimit, "you must discard a card from your hand")
	case askTarget:
		return table.Refuse(RuleTrigger, "you must pick a target that the ability allows")
	}
	return table.Refuse(RulePick, "you must pick a card that the effect allows")
}

// pick takes a candidate or, for nowhere, none.
func (g *Game) pick(at table.Spot) {
	switch {
	case g.topic == askHandLimit:
		g.table.Move(at, discard, 0, table.Standing, RuleHandLimit)
		g.endTurn()
	case g.topic == askTarget:
		g.resolving.target = at
	case g.topic != askPick:
		g.order.add(g.source(at))
	case at == nowhere():
		g.resolving.picked = g.effectUnderWay().n
	default:
		g.take(at)
	}
}
