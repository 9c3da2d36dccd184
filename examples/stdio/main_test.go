package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/soulrules/souls/examples/internal/games"
)

func TestStartsEveryGameAsAJudge(t *testing.T) {
	for _, rules := range games.All() {
		requests := fmt.Sprintf(`{"jsonrpc":"2.0","method":"start","params":{"ruleset":%q}}
{"jsonrpc":"2.0","id":1,"method":"position","params":{"match":"m1"}}`, rules.Name())
		var stdout, stderr strings.Builder
		if status := run(nil, strings.NewReader(requests), &stdout, &stderr); status != 0 || stderr.Len() > 0 {
			t.Fatalf("status %d: %s", status, &stderr)
		}
		var reply struct {
			Result struct{ Position struct{ Ruleset string } }
		}
		if err := json.Unmarshal([]byte(stdout.String()), &reply); err != nil || reply.Result.Position.Ruleset != rules.Name() {
			t.Errorf("want one reply with a %s position, got %s", rules.Name(), &stdout)
		}
	}
}

func TestCardsAreOffered(t *testing.T) {
	path := filepath.Join(t.TempDir(), "set.json")
	if err := os.WriteFile(path, []byte(`{"cards": [{"id": "ZZ/W00-E001", "type": "climax"}]}`), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	run([]string{"-cards", path}, strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"ruleset","params":{"ruleset":"combat"}}`), &out, &out)
	if !strings.Contains(out.String(), `"id":"ZZ/W00-E001"`) {
		t.Errorf("got %.200s", &out)
	}
}

func TestFailuresStayOffStandardOutput(t *testing.T) {
	for _, test := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"-h"}, 2, "usage: stdio"},
		{[]string{"-cards", t.TempDir()}, 1, "stdio: the folder"},
		{[]string{"-data", "main.go"}, 1, "stdio: opening " + filepath.Join("main.go", "matches.db")},
		{nil, 1, "stdio: reading a request: " + io.ErrClosedPipe.Error()},
	} {
		var stdout, stderr strings.Builder
		status := run(test.args, iotest.ErrReader(io.ErrClosedPipe), &stdout, &stderr)
		if status != test.status || stdout.Len() > 0 || !strings.HasPrefix(stderr.String(), test.says) {
			t.Errorf("%q: status %d, stdout %q, stderr %q", test.args, status, &stdout, &stderr)
		}
	}
}

func TestCataloguesAreOffered(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fr.json")
	if err := os.WriteFile(path, []byte(`{"format": 1, "ruleset": "codex", "language": "fr", "terms": {"game.title": "Le Codex"}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	run([]string{"-catalogue", path}, strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"rulesets","params":{"language":"fr"}}`), &out, &out)
	if !strings.Contains(out.String(), `"title":"Le Codex"`) || !strings.Contains(out.String(), `"title":"Soul Reaper"`) {
		t.Errorf("got %.200s", &out)
	}
}
