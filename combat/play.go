package combat

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// means are what a seat has to play cards with.
type means struct {
	level, stock int32
	colours      table.Set[colour]
}

func (g *Game) meansOf(seat souls.Seat) means {
	t := &g.table
	return means{int32(t.Len(seat, level)), int32(t.Len(seat, stock)), g.coloursOf(seat)}
}

func (g *Game) coloursOf(seat souls.Seat) (colours table.Set[colour]) {
	compiled := g.cards
	for _, c := range g.table.Cards(seat, level) {
		colours.Add(compiled[c.Card].colour)
	}
	for _, c := range g.table.Cards(seat, clock) {
		colours.Add(compiled[c.Card].colour)
	}
	return colours
}

// allow reports whether a card can be played. It has no reasons, and so inlines.
func (m means) allow(c *card) bool {
	return c.level <= m.level && c.cost <= m.stock && c.needs&^m.colours == 0
}

func (m means) canPlay(c *card) table.Refusal {
	switch {
	case m.allow(c):
		return table.Allow()
	case c.level > m.level:
		return table.Refuse(RulePlayLevel, "its level is above yours")
	case c.needs&^m.colours != 0:
		return table.Refuse(RulePlayColour, "its colour is in neither your level zone nor your clock")
	}
	return table.Refuse(RuleCost, "you have too little stock")
}

func (g *Game) play(seat souls.Seat, m move) {
	c, from := g.card(m.card), g.copyIn(seat, hand, m.card)
	g.payStock(seat, int(c.cost))
	switch c.kind {
	case character:
		r := m.target()
		g.vacate(r)
		g.table.Play(from, stage, r.slot(), RuleMain)
		g.setUnit(r, unit{card: m.card})
		g.fire(r, onPlayed)
	case climax:
		r := refOf(seat, climaxSlot)
		g.enterPhase(climaxPhase)
		g.table.Play(from, climaxZone, 1, RuleClimax)
		g.setUnit(r, unit{card: m.card})
		g.fire(r, onPlayed)
		g.fireAll(seat, onClimax)
	default:
		g.table.Play(from, resolution, 0, RuleEvent)
		g.push(origin{seat: seat, card: m.card, ability: 1})
	}
}

func (g *Game) canSwap() table.Refusal {
	if limit := g.options().SwapLimit; limit > 0 && int(g.swaps) >= limit {
		return table.Refuse(RuleSwapLimit, "you have made all the swaps that a turn allows")
	}
	return table.Allow()
}

// partners returns the slots that a character can swap to. A swap of two
// characters is listed from the lower slot only.
func partners(from ref, characters refs) refs {
	return stageOf(from.seat()) &^ (characters & (from.alone()<<1 - 1))
}

func (g *Game) swap(from, to ref) {
	g.swaps, g.swapped = min(g.swaps+1, maxUses), true
	g.shift(from, to, RuleSwap)
}

// canUse checks ability n of the character at r, which has one.
func (g *Game) canUse(r ref, n abilityNumber) table.Refusal {
	a, uses := &g.cardIn(r).abilities[n-1], g.units[r].uses[n-1]
	switch limit := g.options().UseLimit; {
	case a.kind != activated:
		return table.Refuse(RuleActivated, "that is not an activated ability")
	case a.limit > 0 && uses >= a.limit:
		return table.Refuse(RuleActivated, "it has been used as often as the card allows in a turn")
	case limit > 0 && int(uses) >= limit:
		return table.Refuse(RuleUseLimit, "it has been used as often as a turn allows")
	case !g.holds(a.conditions, r.seat(), r):
		return table.Refuse(RuleActivated, "its conditions are not met")
	}
	return g.canPay(&a.cost, r.seat(), r)
}

func (g *Game) use(r ref, n abilityNumber) {
	g.countUse(r, n)
	o := g.originAt(r, n)
	g.push(o)
	g.announce(o)
	g.pay(&g.abilityOf(o).cost, o.seat, r)
}

func (g *Game) countUse(r ref, n abilityNumber) {
	uses := &g.units[r].uses[n-1]
	*uses = min(*uses+1, maxUses)
}
