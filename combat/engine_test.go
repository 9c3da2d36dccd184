package combat_test

import (
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
)

func TestMain(m *testing.M) { enginetest.Main(m) }

func TestStandard(t *testing.T) { enginetest.Run(t, combat.Standard()) }

func TestTournament(t *testing.T) {
	rules := enginetest.With(t, combat.Standard(), souls.Setup{Options: []byte(`{"tournament": true}`)})
	enginetest.Check(t, rules, conformance.Games(3))
}

func TestShowcase(t *testing.T) { enginetest.Showcase(t, combat.Showcase(), combat.Standard()) }

func BenchmarkStandard(b *testing.B) { enginetest.Benchmark(b, combat.Standard()) }

func FuzzPosition(f *testing.F) { enginetest.FuzzPosition(f, combat.Standard()) }
func FuzzCards(f *testing.F)    { enginetest.FuzzCards(f, combat.Standard()) }
func FuzzApply(f *testing.F)    { enginetest.FuzzApply(f, combat.Standard()) }
