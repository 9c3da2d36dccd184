package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
)

// A tester carries out plans.
type tester struct {
	options
	// engine is nil when the rulesets themselves are tested.
	engine conformance.Engine
	out    io.Writer
}

// notRun is why a test is skipped after Ctrl-C.
const notRun = "not finished, because the run was interrupted"

func (t tester) test(ctx context.Context, p plan) gameReport {
	r := gameReport{Game: p.own.Name()}
	for _, j := range p.jobs {
		r.Scenarios = append(r.Scenarios, t.scenario(ctx, j))
	}
	for _, rule := range p.rules {
		r.Rules = append(r.Rules, sumUp(rule, r.Scenarios))
	}
	if len(p.guarantees) > 0 {
		r.Guarantees = t.guarantees(ctx, p)
	}
	return r
}

func (t tester) scenario(ctx context.Context, j job) test {
	done := test{Name: j.Title, File: j.File, Line: j.Line, Rules: j.Rules, Result: skipped, Message: notRun}
	if ctx.Err() != nil {
		return done
	}
	j.runner.Engine = t.engine
	if t.trace {
		j.runner.Trace = func(line string) { fmt.Fprintln(t.out, inert(line)) }
	}
	switch err := j.runner.Run(ctx, j.Scenario); {
	case err == nil:
		done.Result, done.Message = passed, ""
	case ctx.Err() != nil: // whatever went wrong may be the interruption's doing
	case errors.Is(err, errors.ErrUnsupported):
		done.Message = err.Error()
	default:
		done.Result, done.Message = failed, err.Error()
	}
	if t.trace {
		fmt.Fprintf(t.out, "  %s\n\n", done.Result.loud())
	}
	return done
}

// sumUp gives a rule the worst result of its scenarios.
func sumUp(rule souls.Rule, scenarios []test) ruleResult {
	var counts tally
	for _, s := range scenarios {
		if slices.Contains(s.Rules, rule.ID) {
			counts.count(s.Result)
		}
	}
	return ruleResult{Rule: rule, Scenarios: counts.total(), Result: counts.worst()}
}

func (t tester) guarantees(ctx context.Context, p plan) []test {
	err := t.check(ctx, p.own)
	failures, unseen := conformance.Failures(err), ""
	if errors.Is(err, context.Canceled) {
		unseen = notRun
	} else if i := slices.IndexFunc(failures, func(f *conformance.Failure) bool { return f.Halted }); i >= 0 {
		unseen = "not fully tested, because a game could not go on: " + failures[i].Error()
	}
	var tests []test
	for _, g := range p.guarantees {
		if t.canTest(g, p.own) {
			tests = append(tests, judge(g, failures, unseen))
		} else {
			tests = append(tests, judge(g, nil, "needs a part of the Go interface that this engine does not have"))
		}
	}
	return tests
}

// check gives sound options, so every error is a Failure or the context's.
func (t tester) check(ctx context.Context, rules souls.Ruleset) error {
	options := []conformance.Option{conformance.Games(t.played), conformance.Seed(t.seed), conformance.Patience(t.timeout)}
	if t.draws {
		options = append(options, conformance.AllowDraws())
	}
	if t.anyRefusal {
		options = append(options, conformance.AnyRefusal())
	}
	if t.engine != nil {
		return conformance.CheckEngine(ctx, t.engine, rules, options...)
	}
	return conformance.CheckContext(ctx, rules, options...)
}

// judge gives a guarantee's result. unseen says why no failure proves nothing, if so.
func judge(g conformance.Guarantee, failures []*conformance.Failure, unseen string) test {
	done := test{Name: string(g), Result: passed}
	var messages []string
	for _, f := range failures {
		switch {
		case f.Guarantee != g:
		case errors.Is(f, errors.ErrUnsupported):
			unseen = f.Err.Error()
		default:
			messages = append(messages, f.Error())
			done.Failures = append(done.Failures, replay{Seed: f.Seed, Actions: f.Actions})
		}
	}
	if messages != nil {
		done.Result, done.Message = failed, strings.Join(messages, "\n")
	} else if unseen != "" {
		done.Result, done.Message = skipped, unseen
	}
	return done
}
