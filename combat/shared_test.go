package combat_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/rng"
)

// Real cards and decks are not ours to ship, so what needs them looks beside the
// module, and is skipped if they are not there.
const (
	sharedCards = "../../shared/weiss/cards"
	sharedDecks = "../../shared/weiss/decks"
)

// realOptions let a deck play even if a card in it is refused.
const realOptions = `{"tournament": true, "blank-refused": true}`

func realCards(tb testing.TB) souls.Ruleset {
	tb.Helper()
	if _, err := os.Stat(sharedCards); err != nil {
		tb.Skip("there is no card database in", sharedCards)
	}
	rules, err := souls.WithCards(combat.Standard(), souls.Setup{Options: []byte(realOptions)}, sharedCards)
	if err != nil {
		tb.Fatal(err)
	}
	return rules
}

func realDecks(tb testing.TB, names ...string) (s souls.Setup) {
	tb.Helper()
	for _, name := range names {
		list, err := os.ReadFile(filepath.Join(sharedDecks, name))
		if err != nil {
			tb.Fatal(err)
		}
		s.Decks = append(s.Decks, souls.DeckList{Name: name, List: string(list)})
	}
	return s
}

func TestEveryRealDeckPlays(t *testing.T) {
	rules := realCards(t)
	files, err := os.ReadDir(sharedDecks)
	if err != nil || len(files) == 0 {
		t.Fatal("there are no decks:", err)
	}
	for _, file := range files {
		t.Run(file.Name(), func(t *testing.T) {
			seated := enginetest.With(t, rules, realDecks(t, file.Name()))
			enginetest.Check(t, souls.Narrow(seated, nil), conformance.Games(1), conformance.InvariantsOnly(), conformance.AllowDraws())
			enginetest.AllocatesNothing(t, seated)
		})
	}
}

func BenchmarkRealCards(b *testing.B) {
	rules := realCards(b)
	decks := realDecks(b, "nikke-foils.txt", "bang-dream.json")
	b.Run("load", func(b *testing.B) {
		var before, after runtime.MemStats
		var loaded souls.Ruleset
		runtime.GC()
		runtime.ReadMemStats(&before)
		for b.Loop() {
			loaded = realCards(b)
		}
		runtime.GC()
		runtime.ReadMemStats(&after)
		runtime.KeepAlive(loaded)
		b.ReportMetric((float64(after.HeapAlloc)-float64(before.HeapAlloc))/1e6, "MB-held")
	})
	b.Run("match", func(b *testing.B) {
		for b.Loop() {
			souls.NewMatch(enginetest.With(b, rules, decks), rng.SeedOf(1))
		}
	})
	b.Run("decks", func(b *testing.B) { enginetest.BenchmarkPlay(b, enginetest.With(b, rules, decks)) })
	b.Run("starters", func(b *testing.B) { enginetest.BenchmarkPlay(b, rules) })
}
