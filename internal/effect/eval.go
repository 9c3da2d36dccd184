package effect

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// maxAmount bounds every amount, either side of 0, so that no sum or product overflows.
const maxAmount = 1_000_000

// Each yields the cards of a selector, and reports whether it came to their end.
// Nothing may move while it runs.
func (m *Machine) Each(cards Selector, s Scope, yield func(Ref) bool) bool {
	switch cards := cards.(type) {
	case This:
		return yield(m.This(s))
	case Subject:
		return s.Subject.Slot == 0 || yield(m.RefAt(s.Subject))
	case Bound:
		return m.eachBound(s.Vars, cards.Var, yield)
	case Playing:
		card, found := m.host.Playing(cards.Role, s)
		return !found || yield(card)
	case *In:
		return m.eachIn(cards, s, yield)
	case *Top:
		return m.eachOnTop(cards, s, yield)
	case *Narrowed:
		return m.Each(cards.Cards, s, func(card Ref) bool { return !m.Matches(cards.Where, card, s) || yield(card) })
	case Union:
		for i, part := range cards {
			if !m.eachExcept(part, cards[:i], s, yield) {
				return false
			}
		}
	}
	return true
}

// eachExcept is a function of its own because a closure made in a loop would make every
// caller's yield escape to the heap.
func (m *Machine) eachExcept(cards Selector, earlier []Selector, s Scope, yield func(Ref) bool) bool {
	return m.Each(cards, s, func(card Ref) bool { return m.inAny(earlier, card, s) || yield(card) })
}

// This returns the ability's own card.
func (m *Machine) This(s Scope) Ref {
	if s.Vars != 0 {
		if card, bound := m.First(s.Vars, ThisCard); bound {
			return card
		}
	}
	return Ref{At: s.This, Card: s.Card}
}

func (m *Machine) eachBound(vars VarsID, v Var, yield func(Ref) bool) bool {
	for i := range len(m.Bindings) {
		if b := &m.Bindings[i]; b.Vars == vars && b.Var == v && !yield(b.Ref) {
			return false
		}
	}
	return true
}

func (m *Machine) eachIn(in *In, s Scope, yield func(Ref) bool) bool {
	for seat := souls.Seat(1); seat <= m.table.Seats(); seat++ {
		if !s.Covers(in.Side, seat) {
			continue
		}
		for i, c := range m.table.Cards(seat, in.Zone) {
			card := Ref{At: table.Spot{Seat: seat, Zone: in.Zone, Slot: uint16(i + 1)}, Card: c.Card}
			if c.Card != 0 && m.Matches(in.Where, card, s) && !yield(card) {
				return false
			}
		}
	}
	return true
}

func (m *Machine) eachOnTop(top *Top, s Scope, yield func(Ref) bool) bool {
	n := int(m.Amount(top.Count, s))
	for seat := souls.Seat(1); seat <= m.table.Seats(); seat++ {
		for depth := 0; s.Covers(top.Side, seat) && depth < min(n, m.table.Len(seat, top.Zone)); depth++ {
			if !yield(m.RefAt(m.table.FromEnd(seat, top.Zone, depth, top.Bottom))) {
				return false
			}
		}
	}
	return true
}

// Includes reports whether a card is one of a selector's.
func (m *Machine) Includes(cards Selector, card Ref, s Scope) bool {
	switch cards := cards.(type) {
	case This:
		return same(m.This(s), card)
	case *In:
		return !card.Lost() && card.At.Zone == cards.Zone && s.Covers(cards.Side, card.At.Seat) && m.Matches(cards.Where, card, s)
	case *Narrowed:
		return m.Includes(cards.Cards, card, s) && m.Matches(cards.Where, card, s)
	}
	return !m.Each(cards, s, func(other Ref) bool { return !same(other, card) })
}

// same reports whether two refs are to one card. Lost cards go by what is left of them.
func same(a, b Ref) bool { return a.At == b.At && (!a.Lost() || a == b) }

func (m *Machine) inAny(selectors []Selector, card Ref, s Scope) bool {
	for _, cards := range selectors {
		if m.Includes(cards, card, s) {
			return true
		}
	}
	return false
}

// Matches reports whether a card matches a filter.
func (m *Machine) Matches(filter Filter, card Ref, s Scope) bool {
	switch f := filter.(type) {
	case nil:
		return true
	case AllOf:
		for _, part := range f {
			if !m.Matches(part, card, s) {
				return false
			}
		}
		return true
	case AnyOf:
		for _, part := range f {
			if m.Matches(part, card, s) {
				return true
			}
		}
		return false
	case Except:
		return !m.Matches(f.Filter, card, s)
	case Among:
		return m.Includes(f.Cards, card, s)
	case Within:
		return !card.Lost() && card.At.Zone == f.Zone && s.Covers(f.Side, card.At.Seat)
	case *Valued:
		return f.Is.holds(m.host.Number(f.Aspect, card, s), m.Amount(f.N, s))
	}
	return m.host.Has(filter, card, s)
}

// Amount works out an amount. A nil one is 0.
func (m *Machine) Amount(amount Amount, s Scope) int32 {
	var n int64
	switch a := amount.(type) {
	case nil:
	case Number:
		n = int64(a)
	case Count:
		m.Each(a.Cards, s, func(Ref) bool {
			n++
			return true
		})
	case *Total:
		m.Each(a.Cards, s, func(card Ref) bool {
			n += int64(m.host.Number(a.Aspect, card, s))
			return true
		})
	case Stored:
		n = int64(m.load(s.Vars, a.Register))
	case Sum:
		for _, term := range a {
			n += int64(m.Amount(term, s))
		}
	case Product:
		n = 1
		for _, factor := range a {
			n = bounded(n * int64(m.Amount(factor, s)))
		}
	default:
		n = int64(m.host.Measure(amount, s))
	}
	return int32(bounded(n))
}

func bounded(n int64) int64 { return min(max(n, -maxAmount), maxAmount) }

// Holds reports whether a condition is true.
func (m *Machine) Holds(condition Condition, s Scope) bool {
	switch c := condition.(type) {
	case nil:
		return true
	case And:
		for _, part := range c {
			if !m.Holds(part, s) {
				return false
			}
		}
		return true
	case Or:
		for _, part := range c {
			if m.Holds(part, s) {
				return true
			}
		}
		return false
	case Not:
		return !m.Holds(c.Condition, s)
	case *Some:
		return !m.Each(c.Cards, s, func(card Ref) bool { return !m.Matches(c.Are, card, s) })
	case *Every:
		found := false
		return m.Each(c.Cards, s, func(card Ref) bool {
			found = true
			return m.Matches(c.Are, card, s)
		}) && found
	case *Compare:
		return c.Is.holds(m.Amount(c.Left, s), m.Amount(c.Right, s))
	case TurnOf:
		return s.Covers(c.Side, m.table.Active)
	}
	return m.host.Holds(condition, s)
}
