package table

import (
	"fmt"

	"github.com/soulrules/souls"
)

// The step budget has two limits. The low one is for what may be a loop. The high one
// is for work that has an end, and only keeps one action from taking too long.
const (
	// StepBudget is the most steps in one chain of effects.
	StepBudget = 1000
	// RepeatBudget is the most repeats between two decisions.
	RepeatBudget = 100_000
)

func budgetRule() souls.Rule {
	return House(souls.RuleStepBudget, fmt.Sprintf("A loop is cut off after %d steps, and play goes on. "+
		"A step is an ability that goes off by itself or pays for itself, and that might do so without end. "+
		"Those still waiting are dropped, but what a seat has chosen and paid for resolves. "+
		"The repeats that a card prints and the changes that its Go function makes are not steps: they stop only after %d between two decisions.",
		StepBudget, RepeatBudget))
}

// Steps counts what one chain has spent of [StepBudget]. A game sets it to 0 when the chain is over.
type Steps int32

// Step counts an ability that could be part of a loop, and reports whether it may go on.
func (t *Table) Step(chain *Steps) bool { return t.spend((*int32)(chain), StepBudget) }

// Repeat counts one round of work that a card asks for, and reports whether it may be done.
func (t *Table) Repeat() bool { return t.spend(&t.repeats, RepeatBudget) }

func (t *Table) spend(spent *int32, budget int32) bool {
	if t.over || *spent > budget {
		return false
	}
	if *spent == budget {
		t.tellCutOff()
	}
	*spent++
	return *spent <= budget
}

// CutOff uses up both budgets, for a chain that has made more than a game can hold.
func (t *Table) CutOff(chain *Steps) {
	if *chain <= StepBudget && !t.over {
		t.tellCutOff()
	}
	*chain, t.repeats = StepBudget+1, RepeatBudget+1
}

func (t *Table) tellCutOff() {
	if t.Log != nil {
		cause := t.Cause
		t.Cause = Source{} // it is no card's effect
		t.Emit(souls.CutOff, souls.RuleStepBudget, t.Active)
		t.Cause = cause
	}
}

// Pause ends the work between two decisions, and lets go of the caller's log.
func (t *Table) Pause() { t.Log, t.Cause, t.repeats = nil, Source{}, 0 }

// Steps reads a chain's count from a position.
func (l *Loader) Steps(field string, n int) Steps { return Steps(l.Range(field, n, 0, StepBudget+1)) }
