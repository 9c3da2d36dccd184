package conformance_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/soulrules/souls/conformance"
)

func BenchmarkCheck(b *testing.B) {
	benchmarkCheck(b)
}

// BenchmarkInvariantsOnly plays as many games as BenchmarkCheck.
func BenchmarkInvariantsOnly(b *testing.B) {
	benchmarkCheck(b, conformance.InvariantsOnly())
}

func benchmarkCheck(b *testing.B, options ...conformance.Option) {
	for _, rules := range rulesets() {
		b.Run(rules.Name(), func(b *testing.B) {
			for b.Loop() {
				if err := conformance.Check(rules, options...); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkScenario reads and runs 100 trivial scenarios, and gives the time for one.
func BenchmarkScenario(b *testing.B) {
	const count = 100
	for _, rules := range rulesets() {
		card := map[string]string{
			"soulreaper":    "{type: monster, souls: 4, attack: 1}",
			"battleofsouls": "{type: fighter, rank: warrior, atk: 1000, def: 800}",
			"codex":         "{type: soul, rank: 0, attribute: light, hp: 3}",
			"combat":        "{type: character, power: 500}",
		}[rules.Name()]
		for _, setups := range []struct{ name, shared, each string }{
			{"one setup", "card own " + card + "\n", ""},
			{"a setup each", "", "card own-NUMBER " + card + "\n"},
		} {
			text := setups.shared
			for i := range count {
				text += "scenario Trivial\n" + strings.ReplaceAll(setups.each, "NUMBER", strconv.Itoa(i)) + "new\n1 concede\nexpect winner 2\n"
			}
			b.Run(rules.Name()+"/"+setups.name, func(b *testing.B) {
				for b.Loop() {
					runAll(b, &conformance.Runner{Rules: rules}, text)
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*count), "µs/scenario")
			})
		}
	}
}

func runAll(t testing.TB, runner *conformance.Runner, text string) {
	t.Helper()
	scenarios, err := conformance.Parse("test.txt", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range scenarios {
		if err := runner.Run(t.Context(), s); err != nil {
			t.Error(err)
		}
	}
}
