package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// An object is a step that deals with cards one at a time: a verb, or a Choose.
type object struct {
	words.Object
	step effect.Step
	// top is set if the cards come off one end of one pile.
	top  *effect.Top
	cost bool // it is a part of one
}

// objectOf returns a step's object, or false if it has none.
func objectOf(step effect.Step) (object, bool) {
	o := object{step: step}
	switch s := step.(type) {
	case *words.Move:
		o.Object = s.Object
	case *words.Turn:
		o.Object = s.Object
	case *words.Reveal:
		o.Object = s.Object
	case *words.Look:
		o.Object = s.Object
	case *effect.Choose:
		o.Object = words.Object{Cards: s.From, Count: s.Count, UpTo: s.UpTo || s.Count == nil, By: s.By, Into: s.Into}
		if o.Count == nil {
			o.Count = effect.Number(maxOwned)
		}
	default:
		return o, false
	}
	if top, isTop := o.Cards.(*effect.Top); isTop && top.Side != effect.Anyone && o.Count == nil {
		o.top = top
	}
	return o, true
}

// object returns that of the present step.
func (g *Game) object() object {
	o, _ := objectOf(g.frame().Step())
	o.cost = g.paying()
	return o
}

// done returns the variable that has the cards that the step has dealt with.
func (o *object) done() effect.Var {
	if _, choosing := o.step.(*effect.Choose); choosing {
		return o.Into
	}
	return varDone
}

// runObject keeps to RuleUpTo.
func (g *Game) runObject(s effect.Scope) {
	f, o := g.frame(), new(g.object())
	if !f.Begun {
		g.beginObject(o, s)
	}
	for f.Left > 0 {
		seat := g.effects.SeatOf(o.By, s)
		card, found := g.nextCard(o, s)
		switch {
		case found && o.top != nil && o.UpTo && f.Agreed == 0:
			g.ask(seat, askCount)
			return
		case g.leavesChoice(o, card):
			g.askForCard(seat)
			return
		case !found:
			g.endObject(o, s)
			return
		}
		g.actOn(o, card, g.soleLanding(o, card, s), s)
		if o.top != nil && g.ruleCheckDue && !g.paying() && f.Left > 0 {
			return // for a refresh or a level-up
		}
	}
	g.endObject(o, s)
}

func (g *Game) beginObject(o *object, s effect.Scope) {
	f := g.frame()
	f.Begun = true
	switch _, moves := o.step.(*words.Move); {
	case o.top != nil && moves:
		f.Left = min(g.effects.Amount(o.top.Count, s), maxOwned)
	case o.top != nil: // they stay, so no refresh will bring more
		f.Left = min(g.effects.Amount(o.top.Count, s), int32(g.table.Len(g.effects.SeatOf(o.top.Side, s), o.top.Zone)))
	case o.Count != nil:
		f.Left = g.effects.Amount(o.Count, s)
		g.search(o)
	default:
		f.Left = g.effects.Collect(o.Cards, varToDo, s)
	}
	f.Left = max(f.Left, 0)
}

// endObject keeps to RuleIfYouDo.
func (g *Game) endObject(o *object, s effect.Scope) {
	if o.Into != 0 {
		g.effects.Collect(effect.Bound{Var: varDone}, o.Into, s)
	}
	g.effects.Clear(s.Vars, varToDo)
	g.effects.Clear(s.Vars, varDone)
	g.frame().Stop(o.UpTo)
}

// candidates yields the cards that the present step could deal with next.
func (g *Game) candidates(o *object, s effect.Scope, yield func(effect.Ref) bool) {
	cards := o.Cards
	switch _, moves := o.step.(*words.Move); {
	case o.top != nil:
		seat, depth := g.effects.SeatOf(o.top.Side, s), int(g.frame().Done)
		if moves {
			depth = 0
		}
		if depth < g.table.Len(seat, o.top.Zone) {
			if card := g.effects.RefAt(g.table.FromEnd(seat, o.top.Zone, depth, o.top.Bottom)); g.canActOn(o, card, s) {
				yield(card)
			}
		}
		return
	case o.Count == nil:
		cards = effect.Bound{Var: varToDo}
	}
	g.effects.Each(cards, s, func(card effect.Ref) bool {
		return !g.canActOn(o, card, s) || g.effects.Binds(s.Vars, o.done(), card.At) || !g.leavesRestPayable(o, card, s) || yield(card)
	})
}

