package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// offerEncores sets off the encore of the character at r, which is about to go to the
// waiting room. One offer has the rules' cost, the card's own and one that it has been
// granted; each further granted cost makes another.
func (g *Game) offerEncores(r ref, leaving *effect.Happening) {
	at, offered := r.spot(), false
	if g.barred(at, g.builtin(byEncore).Tags) {
		return
	}
	g.abilitiesAt(at, tagged(words.Encore), 0, func(a held) bool {
		if a.lent {
			offered = true
			g.wait(g.withVars(g.originAt(at, a), at), leaving)
		}
		return true
	})
	if !offered {
		g.wait(g.withVars(g.ruleAt(r, byEncore), at), leaving)
	}
}

func (g *Game) offeringEncore() bool {
	return g.isResolving() && g.resolving.ability.is(words.Encore) && g.frame().Place == 0
}

// encores yields the ways to pay for the encore on offer, by the numbers that actions give them.
func (g *Game) encores(yield func(int16, held) bool) {
	o := &g.resolving
	if !yield(0, held{g.builtin(byEncore), o.card}) {
		return
	}
	own := g.card(o.card).ownAbilities()
	for i := range own {
		if own[i].is(words.Encore) && !yield(int16(i+1), held{&own[i], o.card}) {
			return
		}
	}
	if o.ability.lent {
		yield(firstLent, held{o.ability, o.source})
	}
}

// encoreNumbered returns one of them, whose ability is nil if there is none.
func (g *Game) encoreNumbered(n int16) held {
	for number, a := range g.encores {
		if number == n {
			return a
		}
	}
	return held{}
}

// encoreCard returns the spot of the character on offer, whose slot is 0 if it has left the waiting room.
func (g *Game) encoreCard() table.Spot {
	o := &g.resolving
	card, followed := g.effects.First(o.vars, effect.ThisCard)
	switch {
	case !followed:
		return g.copyIn(o.seat, waitingRoom, o.card)
	case card.At.Zone == waitingRoom:
		return card.At
	}
	return table.Spot{}
}

func (g *Game) mightEncore() (possible bool) {
	for _, a := range g.encores {
		possible = possible || g.mightPay(partsOf(a.program.Cost()), a.ability, g.scope()).OK()
	}
	return possible && g.encoreCard().Slot != 0
}

func (g *Game) listEncores() {
	for n, a := range g.encores {
		if g.canPay(a.program.Cost(), a.ability, g.scope()).OK() {
			g.moves.Offer(action.Move{Kind: encoring, Card: g.resolving.card, From: pileOf(g.resolving.seat, waitingRoom), N: n})
		}
	}
	g.moves.OfferVerb(passing)
}

// encore accepts the offer, at the cost that a move names.
func (g *Game) encore(m action.Move) {
	o, a := g.resolving, g.encoreNumbered(m.N)
	o.ability, o.source = a.ability, a.source
	g.begin(o)
	g.effects.Accept()
}

func (g *Game) bringBack(rule souls.RuleID) {
	if from := g.encoreCard(); from.Slot != 0 && g.resolving.at != 0 {
		g.enter(from, g.resolving.at, table.Rested, rule)
	}
}
