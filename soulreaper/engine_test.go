package soulreaper_test

import (
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/soulreaper"
)

func TestMain(m *testing.M) { enginetest.Main(m) }

func TestStandard(t *testing.T) { enginetest.Run(t, soulreaper.Standard()) }

func TestShowcase(t *testing.T) { enginetest.Showcase(t, soulreaper.Showcase(), soulreaper.Standard()) }

func TestMoreSeats(t *testing.T) {
	for _, seats := range []int{3, 10} {
		enginetest.Check(t, enginetest.With(t, soulreaper.Standard(), souls.Setup{Seats: seats}), conformance.Games(3))
	}
}

func BenchmarkStandard(b *testing.B) { enginetest.Benchmark(b, soulreaper.Standard()) }

func FuzzPosition(f *testing.F) { enginetest.FuzzPosition(f, soulreaper.Standard()) }
func FuzzCards(f *testing.F)    { enginetest.FuzzCards(f, soulreaper.Standard()) }
func FuzzApply(f *testing.F)    { enginetest.FuzzApply(f, soulreaper.Standard()) }
