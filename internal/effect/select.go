package effect

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// Each yields the cards of a selector, and reports whether it came to their end.
// Nothing may move while it runs.
func (m *Machine) Each(cards Selector, s Scope, yield func(Ref) bool) bool {
	for i := range m.span(cards, s) {
		if card, found := m.nth(cards, i, s); found && !yield(card) {
			return false
		}
	}
	return true
}

// span returns how many places a selector looks in, and nth returns the card in one of
// them if that is among its cards. The functions here count through those and do not
// call Each, because a closure that is passed around a recursion is allocated.
func (m *Machine) span(cards Selector, s Scope) (n int) {
	switch cards := cards.(type) {
	case This, Subject, Playing:
		return 1
	case Bound:
		return len(m.Bindings)
	case *Narrowed:
		return m.span(cards.Cards, s)
	case Union:
		for _, part := range cards {
			n += m.span(part, s)
		}
	case *In, *Top:
		for seat := souls.Seat(1); seat <= m.table.Seats(); seat++ {
			n += m.spanOf(seat, cards, s)
		}
	}
	return n
}

// spanOf is span for one seat's part of an [In] or a [Top].
func (m *Machine) spanOf(seat souls.Seat, cards Selector, s Scope) int {
	switch cards := cards.(type) {
	case *In:
		if s.Covers(cards.Side, seat) {
			return m.table.Len(seat, cards.Zone)
		}
	case *Top:
		if s.Covers(cards.Side, seat) {
			return min(max(int(m.Amount(cards.Count, s)), 0), m.table.Len(seat, cards.Zone))
		}
	}
	return 0
}

func (m *Machine) nth(cards Selector, i int, s Scope) (Ref, bool) {
	switch c := cards.(type) {
	case This:
		return m.This(s), true
	case Subject:
		return m.RefAt(s.Subject), s.Subject.Slot != 0
	case Playing:
		return m.host.Playing(c.Role, s)
	case Bound:
		b := &m.Bindings[i]
		return b.Ref, b.Vars == s.Vars && b.Var == c.Var
	case *Narrowed:
		card, found := m.nth(c.Cards, i, s)
		return card, found && m.Matches(c.Where, card, s)
	case *In:
		seat, i := m.seatOfNth(cards, i, s)
		card := m.RefAt(table.Spot{Seat: seat, Zone: c.Zone, Slot: uint16(i + 1)})
		return card, card.Card != 0 && m.Matches(c.Where, card, s)
	case *Top:
		seat, depth := m.seatOfNth(cards, i, s)
		return m.RefAt(m.table.FromEnd(seat, c.Zone, depth, c.Bottom)), true
	}
	parts, part := cards.(Union), 0
	for ; i >= m.span(parts[part], s); part++ {
		i -= m.span(parts[part], s)
	}
	card, found := m.nth(parts[part], i, s)
	return card, found && !m.inAny(parts[:part], card, s)
}

func (m *Machine) seatOfNth(cards Selector, i int, s Scope) (souls.Seat, int) {
	for seat := souls.Seat(1); ; seat++ {
		n := m.spanOf(seat, cards, s)
		if i < n {
			return seat, i
		}
		i -= n
	}
}

// tally returns how many of some cards match a filter, and how many there are.
func (m *Machine) tally(cards Selector, filter Filter, s Scope) (matching, all int) {
	for i := range m.span(cards, s) {
		if card, found := m.nth(cards, i, s); found {
			all++
			if m.Matches(filter, card, s) {
				matching++
			}
		}
	}
	return matching, all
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
	for i := range m.span(cards, s) {
		if other, found := m.nth(cards, i, s); found && same(other, card) {
			return true
		}
	}
	return false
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
