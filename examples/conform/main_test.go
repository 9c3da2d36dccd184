package main

import (
	"bytes"
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/examples/internal/games"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/rng"
)

// engineFlag makes the test program serve the protocol, as examples/stdio does.
const engineFlag = "-be-an-engine"

func TestMain(m *testing.M) {
	if len(os.Args) < 2 || os.Args[1] != engineFlag {
		m.Run()
		return
	}
	switch {
	case len(os.Args) == 2:
		_ = protocol.NewServer(protocol.Limits{}, games.All()...).Judge().Serve(context.Background(), os.Stdin, os.Stdout)
	case os.Args[2] == "soulreaper":
		_ = protocol.NewServer(protocol.Limits{}, games.All()[0]).Judge().Serve(context.Background(), os.Stdin, os.Stdout)
	case os.Args[2] == "no rules":
		_ = protocol.NewServer(protocol.Limits{}, games.All()...).Judge().Serve(context.Background(), os.Stdin, withoutRules{os.Stdout})
	} // with any other argument it quits without a word
}

// withoutRules takes every rule's ID out of the replies.
type withoutRules struct{ io.Writer }

func (w withoutRules) Write(reply []byte) (int, error) {
	_, err := w.Writer.Write(bytes.ReplaceAll(reply, []byte(`"rule":`), []byte(`"unread":`)))
	return len(reply), err
}

// conformWith runs the command, and checks its exit status and that its output has each pattern.
func conformWith(t *testing.T, status int, args []string, patterns ...string) string {
	t.Helper()
	var out strings.Builder
	if got := run(t.Context(), args, &out, &out); got != status {
		t.Errorf("%q: exit status %d, want %d:\n%s", args, got, status, &out)
	}
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(out.String()) {
			t.Errorf("%q: no match for %q in:\n%s", args, pattern, &out)
		}
	}
	return out.String()
}

