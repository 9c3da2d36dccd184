package conformance_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/examples/wisps/duel"
	"github.com/soulrules/souls/soulreaper"
)

func rulesets() []souls.Ruleset {
	return []souls.Ruleset{soulreaper.Standard(), battleofsouls.Standard(), codex.Standard(), combat.Standard()}
}

func TestCoreScenariosAreFairToOtherEngines(t *testing.T) {
	for _, rules := range rulesets() {
		t.Run(rules.Name(), func(t *testing.T) {
			t.Parallel()
			scenarios, err := conformance.Bundled(rules.Name())
			if err != nil || len(scenarios) == 0 {
				t.Fatalf("%d scenarios: %v", len(scenarios), err)
			}
			core := slices.DeleteFunc(rules.Rules(), func(r souls.Rule) bool { return r.Origin != souls.Core })
			runner := &conformance.Runner{Rules: rules, Engine: newStranger(rules), Origins: []souls.Origin{souls.Core}}
			for _, s := range scenarios {
				if !slices.ContainsFunc(core, func(r souls.Rule) bool { return slices.Contains(s.Rules, r.ID) }) {
					continue
				}
				if err := s.Unfair(t.Context(), rules); err != nil {
					t.Errorf("%s:%d: %v", s.File, s.Line, err)
				}
				if err := runner.Run(t.Context(), s); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func TestUnfairScenariosAreSeen(t *testing.T) {
	for _, lines := range []string{"expect prompt 1", "expect phase main", "expect no event moved", "seat 1 {hand: [spark]}\nexpect running", "new\nexpect running"} {
		if parseOne(t, "scenario A test\n"+lines).Unfair(t.Context(), duel.Standard()) == nil {
			t.Errorf("%q passes as fair", lines)
		}
	}
}

func TestAScenarioThatLeansOnAStarterDeckIsUnfair(t *testing.T) {
	for want, test := range map[string]struct {
		rules souls.Ruleset
		lines string
	}{
		"seat 2 with the starter deck": {soulreaper.Standard(), "card rat {type: monster, souls: 1}\ndeck 1 {rat: 1}\nrefuse deck-size setup"},
		"which it does not define":     {combat.Standard(), "expect running"},
	} {
		if err := parseOne(t, "scenario A test\n"+test.lines).Unfair(t.Context(), test.rules); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", test.lines, err, want)
		}
	}
}

func TestOnlyARulesetsNameHasBundledScenarios(t *testing.T) {
	for _, name := range []string{"", "wisps", "*", "..", "README.md"} {
		if scenarios, err := conformance.Bundled(name); scenarios != nil || err != nil {
			t.Errorf("%q: %d scenarios: %v", name, len(scenarios), err)
		}
	}
}

func TestTheManualsExamplesHold(t *testing.T) {
	page, err := os.ReadFile("../docs/scenarios.md")
	if err != nil {
		t.Fatal(err)
	}
	var trace strings.Builder
	blocks := strings.Split(string(page), "```")
	for i := 1; i < len(blocks); i += 2 {
		named := func(r souls.Ruleset) bool { return strings.HasPrefix(blocks[i], "\nruleset "+r.Name()+"\n") }
		if game := slices.IndexFunc(rulesets(), named); game >= 0 {
			runAll(t, &conformance.Runner{Rules: rulesets()[game], Trace: func(line string) { trace.WriteString(line + "\n") }}, blocks[i][1:])
		} else if !strings.Contains(trace.String(), blocks[i]) {
			t.Errorf("this is no scenario, and no part of the trace of one:%s\nthe traces are:%s", blocks[i], &trace)
		}
	}
}
