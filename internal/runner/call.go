package runner

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

// A Call runs a card's Go function. A function cannot be saved part way, so one that asks is
// stopped there, and run again from the top with its answers so far. That is sound because
// it may ask only before it has changed anything. Its script must remember.
type Call struct {
	effect.Verb
	// Run calls the function with the game's own handle.
	Run func(g Game, n int32)
	N   effect.Amount
}

// A function's answers are kept in registers from this one on, above any that a script uses.
const firstAnswer effect.Register = 128

// maxAnswers is the most questions that one call may ask.
const maxAnswers = 64

type question struct {
	text    string
	options []string
	cards   []table.Spot
}

func (r *Runner) call(c *Call) {
	r.acted, r.answered = false, 0
	n := r.Amount(c.N, r.Scope)
	table.Call(r.table.ID(r.Scope.Source), func(g Game) { c.Run(g, n) }, r.game)
	if r.asked != 0 {
		return
	}
	for i := range min(r.Frame.Done, maxAnswers) {
		r.Store(r.Scope.Vars, firstAnswer+effect.Register(i), 0)
	}
	r.Frame.Next()
}

// Afford must come before each change that a Go function makes, and each roll; see [table.Table.Afford].
func (r *Runner) Afford() {
	r.acted = true
	r.table.Afford()
}

// Rolled must come before a Go function's roll, which costs nothing but cannot be made again.
func (r *Runner) Rolled() { r.acted = true }

// AskOption has a seat choose for the running Go function, and returns the option's index. It
// returns false if the question cannot be put.
func (r *Runner) AskOption(seat souls.Seat, prompt string, options []string) (int, bool) {
	if len(options) > MaxOptions {
		return 0, false
	}
	q := &question{text: prompt}
	for _, option := range options {
		q.options = append(q.options, text.OneLine(option))
	}
	return r.ask(seat, q, len(options))
}

// AskCard is AskOption for one of some places. It leaves out those that hold no card, and
// cards in piles that the seat cannot see.
func (r *Runner) AskCard(seat souls.Seat, prompt string, places []souls.Place) (souls.Place, bool) {
	t, q := r.table, &question{text: prompt}
	for _, p := range places {
		at, exists := t.Spot(p)
		seen := t.IsPublic(at.Zone) || at.Zone != r.Deck && at.Seat == seat && seat == r.Scope.Seat
		if exists && seen && t.At(at).Card != 0 && !slices.Contains(q.cards, at) {
			q.cards = append(q.cards, at)
		}
	}
	i, ok := r.ask(seat, q, len(q.cards))
	if !ok {
		return souls.Place{}, false
	}
	return t.Place(q.cards[i]), true
}

func (r *Runner) ask(seat souls.Seat, q *question, answers int) (int, bool) {
	if r.acted || answers == 0 || r.answered == maxAnswers || !r.table.In(seat) {
		return 0, false
	}
	if r.answered >= r.Frame.Done {
		q.text = text.OneLine(q.text)
		r.asked, r.question = seat, q
		table.Halt()
	}
	i := int(r.Load(r.Scope.Vars, firstAnswer+effect.Register(r.answered)))
	r.answered++
	return min(max(i, 0), answers-1), true // a seat that concedes can leave fewer than there were
}

func (r *Runner) record(answer int32) {
	r.Store(r.Scope.Vars, firstAnswer+effect.Register(r.Frame.Done), answer)
	r.Frame.Done++
}
