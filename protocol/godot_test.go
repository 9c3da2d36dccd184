package protocol_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/godottest"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/rng"
)

func TestAGameThroughGodotsJSON(t *testing.T) {
	judge := newServer(protocol.Limits{}).Judge()
	godot := func(format string, args ...any) string {
		return string(godottest.Rewrite(t, fmt.Appendf(nil, format, args...)))
	}
	start := godot(`{"ruleset":"soulreaper","setup":{"seats":2,"cards":%s},"position":%s,"seed":"%v"}`, cards, position, rng.SeedOf(1))
	match := call[protocol.MatchResult](t, judge, "start", start).Match
	for choices := rng.New(rng.SeedOf(1)); ; {
		now := call[souls.Snapshot](t, judge, "view", godot(`{"match":%q}`, match))
		if now.Result != nil {
			break
		}
		action := now.Legal[rng.Below(choices, len(now.Legal))].Action
		call[protocol.StepResult](t, judge, "apply", godot(`{"match":%q,"step":%d,"action":%s}`, match, now.Step, toJSON(action)))
	}

	save := call[protocol.SaveResult](t, judge, "save", godot(`{"match":%q}`, match)).Save
	loaded := call[protocol.MatchResult](t, judge, "load", godot(`{"save":%s}`, save)).Match
	logOf := func(match protocol.MatchID) []byte {
		return call[json.RawMessage](t, judge, "log", godot(`{"match":%q,"since":0}`, match))
	}
	if !bytes.Equal(logOf(loaded), logOf(match)) {
		t.Error("the loaded match has another log")
	}
}

func TestMetaKeepsItsSpellingOfNumbers(t *testing.T) {
	const meta = `{"scale":1.0,"far":1e999}`
	setup := `{"ruleset":"soulreaper","setup":{"cards":{"cards":[{"id":"elk","type":"monster","souls":2.0,"attack":1e0,"meta":` + meta + `}]}}}`
	if got := call[json.RawMessage](t, newServer(protocol.Limits{}).Guest(), "ruleset", setup); !bytes.Contains(got, []byte(meta)) {
		t.Errorf("no card has the meta %s", meta)
	}
}
