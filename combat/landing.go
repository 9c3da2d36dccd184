package combat

import (
	"cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A landing is one place where an effect could put a card.
type landing struct {
	*words.Destination
	at    table.Spot // a slot, or a whole pile
	under ref        // for a marker
}

// landings yields the places where a step could put a card.
func (g *Game) landings(step *words.Move, card effect.Ref, s effect.Scope, yield func(landing) bool) bool {
	for i := range step.To {
		to := landing{Destination: &step.To[i], at: pileOf(card.At.Seat, step.To[i].Zone)}
		if to.Zone != stage {
			if g.canLand(card, &to, s) && !yield(to) {
				return false
			}
			continue
		}
		for r := range g.slotsFor(card, to.Destination, s).All {
			to.at = r.spot()
			if !yield(to) {
				return false
			}
		}
	}
	return true
}

// soleLanding returns where the present step puts a card, given that there is no choice.
func (g *Game) soleLanding(o *object, card effect.Ref, s effect.Scope) (sole landing) {
	if step, moves := o.step.(*words.Move); moves {
		g.landings(step, card, s, func(to landing) bool {
			sole = to
			return false
		})
	}
	return sole
}

// canLand reports whether a card can go to a zone other than the stage, and completes the landing.
func (g *Game) canLand(card effect.Ref, to *landing, s effect.Scope) bool {
	switch {
	case g.cannotEnter(card.At, to.Zone):
		return false
	case to.Zone == markers:
		to.under = onStage(g.firstOf(to.Under, s))
		return to.under != 0 && to.under.seat() == card.At.Seat && to.under != onStage(card)
	case to.Zone == climaxZone:
		to.at.Slot = 1
		return g.card(card.Card).kind == climax && card.At.Zone != climaxZone
	}
	return to.Zone != card.At.Zone || to.Zone == deck || to.Zone == stock
}

func (g *Game) cannotEnter(at table.Spot, z table.Zone) bool {
	return at.Zone == stage && !g.changes(at, words.CannotEnter, 0, func(c *effect.Change, _ int32, _ effect.Scope) bool { return c.To != z })
}

// firstOf returns the first of some cards, or a lost one if there are none.
func (g *Game) firstOf(cards effect.Selector, s effect.Scope) (first effect.Ref) {
	g.effects.Each(cards, s, func(card effect.Ref) bool {
		first = card
		return false
	})
	return first
}

// slotsFor returns the slots where a destination lets a card go.
func (g *Game) slotsFor(card effect.Ref, to *words.Destination, s effect.Scope) refs {
	seat := card.At.Seat
	if g.card(card.Card).kind != character || card.At.Zone == stage && g.has(card.At, words.CannotShift) {
		return 0
	}
	slots := slotsOf(seat, cmp.Or(to.Slots, words.AnySlot))
	if to.SlotOf != nil {
		of := g.firstOf(to.SlotOf, s)
		if of.Past != nil {
			of.At = of.Past.Left
		}
		slots &= onStage(of).alone()
	}
	for r := range slots.All {
		taken := r == onStage(card) || g.effects.Binds(s.Vars, varDone, r.spot())
		slots.Put(r, !taken && (!to.Open || !g.occupied().Has(r)) && (!to.Faced || g.blocked(r)))
	}
	return slots
}

// land puts the card at from where an effect has it go.
// See RuleMemory.
func (g *Game) land(from table.Spot, to landing, rule souls.RuleID) {
	switch {
	case to.Zone == markers:
		g.mark(from, to.under, to.FaceUp, rule)
	case to.Zone == stage && from.Zone == stage:
		g.vacate(refAt(to.at))
		g.shift(refAt(from), refAt(to.at), rule)
	case to.Zone == stage && to.Rested:
		g.enter(from, refAt(to.at), table.Rested, rule)
	case inPlay(to.at):
		g.enter(from, refAt(to.at), table.Standing, rule)
	case to.Bottom:
		g.move(from, table.Spot{Zone: to.Zone, Slot: 1}, table.Standing, rule)
	default:
		g.moveTo(from, to.Zone, rule)
	}
	if a := &g.attack; to.Defends && to.Zone == stage && a.underWay() && a.style == frontal && to.at.Seat != g.table.Active {
		a.defender = refAt(to.at)
	}
}

// exchange has two cards change places, and reports whether they could.
// See RuleExchange.
func (g *Game) exchange(e *words.Exchange, s effect.Scope, rule souls.RuleID) bool {
	one, other := g.firstOf(e.One, s), g.firstOf(e.Other, s)
	if inPlay(other.At) {
		one, other = other, one
	}
	a, b := one.At, other.At
	switch {
	case one.Lost() || a.Seat != b.Seat || a == b || a.Zone == markers && b.Zone == markers:
		return false
	case a.Zone == stage && b.Zone == stage:
		if g.has(a, words.CannotShift) || g.has(b, words.CannotShift) {
			return false
		}
		g.shift(refAt(a), refAt(b), rule)
	case a.Zone == b.Zone || a.Zone == markers || b.Zone == markers || inPlay(b) || g.cannotEnter(a, b.Zone):
		return false
	case inPlay(a):
		if g.card(one.Card).kind != g.card(other.Card).kind {
			return false
		}
		g.moveTo(a, b.Zone, rule)
		g.enter(b, refAt(a), table.Standing, rule)
	default:
		g.moveTo(a, b.Zone, rule)
		g.moveTo(b, a.Zone, rule)
	}
	return true
}
