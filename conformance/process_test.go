package conformance_test

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/examples/wisps/duel"
	"github.com/soulrules/souls/protocol"
)

// engineFlag makes the test program an engine, with the quirk that follows.
const engineFlag = "-be-an-engine"

func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == engineFlag {
		serve(os.Args[2])
		return
	}
	m.Run()
}

// cannedViews are the quirks that answer "view" with nonsense.
var cannedViews = map[string]string{
	"prose":     `Hello, world %d`,
	"wrong id":  `{"id": -%d, "result": {}}`,
	"no result": `{"id": %d}`,
	"empty":     `{"id": %d, "result": {}}`,
	"bad type":  `{"id": %d, "result": {"view": 7}}`,
	"repeated":  `{"id": %d, "result": {}, "result": {}}`,
	"error":     `{"id": %d, "error": {"code": -32603, "message": "oops"}}`,
}

var jsonInteger = regexp.MustCompile(`((?:":|[,[])-?\d+)`)

func serve(quirk string) {
	judge := protocol.NewServer(protocol.Limits{}, duel.Standard()).Judge()
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var request struct {
			ID     int
			Method string
		}
		_ = json.Unmarshal(lines.Bytes(), &request)
		switch {
		case quirk == "crash" && request.Method == "apply":
			fmt.Fprintln(os.Stderr, "out of wisps")
			os.Exit(3)
		case quirk == "hang":
			time.Sleep(time.Hour)
		case quirk == "minimal" && !slices.Contains([]string{"start", "view", "apply"}, request.Method):
			fmt.Printf(`{"id": %d, "error": {"code": -32601, "message": "no"}}`+"\n", request.ID)
		case cannedViews[quirk] != "" && request.Method == "view":
			fmt.Printf(cannedViews[quirk]+"\n", request.ID)
		case quirk == "godot":
			fmt.Printf("%s\n", jsonInteger.ReplaceAll(judge.Handle(context.Background(), lines.Bytes()), []byte("$1.0")))
		case quirk == "capitals":
			fmt.Printf("%s\n", bytes.Replace(judge.Handle(context.Background(), lines.Bytes()), []byte(`"result":`), []byte(`"Result":`), 1))
		default:
			_ = judge.Serve(context.Background(), bytes.NewReader(lines.Bytes()), os.Stdout)
		}
	}
}

func engine(t *testing.T, quirk string) *conformance.Process {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	p := &conformance.Process{Command: []string{self, engineFlag, quirk}}
	t.Cleanup(func() { p.Close() })
	return p
}

func TestASoundProcessPasses(t *testing.T) {
	p := engine(t, "none")
	for _, s := range wispsScenarios(t) {
		if err := s.RunOn(t.Context(), p, duel.Standard()); err != nil {
			t.Errorf("%s: %v", s.Title, err)
		}
	}
	wantFailure(t, scenario(t, "expect 1 light 9").RunOn(t.Context(), p, duel.Standard()), 4, "light of seat 1")
	if err := p.Close(); err != nil {
		t.Error(err)
	}
}

func TestWholeNumbersMayHaveAPoint(t *testing.T) {
	s := scenario(t, "dice 2.0; 1 send flame; expect 2.0 light 7e0; expect event rolled n 20e-1")
	if err := s.RunOn(t.Context(), engine(t, "godot"), duel.Standard()); err != nil {
		t.Error(err)
	}
}

// The first release took them so, and an engine written against it may rely on that.
func TestAProcessMayWriteNamesInAnyCase(t *testing.T) {
	s := scenario(t, "dice 2; 1 send flame; expect 2 light 7")
	if err := s.RunOn(t.Context(), engine(t, "capitals"), duel.Standard()); err != nil {
		t.Error(err)
	}
}

func TestWhatAProcessLacksIsSkipped(t *testing.T) {
	p := engine(t, "minimal")
	run := func(lines string) error { return scenario(t, lines).RunOn(t.Context(), p, duel.Standard()) }
	if err := run("refuse out-of-turn 2 end-turn; 1 end-turn; expect 1.hand count 3"); err != nil {
		t.Errorf("start, view and apply should be enough: %v", err)
	}
	for _, lines := range []string{"expect no event rolled", "dice 2; 1 send flame; expect 2 light 7"} {
		if err := run(lines); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("%s: want a skip, got: %v", lines, err)
		}
	}
	wantFailure(t, run("expect no event rolled; expect turn 2"), 5, "the turn")
}

func TestABrokenProcessFailsClearly(t *testing.T) {
	s := scenario(t, "1 end-turn; expect running")
	for _, c := range []struct {
		quirk string
		line  int
		words string
	}{
		{"crash", 4, `stopped without answering (exit status 3); its standard error ends "out of wisps"`},
		{"hang", 3, "hangs"},
		{"prose", 3, "Hello, world"},
		{"wrong id", 3, "its id is not"},
		{"no result", 3, "either a result or an error"},
		{"empty", 3, "no seats"},
		{"bad type", 3, "makes no sense"},
		{"repeated", 3, `"result" is given twice`},
		{"error", 3, "oops"},
	} {
		t.Run(c.quirk, func(t *testing.T) {
			p := engine(t, c.quirk)
			if c.quirk == "hang" {
				p.Timeout = 20 * time.Millisecond
			}
			wantFailure(t, s.RunOn(t.Context(), p, duel.Standard()), c.line, c.words)
		})
	}
}

func TestAProcessIsStartedAgainButNotForEver(t *testing.T) {
	p := engine(t, "crash")
	crashes, looks := scenario(t, "1 end-turn; expect running"), scenario(t, "expect running")
	for i, s := range []conformance.Scenario{crashes, crashes, looks, crashes, crashes, crashes} {
		err := s.RunOn(t.Context(), p, duel.Standard())
		if (err == nil) != (i == 2) || err != nil && strings.Contains(err.Error(), "not run") {
			t.Errorf("run %d: %v", i, err)
		}
	}
	wantFailure(t, looks.RunOn(t.Context(), p, duel.Standard()), 3, "not run, after 3 breakdowns")
}

func TestAProcessThatCannotStartFails(t *testing.T) {
	for _, command := range [][]string{nil, {"testdata/no-such-engine"}} {
		wantFailure(t, scenario(t, "expect running").RunOn(t.Context(), &conformance.Process{Command: command}, duel.Standard()), 3, "starting the engine")
	}
}
