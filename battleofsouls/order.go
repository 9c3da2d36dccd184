package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// An order is a deployment or an activation whose tributes and discards are being
// picked. Until the last pick nothing is paid or shown, and only its seat knows of it.
type order struct {
	source  table.Source
	target  table.Spot
	ability uint8
	picked  uint8
	picks   [1 + maxDiscards]table.Source
}

func (o *order) open() bool { return o.source.Card != 0 }

func (o *order) add(pick table.Source) {
	o.picks[o.picked] = pick
	o.picked++
}

func (g *Game) ordered() *ability {
	return &g.rules.cards[g.order.source.Card].abilities[g.order.ability]
}

func (g *Game) deploying() bool {
	return g.order.ability == 0 && g.rules.cards[g.order.source.Card].kind == fighterCard
}

// orderStands reports whether the order could still be given, now that a seat has left.
func (g *Game) orderStands() bool {
	o, a := &g.order, g.ordered()
	at := o.source.Spot
	return g.playing(at.Seat) && g.canAfford(at, a).OK() && (a.target == nil || g.fits(a.target, at.Seat, o.target))
}

// runOrder asks for the next pick, takes it if there is no choice, or carries the order out.
func (g *Game) runOrder() {
	o, a := &g.order, g.ordered()
	if int(o.picked) == a.picks() {
		g.carryOut()
		return
	}
	var room spots
	switch payable := g.payable(room[:0]); {
	case len(payable) == 1:
		o.add(g.source(payable[0]))
	case int(o.picked) < len(a.tributes):
		g.ask(o.source.Spot.Seat, askTribute)
	default:
		g.ask(o.source.Spot.Seat, askDiscard)
	}
}

// payable appends the cards that could be the order's next pick.
func (g *Game) payable(dst []table.Spot) []table.Spot {
	o, a, seat := &g.order, g.ordered(), g.order.source.Spot.Seat
	if int(o.picked) < len(a.tributes) {
		return g.matches(dst, &a.tributes[o.picked], seat, o.target)
	}
	for i := range g.table.Len(seat, hand) {
		if held := g.source(spot(seat, hand, i)); held != o.source && !slices.Contains(o.picks[:o.picked], held) {
			dst = append(dst, held.Spot)
		}
	}
	return dst
}

func (g *Game) carryOut() {
	o, a, deploying := g.order, g.ordered(), g.deploying()
	g.order = order{}
	seat, picks := o.source.Spot.Seat, o.picks[:o.picked]
	if deploying {
		g.deploy(o.source.Spot, picks)
	} else {
		g.activate(o.source.Spot, o.ability, o.target)
		g.pay(seat, a, picks)
	}
	g.openWindow(seat + 1)
}

// activate adds a card's link to the chain, first playing or flipping it for ability 0.
func (g *Game) activate(at table.Spot, index uint8, target table.Spot) {
	rule := RuleMain
	switch c := g.cardAt(at); {
	case index != 0:
		g.countUse(at, index)
	case c.kind == battlefieldCard:
		at, rule = g.playBattlefield(at), RuleBattlefield
	default:
		at, rule = g.playSupport(at, c, target), c.supportRule()
	}
	g.push(link{source: g.fieldSource(at), ability: index, self: g.fighterOf(at), target: target}, rule)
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
	at := g.table.Move(from, battlefield, 0, table.Standing, RuleBattlefield)
	g.enlist(at)
	return at
}

func (g *Game) playSupport(at table.Spot, c *card, target table.Spot) table.Spot {
	if at.Zone == hand {
		at = g.table.Move(at, support, 0, table.Standing, RuleEquipment)
	} else {
		g.table.SetPose(at, table.Standing, c.supportRule())
		g.player(at.Seat).justSet &^= slotAt(at)
	}
	g.enlist(at)
	if c.hasBearer() {
		g.support(at).bearer = uint8(target.Slot)
	}
	return at
}

func (g *Game) set(from table.Spot) {
	at := g.table.Move(from, support, 0, table.FaceDown, RuleSetCard)
	g.enlist(at)
	g.player(at.Seat).justSet |= slotAt(at)
}

// pay pays for the link just added. SP come last, since they may end the game.
func (g *Game) pay(seat souls.Seat, a *ability, picks []table.Source) {
	if a.kills > 0 {
		g.addKills(g.chain[len(g.chain)-1].self, -a.kills, RuleCost)
	}
	g.give(picks)
	if a.sp > 0 {
		g.transfer(seat, seat, a.sp, RuleCost)
	}
}

// give gives up the tributes and discards that were picked.
func (g *Game) give(picks []table.Source) {
	for _, pick := range picks {
		if at := pick.Spot; at.Zone == fighters {
			g.leaveField(at, discard, RuleTribute)
		} else {
			at.Slot = g.table.SlotOf(at.Seat, hand, pick.Card) // the hand has closed up since
			g.table.Move(at, discard, 0, table.Standing, RuleCost)
		}
	}
}