func file(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheTableHasRulesAndGuarantees(t *testing.T) {
	conformWith(t, 0, strings.Fields("-game soulreaper -games 1"),
		`ID +ORIGIN +SCENARIOS +RESULT`, `miss +core +\d+ +passed`, `no-leak +guarantee +- +passed`, ` 0 failed, 0 skipped`)
}

func TestFilters(t *testing.T) {
	if out := conformWith(t, 0, strings.Fields("-game soulreaper -origin house"), `concede +house`); regexp.MustCompile(`core|guarantee `).MatchString(out) {
		t.Errorf("more than house rules:\n%s", out)
	}
	if out := conformWith(t, 0, strings.Fields("-rule miss,games-end -games 1 -game soulreaper"), `miss`, `games-end`); strings.Count(out, " passed\n") != 2 {
		t.Errorf("want two rows:\n%s", out)
	}
}

func TestOurOwnEnginePassesThroughTheProtocol(t *testing.T) {
	t.Parallel()
	out := conformWith(t, 0, []string{"-game", "soulreaper", "-games", "1", "-fail-on-skip", "--", os.Args[0], engineFlag},
		`no-leak +guarantee +- +passed`, ` 0 failed, 0 skipped`)
	if regexp.MustCompile(`\d +(skipped\n |untested)`).MatchString(out) {
		t.Errorf("a rule was not tested:\n%s", out)
	}
	conformWith(t, 0, []string{"-rule", "concede,stop", "--", os.Args[0], engineFlag}, `(?s)codex.*concede +house +\d+ +passed`, ` 0 failed, 0 skipped`)
}

func TestAnEngineThatQuitsFails(t *testing.T) {
	conformWith(t, exitFailed, []string{"-game", "soulreaper", "-rule", "miss", "--", os.Args[0], engineFlag, "quit"},
		`miss +core +\d+ +FAILED`, `stopped without answering`, `\n0 passed`)
}

const mine = `ruleset soulreaper
scenario Holds <&>
rules concede
new
1 concede
expect winner 2

scenario Does not hold
seat 1 {souls: 7}
expect 1 souls 8
`

func TestOwnScenariosAndReports(t *testing.T) {
	path := file(t, "mine.txt", mine)
	asJSON, asXML := path+".json", path+".xml"
	conformWith(t, exitFailed, []string{"-bundled=false", filepath.Dir(path), "-games", "0", "-json", asJSON, "-junit", asXML},
		`concede +house +1 +passed`, `\(no rule named\) +- +1 +FAILED`, `mine.txt:10: souls of seat 1 \(-want \+got\)`, `1 passed, 1 failed`)

	var r report
	var suites junitSuites
	jsonData, jsonErr := os.ReadFile(asJSON)
	xmlData, xmlErr := os.ReadFile(asXML)
	if err := errors.Join(jsonErr, xmlErr, json.Unmarshal(jsonData, &r), xml.Unmarshal(xmlData, &suites)); err != nil {
		t.Fatal(err)
	}
	if r.tally != (tally{Passed: 1, Failed: 1}) || len(r.Games) != 1 || r.Games[0].Scenarios[1].Line != 8 {
		t.Errorf("the JSON is:\n%s", jsonData)
	}
	cases := suites.Suites[0].Cases
	if diff := cmp.Diff(junitCase{Name: "Holds <&>", Class: "soulreaper.mine", Place: path + ":2"}, cases[0]); diff != "" {
		t.Error(diff)
	}
	if suites.junitCounts != (junitCounts{Tests: 2, Failures: 1}) || cases[1].Failure == nil {
		t.Errorf("the XML is:\n%s", xmlData)
	}
}

func TestOwnScenariosUseOwnCards(t *testing.T) {
	cards := file(t, "cards.json", `{"cards": [{"id": "newt", "type": "monster", "souls": 3, "attack": 1}]}`)
	args := []string{"-game", "soulreaper", "-bundled=false", "-games", "0", file(t, "newt.txt", "scenario Newt\nseat 1 {open-face: [newt]}\nexpect 1.open-face [newt]")}
	conformWith(t, exitFailed, args, `unknown card "newt"`)
	conformWith(t, 0, append(args, "-cards", cards), `1 passed`)
}

func TestASaveBecomesAScenario(t *testing.T) {
	match, path := souls.NewMatch(games.All()[0], rng.SeedOf(1)), filepath.Join(t.TempDir(), "save.json")
	for range 6 {
		if err := match.Apply(match.Step(), match.JudgeSnapshot().Legal[0].Action); err != nil {
			t.Fatal(err)
		}
	}
	if err := match.SaveFile(path); err != nil {
		t.Fatal(err)
	}
	text := conformWith(t, 0, []string{"-export", path, "-from", "2"}, `from move 2 to move 6`)
	conformWith(t, 0, []string{"-bundled=false", "-games", "0", file(t, "bug.txt", text)}, `1 passed, 0 failed`)
	conformWith(t, exitUsage, []string{"-export", path, "-to", "7"}, `match of 6 moves`)
}

func TestBadArguments(t *testing.T) {
	for pattern, args := range map[string][]string{
		`no game "chess"`:        {"-game", "chess"},
		`no origin "corre"`:      {"-origin", "corre"},
		`no rule or guarantee`:   {"-game", "soulreaper", "-rule", "mis"},
		`nothing to test`:        {"-bundled=false", "-games", "0"},
		`guarantee "no-leek"`:    {"-without", "no-leek"},
		`for another engine`:     {"-any-refusal"},
		`need -game`:             {"-cards", "cards.json"},
		`need -export`:           {"-from", "3"},
		`needs a command`:        {"--"},
		`no-such-engine`:         {"--", "./no-such-engine"},
		`no-such-file`:           {"no-such-file"},
		`no .txt files`:          {t.TempDir()},
		`no "ruleset" line`:      {"-bundled=false", file(t, "a.txt", "scenario A\nexpect running")},
		`line 2: unknown comman`: {"-bundled=false", file(t, "b.txt", "scenario B\nexpcet running")},
		`not defined: -nonsense`: {"-nonsense"},
	} {
		conformWith(t, exitUsage, args, pattern)
	}
	conformWith(t, 0, []string{"-h"}, `usage: conform`)
}

func TestAHaltedCheckPassesNothing(t *testing.T) {
	failures := []*conformance.Failure{{Guarantee: conformance.NoPanic, Halted: true, Err: errors.New("boom")}}
	got := []result{judge(conformance.NoPanic, failures, "halted").Result, judge(conformance.NoLeak, failures, "halted").Result}
	if diff := cmp.Diff([]result{failed, skipped}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnEnginesWordsCannotDriveTheTerminal(t *testing.T) {
	var out strings.Builder
	gameReport{Scenarios: []test{{Result: failed, Message: "\x1b[2Jgone"}}}.print(&out)
	if strings.Contains(out.String(), "\x1b") || !strings.Contains(out.String(), "gone") {
		t.Errorf("got %q", &out)
	}
}

func TestSkipsCanFail(t *testing.T) {
	onlySoulReaper := []string{"--", os.Args[0], engineFlag, "soulreaper"}
	conformWith(t, exitFailed, append(strings.Fields("-game codex -rule concede,games-end"), onlySoulReaper...),
		`games-end +guarantee +- +skipped`, `\n0 passed, 0 failed`, `nothing passed`)
	conformWith(t, 0, append(strings.Fields("-rule concede"), onlySoulReaper...), ` 0 failed, [1-9]\d* skipped`)
	conformWith(t, exitFailed, append(strings.Fields("-rule concede -fail-on-skip"), onlySoulReaper...), ` 0 failed`, `allows no skipped`)
	conformWith(t, exitFailed, append(strings.Fields("-game soulreaper -rule own-memory -games 1"), onlySoulReaper...), `own-memory +guarantee +- +skipped`)
}

func TestAnEngineNeedNotCiteRules(t *testing.T) {
	t.Parallel()
	args := []string{"-game", "soulreaper", "-games", "1", "-rule", "empty-deck,concede,clean-refusal", "--", os.Args[0], engineFlag, "no rules"}
	conformWith(t, exitFailed, args, `refused by no rule`, `clean-refusal +guarantee +- +FAILED`)
	conformWith(t, 0, append([]string{"-any-refusal"}, args...), ` 0 failed, 0 skipped`)
}

func TestUnderAnOriginOnlyItsRulesNeedCiting(t *testing.T) {
	t.Parallel()
	engine := []string{"--", os.Args[0], engineFlag, "no rules"}
	house := file(t, "house.txt", "ruleset soulreaper\nscenario Wait\nrules turn\nrefuse out-of-turn 2 end-turn\n")
	conformWith(t, exitFailed, append([]string{"-bundled=false", "-games", "0", house}, engine...), `refused by no rule`)
	conformWith(t, 0, append([]string{"-bundled=false", "-origin", "core", house}, engine...), `1 passed, 0 failed`)
	conformWith(t, exitFailed, append(strings.Fields("-game soulreaper -origin core -rule one-draw"), engine...), `refused by no rule`)
}

func TestReadingsCanBeLeftOut(t *testing.T) {
	path := file(t, "mine.txt", `ruleset soulreaper
scenario The text's words
rules turn
1 end-turn
expect active 2
scenario Our reading
rules turn empty-deck
refuse empty-deck 1 draw
`)
	args := []string{"-bundled=false", "-origin", "core", path}
	conformWith(t, 0, args, `empty-deck +core +1 +passed`, `\n2 passed`)
	if out := conformWith(t, 0, append(args, "-readings=false"), `turn +core +1 +passed`, `\n1 passed`); strings.Contains(out, "empty-deck") {
		t.Errorf("a reading was not left out:\n%s", out)
	}
}

func TestWithout(t *testing.T) {
	path := file(t, "mine.txt", strings.Replace(mine, "seat 1 {", "rules miss hit\nseat 1 {", 1))
	out := conformWith(t, 0, []string{"-bundled=false", "-games", "1", "-without", "miss,no-leak", path}, `concede +house +1 +passed`, `games-end`)
	if regexp.MustCompile(`miss|no-leak`).MatchString(out) {
		t.Errorf("something was not left out:\n%s", out)
	}
}

func TestAMalformedFileFailsAlone(t *testing.T) {
	bad := file(t, "a.txt", "ruleset soulreaper\nscenario B\nexpcet running")
	folder, good := filepath.Dir(bad), "ruleset soulreaper\nscenario Good\nnew\nexpect running"
	if err := os.WriteFile(filepath.Join(folder, "b.txt"), []byte(good), 0o600); err != nil {
		t.Fatal(err)
	}
	conformWith(t, exitUsage, []string{"-bundled=false", "-games", "0", "-junit", bad + ".xml", folder}, `a.txt: line 3: unknown command`, `1 passed, 1 failed`)
	var suites junitSuites
	data, err := os.ReadFile(bad + ".xml")
	if err := errors.Join(err, xml.Unmarshal(data, &suites)); err != nil {
		t.Fatal(err)
	}
	if suites.junitCounts != (junitCounts{Tests: 2, Errors: 1}) || suites.Suites[1].Cases[0].Error == nil {
		t.Errorf("the XML is:\n%s", data)
	}
}

// interrupter is Ctrl-C at the moment when some text is printed.
type interrupter struct {
	bytes.Buffer
	at     string
	cancel func()
}

func (w *interrupter) Write(p []byte) (int, error) {
	if bytes.Contains(p, []byte(w.at)) {
		w.cancel()
	}
	return w.Buffer.Write(p)
}

func TestAnInterruptedRunPrintsWhatIsDone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	out, path := &interrupter{at: "scenario Does not hold", cancel: cancel}, file(t, "mine.txt", mine)
	status := run(ctx, []string{"-trace", "-bundled=false", "-games", "1000000", path}, out, out)
	want := `(?s)line 5: 1 concede.*concede +house +1 +passed.*no-leak +guarantee +- +skipped.*\n1 passed, 0 failed.*conform: interrupted`
	if status != exitUsage || !regexp.MustCompile(want).Match(out.Bytes()) {
		t.Errorf("exit status %d, after:\n%s", status, out)
	}
}

func TestOutputThatIsLostIsAnError(t *testing.T) {
	_, closed := io.Pipe()
	closed.Close()
	var stderr strings.Builder
	status := run(t.Context(), strings.Fields("-game soulreaper -games 0 -rule empty-deck"), closed, &stderr)
	if status == 0 || !strings.Contains(stderr.String(), io.ErrClosedPipe.Error()) {
		t.Errorf("exit %d: %s", status, &stderr)
	}
}
