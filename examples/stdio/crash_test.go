package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/examples/internal/games"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/rng"
)

// TestMain makes the test binary the program itself, for a test that starts it as a child.
func TestMain(m *testing.M) {
	if os.Getenv("STDIO_TEST_CHILD") != "" {
		main()
	}
	m.Run()
}

type child struct {
	*testing.T
	process  *exec.Cmd
	requests io.Writer
	replies  *bufio.Reader
}

func startChild(t *testing.T, data string) child {
	process := exec.CommandContext(t.Context(), os.Args[0], "-data", data)
	process.Env, process.Stderr = append(os.Environ(), "STDIO_TEST_CHILD=1"), t.Output()
	requests, _ := process.StdinPipe()
	replies, _ := process.StdoutPipe()
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	c := child{t, process, requests, bufio.NewReader(replies)}
	t.Cleanup(c.kill)
	return c
}

// kill is kill -9.
func (c child) kill() {
	_ = c.process.Process.Kill()
	_ = c.process.Wait()
}

func (c child) send(method, params string) {
	fmt.Fprintf(c.requests, `{"jsonrpc":"2.0","id":1,"method":%q,"params":%s}`+"\n", method, params)
}

func receive[R any](c child) R {
	c.Helper()
	var reply struct {
		Result R
		Error  *protocol.Error
	}
	line, _ := c.replies.ReadBytes('\n')
	if err := json.Unmarshal(line, &reply); err != nil || reply.Error != nil {
		c.Fatalf("got %s (%v)", line, err)
	}
	return reply.Result
}

func call[R any](c child, method, params string) R {
	c.Helper()
	c.send(method, params)
	return receive[R](c)
}

func (c child) actions(id protocol.MatchID) (actions []souls.Action) {
	for _, move := range call[struct{ Save souls.Record }](c, "save", fmt.Sprintf(`{"match":%q}`, id)).Save.Moves {
		actions = append(actions, move.Action)
	}
	return actions
}

func TestEveryAcknowledgedMoveOutlastsAKill(t *testing.T) {
	data, rulesets := t.TempDir(), games.All()
	var ids []protocol.MatchID
	acknowledged := map[protocol.MatchID][]souls.Action{}
	for life := range len(rulesets) + 1 {
		c := startChild(t, data)
		if open := call[protocol.MatchesResult](c, "matches", `{}`); len(open.Matches) != len(ids) {
			t.Fatalf("after %d kills the server has %+v, want %q", life, open, ids)
		}
		for _, id := range ids {
			got, want := c.actions(id), acknowledged[id]
			if len(got) < len(want) || !slices.Equal(got[:len(want)], want) {
				t.Fatalf("after %d kills %s has the moves\n%v\nand these were acknowledged:\n%v", life, id, got, want)
			}
			acknowledged[id] = got // a move whose reply was lost may have been stored too
		}
		if life == len(rulesets) {
			return
		}

		seed := rng.SeedOf(uint64(life)).String()
		id := call[protocol.MatchResult](c, "start", fmt.Sprintf(`{"ruleset":%q,"seed":%q}`, rulesets[life].Name(), seed)).Match
		if slices.Contains(ids, id) {
			t.Fatalf("%s names a second match", id)
		}
		ids = append(ids, id)

		// Three moves are sent to each match, and the kill comes while the last ones are being made.
		for ahead := range 3 {
			for _, id := range ids {
				c.send("bot", fmt.Sprintf(`{"match":%q,"step":%d,"level":"random","seed":%q}`, id, 1+len(acknowledged[id])+ahead, seed))
			}
		}
		for _, id := range slices.Repeat(ids, 2) {
			acknowledged[id] = append(acknowledged[id], receive[protocol.BotResult](c).Action)
		}
		c.kill()
	}
}
