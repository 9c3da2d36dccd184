package protocol_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/protocol/storetest"
)

// In this Codex game seat 1 has no response, and seat 2 holds one that asks for a target.
const duel = `"ruleset": "codex", "setup": {"cards": {"cards": [
	{"id": "chief", "type": "soul", "rank": 3, "attribute": "light", "leader": true, "atk": 3, "def": 1, "hp": 10},
	{"id": "pawn", "type": "soul", "rank": 0, "attribute": "light", "atk": 2, "hp": 3},
	{"id": "zap", "type": "event", "rank": 0, "attribute": "light",
		"text": "Instant: Target: an enemy non-Leader Soul. Effect: deal 3 damage to it."}]}},
	"position": {"turn": 3, "seats": [
		{"altar": "chief", "souls": ["pawn", "pawn"], "deck": ["pawn"], "hand": ["pawn"]},
		{"altar": "chief", "souls": ["pawn", "pawn"], "deck": ["pawn"], "hand": ["zap"]}]}`

// choose takes a seat's first action with a verb, and returns the step that it is told.
func choose(t *testing.T, seat *protocol.Conn, verb souls.Verb) int {
	t.Helper()
	now := call[protocol.ViewResult](t, seat, "view", `{}`)
	i := slices.IndexFunc(now.Legal, func(o souls.Offer) bool { return o.Action.Verb == verb })
	if i < 0 {
		t.Fatalf("the seat cannot %s: %+v", verb, now.Prompt)
	}
	return call[protocol.StepResult](t, seat, "apply", toJSON(protocol.ApplyParams{Step: now.Step, Action: now.Legal[i].Action})).Step
}

func TestNoReplyShowsAnotherSeatsPickEvenAfterARestart(t *testing.T) {
	store := &storetest.Memory{}
	server := reopen(t, store, codex.Standard())
	id := call[protocol.MatchResult](t, server.Judge(), "start", `{`+duel+`,"private-steps":true,"auto-pass":[1],"note":"Ann v. Bo"}`).Match
	table := tableOf(t, server, id)
	if step := choose(t, must(table.Seat(1)), codex.VerbAttack); step != 1000 {
		t.Fatalf("an attack led to step %d", step)
	}
	replies := func() string {
		var all strings.Builder
		for _, conn := range []*protocol.Conn{must(table.Seat(1)), table.Spectator()} {
			for _, r := range [][2]string{
				{"view", `{"sprites":true}`}, {"log", `{}`}, {"log", `{"since":1001}`}, {"log", `{"since":1999}`}, {"save", `{}`},
				{"undo", `{"step":1}`}, {"undo", `{"step":1001}`}, {"bot", `{"step":1000}`}, {"bot", `{"step":1001}`}, {"hint", `{"step":1001}`},
				{"apply", `{"step":1000,"action":{"verb":"pass"}}`}, {"apply", `{"step":1001,"action":{"verb":"pass"}}`},
			} {
				fmt.Fprintf(&all, "%s\n", conn.Handle(t.Context(), request(r[0], r[1])))
			}
		}
		return all.String()
	}
	want := replies()
	expectNoSign := func(when string) {
		t.Helper()
		for range 2 {
			if got := replies(); got != want {
				t.Fatalf("%s, the others get\n%s\nwant\n%s", when, got, want)
			}
			table = tableOf(t, reopen(t, store, codex.Standard()), id)
		}
	}
	choose(t, must(table.Seat(2)), codex.VerbCast)
	expectNoSign("with a pick begun")
	call[protocol.StepResult](t, must(table.Seat(2)), "undo", `{"step":1001}`)
	expectNoSign("with the pick cancelled")

	call[protocol.StepResult](t, must(table.Seat(1)), "undo", `{"step":1000}`)
	if now := table.Match().Snapshot(1); now.Step != 2000 || now.View.Fight != nil || table.Note() != "Ann v. Bo" {
		t.Errorf("after the undo: step %d, fight %v, note %q", now.Step, now.View.Fight, table.Note())
	}
	choose(t, must(table.Seat(1)), codex.VerbAttack)
	if step := choose(t, must(table.Seat(2)), souls.Pass); step != 5000 || table.Match().Snapshot(0).View.Fight != nil {
		t.Errorf("seat 1 should still pass by itself, and the step is %d", step)
	}
}

func TestBadOptionsAreNamed(t *testing.T) {
	server := newServer(protocol.Limits{})
	for options, words := range map[string]string{
		`"clock":{}`:                            "clock: give",
		`"clock":{"turn-millis":-1}`:            "must be from 0",
		`"clock":{"reserve-millis":2073600001}`: "must be from 0",
		`"auto-pass":[3]`:                       "auto-pass: there is no seat 3",
	} {
		if got := refused(t, server.Judge(), protocol.CodeInvalidParams, "start", `{"ruleset":"soulreaper",`+options+`}`); !strings.Contains(got.Message, words) {
			t.Errorf("%s: got %q", options, got.Message)
		}
	}
	if len(server.Tables()) > 0 {
		t.Error("a match was opened")
	}
}

func TestDeckListsAreOpen(t *testing.T) {
	table := must(newServer(protocol.Limits{}).Start(protocol.StartParams{Ruleset: "soulreaper"}))
	got := call[protocol.RulesetResult](t, table.Spectator(), "ruleset", `{}`)
	if got.Seating[0] != "Fillers" || got.Decks[0].Cards["filler-1"] != 3 {
		t.Errorf("the manual says that a spectator can read the decks, and it got %+v", got.Info)
	}
}
