package protocol_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/internal/enginetest"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/protocol/storetest"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

var errDiskFull = errors.New("/srv/secret: the disk is full")

// reopen returns a new server on a store, as a restart does.
func reopen(t testing.TB, store protocol.Store, rulesets ...souls.Ruleset) *protocol.Server {
	t.Helper()
	if rulesets == nil {
		rulesets = []souls.Ruleset{testRules()}
	}
	server := must(protocol.Open(protocol.Config{Rulesets: rulesets, Store: store}))
	t.Cleanup(server.Close)
	return server
}

func tableOf(t testing.TB, server *protocol.Server, id protocol.MatchID) *protocol.Table {
	t.Helper()
	table, ok := server.Table(id)
	if !ok {
		t.Fatalf("%s is not open: %v", id, server.Unopened())
	}
	return table
}

func saveOf(table *protocol.Table) string {
	var save strings.Builder
	must(0, table.Match().Save(&save))
	return save.String()
}

func playAtRandom(match *souls.Match, moves int) {
	src := rng.New(rng.SeedOf(uint64(match.Step())))
	for now := match.JudgeSnapshot(); moves > 0 && now.Result == nil; now, moves = match.JudgeSnapshot(), moves-1 {
		must(0, match.Apply(now.Step, now.Legal[rng.Below(src, len(now.Legal))].Action))
	}
}

// changes has every way to change a match in which seat 1 has just ended its turn.
func changes() map[string]func(*protocol.Table) *protocol.Error {
	method := func(name, params string) func(*protocol.Table) *protocol.Error {
		return func(table *protocol.Table) *protocol.Error {
			_, err := try[protocol.Empty](table.Judge(), name, params)
			return err
		}
	}
	return map[string]func(*protocol.Table) *protocol.Error{
		"apply":   method("apply", `{"step":2,"action":{"seat":2,"verb":"draw"}}`),
		"bot":     method("bot", `{"step":2,"level":"random"}`),
		"undo":    method("undo", `{"step":2,"seat":1}`),
		"concede": method("concede", `{"seat":1}`),
		"rewind":  method("rewind", `{"moves":0}`),
		"the host's bot": func(table *protocol.Table) *protocol.Error {
			err := bot.Move(context.Background(), table.Match(), 2, bot.Random{}, rng.New(rng.SeedOf(1)))
			if errors.Is(err, protocol.ErrStore) && errors.Is(err, errDiskFull) {
				return &protocol.Error{Code: protocol.CodeStore}
			}
			return must[*protocol.Error](nil, err)
		},
	}
}

func TestEveryChangeIsStoredOrRefused(t *testing.T) {
	for name, change := range changes() {
		t.Run(name, func(t *testing.T) {
			store := &storetest.Memory{}
			var reported []error
			server := must(protocol.Open(protocol.Config{
				Rulesets: []souls.Ruleset{testRules()}, Store: store,
				OnError: func(_ protocol.MatchID, err error) { reported = append(reported, err) },
			}))
			table := startAt(server, position, 1)
			apply(t, table, endTurn)
			before := saveOf(table)

			store.Fail(errDiskFull)
			if err := change(table); err == nil || err.Code != protocol.CodeStore || strings.Contains(err.Message, "secret") || saveOf(table) != before {
				t.Errorf("with a full disk: got %v, at step %d", err, table.Match().Step())
			}
			if len(reported) != 1 || !errors.Is(reported[0], errDiskFull) {
				t.Errorf("the host was told %v", reported)
			}

			store.Fail(nil)
			if err := change(table); err != nil {
				t.Fatal(err)
			}
			back := tableOf(t, reopen(t, store), table.ID())
			if diff := cmp.Diff(saveOf(table), saveOf(back)); diff != "" || back.Match().Step() != 3 {
				t.Errorf("it came back at step %d: %s", back.Match().Step(), diff)
			}
		})
	}
}

