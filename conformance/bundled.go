package conformance

import (
	"embed"
	"errors"
	"io/fs"
	"path"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/guard"
)

//go:embed scenarios
var bundled embed.FS

// Bundled returns the scenarios that come with this module for the ruleset of
// that name, in the order of their files. For any other name there are none.
func Bundled(ruleset string) ([]Scenario, error) {
	folders, err := bundled.ReadDir("scenarios")
	if err != nil {
		return nil, err
	}
	for _, folder := range folders {
		if folder.Name() == ruleset {
			return ParseFS(bundled, path.Join("scenarios", ruleset, "*.txt"))
		}
	}
	return nil, nil
}

// ParseFS is [Parse] for every file that matches a pattern, as [fs.Glob] reads it.
// It returns the scenarios of the sound files, and joins the faults of the others.
func ParseFS(files fs.FS, pattern string) ([]Scenario, error) {
	if files == nil {
		return nil, errors.New("the file system to read scenarios from is nil")
	}
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return nil, err
	}
	var all []Scenario
	var faults []error
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		scenarios, err := Parse(name, data)
		all, faults = append(all, scenarios...), append(faults, err)
	}
	faults = filter(faults, func(err error) bool { return err != nil })
	if len(faults) == 1 {
		return all, faults[0]
	}
	return all, errors.Join(faults...)
}

// Test runs the bundled scenarios for a ruleset as subtests, each under the name
// of its file and its title. It fails if there are none.
func Test(t *testing.T, rules souls.Ruleset) {
	t.Helper()
	if guard.IsNil(rules) {
		t.Fatal(errNilRuleset)
	}
	scenarios, err := Bundled(rules.Name())
	if err != nil {
		t.Fatal(err)
	}
	if len(scenarios) == 0 {
		t.Fatalf("no scenarios are bundled for %q", rules.Name())
	}
	runner := &Runner{Rules: rules}
	for _, s := range scenarios {
		t.Run(path.Base(s.File)+"/"+s.Title, func(t *testing.T) {
			if err := runner.Run(t.Context(), s); err != nil {
				t.Error(err)
			}
		})
	}
}

// Uncovered returns the rules that none of the scenarios names on a rules line,
// in the ruleset's order. Scenarios for other rulesets do not count.
// It panics if rules is nil, since an empty list would pass for success.
func Uncovered(rules souls.Ruleset, scenarios []Scenario) []souls.RuleID {
	if guard.IsNil(rules) {
		panic(errNilRuleset)
	}
	covered := map[souls.RuleID]bool{}
	for _, s := range scenarios {
		for _, id := range s.Rules {
			covered[id] = covered[id] || s.Ruleset == "" || s.Ruleset == rules.Name()
		}
	}
	var uncovered []souls.RuleID
	for _, rule := range rules.Rules() {
		if !covered[rule.ID] {
			uncovered = append(uncovered, rule.ID)
		}
	}
	return uncovered
}
