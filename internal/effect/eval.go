package effect

import "github.com/soulrules/souls/internal/table"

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
		n = int64(m.Count(a.Cards, s))
	case *Total:
		for card, i := m.next(a.Cards, 0, s); i != end; card, i = m.next(a.Cards, i, s) {
			n += int64(m.host.Number(a.Aspect, card, s))
		}
	case Stored:
		n = int64(m.Load(s.Vars, a.Register))
	case *Share:
		n = int64(min(m.Amount(a.Of, s)/a.By, a.Max))
	case Sum:
		for _, term := range a {
			n += int64(m.Amount(term, s))
		}
	case Product:
		n = 1
		for _, factor := range a {
			n = int64(table.Clamp(n * int64(m.Amount(factor, s))))
		}
	default:
		n = int64(m.host.Measure(amount, s))
	}
	return table.Clamp(n)
}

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
		return m.has(c.Cards, c.Are, true, s)
	case *Every:
		return !m.has(c.Cards, c.Are, false, s) && m.has(c.Cards, nil, true, s)
	case *Compare:
		return c.Is.holds(m.Amount(c.Left, s), m.Amount(c.Right, s))
	case TurnOf:
		return s.Covers(c.Side, m.table.Active)
	}
	return m.host.Holds(condition, s)
}
