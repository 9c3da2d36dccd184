package codex_test

import (
	"testing"

	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/internal/enginetest"
)

func TestMain(m *testing.M) { enginetest.Main(m) }

func TestStandard(t *testing.T) { enginetest.Run(t, codex.Standard()) }

func TestShowcase(t *testing.T) { enginetest.Showcase(t, codex.Showcase(), codex.Standard()) }

func BenchmarkStandard(b *testing.B) { enginetest.Benchmark(b, codex.Standard()) }

func FuzzPosition(f *testing.F) { enginetest.FuzzPosition(f, codex.Standard()) }
func FuzzCards(f *testing.F)    { enginetest.FuzzCards(f, codex.Standard()) }
func FuzzApply(f *testing.F)    { enginetest.FuzzApply(f, codex.Standard()) }
