package effect

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A Frame is how far the ability under way has come.
type Frame struct {
	// Program is nil if no ability is under way.
	Program *Program
	Place   int
	// You is the seat that an [EachSeat] has come to, or 0.
	You souls.Seat
	// Failed is set if a step of the latest [Try] has fallen short.
	Failed bool
	Progress
}

// Progress is how far the present step has come, if it deals with cards one at a time.
type Progress struct {
	Begun bool
	// Done cards have been dealt with, and at most Left are to come. Where a seat may
	// stop early, it has agreed to Agreed more.
	Done, Left, Agreed int32
}

// Begin starts a program.
func (m *Machine) Begin(p *Program) { m.Frame = Frame{Program: p} }

// Finished reports whether the program has run to its end.
func (f *Frame) Finished() bool { return f.Place >= len(f.Program.code) }

func (f *Frame) instruction() *instruction { return &f.Program.code[f.Place] }

// Step returns the step that the program has come to, or nil at its end.
func (f *Frame) Step() Step {
	if f.Finished() {
		return nil
	}
	return f.instruction().step
}

// Paying reports whether a cost is part paid.
func (f *Frame) Paying() bool { return f.Program != nil && !f.Finished() && f.instruction().pay != nil }

// Owed returns the parts of a cost that are still to be paid, if the present step is the first of them.
func (f *Frame) Owed() []Step {
	in := f.instruction()
	return in.pay.Parts[slices.Index(in.pay.Parts, in.step):]
}

// Following returns the steps after the present one, as far as the next branch or loop.
func (f *Frame) Following() (steps []Step) {
	for _, in := range f.Program.code[f.Place+1:] {
		if in.op != opStep {
			break
		}
		steps = append(steps, in.step)
	}
	return steps
}

// Next goes on from the present step.
func (f *Frame) Next() { f.jump(f.Place + 1) }

func (f *Frame) jump(place int) { f.Place, f.Progress = place, Progress{} }

func (f *Frame) jumpUnless(ok bool) {
	if ok {
		f.Next()
	} else {
		f.jump(f.instruction().target)
	}
}

// Stop ends a step that deals with cards one at a time, however far it has come.
func (f *Frame) Stop(upTo bool) {
	f.Failed = f.Failed || f.Done == 0 || f.Left > 0 && !upTo
	f.Next()
}

// Run takes one step of the program. It returns a seat if that has to answer the
// present step, which is then a [Try], [Choose], [ChooseOne] or [Declare]. Running a
// step again before it is answered changes nothing.
func (m *Machine) Run(s Scope) (asked souls.Seat) {
	f := &m.Frame
	switch in := f.instruction(); in.op {
	case opStep:
		return m.runStep(in.step, s)
	case opJump:
		f.jump(in.target)
	case opIf:
		f.jumpUnless(m.Holds(in.step.(*If).Condition, s))
	case opTry:
		return m.runTry(in.step.(*Try), s)
	case opTried:
		f.jumpUnless(!f.Failed)
	case opPay:
		f.Failed = false
		f.jumpUnless(m.host.Possible(in.step, s))
	case opPaid:
		if !f.Failed {
			m.host.Paid(s)
		}
		f.jumpUnless(!f.Failed)
	case opChooseOne:
		return m.SeatOf(in.step.(*ChooseOne).By, s)
	case opBeginLoop:
		m.beginLoop(in, s)
		f.Next()
	case opBeginRound:
		f.jumpUnless(m.beginRound(in, s))
	}
	return 0
}

func (m *Machine) runTry(t *Try, s Scope) souls.Seat {
	f := &m.Frame
	f.Failed = false
	switch {
	case t.May == Anyone:
		f.Next()
	case len(t.Do) > 0 && !m.host.Possible(t.Do[0], s):
		f.jumpUnless(false)
	default:
		return m.SeatOf(t.May, s)
	}
	return 0
}

func (m *Machine) runStep(step Step, s Scope) souls.Seat {
	switch step := step.(type) {
	case *Choose:
		return m.runChoose(step, s)
	case *Declare:
		return m.SeatOf(step.By, s)
	case *Bind:
		m.Collect(step.Cards, step.Into, s)
	case *Give:
		m.give(step, s)
	case *Later:
		s.Vars, s.This = m.CopyVars(s.Vars), table.Spot{} // from now on only ThisCard can follow it
		m.Delayed = append(m.Delayed, Delayed{step.Ability, s, m.Expiry(step.For, s)})
	default:
		m.host.Do(step, s)
		return 0
	}
	m.Frame.Next()
	return 0
}

