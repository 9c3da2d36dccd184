package effect

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A State is all that a game's effects remember.
type State struct {
	Frame    Frame
	Bindings []Binding
	Values   []Value
	Lasting  []Lasting
	Delayed  []Delayed

	lastVars VarsID
}

// A VarsID names the variables and registers of one ability that is waiting, delayed
// or under way.
type VarsID uint32

// A Binding is one of the cards in a variable.
type Binding struct {
	Vars VarsID
	Var  Var
	// Leaving is set if the card is about to make the move that set the ability off.
	Leaving bool
	// These are as in a [Ref].
	At   table.Spot
	Card table.Card
	Past Past
}

func (b *Binding) ref() Ref {
	if b.Past.Left.Seat == 0 {
		return Ref{At: b.At, Card: b.Card}
	}
	return Ref{At: b.At, Card: b.Card, Past: &b.Past}
}

// Lost is [Ref.Lost].
func (b *Binding) Lost() bool { return b.At.Seat == 0 }

// A Value is the number in a register. One that is not listed is 0.
type Value struct {
	Vars     VarsID
	Register Register
	N        int32
}

// The variables and registers that no tree names.
const (
	// ThisCard, if it is bound, is [This]. Otherwise that is where the [Scope] says.
	ThisCard     = LastVar + 1
	firstLoopVar = ThisCard + 1
	// FirstHostVar and those above it are for a host's own use.
	FirstHostVar = firstLoopVar + maxLoops

	firstLoopRegister Register = 200
)

// CopyFrom makes s an independent copy of another state, reusing its own memory.
func (s *State) CopyFrom(original *State) {
	s.Frame, s.lastVars = original.Frame, original.lastVars
	table.Refill(&s.Bindings, original.Bindings)
	table.Refill(&s.Values, original.Values)
	table.Refill(&s.Lasting, original.Lasting)
	table.Refill(&s.Delayed, original.Delayed)
}

// NewVars returns an empty set of variables.
func (s *State) NewVars() VarsID {
	s.lastVars++
	return s.lastVars
}

// CopyVars returns a new set of variables that holds what another does.
func (s *State) CopyVars(original VarsID) VarsID {
	vars := s.NewVars()
	for _, b := range s.Bindings {
		if b.Vars == original {
			b.Vars = vars
			s.Bindings = append(s.Bindings, b)
		}
	}
	for _, v := range s.Values {
		if v.Vars == original {
			s.Store(vars, v.Register, v.N)
		}
	}
	return vars
}

// Release forgets a set of variables.
func (s *State) Release(vars VarsID) {
	remove(&s.Bindings, func(b *Binding) bool { return b.Vars == vars })
	remove(&s.Values, func(v *Value) bool { return v.Vars == vars })
}

// Bind adds a card to a variable.
func (s *State) Bind(vars VarsID, v Var, card Ref) {
	b := Binding{Vars: vars, Var: v, At: card.At, Card: card.Card}
	if card.Past != nil {
		b.Past = *card.Past
	}
	s.Bindings = append(s.Bindings, b)
}

// Clear empties a variable.
func (s *State) Clear(vars VarsID, v Var) {
	remove(&s.Bindings, func(b *Binding) bool { return b.Vars == vars && b.Var == v })
}

// remove is [slices.DeleteFunc] for large items, which that would copy to test.
func remove[T any](items *[]T, unwanted func(*T) bool) {
	all, kept := *items, 0
	for i := range all {
		if !unwanted(&all[i]) {
			all[kept] = all[i]
			kept++
		}
	}
	*items = all[:kept]
}

// First returns the first card in a variable, or false if it is empty.
func (s *State) First(vars VarsID, v Var) (Ref, bool) {
	for i := range s.Bindings {
		if b := &s.Bindings[i]; b.Vars == vars && b.Var == v {
			return b.ref(), true
		}
	}
	return Ref{}, false
}

// Unbind takes the first card that lies at a spot out of a variable.
func (s *State) Unbind(vars VarsID, v Var, at table.Spot) {
	if i := s.find(vars, v, at); i >= 0 {
		s.Bindings = slices.Delete(s.Bindings, i, i+1)
	}
}

// Binds reports whether a variable has the card at a spot.
func (s *State) Binds(vars VarsID, v Var, at table.Spot) bool { return s.find(vars, v, at) >= 0 }

// Knows reports whether any variable has the card at a spot.
func (s *State) Knows(at table.Spot) bool {
	for i := range s.Bindings {
		if s.Bindings[i].At == at {
			return true
		}
	}
	return false
}

func (s *State) find(vars VarsID, v Var, at table.Spot) int {
	for i := range s.Bindings {
		if b := &s.Bindings[i]; b.At == at && b.Vars == vars && b.Var == v {
			return i
		}
	}
	return -1
}

// Store sets a register.
func (s *State) Store(vars VarsID, r Register, n int32) {
	remove(&s.Values, func(v *Value) bool { return v.Vars == vars && v.Register == r })
	if n != 0 {
		s.Values = append(s.Values, Value{vars, r, n})
	}
}

// Load returns the number in a register.
func (s *State) Load(vars VarsID, r Register) int32 {
	for _, v := range s.Values {
		if v.Vars == vars && v.Register == r {
			return v.N
		}
	}
	return 0
}

// A Lasting is a change that an effect has made for a time.
type Lasting struct {
	Change *Change
	// N is the change's amount, as it was worked out when it was given.
	N int32
	// On is the card that has it or, with no slot, the seat.
	On table.Spot
	// Seat gave it, by an ability that is printed on Source.
	Seat   souls.Seat
	Source table.Card
	Until  Expiry
}

// A Delayed is an automatic ability that an effect has set up.
type Delayed struct {
	Ability *Ability
	Scope   Scope
	// If Until is zero, the ability is set off only once.
	Until Expiry
}

// An Expiry is when something stops lasting. The zero value is never.
type Expiry struct {
	Turn  int32 // at the end of this turn
	Fight bool  // or sooner, at the end of the fight
}

func (e Expiry) due(now Expiry) bool {
	return e.Fight && now.Fight || e.Turn != 0 && e.Turn <= now.Turn
}

// Expire ends all that lasts until now, and reports whether there was any.
func (s *State) Expire(now Expiry) bool {
	before := len(s.Lasting) + len(s.Delayed)
	if before == 0 {
		return false
	}
	remove(&s.Lasting, func(l *Lasting) bool { return l.Until.due(now) })
	for _, d := range s.Delayed {
		if d.Until.due(now) {
			s.Release(d.Scope.Vars)
		}
	}
	remove(&s.Delayed, func(d *Delayed) bool { return d.Until.due(now) })
	return len(s.Lasting)+len(s.Delayed) < before
}

// Expiry returns when something that begins now stops lasting.
func (m *Machine) Expiry(d Duration, s Scope) Expiry {
	t := m.table
	switch d {
	case Always:
		return Expiry{}
	case ThisFight, ThisTurn:
		return Expiry{Turn: t.Turn, Fight: d == ThisFight}
	}
	side := Anyone
	switch d {
	case YourNextTurn:
		side = You
	case OpponentsNextTurn:
		side = Opponent
	}
	turn := t.Turn + 1
	for seat := t.Next(t.Active); !s.Covers(side, seat) && seat != t.Active; seat = t.Next(seat) {
		turn++
	}
	return Expiry{Turn: turn}
}
