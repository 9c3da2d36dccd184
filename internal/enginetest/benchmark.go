package enginetest

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/bits"
	"runtime"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// Benchmark measures a ruleset through the shared interface. "numbered" and "recycled" start each
// game with NewInto, and play it by numbers and by Action values.
func Benchmark(b *testing.B, rules souls.Ruleset) {
	b.Run("play", func(b *testing.B) { BenchmarkPlay(b, rules) })
	b.Run("logged", func(b *testing.B) { play(b, rules.New, new([]souls.Event)) })
	b.Run("tenfold-set", func(b *testing.B) { play(b, tenfold(b, rules).New, nil) })
	b.Run("recycled", func(b *testing.B) { play(b, recycle(rules), nil) })
	b.Run("numbered", func(b *testing.B) {
		start := recycle(rules)
		if _, ok := start(rng.Seed{}, nil).(souls.NumberedGame); !ok {
			b.Skip("its games have no numbers")
		}
		var player picker
		measure(b, func(seed rng.Seed) uint64 { return player.playOutByNumbers(b, start(seed, nil).(souls.NumberedGame)) })
	})
	b.Run("with", func(b *testing.B) {
		for b.Loop() {
			With(b, rules, souls.Setup{Cards: []byte(`{"cards": []}`)})
		}
	})
	b.Run("clone", func(b *testing.B) {
		game := midGame(b, rules)
		twin := game.Clone(nil)
		for b.Loop() {
			twin = game.Clone(twin)
		}
	})
	b.Run("resample", func(b *testing.B) {
		game, src := midGame(b, rules), rng.New(rng.SeedOf(1))
		for b.Loop() {
			game.Resample(1, src)
		}
	})
}

// BenchmarkPlay is the first of Benchmark's measures alone.
func BenchmarkPlay(b *testing.B, rules souls.Ruleset) { play(b, rules.New, nil) }

// recycle returns a ruleset's New, but for starting each game in the memory of the last.
func recycle(rules souls.Ruleset) func(rng.Seed, *[]souls.Event) souls.Game {
	var game souls.Game
	recycling := rules.(souls.RecyclingRuleset)
	return func(seed rng.Seed, log *[]souls.Event) souls.Game {
		game = recycling.NewInto(game, seed, log)
		return game
	}
}

// play times random games by Action values.
func play(b *testing.B, start func(rng.Seed, *[]souls.Event) souls.Game, log *[]souls.Event) {
	var player picker
	measure(b, func(seed rng.Seed) uint64 { return player.playOut(b, start(seed, log), log) })
}

// measure times whole games, setup included.
func measure(b *testing.B, playGame func(rng.Seed) (decisions uint64)) {
	var games, decisions uint64
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for b.Loop() {
		decisions += playGame(rng.SeedOf(games))
		games++
	}
	runtime.ReadMemStats(&after)
	b.ReportMetric(float64(decisions)/b.Elapsed().Seconds(), "decisions/s")
	b.ReportMetric(float64(games)/b.Elapsed().Seconds(), "games/s")
	b.ReportMetric(float64(decisions)/float64(games), "decisions/game")
	b.ReportMetric(float64(after.Mallocs-before.Mallocs)/float64(games), "allocs/game")
}

// A picker chooses at random by SplitMix64, as OpenSpiel's player does in the
// comparison: the player's own generator is no part of either engine.
type picker struct {
	state uint64
	legal []souls.Action
	ids   []souls.ActionID
}

func (p *picker) below(n int) uint64 {
	p.state += 0x9e3779b97f4a7c15
	z := (p.state ^ p.state>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	pick, _ := bits.Mul64(z^z>>31, uint64(n))
	return pick
}

// playOut ends a game, and counts its decisions: each is list, pick and apply.
// The log, if any, is emptied for each, as a frontend would.
func (p *picker) playOut(b *testing.B, game souls.Game, log *[]souls.Event) (decisions uint64) {
	legal := game.Legal(p.legal[:0])
	for ; len(legal) > 0; legal = game.Legal(legal[:0]) {
		if log != nil {
			*log = (*log)[:0]
		}
		if err := game.Apply(legal[p.below(len(legal))], log); err != nil {
			b.Fatal(err)
		}
		decisions++
	}
	p.legal = legal
	return decisions
}

// playOutByNumbers is playOut with no Action and no log.
func (p *picker) playOutByNumbers(b *testing.B, game souls.NumberedGame) (decisions uint64) {
	ids := game.LegalIDs(p.ids[:0])
	for ; len(ids) > 0; ids = game.LegalIDs(ids[:0]) {
		if err := game.ApplyID(ids[p.below(len(ids))], nil); err != nil {
			b.Fatal(err)
		}
		decisions++
	}
	p.ids = ids
	return decisions
}

// midGame returns a random game, half way to its end.
func midGame(t Failer, rules souls.Ruleset) souls.Game {
	game := rules.New(rng.SeedOf(1), nil)
	actions := PlayOut(t, game.Clone(nil), rng.New(rng.SeedOf(1)), nil)
	for _, a := range actions[:len(actions)/2] {
		if err := game.Apply(a, nil); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

// tenfold adds nine copies of each card, under new IDs, and keeps the decks.
func tenfold(b *testing.B, rules souls.Ruleset) souls.Ruleset {
	type card map[string]json.RawMessage
	var set, added struct {
		Cards []card `json:"cards"`
	}
	if err := json.Unmarshal(rules.Setup().Cards, &set); err != nil {
		b.Fatal(err)
	}
	for _, original := range set.Cards {
		for n := range 9 {
			copied, id := maps.Clone(original), original["id"]
			copied["id"] = fmt.Appendf(nil, `%s-%d"`, id[:len(id)-1], n)
			copied["name"] = copied["id"]
			added.Cards = append(added.Cards, copied)
		}
	}
	cards, err := json.Marshal(added)
	if err != nil {
		b.Fatal(err)
	}
	return With(b, rules, souls.Setup{Cards: cards})
}
