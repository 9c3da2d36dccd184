package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/examples/internal/games"
	"github.com/soulrules/souls/rng"
)

// A plan is what to test of one game.
type plan struct {
	// own has the user's cards, decks and options.
	own        souls.Ruleset
	rules      []souls.Rule
	jobs       []job
	guarantees []conformance.Guarantee
}

// A job is a scenario, and the runner for the ruleset that it starts from.
type job struct {
	conformance.Scenario
	runner *conformance.Runner
}

func makePlans(opts options, mine ownScenarios) ([]plan, error) {
	if _, err := games.Named(opts.Game); err != nil && opts.Game != "" {
		return nil, err
	}
	var plans []plan
	known := map[string]bool{}
	for _, standard := range games.All() {
		if opts.Game != "" && opts.Game != standard.Name() {
			continue
		}
		p, err := makePlan(opts, standard, mine.byGame[standard.Name()])
		if err != nil {
			return nil, err
		}
		for _, rule := range standard.Rules() {
			known[string(rule.ID)] = true
		}
		// With only the user's scenarios to run, a game that has none is of no interest.
		if len(p.jobs)+len(p.guarantees) > 0 && (opts.bundled || opts.files == nil || len(p.jobs) > 0) {
			plans = append(plans, p)
		}
	}
	for _, id := range slices.Concat(opts.rules, opts.without) {
		if !known[id] && conformance.Guarantee(id).Text() == "" {
			return nil, fmt.Errorf("there is no rule or guarantee %q; a run with no filter lists them all", id)
		}
	}
	if len(plans)+len(mine.unread) == 0 {
		return nil, errors.New("these flags leave nothing to test")
	}
	return plans, nil
}

func makePlan(opts options, standard souls.Ruleset, mine []conformance.Scenario) (p plan, err error) {
	opts.Game = standard.Name()
	if p.own, err = opts.Ruleset(); err != nil {
		return p, err
	}
	var bundled []conformance.Scenario
	if opts.bundled {
		if bundled, err = conformance.Bundled(standard.Name()); err != nil {
			return p, err
		}
	}
	p.rules = slices.DeleteFunc(standard.Rules(), func(r souls.Rule) bool {
		return !opts.wants(string(r.ID), r.Origin) || !opts.readings && r.Reading != ""
	})
	p.addJobs(opts, bundled, standard)
	p.addJobs(opts, mine, p.own)
	if !opts.bundled {
		p.rules = slices.DeleteFunc(p.rules, func(r souls.Rule) bool {
			return !slices.ContainsFunc(p.jobs, func(j job) bool { return slices.Contains(j.Rules, r.ID) })
		})
	}
	for _, g := range conformance.Guarantees() {
		if opts.played > 0 && opts.wants(string(g), guarantee) && (opts.canTest(g, p.own) || slices.Contains(opts.rules, string(g))) {
			p.guarantees = append(p.guarantees, g)
		}
	}
	return p, nil
}

func (o *options) wants(id string, origin souls.Origin) bool {
	return (o.rules == nil || slices.Contains(o.rules, id)) && !slices.Contains(o.without, id) &&
		(o.origins == nil || slices.Contains(o.origins, string(origin)))
}

// canTest reports whether a guarantee applies to what is being tested.
func (o *options) canTest(g conformance.Guarantee, rules souls.Ruleset) bool {
	switch {
	case o.command != nil:
		return slices.Contains(conformance.EngineGuarantees(), g)
	case g == conformance.Numbered:
		_, numbered := rules.New(rng.Seed{}, nil).(souls.NumberedGame)
		return numbered
	}
	return true
}

func (p *plan) addJobs(opts options, scenarios []conformance.Scenario, by souls.Ruleset) {
	runner := &conformance.Runner{Rules: by, AnyRefusal: opts.anyRefusal}
	for _, origin := range opts.origins {
		runner.Origins = append(runner.Origins, souls.Origin(origin))
	}
	leftOut := func(id souls.RuleID) bool { return slices.Contains(opts.without, string(id)) }
	for _, s := range scenarios {
		shown := func(r souls.Rule) bool { return slices.Contains(s.Rules, r.ID) }
		wanted := opts.rules == nil && opts.origins == nil || slices.ContainsFunc(p.rules, shown)
		if wanted && !slices.ContainsFunc(s.Rules, leftOut) && (opts.readings || s.Readings(by) == nil) {
			p.jobs = append(p.jobs, job{s, runner})
		}
	}
}