// nextCard returns the card that is dealt with next if nobody picks: the first or, of
// markers, the top one.
func (g *Game) nextCard(o *object, s effect.Scope) (next effect.Ref, found bool) {
	g.candidates(o, s, func(card effect.Ref) bool {
		next, found = card, true
		return card.At.Zone == markers
	})
	return next, found
}

// canActOn reports whether a step could do anything with a card.
func (g *Game) canActOn(o *object, card effect.Ref, s effect.Scope) bool {
	r := onStage(card)
	if card.Lost() || o.Count != nil && r != 0 && r.seat() != g.ownerOf(s) && g.has(card.At, words.CannotBeChosen) {
		return false
	}
	switch step := o.step.(type) {
	case *words.Move:
		return !g.landings(step, card, s, func(landing) bool { return false })
	case *words.Turn:
		if o.cost && step.Pose == words.Rested {
			return r != 0 && g.pose(r) == table.Standing
		}
		return r != 0 && g.pose(r) != table.Pose(step.Pose)
	}
	return true
}

// leavesChoice reports whether a seat has a say in which card is next, or where it goes.
func (g *Game) leavesChoice(o *object, next effect.Ref) bool {
	move, moves := o.step.(*words.Move)
	switch {
	case o.Count != nil && (o.UpTo || next.At.Zone != markers || g.face(next).kind != 0):
		return true
	case !moves:
		return false
	}
	return move.Ordered && o.top == nil && g.frame().Left > 1 || len(move.To) > 1 || move.To[0].Zone == stage && move.To[0].SlotOf == nil
}

// askForCard prompts for the present step. If its cards are secret, then so is whether
// there is any choice.
func (g *Game) askForCard(seat souls.Seat) {
	if g.isSecret(new(g.object()).cardsLeft(), g.scope()) {
		g.ask(seat, askPick)
	} else {
		g.choose(seat, askPick)
	}
}

func (o *object) cardsLeft() effect.Selector {
	if o.Count == nil && o.top == nil {
		return effect.Bound{Var: varToDo}
	}
	return o.Cards
}

// isSecret reports whether which cards a selector has depends on a secret.
func (g *Game) isSecret(cards effect.Selector, s effect.Scope) bool {
	switch c := cards.(type) {
	case *effect.In:
		return isConcealed(c.Zone) && g.mostOf(c, s) > 0
	case *effect.Narrowed:
		return g.isSecret(c.Cards, s)
	case effect.Union:
		for _, part := range c {
			if g.isSecret(part, s) {
				return true
			}
		}
		return false
	}
	return !g.effects.Each(cards, s, func(card effect.Ref) bool {
		return card.Lost() || !isConcealed(card.At.Zone) || g.table.KnownToAll(card.At)
	})
}

// mostOf returns how many cards a selector has if all of them match its filters.
func (g *Game) mostOf(cards effect.Selector, s effect.Scope) (most int) {
	switch c := cards.(type) {
	case *effect.In:
		for seat := range g.seatsOf(c.Side, s) {
			most += g.table.Len(seat, c.Zone)
		}
	case *effect.Narrowed:
		most = g.mostOf(c.Cards, s)
	case effect.Union:
		for _, part := range c {
			most += g.mostOf(part, s)
		}
	default:
		most = g.effects.Count(cards, s)
	}
	return most
}

// picks yields each move that answers the present step, with its card and where that lands.
// It passes over any card whose name and place are not wanted.
func (g *Game) picks(o *object, s effect.Scope, wanted func(table.Source) bool, yield func(action.Move, effect.Ref, landing) bool) {
	seat, searched := g.effects.SeatOf(o.By, s), g.searched(o, s)
	step, moves := o.step.(*words.Move)
	g.candidates(o, s, func(card effect.Ref) bool {
		m := action.Move{Kind: picking, From: placeOf(card.At)}
		if card.At.Pile() == searched || g.table.Knows(seat, card.At) {
			m.Card = card.Card
		}
		switch {
		case !wanted(table.Source{Card: m.Card, Spot: m.From}):
			return true
		case !moves:
			return yield(m, card, landing{})
		}
		return g.landings(step, card, s, func(to landing) bool {
			m.To, m.N = placeOf(to.at), 0
			if to.Bottom {
				m.N = PickBottom
			}
			return yield(m, card, to)
		}) && (o.Count != nil || step.Ordered)
	})
}

