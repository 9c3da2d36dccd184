package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

// list offers the moves of the prompt. There is always at least one.
func (g *Game) list(seat souls.Seat) {
	switch g.topic {
	case askMulligan:
		if g.canMulligan(seat).OK() {
			g.moves.OfferVerb(takingMulligan)
		}
		g.moves.OfferVerb(passing)
	case askMain:
		g.listHand(seat)
		g.listField(seat, waitsFor(byChoice))
		if g.rules.pileZones != 0 {
			g.listPiles(seat)
		}
		if g.canBeginBattle().OK() {
			g.moves.OfferVerb(beginningBattle)
		}
		g.moves.OfferVerb(endingTurn)
	case askBattle:
		g.listAttacks(seat)
		g.moves.OfferVerb(endingBattle)
	case askResponse:
		g.listField(seat, responds)
		if g.rules.pileZones != 0 {
			g.listPiles(seat)
		}
		g.moves.OfferVerb(passing)
	case askTribute:
		g.listTributes()
	case askDiscard, askHandLimit:
		g.listDiscards(seat)
	case askTarget:
		var room spots
		g.listTargets(g.triggerAims(room[:0]))
	case askSecond:
		g.listTargets(g.seconds())
	case askEffect:
		g.listAnswers()
	}
}

func (g *Game) listHand(seat souls.Seat) {
	cards, from, hasRoom := g.table.Cards(seat, hand), table.Spot{Seat: seat, Zone: hand}, g.canAddSupport(seat).OK()
	mayDeploy := !g.deployed && (!g.effects.Changes(cannotDeploy) || g.mayDeployAny(seat).OK())
	for i, held := range cards {
		switch c := &g.rules.cards[held.Card]; {
		case c.kind == fighterCard:
			if mayDeploy && g.canDeploy(seat, c).OK() && !table.Repeats(cards, i) {
				g.moves.OfferCard(deploying, held.Card, from)
			}
		case c.settable() && !hasRoom, table.Repeats(cards, i):
		default:
			if at := spot(seat, hand, i); c.kind != tacticCard && g.canAfford(at, &c.abilities[0]).OK() {
				g.listAims(playing, at, c, 0)
			}
			if c.settable() {
				g.moves.OfferCard(setting, held.Card, from)
			}
		}
	}
}

// listField offers the flips of a seat's set cards, and the activations of those that have a trait.
func (g *Game) listField(seat souls.Seat, usable trait) {
	index := &g.player(seat).index
	set, faceUp := index[isSet], index[usable]
	if g.effects.Changes(cannotFlip) && !g.mayFlipAny(seat).OK() {
		set = 0
	}
	for slot := range (set | faceUp).All {
		at := slot.of(seat)
		if faceUp.Has(slot) {
			g.listActivations(at, g.cardAt(at))
		} else if c := &g.rules.cards[g.table.Cards(seat, support)[at.Slot-1].Card]; g.canAfford(at, &c.abilities[0]).OK() && g.canFlip(at, c).OK() {
			g.listAims(flipping, at, c, 0)
		}
	}
}

func (g *Game) listActivations(at table.Spot, c *card) {
	for n := uint8(1); int(n) < len(c.abilities); n++ {
		if a := &c.abilities[n]; g.canActivate(at, a, n).OK() && g.canAfford(at, a).OK() {
			g.listAims(activation(n), at, c, n)
		}
	}
}

// listAims offers an ability once for each target.
func (g *Game) listAims(kind action.Kind, at table.Spot, c *card, index uint8) {
	a, m := &c.abilities[index], action.Move{Kind: kind, Card: c.index, From: named(at), N: int16(index)}
	if a.target == nil {
		g.moves.Offer(m)
		return
	}
	var room spots
	for _, target := range g.aims(room[:0], a.target, at, nowhere()) {
		if g.spares(at, a, index, target) {
			m.To = aimAt(target)
			g.moves.Offer(m)
		}
	}
}

func (g *Game) listAttacks(seat souls.Seat) {
	t := &g.table
	for slot := range g.attackers().All {
		at := table.Spot{Seat: seat, Zone: fighters, Slot: uint16(slot)}
		for other := t.Next(seat); other != seat; other = t.Next(other) {
			targets, guarded := g.defenders(other)
			if targets != 0 {
				g.moves.OfferSlots(declaring, t.At(at).Card, at, other, fighters, targets)
			}
			if targets == 0 && t.Len(other, fighters) == 0 || !guarded && g.effects.Has(at, direct) {
				g.moves.Offer(action.Move{Kind: declaring, Card: t.At(at).Card, From: at, To: aimAt(seatSpot(other))})
			}
		}
	}
}

func (g *Game) listTributes() {
	var room spots
	for _, at := range g.payable(room[:0]) {
		g.moves.OfferCard(tributing, g.table.At(at).Card, at)
	}
}

// usualHand is as many cards as can be listed without allocating.
const usualHand = 32

func (g *Game) listDiscards(seat souls.Seat) {
	cards := make([]table.Card, 0, usualHand)
	if g.topic == askHandLimit {
		for _, held := range g.table.Cards(seat, hand) {
			cards = append(cards, held.Card)
		}
	} else {
		var room spots
		for _, at := range g.payable(room[:0]) {
			cards = append(cards, g.table.At(at).Card)
		}
	}
	slices.Sort(cards)
	for _, card := range slices.Compact(cards) {
		g.moves.OfferCard(discarding, card, table.Spot{Seat: seat, Zone: hand})
	}
}

func (g *Game) listTargets(targets []table.Spot) {
	for _, target := range targets {
		g.moves.Offer(action.Move{Kind: targeting, To: aimAt(target)})
	}
}

// listAnswers offers the answers to what the resolving link asks.
func (g *Game) listAnswers() {
	switch r := &g.effects; r.Question() {
	case runner.AsksWhether:
		g.moves.OfferVerb(accepting)
		g.moves.OfferVerb(passing)
	case runner.AsksOption:
		for n := range r.Options() {
			g.moves.Offer(action.Move{Kind: choosing, N: int16(n + 1)})
		}
	case runner.AsksCard:
		for _, at := range r.Candidates() {
			if onField(at.Zone) {
				g.moves.Offer(action.Move{Kind: targeting, To: at})
			} else {
				g.moves.OfferCard(picking, g.table.At(at).Card, at.Pile())
			}
		}
		if r.MayPass() {
			g.moves.OfferVerb(passing)
		}
	}
}
