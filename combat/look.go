package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// reveal shows a card to all, and leaves it where it is.
func (g *Game) reveal(at table.Spot, rule souls.RuleID) {
	switch {
	case isDeckOrStock(at.Zone):
		g.recallShown(at)
	case at.Zone != hand && g.table.At(at).Pose&table.FaceDown == 0:
		return // all can see it already
	}
	g.table.Reveal(at, rule)
	if at.Zone == hand { // copies that are shown together are known to be different ones
		g.effects.Each(effect.Bound{Var: varDone}, g.scope(), func(card effect.Ref) bool {
			if card.At.Pile() == at.Pile() {
				g.table.Show(card.At, 0)
			}
			return true
		})
	}
}

// look shows one seat a card in a deck or stock.
func (g *Game) look(at table.Spot, viewer souls.Seat) {
	t := &g.table
	if !isDeckOrStock(at.Zone) {
		return
	}
	t.Show(at, viewer)
	if t.Log != nil {
		e := t.Emit(Looked, RuleLook, viewer)
		e.Card, e.From, e.BarsUndo = t.ID(t.At(at).Card), t.Place(at.Pile()), true
		e.Secret = souls.Secret{Seat: viewer, Card: true}
	}
}

// searched returns the deck or stock that a step has its owner search, or the zero Spot.
func (g *Game) searched(o *object, s effect.Scope) (pile table.Spot) {
	seat := g.effects.SeatOf(o.By, s)
	covers(o.Cards, func(in *effect.In) bool {
		if o.Count != nil && isDeckOrStock(in.Zone) && s.Covers(in.Side, seat) {
			pile = pileOf(seat, in.Zone)
		}
		return pile.Seat != 0
	})
	return pile
}

// search shows a seat its whole deck or stock, but not its order, if a step is a search.
func (g *Game) search(o *object) {
	t, pile := &g.table, g.searched(o, g.scope())
	if pile.Seat == 0 {
		return
	}
	g.setGroup(pile.Seat, pile.Zone, g.freeGroup(pile.Seat, pile.Zone))
	if t.Log == nil {
		return
	}
	t.Emit(Searched, RuleSearch, pile.Seat).From = t.Place(pile)
	var room [deckSize]table.Card
	for cards := g.sorted(room[:0], pile); len(cards) > 0; {
		copies, _ := slices.BinarySearch(cards, cards[0]+1)
		e := t.Emit(Looked, RuleSearch, pile.Seat)
		e.Card, e.From, e.N, e.BarsUndo = t.ID(cards[0]), t.Place(pile), int32(copies), true
		e.Secret = souls.Secret{Seat: pile.Seat, Event: true}
		cards = cards[copies:]
	}
}

func (g *Game) sorted(dst []table.Card, pile table.Spot) []table.Card {
	for _, c := range g.table.Cards(pile.Seat, pile.Zone) {
		dst = append(dst, c.Card)
	}
	slices.Sort(dst)
	return dst
}

// shownTo returns the cards in decks and stock that the effect under way is showing a seat.
func (g *Game) shownTo(seat souls.Seat) (shown []souls.Pick) {
	t := &g.table
	if !g.isResolving() {
		return nil
	}
	o := g.object()
	if pile := g.searched(&o, g.scope()); g.frame().Begun && seat != 0 && pile.Seat == seat {
		for _, card := range g.sorted(nil, pile) {
			shown = append(shown, t.Pick(table.Source{Card: card, Spot: pile}))
		}
		return shown
	}
	var spots []table.Spot
	for _, b := range g.effects.Bindings {
		if b.Vars == g.resolving.vars && !b.Lost() && isDeckOrStock(b.At.Zone) && t.Knows(seat, b.At) && !slices.Contains(spots, b.At) {
			spots = append(spots, b.At)
		}
	}
	for _, at := range spots {
		shown = append(shown, t.Pick(table.Source{Card: t.At(at).Card, Spot: at.Pile()}))
	}
	return shown
}

// concealOrder leaves the cards in a deck that a seat is rearranging known to it alone.
func (g *Game) concealOrder(o *object, seat souls.Seat, s effect.Scope) {
	if step, moves := o.step.(*words.Move); !moves || !step.Ordered || g.frame().Left < 2 {
		return
	}
	if owner := g.firstOf(effect.Bound{Var: varToDo}, s).At.Seat; owner == opponent(seat) {
		g.setGroup(owner, deck, g.mergeGroups(owner, deck))
	}
	g.effects.Each(effect.Bound{Var: varToDo}, s, func(card effect.Ref) bool {
		if !card.Lost() && card.At.Zone == deck {
			g.recallHidden(card.At)
			g.table.Conceal(card.At, seat)
		}
		return true
	})
}

// shuffle shuffles a deck or stock for an effect.
func (g *Game) shuffle(seat souls.Seat, z table.Zone, rule souls.RuleID) {
	if !isDeckOrStock(z) {
		return
	}
	g.effects.LosePile(pileOf(seat, z))
	g.recallShuffle(seat, z)
	group := g.mergeGroups(seat, z)
	g.table.Shuffle(seat, z, rule)
	g.setGroup(seat, z, group)
}
