package conformance

import (
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
)

func refusedBy(rule souls.RuleID) string {
	if rule == "" {
		return "refused by no rule"
	}
	return "refused by " + string(rule)
}

func verdictOf(refusal *souls.RuleError) string {
	return refusedBy(refusal.Rule) + ": " + refusal.Reason
}

// A refusedAt is the whole action that was refused for a line, and where.
type refusedAt struct {
	action souls.Action
	// filledIn is set if it has more than the line and the table say.
	filledIn bool
	prompt   promptSort
}

// A promptSort is as much of a prompt as all engines agree on.
type promptSort struct {
	seat     souls.Seat
	optional bool
}

func (r *run) promptSort() promptSort {
	seat := r.now.Prompted
	return promptSort{seat, slices.Contains(r.now.Legal, souls.Action{Seat: seat, Verb: souls.Pass})}
}

// try offers the action of the refuse line at step i, at the present prompt. It returns
// the answer, and whether that is the refusal wanted. An action that is legal is an error.
func (r *run) try(i int) (verdict string, wanted bool, err error) {
	s := r.scenario.steps[i]
	if reference := r.refused[i]; reference.filledIn && r.reference == nil {
		return r.tryFilledIn(i, reference.action)
	}
	forms := append(s.action.completions(r.now.View, r.words.hidden), s.action.Action)
	if err := r.noneLegal(s, func(a souls.Action) bool { return slices.Contains(forms, a) }); err != nil {
		return "", false, err
	}
	telling, err := r.tryAsWritten(i, forms)
	if err != nil || r.satisfies(i, telling) {
		return "", err == nil, err
	}
	if filled, found := r.fillIn(s, forms); found {
		r.refused[i] = refusedAt{filled, true, r.promptSort()}
		return r.tryFilledIn(i, filled)
	}
	return verdictOf(telling), false, r.noneLegal(s, s.action.matches)
}

// tryFilledIn offers one action that the line may mean, once no other that it may mean is legal.
func (r *run) tryFilledIn(i int, a souls.Action) (verdict string, wanted bool, err error) {
	s := r.scenario.steps[i]
	if err := r.noneLegal(s, s.action.matches); err != nil {
		return "", false, err
	}
	refusal, err := r.offer(s, a)
	if err != nil {
		return "", false, err
	}
	return verdictOf(refusal), r.satisfies(i, refusal), nil
}

func (r *run) noneLegal(s step, meant func(souls.Action) bool) error {
	if i := slices.IndexFunc(r.now.Legal, meant); i >= 0 {
		return fmt.Errorf("%q is legal, and should be %s", r.now.Legal[i], refusedBy(s.refusedBy))
	}
	return nil
}

// tryAsWritten offers each form in turn, of which the last is the line itself. It
// returns the refusal wanted, or else the one that says most.
func (r *run) tryAsWritten(i int, forms []souls.Action) (telling *souls.RuleError, err error) {
	for n, a := range forms {
		vague := telling == nil || telling.Rule == souls.RuleUnknownAction
		if n == len(forms)-1 && !vague {
			break // the verb takes the whole form, so the form as written proves nothing
		}
		refusal, err := r.offer(r.scenario.steps[i], a)
		if err != nil {
			return nil, err
		}
		if r.satisfies(i, refusal) {
			r.refused[i] = refusedAt{a, false, r.promptSort()}
			return refusal, nil
		}
		if vague {
			telling = refusal
		}
	}
	return telling, nil
}

// satisfies reports whether a refusal is the one that step i wants. Where any rule will
// do, it must still come at the right prompt, or being out of turn would do for every line.
func (r *run) satisfies(i int, refusal *souls.RuleError) bool {
	s := r.scenario.steps[i]
	if !r.waived[s.refusedBy] {
		return refusal.Rule == s.refusedBy
	}
	if reference, known := r.refused[i]; known {
		return refusal.Rule == s.refusedBy || r.promptSort() == reference.prompt
	}
	return refusal.Rule == s.refusedBy || r.now.Prompted == s.action.Seat
}

// fillIn looks for values of the fields that a line leaves open, with which its rule
// refuses the action. There may be thousands, so only the reference ruleset is asked.
func (r *run) fillIn(s step, forms []souls.Action) (souls.Action, bool) {
	if r.reference == nil {
		return souls.Action{}, false
	}
	if len(forms) > 1 {
		forms = forms[:len(forms)-1] // the table has settled the card and its place
	}
	for a := range s.action.fillings(forms, r.now.View, r.words) {
		if refusal, ok := errors.AsType[*souls.RuleError](r.reference.game.Check(a)); ok && refusal.Rule == s.refusedBy {
			return a, true
		}
	}
	return souls.Action{}, false
}

// offer tries an action for a refuse line. It must be refused, and must change nothing.
func (r *run) offer(s step, a souls.Action) (*souls.RuleError, error) {
	q := Query{Position: true, Events: true}
	before, err := r.observe(q)
	if errors.Is(err, errors.ErrUnsupported) {
		q, before, err = Query{}, r.now, nil
	}
	if err != nil {
		return nil, err
	}
	err = r.engine.Act(r.ctx, a)
	refusal, refused := errors.AsType[*souls.RuleError](err)
	switch {
	case err == nil:
		return nil, fmt.Errorf("%q is accepted, and should be %s", a, refusedBy(s.refusedBy))
	case !refused:
		return nil, fmt.Errorf("%q is not refused by a rule: %w", a, err)
	}
	r.tracef("tried: %v: %s", a, verdictOf(refusal))
	after, err := r.observe(q)
	if err != nil {
		return nil, err
	}
	return refusal, r.words.sameGame(fmt.Sprintf("refusing %q changed the game", a), before, after)
}
