package runner

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// MaxOptions is the most options in one choice.
const MaxOptions = 8

// A Question is the kind of answer that the ability under way waits for.
type Question uint8

// The questions.
const (
	AsksWhether Question = iota // [effect.Machine.Accept] or [Runner.Pass]
	AsksOption                  // [Runner.Choose]
	AsksCard                    // [Runner.Take] or, if [Runner.MayPass], [Runner.Pass]
)

// Question says what the seat that [Runner.Step] returned is asked.
func (r *Runner) Question() Question {
	switch r.Frame.Step().(type) {
	case *effect.Try:
		return AsksWhether
	case *Act:
		return AsksCard
	}
	if r.question != nil && r.question.cards != nil {
		return AsksCard
	}
	return AsksOption
}

// Remaining is the most answers still to come in this step.
func (r *Runner) Remaining() int { return max(int(r.Frame.Left), 1) }

// Options returns how many options there are.
func (r *Runner) Options() int {
	if choice, printed := r.Frame.Step().(*effect.ChooseOne); printed {
		return len(choice.Options)
	}
	return len(r.question.options)
}

// Candidates returns the cards that may be picked, one copy of each in a pile. One on a board may
// lie face down, so offer those by their place alone. The list holds until the next call.
func (r *Runner) Candidates() []table.Spot {
	if a, acts := r.Frame.Step().(*Act); acts {
		return r.distinct(r.candidates(a, r.Scope))
	}
	r.found = append(r.found[:0], r.question.cards...)
	return r.distinct(r.byZone(r.found))
}

// MayPass reports whether the seat may pick no more. It always may if the others cannot tell
// whether it has a card that fits.
func (r *Runner) MayPass() bool {
	a, acts := r.Frame.Step().(*Act)
	if !acts || a.Pick.UpTo {
		return acts
	}
	if _, hidden := r.survey(a, r.Scope); !hidden || a.Where == nil {
		return false
	}
	open := !r.searches(a)
	r.pool(a, r.Scope, func(card effect.Ref) bool {
		open = open && r.table.KnownToAll(card.At)
		return open
	})
	return !open || len(r.candidates(a, r.Scope)) == 0
}

// Pass declines an offer, or picks no more.
func (r *Runner) Pass() {
	if a, acts := r.Frame.Step().(*Act); acts {
		r.endPicks(a, r.Scope)
		return
	}
	r.table.Tell(Chose, RuleChoice, r.asked, 0)
	r.Decline()
}

// Choose answers with an option, from 1.
func (r *Runner) Choose(n int32) {
	if r.table.Log != nil {
		e := r.table.Emit(Chose, RuleChoice, r.asked)
		if e.N = n; r.question == nil { // a Go function's options may be secret
			e.Counter = r.option(int(n))
		}
	}
	if r.question != nil {
		r.record(n - 1)
	} else {
		r.Answer(n, r.Scope)
	}
}

// Take answers with a candidate: the card in a slot of a board, or a copy of a card in a pile.
func (r *Runner) Take(at table.Spot, card table.Card) {
	named := func(other table.Spot) bool {
		return other == at || at.Slot == 0 && other.Pile() == at && r.table.At(other).Card == card
	}
	a, acts := r.Frame.Step().(*Act)
	switch {
	case !acts:
		r.record(int32(slices.IndexFunc(r.question.cards, named)))
	case a.Pick.Fits != nil:
		at.Slot = r.table.SlotOf(at.Seat, at.Zone, card)
		r.take(a, at, r.Scope)
	default:
		found := r.candidates(a, r.Scope)
		r.take(a, found[slices.IndexFunc(found, named)], r.Scope)
	}
}

// Shown returns the cards in a deck that the ability under way is showing a seat, for [souls.View.Shown].
func (r *Runner) Shown(seat souls.Seat) (shown []souls.Pick) {
	t := r.table
	var spots []table.Spot
	for _, b := range r.Bindings {
		if b.Vars == r.Scope.Vars && b.At.Slot != 0 && b.At.Zone == r.Deck && t.Knows(seat, b.At) && !slices.Contains(spots, b.At) {
			spots = append(spots, b.At)
			shown = append(shown, t.Pick(table.Source{Card: b.Card, Spot: b.At.Pile()}))
		}
	}
	return shown
}
