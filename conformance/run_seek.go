package conformance

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/soulrules/souls"
)

// maxUnwritten limits the actions that the runner takes by itself between two lines.
const maxUnwritten = 1000

// A reach is how far the runner may go by itself.
type reach uint8

const (
	byPassing    reach = iota
	withinTurn         // and by sole legal actions, while the turn lasts
	intoNextTurn       // and into the next turn, but not through it
)

// seek passes prompts, and takes sole legal actions within its reach, until
// arrived is true. If it never is, the game is left where the search ended.
func (r *run) seek(limit reach, arrived func() (bool, error)) (bool, error) {
	first := r.now.View.Turn
	for range maxUnwritten {
		if ok, err := arrived(); ok || err != nil {
			return ok, err
		}
		next, turn := souls.Action{Seat: r.now.Prompted, Verb: souls.Pass}, r.now.View.Turn
		optional := slices.Contains(r.now.Legal, next)
		if !optional {
			if limit == byPassing || len(r.now.Legal) != 1 {
				return false, nil
			}
			next = r.now.Legal[0]
		}
		if err := r.act(move{next, r.line, true}); err != nil {
			return false, fmt.Errorf("the runner took a legal action by itself: %w", err)
		}
		if !optional && r.now.View.Turn != turn && (limit == withinTurn || turn != first) {
			return false, nil
		}
	}
	return false, fmt.Errorf("the game still offers no real choice after %d actions", maxUnwritten)
}

// approach goes to the first prompt that step i answers. If there is none it
// changes nothing, and says what it met on the way.
func (r *run) approach(i int) (found bool, met []string, err error) {
	step, before := r.scenario.steps[i], len(r.history)
	switch {
	case step.refusedBy != "":
		found, err = r.seek(withinTurn, func() (bool, error) {
			verdict, ok, err := r.try(i)
			met = append(met, verdict+", at "+r.situation())
			return ok, err
		})
	case step.action.Verb == souls.Concede:
		return true, nil, nil
	case step.action.Verb == souls.Pass:
		// The engine may never ask, so stop short of what a later line answers.
		found, err = r.seek(byPassing, func() (bool, error) { return r.offers(i) || r.answersAfterPasses(i), nil })
	default:
		found, err = r.seek(intoNextTurn, func() (bool, error) {
			met = append(met, printed(r.now.Legal)...)
			return r.offers(i), nil
		})
	}
	if err == nil && !found {
		err = r.rewind(before)
	}
	return found, met, err
}

func (r *run) offers(i int) bool {
	return slices.ContainsFunc(r.now.Legal, r.scenario.steps[i].action.matches)
}

// answersAfterPasses reports whether the first line from step i on that does
// more than pass answers the present prompt.
func (r *run) answersAfterPasses(i int) bool {
	for ; i < len(r.scenario.steps); i++ {
		if step := r.scenario.steps[i]; step.action != nil && step.refusedBy == "" && step.action.Verb != souls.Pass {
			return r.offers(i)
		}
	}
	return false
}

// settle lets the game run on before the expectation at step i is looked at.
func (r *run) settle(i int) error {
	for ; i < len(r.scenario.steps); i++ {
		step := r.scenario.steps[i]
		if step.action == nil {
			continue
		}
		line := r.line
		r.line = step.line
		r.tracef("the runner goes to the prompt that line %d answers", step.line)
		found, _, err := r.approach(i)
		if err != nil {
			return err
		}
		r.line = line
		if found {
			return nil
		}
		if step.refusedBy != "" {
			break
		}
		if unasked, err := r.unasked(i, nil); err != nil || !unasked {
			break // the line itself will say what is wrong
		}
	}
	_, err := r.seek(byPassing, func() (bool, error) { return false, nil })
	return err
}

