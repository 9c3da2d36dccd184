package enginetest

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/rng"
)

// generatedBelow parts a page's written introduction from what is generated.
const generatedBelow = "<!-- Generated from here on: go test -update rewrites it. -->\n"

// rulesPage lists the rules, each with links to its code and its scenarios. The links are
// by reference, so that the page's source is easy to read too.
func rulesPage(t *testing.T, rules souls.Ruleset) string {
	code, scenarios := mentions(t, rules.Name()), scenarioFiles(t, rules)
	targets := map[string]string{}
	link := func(file string) string {
		label := strings.TrimPrefix(strings.TrimPrefix(file, "conformance/scenarios/"), rules.Name()+"/")
		targets[label] = "../../" + file
		return "[" + label + "]"
	}

	var page strings.Builder
	page.WriteString("\nUnder each rule are the files and functions that carry it out, and the scenario files that test it.\n")
	page.WriteString("A rule marked as *a reading* settles something that the game's text leaves open, and its note says what.\n")
	fmt.Fprintf(&page, "The verbs, zones, counters, events and position fields are in [the reference](../reference/%s.md).\n", rules.Name())
	section := ""
	for _, rule := range rules.Rules() {
		if rule.Section != section {
			section = rule.Section
			fmt.Fprintf(&page, "\n## %s\n\n| ID | Origin | Rule |\n|---|---|---|\n", section)
		}
		var places, tests []string
		for _, m := range code[rule.ID] {
			places = append(places, link(m.file)+" `"+strings.Join(m.names, "`, `")+"`")
		}
		for _, file := range scenarios[rule.ID] {
			tests = append(tests, link(file))
		}
		origin, text := string(rule.Origin), rule.Text
		if rule.Reading != "" {
			origin, text = origin+", a reading", text+"<br>**Left open:** "+rule.Reading
		}
		fmt.Fprintf(&page, "| `%s` | %s | %s<br><sub>Code: %s. Scenarios: %s.</sub> |\n", rule.ID, origin,
			strings.ReplaceAll(text, "|", `\|`), strings.Join(places, "; "), strings.Join(tests, ", "))
	}
	page.WriteString("\n")
	for _, label := range slices.Sorted(maps.Keys(targets)) {
		fmt.Fprintf(&page, "[%s]: %s\n", label, targets[label])
	}
	return page.String()
}

// scenarioFiles returns the files that cite each rule, from the module's root.
func scenarioFiles(t *testing.T, rules souls.Ruleset) map[souls.RuleID][]string {
	scenarios, err := conformance.Bundled(rules.Name())
	if err != nil {
		t.Fatal(err)
	}
	files := map[souls.RuleID][]string{}
	for _, s := range scenarios {
		for _, id := range s.Rules {
			files[id] = slices.Compact(append(files[id], "conformance/"+s.File)) // they come file by file
		}
	}
	return files
}

// current fails unless a page ends with what is generated for it.
func current(t *testing.T, path, generated string) {
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	intro, _, _ := strings.Cut(string(page), generatedBelow)
	want := strings.TrimSpace(intro) + "\n\n" + generatedBelow + generated
	if *update {
		write(t, path, []byte(want))
	} else if diff := cmp.Diff(want, string(page)); diff != "" {
		t.Errorf("%s is out of date; run go test -update here (-want +got):\n%s", path, diff)
	}
}

func write(t *testing.T, path string, data []byte) {
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// cardsPage tests the page on writing a ruleset's cards: each JSON block in it
// that has "cards" must load as a card set, and each that has "seats" as a
// position. Later blocks may use the cards of earlier ones.
func cardsPage(t *testing.T, rules souls.Ruleset) {
	page, err := os.ReadFile("../docs/cards/" + rules.Name() + ".md")
	if err != nil {
		t.Fatal(err)
	}
	sets := 0
	for _, rest := range strings.Split(string(page), "```json\n")[1:] {
		switch block, _, _ := strings.Cut(rest, "```"); {
		case strings.Contains(block, `"seats"`):
			if _, err := rules.Restore([]byte(block), rng.SeedOf(1), nil); err != nil {
				t.Errorf("%v, in:\n%s", err, block)
			}
		case strings.Contains(block, `"cards"`):
			rules = With(t, rules, souls.Setup{Cards: []byte(block)})
			sets++
		}
	}
	if sets == 0 {
		t.Error("the page shows no card set")
	}
}
