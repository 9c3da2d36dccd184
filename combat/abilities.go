package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// An origin is an ability, and the card and seat whose it is.
type origin struct {
	ability *ability
	vars    effect.VarsID
	// card has the ability, and source is printed with it. Both are 0 for the turn's
	// own draws and discards.
	card, source table.Card
	seat         souls.Seat
	// at is where the card is in play or, once it is gone, where it last was. If it is
	// 0, the ability works from the pile zone.
	at   ref
	gone bool
	zone table.Zone
}

// The variables that the rules keep for an ability.
const (
	varFoe  = effect.FirstHostVar + iota // its card's battle opponent, when it was set off
	varToDo                              // the cards that its present step has yet to act on
	varDone                              // and those that it has
)

// A held ability is one that a card has now.
type held struct {
	*ability
	source table.Card
}

// originAt returns an ability of the card at a spot.
func (g *Game) originAt(at table.Spot, h held) origin {
	o := origin{ability: h.ability, card: g.table.At(at).Card, source: h.source, seat: at.Seat}
	if inPlay(at) {
		o.at = refAt(at)
	} else {
		o.zone = at.Zone
	}
	return o
}

// ruleAt returns an ability that the rules give the character at r.
func (g *Game) ruleAt(r ref, n abilityNumber) origin {
	return g.originAt(r.spot(), held{g.builtin(n), g.units[r].card})
}

// ruleFor returns one that they give a seat.
func (g *Game) ruleFor(seat souls.Seat, n abilityNumber) origin {
	return origin{seat: seat, ability: g.builtin(n)}
}

// withVars gives an ability its variables, and in them its card, which is at a spot.
func (g *Game) withVars(o origin, at table.Spot) origin {
	o.vars = g.effects.NewVars()
	if g.summary.printed {
		g.effects.Bind(o.vars, effect.ThisCard, g.effects.RefAt(at))
	}
	return o
}

// self returns where the ability's card is in play, or 0.
func (o *origin) self() ref {
	if o.gone {
		return 0
	}
	return o.at
}

func (o *origin) scope() effect.Scope {
	return effect.Scope{Seat: o.seat, Card: o.card, Source: o.source, This: o.self().spot(), Vars: o.vars}
}

// scopeAt is the scope of an ability that is not under way, on the card at a spot.
func (g *Game) scopeAt(at table.Spot, source table.Card) effect.Scope {
	return effect.Scope{Seat: at.Seat, Card: g.table.At(at).Card, Source: source, This: at}
}

// origins yields the abilities that are under way or waiting.
func (g *Game) origins(yield func(*origin) bool) {
	if g.isResolving() && !yield(&g.resolving) {
		return
	}
	for i := range g.tasks {
		if !yield(&g.tasks[i].origin) {
			return
		}
	}
	for i := range g.waiting {
		if !yield(&g.waiting[i]) {
			return
		}
	}
}

// sourceOf is the origin's card and its place, as events and prompts give them.
func (g *Game) sourceOf(o *origin) table.Source {
	if o.at != 0 || o.card == 0 {
		return table.Source{Card: o.card, Spot: o.at.spot()}
	}
	return table.Source{Card: o.card, Spot: pileOf(o.seat, o.zone)}
}

// runWaiting begins, or asks for, the next waiting ability.
// See RuleTurnPlayerFirst.
func (g *Game) runWaiting() {
	t := &g.table
	switch {
	case g.steps >= table.StepBudget && !t.Step(&g.steps):
		g.dropWaiting(func(*origin) bool { return true })
	case len(g.waiting) == 1:
		g.beginWaiting(0)
	case slices.ContainsFunc(g.waiting, func(o origin) bool { return o.seat == t.Active }):
		g.choose(t.Active, askOrder)
	default:
		g.choose(opponent(t.Active), askOrder)
	}
}

func (g *Game) dropWaiting(drop func(*origin) bool) {
	for i := len(g.waiting) - 1; i >= 0; i-- {
		if drop(&g.waiting[i]) {
			g.effects.Release(g.waiting[i].vars)
			g.waiting = slices.Delete(g.waiting, i, i+1)
		}
	}
}

// firstLent is the number by which actions name a card's first granted or delayed ability.
const firstLent = maxAbilities + 1

// resolveMove returns the move that takes a waiting ability next.
func (g *Game) resolveMove(i int) action.Move {
	o := &g.waiting[i]
	m := action.Move{Kind: resolving, Card: o.card, From: g.sourceOf(o).Spot, N: int16(o.ability.number)}
	switch {
	case o.ability.is(words.Encore):
		m.N = int16(byEncore)
	case o.ability.lent:
		m.N = firstLent + g.lentBefore(o)
	}
	return m
}

// lentBefore counts the different granted and delayed abilities of the same card that
// began to wait before one.
func (g *Game) lentBefore(o *origin) (n int16) {
	for i := range g.waiting {
		other := &g.waiting[i]
		again := func(earlier origin) bool {
			return earlier.ability == other.ability && g.sourceOf(&earlier) == g.sourceOf(o)
		}
		switch {
		case !other.ability.lent || g.sourceOf(other) != g.sourceOf(o):
		case other.ability == o.ability:
			return n
		case !slices.ContainsFunc(g.waiting[:i], again):
			n++
		}
	}
	return n
}

// waitingFor returns the index of the waiting ability that a move names.
func (g *Game) waitingFor(m action.Move) int {
	i := 0
	for g.resolveMove(i) != m {
		i++
	}
	return i
}

// beginWaiting starts one of the waiting abilities, if its conditions hold.
func (g *Game) beginWaiting(i int) {
	o := g.waiting[i]
	g.waiting = slices.Delete(g.waiting, i, i+1)
	g.table.Step(&g.steps) // runWaiting has seen that there is one left
	if !g.effects.Holds(o.ability.If, o.scope()) {
		g.effects.Release(o.vars)
		return
	}
	g.begin(o)
	if !o.ability.optional() {
		g.announce()
	}
}

// announce logs that the ability under way is used, if it is a card's.
func (g *Game) announce() {
	o, t := &g.resolving, &g.table
	if t.Log == nil || o.ability.number < 0 || o.ability.is(words.Encore) {
		return
	}
	cause := t.Cause
	if o.ability.lent {
		t.Cause = table.Source{Card: o.source}
	}
	t.TellCard(Used, o.ability.rule, g.sourceOf(o), table.Spot{}, int32(o.ability.number))
	t.Latest().BarsUndo = o.at == 0 && o.zone == hand
	t.Cause = cause
}