func (g *Game) listPicks() {
	if _, paying := g.frame().Step().(*words.PayStock); paying {
		g.listMarkerPayments()
		return
	}
	o, s := new(g.object()), g.scope()
	offered := make([]table.Source, 0, deckSize)
	isNew := func(card table.Source) bool {
		if card.Card != 0 && slices.Contains(offered, card) {
			return false
		}
		offered = append(offered, card)
		return true
	}
	g.picks(o, s, isNew, func(m action.Move, _ effect.Ref, _ landing) bool {
		g.moves.OfferOnce(m)
		return true
	})
	if g.searched(o, s).Seat != 0 { // the order of the pile stays hidden
		g.moves.Sort()
	}
	if len(g.moves.IDs()) == 0 || o.Count != nil && (o.UpTo || !g.paying() && g.mayFindNone(o.Cards)) {
		g.moves.OfferVerb(passing)
	}
}

// mayFindNone reports whether cards of some kind are asked for from a hidden pile, which
// nobody can be made to admit to having.
func (g *Game) mayFindNone(cards effect.Selector) bool {
	switch c := cards.(type) {
	case *effect.In:
		return c.Where != nil && isConcealed(c.Zone)
	case *effect.Narrowed:
		_, rest := c.Where.(effect.Except)
		return !rest && g.isSecret(c.Cards, g.scope())
	case effect.Union:
		return slices.ContainsFunc(c, g.mayFindNone)
	}
	return false
}

// pick answers the present step with a card.
func (g *Game) pick(seat souls.Seat, picked action.Move) {
	g.act()
	if g.payWithMarker(picked) {
		return
	}
	o, s := new(g.object()), g.scope()
	var (
		card effect.Ref
		to   landing
	)
	isPicked := func(card table.Source) bool { return card.Card == picked.Card && card.Spot == picked.From }
	g.picks(o, s, isPicked, func(m action.Move, c effect.Ref, l landing) bool {
		if m == picked {
			card, to = c, l
		}
		return m != picked || picked.Card == 0 // of cards that have no name, the top one
	})
	if card.At.Pile() == g.searched(o, s) {
		g.table.Show(card.At, seat)
	}
	if _, choosing := o.step.(*effect.Choose); choosing {
		g.effects.Pick(card, s)
		return
	}
	g.concealOrder(o, seat, s)
	g.actOn(o, card, to, s)
	if g.frame().Left == 0 {
		g.endObject(o, s)
	}
}

// pickNoMore ends the present step early.
func (g *Game) pickNoMore() {
	switch step := g.frame().Step().(type) {
	case *effect.Choose:
		g.effects.Decline()
	case *words.PayStock:
		g.payRestFromStock(step, g.scope())
	default:
		g.endObject(new(g.object()), g.scope())
	}
}

// actOn does the present step to one card.
func (g *Game) actOn(o *object, card effect.Ref, to landing, s effect.Scope) {
	f, rule := g.frame(), g.act()
	f.Done, f.Left, f.Agreed = f.Done+1, f.Left-1, max(f.Agreed-1, 0)
	if o.Into != 0 || f.Left > 0 {
		g.effects.Bind(s.Vars, varDone, card)
	}
	g.effects.Unbind(s.Vars, varToDo, card.At)
	switch step := o.step.(type) {
	case *words.Move:
		if o.top == nil && card.At.Zone == deck && to.Zone == hand {
			rule = RuleChoose // it is not drawn
		}
		g.land(card.At, to, rule)
	case *words.Turn:
		g.turn(onStage(card), table.Pose(step.Pose), rule)
	case *words.Reveal:
		g.reveal(card.At, rule)
	case *words.Look:
		g.look(card.At, g.effects.SeatOf(o.By, s))
	}
}

// ownerOf returns the seat whose effect a scope is of, whoever "you" now is.
func (g *Game) ownerOf(s effect.Scope) souls.Seat {
	if g.isResolving() && s.Vars == g.resolving.vars {
		return g.resolving.seat
	}
	return s.Seat
}
