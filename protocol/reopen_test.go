package protocol_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/protocol/storetest"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

// Two matches get the same moves and undos to the end, and only one has its server restarted.
func TestRestartsChangeNothingInAnyGame(t *testing.T) {
	for _, rules := range []souls.Ruleset{soulreaper.Standard(), battleofsouls.Standard(), codex.Standard(), combat.Standard()} {
		params := protocol.StartParams{Ruleset: rules.Name(), Seed: new(rng.SeedOf(1))}
		params.MatchOptions = souls.MatchOptions{PrivateSteps: true, AutoPass: []souls.Seat{2}}
		store, src := &storetest.Memory{}, rng.New(rng.SeedOf(1))
		steady, restarted := must(reopen(t, nil, rules).Start(params)).Match(), must(reopen(t, store, rules).Start(params))
		for over := false; !over; {
			now, seat := steady.JudgeSnapshot(), souls.Seat(1+rng.Below(src, 2))
			action, undo := now.Legal[rng.Below(src, len(now.Legal))].Action, rng.Below(src, 5) == 0 && steady.Snapshot(seat).CanUndo
			for _, match := range []*souls.Match{steady, restarted.Match()} {
				if undo {
					must(0, match.Undo(match.StepFor(seat), seat))
				} else {
					must(0, match.Apply(now.Step, action))
				}
			}
			if _, over = steady.Result(); over || rng.Below(src, 40) == 0 {
				restarted = tableOf(t, reopen(t, store, rules), restarted.ID())
				if want, got := allShown(steady), allShown(restarted.Match()); got != want {
					t.Fatalf("%s differs at step %d: %s", rules.Name(), steady.Step(), cmp.Diff(want, got))
				}
			}
		}
	}
}

func allShown(match *souls.Match) string {
	shown := toJSON(match.JudgeSnapshot())
	for seat := range souls.Seat(3) {
		shown += toJSON(match.Snapshot(seat)) + toJSON(match.Log(seat, 0))
	}
	return shown
}

// Hosts' stores hold parts like these, so the file is never changed. In it, seat 1
// has ended its turn with 40 of its 60 seconds left.
func TestAMatchInTheFirstStoredFormatOpens(t *testing.T) {
	var parts map[string]json.RawMessage
	must(0, json.Unmarshal(must(os.ReadFile("testdata/stored-1.json")), &parts))
	store := &storetest.Memory{}
	for name, part := range parts {
		must(0, store.Put("old", map[string][]byte{name: part}))
	}
	table := tableOf(t, reopen(t, store), "old")
	got := fmt.Sprint(table.Note(), table.Match().Step(), table.Clock().Running, table.Clock().Seats[0].ReserveMillis)
	if want := fmt.Sprint("Ann v. Bo", 1000, souls.Seat(2), 40_000); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	apply(t, table, `{"seat":2,"verb":"draw"}`)
}
