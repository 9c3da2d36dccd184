package combat

import (
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/action"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// Possible goes by public facts alone.
func (h host) Possible(step effect.Step, s effect.Scope) bool {
	g := h.Game
	switch step := step.(type) {
	case *effect.Pay:
		if g.offeringEncore() {
			return g.mightEncore()
		}
		return g.mightPay(step.Parts, g.resolving.ability, s).OK()
	case *words.PayStock:
		return g.table.Len(g.effects.SeatOf(step.Side, s), stock) >= step.N
	}
	o, hasObject := objectOf(step)
	if !hasObject {
		return true
	}
	needed := 1
	if o.top != nil && o.top.Zone != deck && !o.UpTo { // a deck refreshes
		needed = int(g.effects.Amount(o.top.Count, s))
	}
	return g.mightHave(&o, needed, s)
}

// mightHave reports whether a step that has not begun could act on n cards, for all that is public.
func (g *Game) mightHave(o *object, n int, s effect.Scope) bool {
	if g.isSecret(o.Cards, s) {
		return g.mostOf(o.Cards, s) >= n
	}
	return n <= 0 || !g.effects.Each(o.Cards, s, func(card effect.Ref) bool {
		if g.canActOn(o, card, s) {
			n--
		}
		return n > 0
	})
}

// A demand is a part of a cost that takes some cards.
type demand struct {
	object
	n int
}

// demandOf returns what a part of a cost takes, or false if that is stock.
func (g *Game) demandOf(part effect.Step, s effect.Scope) (demand, bool) {
	if discards, isSelection := part.(*discardPicked); isSelection {
		return demand{object{Object: words.Object{Cards: discards.cards}, step: part}, discards.n}, true
	}
	o, hasObject := objectOf(part)
	o.cost = true
	d := demand{object: o}
	_, all := o.Cards.(*effect.In)
	switch _, supplied := o.Cards.(effect.Bound); {
	case o.UpTo, all && o.Count == nil, supplied: // by an earlier part, as in "reveal a card & put it in stock"
	case o.top != nil:
		d.n = int(g.effects.Amount(o.top.Count, s))
	case o.Count != nil:
		d.n = int(g.effects.Amount(o.Count, s))
	default:
		union, _ := o.Cards.(effect.Union)
		d.n = max(len(union), 1)
	}
	return d, hasObject
}

// mightPay checks the parts of an ability's cost by public facts alone.
func (g *Game) mightPay(parts []effect.Step, a *ability, s effect.Scope) table.Refusal {
	if g.stockNeeded(parts, s) > g.table.Len(s.Seat, stock)+g.markersToPayWith(a, s) {
		return table.Refuse(RuleCost, "refusal.too-little-stock")
	}
	for _, part := range parts {
		switch d, takes := g.demandOf(part, s); {
		case !takes || d.takesStock() || g.mightHave(&d.object, d.n, s):
		case d.Count == nil && d.top == nil && d.n == 1 && !isSelection(part):
			return table.Refuse(RuleCost, "refusal.cost-needs-character")
		default:
			return table.Refuse(RuleCost, "refusal.too-few-cards")
		}
	}
	return table.Allow()
}

func (d *demand) takesStock() bool { return d.top != nil && d.top.Zone == stock }

// stockNeeded returns how much stock a cost needs to begin with. A card that one part
// puts in stock can pay for a later one.
func (g *Game) stockNeeded(parts []effect.Step, s effect.Scope) (needed int) {
	spent := 0
	for _, part := range parts {
		switch part := part.(type) {
		case *words.PayStock:
			spent += part.N
		case *words.Move:
			if d, _ := g.demandOf(part, s); d.takesStock() {
				spent += d.n
			} else if part.To[0].Zone == stock {
				spent -= d.n
			}
		}
		needed = max(needed, spent)
	}
	return needed
}

func picksCards(part effect.Step) bool {
	o, _ := objectOf(part)
	return o.Count != nil || isSelection(part)
}

func isSelection(part effect.Step) bool {
	_, is := part.(*discardPicked)
	return is
}

// canPay checks a cost, which may be nil.
// See RuleCostOrder.
func (g *Game) canPay(cost *effect.Pay, a *ability, s effect.Scope) table.Refusal {
	if cost == nil {
		return table.Allow()
	}
	if r := g.mightPay(cost.Parts, a, s); !r.OK() || !slices.ContainsFunc(cost.Parts, picksCards) {
		return r
	}
	var room [maxCostParts]demand
	if !g.canMeet(g.demands(room[:0], cost.Parts, s), table.Spot{}, s) {
		return table.Refuse(RuleCost, "refusal.too-few-that-fit")
	}
	return table.Allow()
}

// maxCostParts is the most parts that a cost has.
const maxCostParts = 8

func (g *Game) demands(dst []demand, parts []effect.Step, s effect.Scope) []demand {
	for _, part := range parts {
		if d, takes := g.demandOf(part, s); takes && d.n > 0 && d.top == nil {
			dst = append(dst, d)
		}
	}
	return dst
}

// denies reports whether a card that meets a demand cannot meet a later one, because it
// has then been moved, or has already been used in that way.
func (d *demand) denies(later *demand) bool {
	switch d.step.(type) {
	case *words.Turn:
		_, turns := later.step.(*words.Turn)
		return turns
	case *words.Reveal:
		_, reveals := later.step.(*words.Reveal)
		return reveals
	}
	return true
}

// canMeet reports whether each demand can have cards of its own, once the card at spent
// has gone to the first. By Hall's theorem it can if every group of them that compete
// has enough cards between them.
func (g *Game) canMeet(demands []demand, spent table.Spot, s effect.Scope) bool {
	for group := table.Set[uint8](1); group < 1<<len(demands); group++ {
		if g.shortfall(demands, group, spent, s) > 0 {
			return false
		}
	}
	return true
}

// shortfall returns how many cards a group of demands lacks, or 0 if they do not all compete.
func (g *Game) shortfall(demands []demand, group table.Set[uint8], spent table.Spot, s effect.Scope) (lacking int) {
	for i := range group.All {
		for j := range i {
			if group.Has(j) && !demands[j].denies(&demands[i]) {
				return 0
			}
		}
		lacking += demands[i].n
	}
	for i := range group.All {
		if lacking > 0 {
			lacking -= g.newCardsFor(demands[:i+1], group, spent, s, lacking)
		}
	}
	return lacking
}

// newCardsFor counts the cards that could meet the last of some demands, and none of a group
// before it, until it has enough.
func (g *Game) newCardsFor(demands []demand, group table.Set[uint8], spent table.Spot, s effect.Scope, enough int) (n int) {
	last := uint8(len(demands) - 1)
	d := &demands[last]
	g.effects.Each(d.Cards, s, func(card effect.Ref) bool {
		taken := spent.Slot != 0 && demands[0].denies(d) && (card.At == spent || g.effects.Binds(s.Vars, varDone, card.At))
		for j := range last {
			taken = taken || group.Has(j) && g.effects.Includes(demands[j].Cards, card, s)
		}
		if !taken && g.canActOn(&d.object, card, s) {
			n++
		}
		return n < enough
	})
	return n
}

// leavesRestPayable reports whether the rest of any cost could still be paid, if the
// present step took a card.
func (g *Game) leavesRestPayable(o *object, card effect.Ref, s effect.Scope) bool {
	if !o.cost || o.Count == nil {
		return true
	}
	owed := g.frame().Owed()
	if len(owed) < 2 {
		return true
	}
	var room [maxCostParts]demand
	present := demand{object: *o}
	if !o.UpTo {
		present.n = int(g.frame().Left) - 1
	}
	demands := g.demands(append(room[:0], present), owed[1:], s)
	later := slices.DeleteFunc(demands[1:], func(d demand) bool { return !present.denies(&d) })
	return len(later) == 0 || g.canMeet(demands[:1+len(later)], card.At, s)
}

// markerPayers returns the characters whose markers may stand in for the stock that an ability costs.
func (g *Game) markerPayers(a *ability, s effect.Scope) (payers refs) {
	if !g.summary.all.has(changing(words.PaysWithMarkers)) || !a.is(words.Activated) {
		return 0
	}
	user := table.Source{Card: s.Card, Spot: g.effects.This(s).At}
	for r := range g.characters(s.Seat).All {
		payers.Put(r, g.topMarker(r).Slot != 0 && g.hasAgainst(r.spot(), words.PaysWithMarkers, user, a.Tags))
	}
	return payers
}

func (g *Game) markersToPayWith(a *ability, s effect.Scope) int {
	payers := g.markerPayers(a, s)
	if payers == 0 {
		return 0
	}
	return count(g.table.Cards(s.Seat, markers), func(c table.Copy) bool { return payers.Has(refOf(s.Seat, uint16(c.Under))) })
}

func (g *Game) runPayStock(pay *words.PayStock, s effect.Scope) {
	f := g.frame()
	if !f.Begun {
		f.Begun, f.Left = true, int32(pay.N)
	}
	if f.Left > 0 && g.paying() && g.markerPayers(g.resolving.ability, s) != 0 {
		g.choose(s.Seat, askPick)
	} else {
		g.payRestFromStock(pay, s)
	}
}

func (g *Game) payRestFromStock(pay *words.PayStock, s effect.Scope) {
	f, seat := g.frame(), g.effects.SeatOf(pay.Side, s)
	for rule := g.act(); f.Left > 0 && g.table.Len(seat, stock) > 0; f.Left-- {
		g.moveTop(seat, stock, waitingRoom, rule)
	}
	f.Failed = f.Failed || f.Left > 0
	f.Next()
}

// listMarkerPayments offers each character whose marker could pay for one stock, and a pass to pay the rest from stock.
func (g *Game) listMarkerPayments() {
	s := g.scope()
	g.listCharacters(picking, g.markerPayers(g.resolving.ability, s))
	if g.table.Len(s.Seat, stock) >= int(g.frame().Left) {
		g.moves.OfferVerb(passing)
	}
}

// payWithMarker takes a pick, and reports whether it was for a marker in place of stock.
func (g *Game) payWithMarker(m action.Move) bool {
	_, paying := g.frame().Step().(*words.PayStock)
	if paying {
		g.frame().Left--
		g.moveTo(g.topMarker(refAt(m.From)), waitingRoom, RuleReplacement)
	}
	return paying
}
