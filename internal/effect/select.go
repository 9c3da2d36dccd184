package effect

import (
	"github.com/soulrules/souls/internal/table"
)

// Each yields the cards of a selector, and reports whether it came to their end.
// Nothing may move while it runs.
func (m *Machine) Each(cards Selector, s Scope, yield func(Ref) bool) bool {
	if in, isIn := cards.(*In); isIn && in.Side == You {
		return m.eachOwn(in, s, yield)
	}
	for card, i := m.next(cards, 0, s); i != end; card, i = m.next(cards, i, s) {
		if !yield(card) {
			return false
		}
	}
	return true
}

// eachOwn is Each for its commonest selector, one of your own zones.
func (m *Machine) eachOwn(in *In, s Scope, yield func(Ref) bool) bool {
	for i, c := range m.table.Cards(s.Seat, in.Zone) {
		card := Ref{At: table.Spot{Seat: s.Seat, Zone: in.Zone, Slot: uint16(i + 1)}, Card: c.Card}
		if c.Card != 0 && m.Matches(in.Where, card, s) && !yield(card) {
			return false
		}
	}
	return true
}

// A cursor is how far a walk through a selector's cards has come. The recursive
// functions here use one, since a closure that is passed around a recursion is allocated.
type cursor int

const end cursor = -1

// next returns the first card from a cursor on, and the cursor after it, or end.
func (m *Machine) next(cards Selector, from cursor, s Scope) (Ref, cursor) {
	switch c := cards.(type) {
	case *In:
		return m.nextIn(c, from, s)
	case Bound:
		for i := int(from); i < len(m.Bindings); i++ {
			if b := &m.Bindings[i]; b.Vars == s.Vars && b.Var == c.Var {
				return b.ref(), cursor(i + 1)
			}
		}
	case *Narrowed:
		card, i := m.next(c.Cards, from, s)
		for i != end && !m.Matches(c.Where, card, s) {
			card, i = m.next(c.Cards, i, s)
		}
		return card, i
	case *Top:
		return m.nextOnTop(c, from, s)
	case Seats:
		return m.nextSeat(c.Side, from, s)
	case Union:
		return m.nextInUnion(c, from, s)
	default:
		if from == 0 {
			return m.sole(cards, s)
		}
	}
	return Ref{}, end
}

// sole is next for a selector that has one card at most.
func (m *Machine) sole(cards Selector, s Scope) (Ref, cursor) {
	switch c := cards.(type) {
	case This:
		return m.This(s), 1
	case Subject:
		if s.Subject.Slot != 0 {
			return m.RefAt(s.Subject), 1
		}
	case Playing:
		if card, found := m.host.Playing(c.Role, s); found {
			return card, 1
		}
	}
	return Ref{}, end
}

// nextIn counts through the zone of each seat, in turn order.
func (m *Machine) nextIn(in *In, from cursor, s Scope) (Ref, cursor) {
	passed := 0
	for seat := range m.table.TurnOrder {
		if !s.Covers(in.Side, seat) {
			continue
		}
		cards := m.table.Cards(seat, in.Zone)
		for i := max(int(from)-passed, 0); i < len(cards); i++ {
			card := Ref{At: table.Spot{Seat: seat, Zone: in.Zone, Slot: uint16(i + 1)}, Card: cards[i].Card}
			if card.Card != 0 && (in.Where == nil || m.Matches(in.Where, card, s)) {
				return card, cursor(passed + i + 1)
			}
		}
		passed += len(cards)
	}
	return Ref{}, end
}

func (m *Machine) nextSeat(side Side, from cursor, s Scope) (Ref, cursor) {
	passed := cursor(0)
	for seat := range m.table.TurnOrder {
		passed++
		if passed > from && s.Covers(side, seat) && m.table.In(seat) {
			return Ref{At: table.Spot{Seat: seat}}, passed
		}
	}
	return Ref{}, end
}

func (m *Machine) nextOnTop(top *Top, from cursor, s Scope) (Ref, cursor) {
	depth, n := int(from), max(int(m.Amount(top.Count, s)), 0)
	for seat := range m.table.TurnOrder {
		switch held := min(n, m.table.Len(seat, top.Zone)); {
		case !s.Covers(top.Side, seat):
		case depth < held:
			return m.RefAt(m.table.FromEnd(seat, top.Zone, depth, top.Bottom)), from + 1
		default:
			depth -= held
		}
	}
	return Ref{}, end
}

// nextInUnion keeps in one cursor both the part that it has come to, and that part's own.
func (m *Machine) nextInUnion(parts Union, from cursor, s Scope) (Ref, cursor) {
	n := cursor(max(len(parts), 1))
	for part, within := from%n, from/n; int(part) < len(parts); part, within = part+1, 0 {
		for card, i := m.next(parts[part], within, s); i != end; card, i = m.next(parts[part], i, s) {
			if !m.inAny(parts[:part], card, s) {
				return card, i*n + part
			}
		}
	}
	return Ref{}, end
}

// Count returns how many cards a selector has.
func (m *Machine) Count(cards Selector, s Scope) (n int) {
	if in, isIn := cards.(*In); isIn && in.Side == You {
		return m.countOwn(in, s)
	}
	for _, i := m.next(cards, 0, s); i != end; _, i = m.next(cards, i, s) {
		n++
	}
	return n
}

// countOwn is Count for its commonest selector, one of your own zones.
func (m *Machine) countOwn(in *In, s Scope) (n int) {
	if in.Where == nil && !m.table.IsBoard(in.Zone) {
		return m.table.Len(s.Seat, in.Zone)
	}
	for i, c := range m.table.Cards(s.Seat, in.Zone) {
		if c.Card != 0 && m.Matches(in.Where, Ref{At: table.Spot{Seat: s.Seat, Zone: in.Zone, Slot: uint16(i + 1)}, Card: c.Card}, s) {
			n++
		}
	}
	return n
}

// has reports whether one of some cards matches a filter or, if matching is false, fails to.
func (m *Machine) has(cards Selector, filter Filter, matching bool, s Scope) bool {
	for card, i := m.next(cards, 0, s); i != end; card, i = m.next(cards, i, s) {
		if m.Matches(filter, card, s) == matching {
			return true
		}
	}
	return false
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
	for other, i := m.next(cards, 0, s); i != end; other, i = m.next(cards, i, s) {
		if same(other, card) {
			return true
		}
	}
	return false
}

// same reports whether two refs are to one card. Lost cards go by what is left of them.
func same(a, b Ref) bool {
	return a.At == b.At && (!a.Lost() || a.Card == b.Card && (a.Past == b.Past || a.Past != nil && b.Past != nil && *a.Past == *b.Past))
}

func (m *Machine) inAny(selectors []Selector, card Ref, s Scope) bool {
	for _, cards := range selectors {
		if m.Includes(cards, card, s) {
			return true
		}
	}
	return false
}
