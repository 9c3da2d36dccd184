package boltstore_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/protocol/boltstore"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

const (
	matches   = 1000
	movesEach = 60
)

// BenchmarkThousandMatches plays 250 stored matches of each game at once, with clocks and private
// steps, and then restarts the server. The clients run in the same process, and TMPDIR chooses the disk.
func BenchmarkThousandMatches(b *testing.B) {
	rulesets := []souls.Ruleset{soulreaper.Standard(), battleofsouls.Standard(), codex.Standard(), combat.Standard()}
	for _, pace := range []time.Duration{2 * time.Second, 0} {
		b.Run(fmt.Sprint("pace=", pace), func(b *testing.B) {
			for b.Loop() {
				dir := b.TempDir()
				playAll(b, dir, rulesets, pace)
				restart(b, dir, rulesets)
			}
		})
	}
}

func playAll(b *testing.B, dir string, rulesets []souls.Ruleset, pace time.Duration) {
	store := must(boltstore.Open(dir))
	defer store.Close()
	server := must(protocol.Open(protocol.Config{Rulesets: rulesets, Store: store}))
	defer server.Close()
	options := protocol.TableOptions{MatchOptions: souls.MatchOptions{PrivateSteps: true}, Clock: &protocol.Clock{TurnMillis: 3_600_000}}
	clients := make([]client, matches)
	for i := range clients {
		seed := rng.SeedOf(uint64(i))
		table := must(server.Start(protocol.StartParams{Ruleset: rulesets[i%len(rulesets)].Name(), Seed: &seed, TableOptions: options}))
		clients[i] = client{table: table, src: rng.New(seed)}
	}

	var playing sync.WaitGroup
	start := time.Now()
	for i := range clients {
		playing.Go(func() { clients[i].play(start.Add(pace*time.Duration(i)/matches), pace) })
	}
	playing.Wait()
	took := time.Since(start)

	var moves, reads []time.Duration
	for _, c := range clients {
		moves, reads = append(moves, c.moves...), append(reads, c.reads...)
	}
	b.ReportMetric(float64(len(moves))/took.Seconds(), "moves/s")
	reportTimes(b, "move", moves)
	reportTimes(b, "read", reads)
	b.ReportMetric(heapMB(), "heap-MB")
	b.ReportMetric(float64(must(os.Stat(filepath.Join(dir, "matches.db"))).Size())/1e6, "file-MB")
}

func restart(b *testing.B, dir string, rulesets []souls.Ruleset) {
	start := time.Now()
	store := must(boltstore.Open(dir))
	defer store.Close()
	server := must(protocol.Open(protocol.Config{Rulesets: rulesets, Store: store}))
	defer server.Close()
	b.ReportMetric(time.Since(start).Seconds(), "restart-s")
	b.ReportMetric(heapMB(), "restarted-heap-MB")
	if open := len(server.Tables()); open != matches {
		b.Fatalf("%d matches came back: %v", open, server.Unopened())
	}
}

// A client plays all the seats of a match at random, and times the replies.
type client struct {
	table        *protocol.Table
	src          *rng.Source
	moves, reads []time.Duration
}

// play makes a move at each pace. After each, both seats ask for their view and what is new in their log.
func (c *client) play(first time.Time, pace time.Duration) {
	var steps [2]int
	for n := range movesEach {
		time.Sleep(time.Until(first.Add(pace * time.Duration(n))))
		var prompted *protocol.Conn
		var move protocol.ApplyParams
		for i := range steps {
			seat := must(c.table.Seat(souls.Seat(i + 1)))
			view := timed[struct {
				Step  int
				Legal []struct{ Action souls.Action }
			}](&c.reads, seat, "view", protocol.ViewParams{})
			timed[protocol.Empty](&c.reads, seat, "log", protocol.LogParams{Since: steps[i]})
			if steps[i] = view.Step; len(view.Legal) > 0 {
				prompted, move = seat, protocol.ApplyParams{Step: view.Step, Action: view.Legal[rng.Below(c.src, len(view.Legal))].Action}
			}
		}
		if prompted == nil {
			return
		}
		timed[protocol.Empty](&c.moves, prompted, "apply", move)
	}
}

func timed[R, P any](times *[]time.Duration, conn *protocol.Conn, method string, params P) R {
	request := fmt.Appendf(nil, `{"jsonrpc":"2.0","id":1,"method":%q,"params":%s}`, method, must(json.Marshal(params)))
	start := time.Now()
	raw := conn.Handle(context.Background(), request)
	*times = append(*times, time.Since(start))
	var reply struct {
		Result R
		Error  *protocol.Error
	}
	must(0, json.Unmarshal(raw, &reply))
	if reply.Error != nil {
		panic(reply.Error)
	}
	return reply.Result
}

func reportTimes(b *testing.B, what string, times []time.Duration) {
	slices.Sort(times)
	for name, at := range map[string]int{"median": len(times) / 2, "p99": len(times) * 99 / 100, "slowest": len(times) - 1} {
		b.ReportMetric(times[at].Seconds()*1000, what+"-"+name+"-ms")
	}
}

func heapMB() float64 {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}