// Collect puts some cards in a variable in place of those that it had, which they may be among.
func (m *Machine) Collect(cards Selector, into Var, s Scope) (n int32) {
	old := len(m.Bindings)
	// They belong to no ability until they are all found, so that the selector misses them.
	m.Each(cards, s, func(card Ref) bool {
		m.Bind(0, 0, card)
		return true
	})
	found := len(m.Bindings) - old
	m.Clear(s.Vars, into)
	for i := len(m.Bindings) - found; i < len(m.Bindings); i++ {
		m.Bindings[i].Vars, m.Bindings[i].Var = s.Vars, into
	}
	return int32(found)
}

func (m *Machine) runChoose(c *Choose, s Scope) souls.Seat {
	f := &m.Frame
	if !f.Begun {
		m.Clear(s.Vars, c.Into)
		f.Begun, f.Left = true, table.MaxOwned
		if c.Count != nil {
			f.Left = m.Amount(c.Count, s)
		}
	}
	if f.Left <= 0 {
		f.Stop(true)
		return 0
	}
	return m.SeatOf(c.By, s)
}

// Accept answers a [Try] with yes.
func (m *Machine) Accept() { m.Frame.Next() }

// Pick answers a [Choose] with one more card.
func (m *Machine) Pick(card Ref, s Scope) {
	f := &m.Frame
	m.Bind(s.Vars, f.Step().(*Choose).Into, card)
	f.Done++
	f.Left--
}

// Decline answers a [Try] with no, or a [Choose] with no more cards.
func (m *Machine) Decline() {
	if c, choosing := m.Frame.Step().(*Choose); choosing {
		m.Frame.Stop(c.UpTo || c.Count == nil)
	} else {
		m.Frame.jumpUnless(false)
	}
}

// Answer answers a [ChooseOne] with an option, from 1, or a [Declare] with a number.
func (m *Machine) Answer(n int32, s Scope) {
	f := &m.Frame
	if d, declaring := f.Step().(*Declare); declaring {
		m.Store(s.Vars, d.Into, n)
		f.Next()
	} else {
		f.jump(f.instruction().branches[n-1])
	}
}

func (m *Machine) beginLoop(in *instruction, s Scope) {
	rounds := firstLoopRegister + Register(in.loop)
	switch loop := in.step.(type) {
	case *Repeat:
		m.Store(s.Vars, rounds, m.Amount(loop.Times, s))
	case *ForEach:
		m.Store(s.Vars, rounds, m.Collect(loop.Cards, firstLoopVar+Var(in.loop), s))
	case *EachSeat:
		m.Store(s.Vars, rounds, int32(m.table.SeatsIn()))
		m.Frame.You = 0
	}
}

func (m *Machine) beginRound(in *instruction, s Scope) bool {
	f, rounds := &m.Frame, firstLoopRegister+Register(in.loop)
	left := m.Load(s.Vars, rounds)
	goesOn := left > 0 && m.table.Repeat()
	m.Store(s.Vars, rounds, max(left-1, 0))
	switch loop := in.step.(type) {
	case *ForEach:
		rest := firstLoopVar + Var(in.loop)
		m.Clear(s.Vars, loop.Into)
		if card, found := m.First(s.Vars, rest); found {
			m.Bind(s.Vars, loop.Into, card)
			m.Unbind(s.Vars, rest, card.At)
		}
	case *EachSeat:
		switch {
		case !goesOn:
			f.You = 0
		case f.You == 0:
			f.You = m.table.Active
		default:
			f.You = m.table.Next(f.You)
		}
	}
	return goesOn
}

// give works out all its cards and amounts before it changes any.
func (m *Machine) give(g *Give, s Scope) {
	const usual = 16
	gifts, until := make([]Lasting, 0, usual), m.Expiry(g.For, s)
	add := func(on table.Spot) {
		s.Subject = on
		for i := range g.Changes {
			c := &g.Changes[i]
			gifts = append(gifts, Lasting{Change: c, N: m.Amount(c.N, s), On: on, Seat: s.Seat, Source: s.Source, Until: until})
		}
	}
	m.Each(g.Cards, s, func(card Ref) bool {
		if !card.Lost() {
			add(card.At)
		}
		return true
	})
	for seat := range m.table.TurnOrder {
		if g.Cards == nil && s.Covers(g.Seats, seat) {
			add(table.Spot{Seat: seat})
		}
	}
	m.Frame.Failed = m.Frame.Failed || len(gifts) == 0
	for _, l := range gifts {
		m.host.Give(l)
	}
}