func TestStartingAndClosingAreStoredOrRefused(t *testing.T) {
	store := &storetest.Memory{}
	server := must(protocol.Open(protocol.Config{Limits: protocol.Limits{Matches: 2}, Rulesets: []souls.Ruleset{testRules()}, Store: store}))
	table, match := startAt(server, position, 1), souls.NewMatch(testRules(), rng.SeedOf(1))
	store.Fail(errDiskFull)
	refused(t, server.Judge(), protocol.CodeStore, "start", `{"ruleset":"soulreaper"}`)
	refused(t, table.Judge(), protocol.CodeStore, "close", `{}`)
	if _, err := server.Add(match); err == nil {
		t.Error("a match was added that is not stored")
	}

	store.Fail(nil)
	apply(t, table, endTurn)
	added := must(server.Add(match))
	call[protocol.Empty](t, table.Judge(), "close", `{}`)
	playAtRandom(table.Match(), 1) // the match is the host's again
	server.Close()
	added.Close() // too late to delete anything
	if err := match.Forfeit(1); err == nil {
		t.Error("a closed server let a change by")
	}
	if ids := must(store.List()); !slices.Equal(ids, []protocol.MatchID{added.ID()}) {
		t.Errorf("the store has %q", ids)
	}
}

func TestAMatchIsStoredByOneTable(t *testing.T) {
	store := &storetest.Memory{}
	server := reopen(t, store)
	table := startAt(server, position, 1)
	if _, err := server.Add(table.Match()); err == nil {
		t.Error("it was added again")
	}
	apply(t, table, endTurn)
	if step := tableOf(t, reopen(t, store), table.ID()).Match().Step(); step != 2 {
		t.Errorf("it came back at step %d", step)
	}
}

// watched is a store that shows each Put to a test first.
type watched struct {
	storetest.Memory
	onPut func(map[string][]byte)
}

func (w *watched) Put(id protocol.MatchID, parts map[string][]byte) error {
	if w.onPut != nil {
		w.onPut(parts)
	}
	return w.Memory.Put(id, parts)
}

func TestNobodySeesOrWaitsForAChangeThatIsBeingStored(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store, written := &watched{}, make(chan struct{})
		table := startAt(reopen(t, store), position, 1)
		store.onPut = func(map[string][]byte) { <-written }
		steps := make(chan int, 2)
		go func() { steps <- must(table.Match().Wait(t.Context(), 1)) }()
		go func() { steps <- call[protocol.StepResult](t, table.Judge(), "concede", `{"seat":1}`).Step }()
		synctest.Wait()
		if view := call[protocol.ViewResult](t, table.Spectator(), "view", `{}`); view.Step != 1 || len(steps) > 0 {
			t.Errorf("the view is at step %d, and %d were told of the change", view.Step, len(steps))
		}
		close(written)
		if a, b := <-steps, <-steps; a != 2 || b != 2 {
			t.Errorf("they were told steps %d and %d", a, b)
		}
	})
}

func TestAMoveWritesOnlyItselfAndThePresent(t *testing.T) {
	store := &watched{}
	table := startAt(reopen(t, store), position, 1)
	var sizes []int
	store.onPut = func(parts map[string][]byte) {
		sizes = append(sizes, len(slices.Concat(slices.Collect(maps.Values(parts))...)))
	}
	for range 40 {
		apply(t, table, endTurn, `{"seat":2,"verb":"end-turn"}`)
	}
	// The moves are all alike, but for the digits of their numbers and times.
	if least, most := slices.Min(sizes[:78]), slices.Max(sizes[:78]); most > least+40 {
		t.Errorf("a move wrote from %d to %d bytes", least, most)
	}
}

func TestAReopenedMatchHasItsUndoAndItsReplay(t *testing.T) {
	store := &storetest.Memory{}
	table := startAt(reopen(t, store), position, 1)
	apply(t, table, endTurn, `{"seat":2,"verb":"end-turn"}`)
	call[protocol.StepResult](t, table.Judge(), "rewind", `{"moves":1}`)

	table = tableOf(t, reopen(t, store), table.ID())
	if got := call[protocol.StepResult](t, must(table.Seat(1)), "undo", `{"step":4}`); got.Step != 5 {
		t.Errorf("the undo led to step %d", got.Step)
	}
	table = tableOf(t, reopen(t, store), table.ID())
	apply(t, table, draw)
	table = tableOf(t, reopen(t, store), table.ID())
	if got := call[protocol.ReplayResult](t, table.Judge(), "replay", `{"moves":1}`); got.Total != 1 || got.Entries[0].Step != 6 || got.Recorded {
		t.Errorf("the replay has %d moves, and the entries %+v", got.Total, got.Entries)
	}
}

