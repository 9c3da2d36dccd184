package battleofsouls

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A payment is a deployment or an activation whose second target, tributes and discards are being
// picked. Until the last pick nothing is paid or shown, and only its seat knows of it.
type payment struct {
	source         table.Source
	target, second table.Spot
	ability        uint8
	picked         uint8
	picks          [1 + maxDiscards]table.Source
}

func (p *payment) open() bool { return p.source.Card != 0 }

func (p *payment) add(pick table.Source) {
	p.picks[p.picked] = pick
	p.picked++
}

func (g *Game) beginPayment(m action.Move) {
	g.payment = payment{source: table.Source{Card: m.Card, Spot: g.sourceOf(m)}, target: targetOf(m), ability: uint8(m.N)}
}

func (g *Game) paidAbility() *ability {
	return &g.rules.cards[g.payment.source.Card].abilities[g.payment.ability]
}

func (g *Game) deploying() bool {
	return g.payment.ability == 0 && g.rules.cards[g.payment.source.Card].kind == fighterCard
}

// paymentStands reports whether the action could still be taken, now that a seat has left.
func (g *Game) paymentStands() bool {
	p, a := &g.payment, g.paidAbility()
	at := p.source.Spot
	if !g.playing(at.Seat) || !g.canAfford(at, a).OK() {
		return false
	}
	return a.target == nil || slices.Contains(g.aims(nil, a.target, at, nowhere()), p.target) && g.spares(at, a, p.ability, p.target) &&
		(p.second == nowhere() || slices.Contains(g.seconds(), p.second))
}

// seconds lists the second targets that the payment's ability could have.
func (g *Game) seconds() []table.Spot {
	p := &g.payment
	return g.secondAims(nil, p.source.Spot, g.paidAbility(), p.ability, p.target)
}

// runPayment asks for the next pick, takes it if there is no choice, or carries the action out.
func (g *Game) runPayment() {
	p, a := &g.payment, g.paidAbility()
	if a.second != nil && p.second == nowhere() {
		g.ask(p.source.Spot.Seat, askSecond)
		return
	}
	if int(p.picked) == a.picks() {
		g.carryOut()
		return
	}
	var room spots
	switch payable := g.payable(room[:0]); {
	case len(payable) == 1:
		p.add(g.source(payable[0]))
	case int(p.picked) < len(a.tributes):
		g.ask(p.source.Spot.Seat, askTribute)
	default:
		g.ask(p.source.Spot.Seat, askDiscard)
	}
}

// payable lists, in an empty buffer, the cards that could be the payment's next pick.
func (g *Game) payable(dst []table.Spot) []table.Spot {
	p, a, seat := &g.payment, g.paidAbility(), g.payment.source.Spot.Seat
	if int(p.picked) < len(a.tributes) {
		return g.fitting(dst, &a.tributes[p.picked], p.source.Spot, p.target)
	}
	for i := range g.table.Len(seat, hand) {
		if held := g.source(spot(seat, hand, i)); held != p.source && !slices.Contains(p.picks[:p.picked], held) {
			dst = append(dst, held.Spot)
		}
	}
	return dst
}

func (g *Game) carryOut() {
	p, a, isDeployment := g.payment, g.paidAbility(), g.deploying()
	g.payment = payment{}
	seat, picks := p.source.Spot.Seat, p.picks[:p.picked]
	if isDeployment {
		g.deploy(p.source.Spot, picks)
	} else {
		price := g.price(p.source.Spot, a)
		at := g.activate(p.source.Spot, p.ability, p.target, p.second)
		g.pay(seat, a, price, picks)
		if p.ability == 0 && g.table.At(at).Card != 0 {
			g.raise(onPlayed, at, 0)
		}
		if g.rules.awaited.Has(onTargeted) {
			g.raiseTargeted(p.target, p.second)
		}
	}
	g.openWindow(seat + 1)
}

func (g *Game) raiseTargeted(targets ...table.Spot) {
	for _, at := range targets {
		if at.Zone == fighters && g.table.At(at).Card != 0 {
			g.raise(onTargeted, at, 0)
		}
	}
}

// pay pays for the link just added. SP come last, since they may end the game.
func (g *Game) pay(seat souls.Seat, a *ability, price int32, picks []table.Source) {
	if a.kills > 0 {
		g.addKills(g.chain[len(g.chain)-1].self, -a.kills, RuleCost)
	}
	if a.counters > 0 {
		g.addCounters(g.chain[len(g.chain)-1].source.Spot, a.counter, -a.counters, RuleCost)
	}
	if a.namesTribute {
		l := &g.chain[len(g.chain)-1]
		if l.vars == 0 {
			l.vars = g.effects.NewVars()
		}
		g.effects.Record(&effect.Happening{Seat: seat, Card: picks[0], Leaving: true}, l.vars)
	}
	g.give(picks)
	if price > 0 {
		g.transfer(seat, seat, price, RuleCost)
	}
}

// give gives up the tributes and discards that were picked.
func (g *Game) give(picks []table.Source) {
	for _, pick := range picks {
		if at := pick.Spot; at.Zone == fighters {
			g.leaveField(at, discard, RuleTribute)
		} else {
			at.Slot = g.table.SlotOf(at.Seat, hand, pick.Card) // the hand has closed up since
			g.discard(at, RuleCost)
		}
	}
}

// discard discards a card from a hand, and returns where it lies.
func (g *Game) discard(at table.Spot, rule souls.RuleID) table.Spot {
	at = g.effects.Move(at, table.TopOf(at.Seat, discard), table.Standing, rule)
	if rule != RuleHandLimit { // the turn is over by then
		g.raise(onDiscarded, at, 0)
	}
	return at
}
