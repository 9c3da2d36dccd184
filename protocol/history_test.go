package protocol_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

// BenchmarkReplay steps through runs of 16 moves, in games of ever more ended turns.
func BenchmarkReplay(b *testing.B) {
	const run = 16
	rules := must(soulreaper.Standard().With(souls.Setup{Options: []byte(`{"turn-limit": 0}`)}))
	for _, total := range []int{100, 10_000} {
		match := souls.NewMatch(rules, rng.SeedOf(1))
		for i := range total {
			must(0, match.Apply(match.Step(), soulreaper.EndTurn(souls.Seat(i%2+1))))
		}
		judge := must(protocol.NewServer(protocol.Limits{}).Add(match)).Judge()
		for _, from := range []int{0, total - run} {
			b.Run(fmt.Sprintf("move %d of %d", from, total), func(b *testing.B) {
				for n := 0; b.Loop(); n++ {
					reply := judge.Handle(b.Context(), request("replay", fmt.Sprintf(`{"moves":%d}`, from+n%run)))
					if !bytes.Contains(reply, []byte(`"view"`)) {
						b.Fatalf("%s", reply)
					}
				}
			})
		}
	}
}