// answer plays the action or refuse line at step i.
func (r *run) answer(i int) error {
	step := r.scenario.steps[i]
	found, met, err := r.approach(i)
	switch {
	case err != nil:
		return err
	case step.refusedBy != "" && !found:
		return contrast(fmt.Sprintf("the answers to %q", step.action), []string{refusedBy(step.refusedBy)}, slices.Compact(met))
	case step.refusedBy != "":
		r.traceLatePrompt()
		r.asked = r.now.Prompted
		return nil
	case step.action.Verb == souls.Concede:
		return r.take(i, step.action.Action)
	}
	switch meant := step.action.among(r.now.Legal); {
	case len(meant) == 1:
		return r.take(i, meant[0])
	case len(meant) > 1:
		return fmt.Errorf("%q may mean any of:%s", step.action, indented(printed(meant)))
	}
	switch unasked, err := r.unasked(i, met); {
	case err != nil:
		return err
	case !unasked:
		return r.whyNot(step.action)
	}
	r.tracef("no prompt offers this, and it counts as taken")
	return nil
}

func (r *run) take(i int, a souls.Action) error {
	if r.reference != nil && len(r.now.Legal) == 1 {
		r.unforced[i] = true
	}
	if r.reference != nil || r.scenario.expects(aboutEvents) {
		events, err := r.events()
		if err != nil && !errors.Is(err, errors.ErrUnsupported) {
			return err
		}
		r.mark, r.expected = r.mark+len(events), 0
	}
	err := r.act(move{a, r.line, false})
	r.last, r.asked = r.scenario.steps[i].action, r.now.Prompted
	return err
}

// unasked reports whether the action at step i, which no prompt offers, is one
// that the engine took by itself. Anything less than evidence of that would let
// an illegal or misspelt action go by. offered are the actions met in seeking it.
func (r *run) unasked(i int, offered []string) (bool, error) {
	p := r.scenario.steps[i].action
	if p.Verb == souls.Pass || r.reference == nil {
		return p.Verb == souls.Pass || r.unforced[i], nil
	}
	sameVerb := souls.Action{Seat: p.Seat, Verb: p.Verb}.String() + " "
	if slices.ContainsFunc(offered, func(a string) bool { return strings.HasPrefix(a, sameVerb) }) {
		return false, nil
	}
	if last := r.last; last != nil && last.Card == p.Card && last.From == p.From && last.To == p.To && (p.names() || last.Verb == p.Verb) {
		return false, nil // the events would be those of the line before
	}
	events, err := r.events()
	r.unforced[i] = slices.ContainsFunc(events, p.shownBy)
	return r.unforced[i], err
}

// names reports whether the pattern names a card or a place.
func (p *pattern) names() bool {
	return p.Card != "" || p.From != souls.Place{} || p.To != souls.Place{}
}

// shownBy reports whether an event is a sign that the action was taken.
func (p *pattern) shownBy(e souls.Event) bool {
	if !p.names() {
		endsTurn := e.Kind == souls.TurnBegan && e.N > 1 && e.Seat != p.Seat && strings.HasPrefix(string(p.Verb), "end-")
		return endsTurn || e.Seat == p.Seat && strings.HasPrefix(string(e.Kind), string(p.Verb))
	}
	at := func(place souls.Place) bool {
		return place == souls.Place{} || within(e.From, place) || within(e.To, place) || place == souls.Place{Seat: e.Seat}
	}
	return (p.Card == "" || p.Card == e.Card) && at(p.From) && at(p.To)
}

// whyNot explains an action that is not legal.
func (r *run) whyNot(p *pattern) error {
	if _, err := r.seek(byPassing, func() (bool, error) { return r.now.Prompted == p.Seat, nil }); err != nil {
		return err
	}
	legal := r.now.Legal
	a := append(p.completions(r.now.View, r.words.hidden), p.Action)[0]
	why := r.engine.Act(r.ctx, a)
	if why == nil {
		return fmt.Errorf("%q is accepted, but is not listed as legal", a)
	}
	if len(legal) == 0 {
		return fmt.Errorf("%q is not legal: %w", a, why)
	}
	return fmt.Errorf("%q is not legal: %w\nthe legal actions are:%s", a, why, indented(printed(legal)))
}
