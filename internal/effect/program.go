package effect

import (
	"fmt"
	"slices"
)

// maxLoops is how deep loops may nest.
const maxLoops = 8

// A Macro is a [Verb] that stands for other steps.
type Macro interface {
	Step
	Steps() []Step
}

// A Program is a list of steps laid out in a line, so that a place in it is one number.
type Program struct {
	code []instruction
}

type instruction struct {
	op   op
	step Step
	// target is where it may jump to, and branches are a ChooseOne's.
	target   int
	branches []int
	loop     uint8 // how many loops are around it
	pay      *Pay  // that it is a part of
}

type op uint8

const (
	opStep op = iota // a step with no steps inside it
	opJump
	opIf         // jumps unless the condition holds
	opTry        // jumps if the offer is declined
	opTried      // jumps unless it was done
	opPay        // jumps if the cost cannot be paid
	opPaid       // jumps unless it was paid whole
	opChooseOne  // jumps to a branch
	opBeginLoop  // counts or lists its rounds
	opBeginRound // jumps once there are none left
)

// Compile lays out some steps. It fails if their loops nest too deep.
func Compile(steps []Step) (Program, error) {
	var c compiler
	c.steps(steps)
	c.land(c.unpaid...)
	if c.deepest > maxLoops {
		return Program{}, fmt.Errorf("it has loops %d deep, and the limit is %d", c.deepest, maxLoops)
	}
	return Program{slices.Clip(c.code)}, nil
}

type compiler struct {
	code           []instruction
	loops, deepest int
	// unpaid are the jumps that skip all that a cost would have paid for.
	unpaid []int
}

func (c *compiler) emit(op op, step Step) int {
	c.code = append(c.code, instruction{op: op, step: step, loop: uint8(c.loops)})
	return len(c.code) - 1
}

// land makes jumps go to the next instruction.
func (c *compiler) land(jumps ...int) {
	for _, jump := range jumps {
		c.code[jump].target = len(c.code)
	}
}

func (c *compiler) steps(steps []Step) {
	for _, step := range steps {
		switch s := step.(type) {
		case *If:
			c.branch(s.Then, s.Else, c.emit(opIf, s))
		case *Try:
			c.try(s)
		case *Pay:
			c.pay(s)
		case *ChooseOne:
			c.chooseOne(s)
		case *Repeat:
			c.loop(s, s.Do)
		case *ForEach:
			c.loop(s, s.Do)
		case *EachSeat:
			c.loop(s, s.Do)
		case Macro:
			c.steps(s.Steps())
		default:
			c.emit(opStep, s)
		}
	}
}

func (c *compiler) branch(then, otherwise []Step, toOtherwise ...int) {
	c.steps(then)
	if len(otherwise) == 0 {
		c.land(toOtherwise...)
		return
	}
	past := c.emit(opJump, nil)
	c.land(toOtherwise...)
	c.steps(otherwise)
	c.land(past)
}

func (c *compiler) try(t *Try) {
	outer := c.unpaid
	c.unpaid = []int{c.emit(opTry, t)}
	c.steps(t.Do)
	undone := c.unpaid
	c.unpaid = outer
	c.branch(t.Then, t.Else, append(undone, c.emit(opTried, t))...)
}

func (c *compiler) pay(p *Pay) {
	c.unpaid = append(c.unpaid, c.emit(opPay, p))
	for _, part := range p.Parts {
		c.code[c.emit(opStep, part)].pay = p
	}
	paid := c.emit(opPaid, p)
	c.code[paid].pay = p
	c.unpaid = append(c.unpaid, paid)
}

func (c *compiler) chooseOne(choice *ChooseOne) {
	at := c.emit(opChooseOne, choice)
	var past []int
	for _, option := range choice.Options {
		c.code[at].branches = append(c.code[at].branches, len(c.code))
		c.steps(option.Do)
		past = append(past, c.emit(opJump, nil))
	}
	c.land(past...)
}

func (c *compiler) loop(step Step, body []Step) {
	c.emit(opBeginLoop, step)
	round := c.emit(opBeginRound, step)
	c.loops++
	c.deepest = max(c.deepest, c.loops)
	c.steps(body)
	c.loops--
	c.code[c.emit(opJump, nil)].target = round
	c.land(round)
}

// Len returns the place just past the last step.
func (p *Program) Len() int { return len(p.code) }

// Place returns the first place of a step, or -1.
func (p *Program) Place(step Step) int {
	return slices.IndexFunc(p.code, func(in instruction) bool { return in.step == step })
}

// Leaves yields the steps that have none inside them, in order.
func (p *Program) Leaves(yield func(Step) bool) {
	for _, in := range p.code {
		if in.op == opStep && !yield(in.step) {
			return
		}
	}
}

// Cost returns the first cost in the program, or nil.
func (p *Program) Cost() *Pay {
	for _, in := range p.code {
		if in.op == opPay {
			return in.step.(*Pay)
		}
	}
	return nil
}
