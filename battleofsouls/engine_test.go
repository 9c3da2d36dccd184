package battleofsouls_test

import (
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
)

func TestMain(m *testing.M) { enginetest.Main(m) }

func TestStandard(t *testing.T) { enginetest.Run(t, battleofsouls.Standard()) }

func TestShowcase(t *testing.T) {
	enginetest.Showcase(t, battleofsouls.Showcase(), battleofsouls.Standard())
}

func TestMoreSeats(t *testing.T) {
	for _, seats := range []int{3, 10} {
		enginetest.Check(t, enginetest.With(t, battleofsouls.Standard(), souls.Setup{Seats: seats}), conformance.Games(3))
	}
}

func BenchmarkStandard(b *testing.B) { enginetest.Benchmark(b, battleofsouls.Standard()) }

func FuzzPosition(f *testing.F) { enginetest.FuzzPosition(f, battleofsouls.Standard()) }
func FuzzCards(f *testing.F)    { enginetest.FuzzCards(f, battleofsouls.Standard()) }
func FuzzApply(f *testing.F)    { enginetest.FuzzApply(f, battleofsouls.Standard()) }
