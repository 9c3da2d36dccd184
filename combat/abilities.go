package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// An origin is an ability, and the card and seat whose it is.
type origin struct {
	card    table.Card // 0 for the turn's own draws and discards
	seat    souls.Seat
	ability abilityNumber
	// at is where the card is in play or, once it is gone, where it last was.
	at   ref
	gone bool
}

func (g *Game) originAt(r ref, n abilityNumber) origin {
	return origin{seat: r.seat(), card: g.units[r].card, ability: n, at: r}
}

// self returns where the ability's card is in play, or 0.
func (o origin) self() ref {
	if o.gone {
		return 0
	}
	return o.at
}

func (o *origin) follow(from, to ref) {
	switch {
	case o.self() != from:
	case to == 0:
		o.gone = true
	default:
		o.at = to
	}
}

// follow tells the abilities under way that a card has moved, or with to 0 has left play.
func (g *Game) follow(from, to ref) {
	for i := range g.tasks {
		g.tasks[i].follow(from, to)
	}
	for i := range g.waiting {
		g.waiting[i].follow(from, to)
	}
}

func (g *Game) abilityOf(o origin) *ability {
	if o.ability < 0 {
		return &g.rules.builtins[-o.ability]
	}
	return &g.card(o.card).abilities[o.ability-1]
}

// fire sets off the abilities that wait for a trigger, on the card at r if there is one.
func (g *Game) fire(r ref, when trigger) {
	if c := g.cardIn(r); c.triggers.Has(when) {
		g.setOff(r, c, when)
	}
}

func (g *Game) setOff(r ref, c *card, when trigger) {
	for i := range c.abilities {
		a, n := &c.abilities[i], abilityNumber(i+1)
		if a.kind != automatic || a.when != when || a.limit > 0 && g.units[r].uses[i] >= a.limit {
			continue
		}
		if a.limit > 0 {
			g.countUse(r, n)
		}
		g.waiting = append(g.waiting, g.originAt(r, n))
	}
}

func (g *Game) fireAll(seat souls.Seat, when trigger) {
	for r := range (g.characters(seat) | refOf(seat, climaxSlot).alone()).all {
		if c := g.cardIn(r); c.triggers.Has(when) {
			g.setOff(r, c, when)
		}
	}
}

// runWaiting begins, or asks for, the next waiting ability.
func (g *Game) runWaiting() {
	t := &g.table
	switch {
	case g.steps >= table.StepBudget:
		g.spendStep()
		g.waiting = g.waiting[:0]
	case len(g.waiting) == 1:
		g.begin(0)
	case slices.ContainsFunc(g.waiting, func(o origin) bool { return o.seat == t.Active }):
		g.choose(t.Active, askOrder)
	default:
		g.choose(opponent(t.Active), askOrder)
	}
}

// spendStep counts one step of a chain, and reports whether the budget allows it.
func (g *Game) spendStep() bool {
	if g.steps == table.StepBudget {
		g.table.Tell(souls.CutOff, souls.RuleStepBudget, 0, 0)
	}
	g.steps = min(g.steps, table.StepBudget) + 1
	return g.steps <= table.StepBudget
}

func (o origin) namedBy(m move) bool {
	return m.card == o.card && m.n == o.ability && m.from == site(o.at)
}

// begin starts one of the waiting abilities, if its conditions hold.
func (g *Game) begin(i int) {
	o := g.waiting[i]
	g.waiting = slices.Delete(g.waiting, i, i+1)
	g.steps++
	if a := g.abilityOf(o); g.holds(a.conditions, o.seat, o.self()) {
		g.push(o)
		if !a.optional {
			g.announce(o)
		}
	}
}

// announce logs that a card's own ability is used.
func (g *Game) announce(o origin) {
	if g.table.Log != nil && o.ability > 0 {
		g.table.TellCard(Used, g.abilityOf(o).rule, g.sourceOf(o), table.Spot{}, int32(o.ability))
	}
}

// sourceOf is the origin's card and its place, as events and prompts give them.
func (g *Game) sourceOf(o origin) table.Source {
	switch {
	case o.at != 0 || o.card == 0:
		return table.Source{Card: o.card, Spot: o.at.spot()}
	case g.abilityOf(o).kind == backup:
		return table.Source{Card: o.card, Spot: pileOf(o.seat, waitingRoom)}
	}
	return table.Source{Card: o.card, Spot: pileOf(o.seat, resolution)}
}

// runOffer asks whether to use an optional ability, unless all can see that it cannot be paid for.
func (g *Game) runOffer(k *task) {
	switch {
	case k.ability == byEncore && g.mightEncore(k):
		g.ask(k.seat, askEncore)
	case k.ability != byEncore && g.mightPay(&g.abilityOf(k.origin).cost, k.seat, k.self()).OK():
		g.ask(k.seat, askOffer)
	default:
		g.pop()
	}
}

func (g *Game) mightEncore(k *task) bool {
	possible := g.table.Len(k.seat, stock) >= encoreStock
	for i := range g.card(k.card).abilities {
		a := &g.card(k.card).abilities[i]
		possible = possible || a.kind == encore && g.mightPay(&a.cost, k.seat, 0).OK()
	}
	return possible && g.table.SlotOf(k.seat, waitingRoom, k.card) != 0
}

// accept pays for the optional ability on offer.
func (g *Game) accept(m move) {
	k := g.task()
	k.offered = false
	g.announce(k.origin)
	g.pay(g.costOf(m), k.seat, k.self())
}