func TestAStoredMatchOutlivesARevisionOfItsRules(t *testing.T) {
	store, revised := &storetest.Memory{}, enginetest.RedealingEachTurn(soulreaper.Standard())
	table := must(reopen(t, store, soulreaper.Standard()).Start(protocol.StartParams{Ruleset: "soulreaper", Seed: new(rng.SeedOf(1))}))
	playAtRandom(table.Match(), 12)
	id, fromSave := table.ID(), must(souls.Load(strings.NewReader(saveOf(table)), revised))

	table = tableOf(t, reopen(t, store, revised), id)
	tableOf(t, reopen(t, store, soulreaper.Standard()), id) // until it changes, the release before still opens it
	playAtRandom(table.Match(), 6)
	playAtRandom(fromSave, 6)
	table = tableOf(t, reopen(t, store, revised), id)
	if diff := cmp.Diff(toJSON(must(fromSave.Record())), toJSON(must(table.Match().Record()))); diff != "" || table.Match().Replay() == nil {
		t.Errorf("it should differ from today's rules, and not from its save: %s", diff)
	}
	if older := reopen(t, store, soulreaper.Standard()).Unopened(); len(older) != 1 || !strings.Contains(older[0].Reason, "upgrade") {
		t.Errorf("the release before says %+v", older)
	}
}

func TestAMatchThatCannotBeReopenedIsReportedAndKept(t *testing.T) {
	for words, damage := range map[string]map[string][]byte{
		"part head":                    {"head": []byte(`{"form`)},
		"format 2":                     {"head": []byte(`{"format":2}`)},
		"a move is damaged":            {"move-0000001": []byte(`{`)},
		"replay differs":               {"move-0000001": []byte(`{"step":2,"action":` + draw + `}`)},
		"part move-0000002 is missing": {"present": []byte(`{"moves":2000000000}`)},
	} {
		store := &storetest.Memory{}
		server := reopen(t, store)
		damaged, sound := startAt(server, position, 1), startAt(server, position, 2)
		apply(t, damaged, endTurn)
		must(0, store.Put(damaged.ID(), damage))
		kept := must(store.Get(damaged.ID()))

		var reported []protocol.MatchID
		server = must(protocol.Open(protocol.Config{
			Rulesets: []souls.Ruleset{testRules()}, Store: store,
			OnError: func(id protocol.MatchID, _ error) { reported = append(reported, id) },
		}))
		got := call[protocol.MatchesResult](t, server.Judge(), "matches", `{}`)
		if len(got.Matches) != 1 || got.Matches[0].Match != sound.ID() || len(got.Unopened) != 1 || !strings.Contains(got.Unopened[0].Reason, words) {
			t.Errorf("%s: the server has %+v", words, got)
		}
		if !slices.Equal(reported, []protocol.MatchID{damaged.ID()}) || !cmp.Equal(kept, must(store.Get(damaged.ID()))) {
			t.Errorf("%s: it was changed, or the report is of %q", words, reported)
		}
		named := fmt.Sprintf(`{"match":%q}`, damaged.ID())
		refused(t, server.Judge(), protocol.CodeStore, "view", named)
		refused(t, tableOf(t, server, sound.ID()).Judge(), protocol.CodeForbidden, "close", named)
		call[protocol.Empty](t, server.Judge(), "close", named)
		if left := reopen(t, store).Unopened(); len(left) > 0 {
			t.Errorf("%s: closing it left %+v", words, left)
		}
	}
}

func TestNoTwoServersGiveTheSameID(t *testing.T) {
	seen := map[protocol.MatchID]bool{}
	for range 3 {
		server := must(protocol.Open(protocol.Config{Rulesets: []souls.Ruleset{testRules()}, IDPrefix: "eu-"}))
		id := startAt(server, position, 1).ID()
		if seen[id] || !strings.HasPrefix(string(id), "eu-") {
			t.Errorf("got %s after %v", id, seen)
		}
		seen[id] = true
	}
	if _, err := protocol.Open(protocol.Config{IDPrefix: "eu/1"}); err == nil {
		t.Error("a slash was accepted in a prefix")
	}
}
