package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/soulrules/souls"
)

type result string

const (
	passed  result = "passed"
	failed  result = "failed"
	skipped result = "skipped"
	// untested is for a rule that has no scenario.
	untested result = "untested"
)

// guarantee stands in the table's origin column for what is not a rule.
const guarantee souls.Origin = "guarantee"

// A report is the whole run, as -json writes it.
type report struct {
	Engine []string `json:"engine,omitempty"`
	tally
	Games []gameReport `json:"games"`
	// Unread has the files that are at fault. Each counts as one failure.
	Unread []test `json:"unread,omitempty"`
}

type gameReport struct {
	Game       string       `json:"game"`
	Rules      []ruleResult `json:"rules,omitempty"`
	Scenarios  []test       `json:"scenarios,omitempty"`
	Guarantees []test       `json:"guarantees,omitempty"`
}

type ruleResult struct {
	souls.Rule
	Scenarios int    `json:"scenarios"`
	Result    result `json:"result"`
}

// A test is a scenario or a guarantee, and how it went.
type test struct {
	Name     string         `json:"name"`
	File     string         `json:"file,omitempty"`
	Line     int            `json:"line,omitempty"`
	Rules    []souls.RuleID `json:"rules,omitempty"`
	Result   result         `json:"result"`
	Message  string         `json:"message,omitempty"`
	Failures []replay       `json:"failures,omitempty"`
}

// A replay is the game in which a guarantee broke.
type replay struct {
	Seed    uint64         `json:"seed,string"`
	Actions []souls.Action `json:"actions"`
}

type tally struct {
	Passed  int `json:"passed"`
	Failed  int `json:"failed"`
	Skipped int `json:"skipped"`
}

func (t *tally) count(r result) {
	switch r {
	case passed:
		t.Passed++
	case failed:
		t.Failed++
	default:
		t.Skipped++
	}
}

func (t tally) total() int { return t.Passed + t.Failed + t.Skipped }

func (t tally) worst() result {
	switch {
	case t.Failed > 0:
		return failed
	case t.Skipped > 0:
		return skipped
	case t.Passed > 0:
		return passed
	}
	return untested
}

func (g gameReport) tests() []test { return slices.Concat(g.Scenarios, g.Guarantees) }

func (r *report) add(game gameReport) {
	r.Games = append(r.Games, game)
	for _, t := range game.tests() {
		r.count(t.Result)
	}
}

// verdict returns nil if the run passes.
func (r *report) verdict(failOnSkip bool) error {
	switch {
	case len(r.Unread) > 0:
		return fmt.Errorf("%d of the files could not be read", len(r.Unread))
	case r.Failed > 0:
		return fmt.Errorf("%w: %d of %d tests", errFailed, r.Failed, r.total())
	case r.Passed == 0:
		return fmt.Errorf("%w: nothing passed", errFailed)
	case r.Skipped > 0 && failOnSkip:
		return fmt.Errorf("%w: -fail-on-skip allows no skipped test", errFailed)
	}
	return nil
}

func (r *report) printEnd(w io.Writer) {
	for _, file := range r.Unread {
		fmt.Fprintln(w, file.details())
	}
	fmt.Fprintf(w, "%d passed, %d failed, %d skipped\n", r.Passed, r.Failed, r.Skipped)
}

func (r *report) json() ([]byte, error) { return json.MarshalIndent(r, "", "  ") }

func (g gameReport) print(w io.Writer) {
	fmt.Fprintln(w, g.Game)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "  ID\tORIGIN\tSCENARIOS\tRESULT")
	for _, r := range g.Rules {
		fmt.Fprintf(table, "  %s\t%s\t%d\t%s\n", r.ID, r.Origin, r.Scenarios, r.Result.loud())
	}
	var loose tally
	for _, s := range g.Scenarios {
		if len(s.Rules) == 0 {
			loose.count(s.Result)
		}
	}
	if loose.total() > 0 {
		fmt.Fprintf(table, "  (no rule named)\t-\t%d\t%s\n", loose.total(), loose.worst().loud())
	}
	for _, t := range g.Guarantees {
		fmt.Fprintf(table, "  %s\t%s\t-\t%s\n", t.Name, guarantee, t.Result.loud())
	}
	table.Flush()
	g.printDetails(w)
	fmt.Fprintln(w)
}

// printDetails gives every failure, and the first skip of the scenarios and of the guarantees.
func (g gameReport) printDetails(w io.Writer) {
	for _, tests := range [][]test{g.Scenarios, g.Guarantees} {
		firstSkip := slices.IndexFunc(tests, func(t test) bool { return t.Result == skipped })
		for i, t := range tests {
			if t.Result == failed || i == firstSkip {
				fmt.Fprint(w, "\n", t.details())
			}
		}
	}
}

func (t test) details() string {
	message := strings.ReplaceAll(strings.TrimSpace(t.Message), "\n", "\n    ")
	return inert(fmt.Sprintf("%s: %s\n    %s\n", t.Result.loud(), t.Name, message))
}

func (r result) loud() string {
	if r == failed {
		return strings.ToUpper(string(r))
	}
	return string(r)
}

// inert keeps what a file or an engine said from driving the terminal.
func inert(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || r == '\n' || r == '\t' {
			return r
		}
		return unicode.ReplacementChar
	}, s)
}
