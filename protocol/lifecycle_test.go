package protocol_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/rng"
	"github.com/soulrules/souls/soulreaper"
)

// asText returns a file as a client sends it when Notepad saved it.
func asText(file string) string { return toJSON("\ufeff" + strings.ReplaceAll(file, "\n", "\r\n")) }

func TestFilesAreValuesOrText(t *testing.T) {
	const (
		set      = "{\"cards\": [\n{\"id\": \"imp\", \"name\": \"Ímp <b>\", \"type\": \"monster\", \"souls\": 1}]}"
		options  = `{"starting-souls": 7}`
		position = `{"seats": [{"open-face": ["imp"]}]}`
	)
	for _, send := range []func(string) string{strings.Clone, asText} {
		judge := newServer(protocol.Limits{}).Judge()
		call[protocol.MatchResult](t, judge, "start",
			`{"ruleset":"soulreaper","setup":{"seats":3,"cards":`+send(set)+`,"options":`+send(options)+`},"position":`+send(position)+`}`)
		save := call[protocol.SaveResult](t, judge, "save", `{"match":"m1"}`).Save
		if got := call[protocol.MatchResult](t, judge, "load", `{"save":`+send(string(save))+`}`); got != (protocol.MatchResult{Match: "m2", Step: 1}) {
			t.Fatalf("loaded %+v", got)
		}
		view := call[souls.Snapshot](t, judge, "view", `{"match":"m2"}`).View
		rules := call[protocol.RulesetResult](t, judge, "ruleset", `{"match":"m2"}`)
		named := slices.ContainsFunc(rules.Cards, func(c souls.Card) bool { return c.Name == "Ímp <b>" })
		if view.Counter(3, "souls") != 7 || view.Cards(1, "open-face")[0].Card != "imp" || rules.Seats != 3 || !named {
			t.Errorf("got %+v\nunder %+v", view, rules.Cards)
		}
	}
}

func TestNullIsAsGoodAsLeftOut(t *testing.T) {
	call[protocol.MatchResult](t, newServer(protocol.Limits{}).Judge(), "start",
		`{"ruleset":"soulreaper","setup":{"cards":null,"options":null,"decks":null},"position":null,"seed":null}`)
}

func TestRefusedInputListsEachFault(t *testing.T) {
	judge := newServer(protocol.Limits{}).Judge()
	save := toJSON(must(newTable().Match().Record()))
	for _, test := range []struct {
		method, params string
		want           []protocol.Fault
	}{
		{
			"start", `{"ruleset":"soulreaper","setup":{"decks":[{"name":"mine","list":"4 Rat"}]}}`,
			[]protocol.Fault{
				{File: `deck "mine"`, Citation: citation(soulreaper.RuleDeckSize)},
				{File: `deck "mine"`, Citation: citation(soulreaper.RuleDeckCopies)},
			},
		},
		{
			"ruleset", `{"ruleset":"soulreaper","setup":{"cards-file":"my.json","cards":` + asText("{\"cards\": [\n\n{\"id\": \"imp\", \"souls\": \"x\"}]}") + `}}`,
			[]protocol.Fault{{File: "my.json", Line: 3, Card: "imp", Field: "cards[0].souls"}},
		},
		{
			"start", `{"ruleset":"soulreaper","position":{"turn":true}}`,
			[]protocol.Fault{{File: "position", Line: 1, Field: "turn"}},
		},
		{
			"start", `{"ruleset":"soulreaper","setup":{"cards-file":"` + strings.Repeat("x", 4001) + `","cards":{"cards":[{},{}]}}}`,
			[]protocol.Fault{{Field: "cards-file"}},
		},
		{"load", `{"save":{"format":999}}`, []protocol.Fault{{File: "save"}}},
		{
			"load", `{"save":` + asText(strings.Replace(save, `"filler-1":3`, `"filler-1":4`, 1)) + `}`,
			[]protocol.Fault{{File: `deck "Fillers"`, Citation: citation(soulreaper.RuleDeckCopies)}},
		},
	} {
		err := refused(t, judge, protocol.CodeBadInput, test.method, test.params)
		for i, fault := range err.Data.Faults {
			if fault.Reason == "" || !strings.Contains(err.Message, fault.Reason) {
				t.Errorf("the message %q lacks the reason %q", err.Message, fault.Reason)
			}
			err.Data.Faults[i].Reason = ""
		}
		if diff := cmp.Diff(test.want, err.Data.Faults); diff != "" {
			t.Errorf("%s: (-want +got):\n%s", err.Message, diff)
		}
	}
	refused(t, judge, protocol.CodeNoMatch, "view", `{"match":"m1"}`)
}

func TestTheCatalogIsTheRulesets(t *testing.T) {
	guest, rules := newServer(protocol.Limits{}).Guest(), testRules()
	summary := protocol.Summary{Name: "soulreaper", Info: rules.Info()}
	want := protocol.RulesetResult{Summary: summary, Zones: rules.Zones(), Rules: rules.Rules(), Cards: rules.Cards()}
	for _, pair := range [][2]string{
		{toJSON([]protocol.Summary{summary}), toJSON(call[protocol.RulesetsResult](t, guest, "rulesets", `{}`).Rulesets)},
		{toJSON(want), toJSON(call[protocol.RulesetResult](t, guest, "ruleset", `{"ruleset":"soulreaper"}`))},
		{toJSON(rules.Setup()), toJSON(call[souls.Setup](t, guest, "setup", `{"ruleset":"soulreaper"}`))},
	} {
		if pair[0] != pair[1] {
			t.Errorf("want %s\ngot  %s", pair[0], pair[1])
		}
	}
	if err := refused(t, guest, protocol.CodeUnsupported, "ruleset", `{"ruleset":"soulreeper"}`); !strings.Contains(err.Message, `"soulreaper"`) {
		t.Errorf("no suggestion in %q", err.Message)
	}
}

func TestSeeds(t *testing.T) {
	server := newServer(protocol.Limits{})
	seedOf := func(params string) rng.Seed {
		table, _ := server.Table(call[protocol.MatchResult](t, server.Judge(), "start", params).Match)
		return must(table.Match().Record()).Seed
	}
	if got := seedOf(`{"ruleset":"soulreaper","seed":"` + rng.SeedOf(0).String() + `"}`); got != rng.SeedOf(0) {
		t.Errorf("asked for seed 0, and got %v", got)
	}
	if a, b := seedOf(`{"ruleset":"soulreaper"}`), seedOf(`{"ruleset":"soulreaper"}`); a == b {
		t.Errorf("two matches drew the seed %v", a)
	}
}

func TestAPositionStartsTheSameGame(t *testing.T) {
	table := newTable()
	apply(t, table, draw)
	got := call[protocol.PositionResult](t, table.Judge(), "position", `{}`)
	restarted := startAt(newServer(protocol.Limits{}), string(got.Position), 2)
	if diff := cmp.Diff(table.Match().JudgeSnapshot().View, restarted.Match().JudgeSnapshot().View); diff != "" || got.Step != 2 {
		t.Errorf("at step %d (-original +restarted):\n%s", got.Step, diff)
	}
}

func TestClosingFreesAPlace(t *testing.T) {
	server := newServer(protocol.Limits{Matches: 2})
	first := startAt(server, position, 1)
	seat := must(first.Seat(1))
	startAt(server, position, 1)
	refused(t, server.Judge(), protocol.CodeLimit, "start", `{"ruleset":"soulreaper"}`)
	_, err := server.Add(first.Match())
	if failure, ok := errors.AsType[*protocol.Error](err); !ok || failure.Code != protocol.CodeLimit {
		t.Errorf("adding a third match: %v", err)
	}

	call[protocol.Empty](t, server.Judge(), "close", `{"match":"m1"}`)
	if id := startAt(server, position, 1).ID(); id != "m3" {
		t.Errorf("the next match is %s", id)
	}
	refused(t, seat, protocol.CodeNoMatch, "view", `{}`)
	refused(t, server.Judge(), protocol.CodeNoMatch, "close", `{"match":"m1"}`)
}

func TestReplayShowsEachMoveAsItWas(t *testing.T) {
	table := newTable()
	seat := must(table.Seat(1))
	var want []protocol.ReplayResult
	note := func(since int) {
		now := table.Match().Snapshot(1)
		want = append(want, protocol.ReplayResult{
			Moves: len(want), Total: 3, View: now.View, Entries: table.Match().Log(1, since).Entries, Result: now.Result,
		})
	}
	note(0)
	apply(t, table, draw)
	note(1)
	apply(t, table, layBat)
	call[protocol.StepResult](t, seat, "undo", `{"step":3}`) // so steps and moves part
	apply(t, table, layBat)
	note(4)
	apply(t, table, `{"seat":2,"verb":"concede"}`)
	note(5)

	for moves := range want {
		got := call[protocol.ReplayResult](t, seat, "replay", toJSON(protocol.ReplayParams{Moves: moves}))
		if diff := cmp.Diff(want[moves], got); diff != "" {
			t.Errorf("after %d moves (-live +replayed):\n%s", moves, diff)
		}
	}
	if view := call[protocol.ReplayResult](t, seat, "replay", `{"seat":2}`).View; view.Seat != 2 || topOfDeck(view) != "" {
		t.Errorf("as seat 2: %+v", view)
	}
	if view := call[protocol.ReplayResult](t, seat, "replay", `{"reveal":true}`).View; topOfDeck(view) != "owl" {
		t.Errorf("revealed: %+v", view)
	}
}

func TestAHistoryFromOtherRulesIsShownAsRecorded(t *testing.T) {
	table := newTable()
	apply(t, table, draw, layBat)
	record := must(table.Match().Record())
	record.Revision--
	record.Moves[0].Action.Verb = "conjure"

	judge := newServer(protocol.Limits{}).Judge()
	call[protocol.MatchResult](t, judge, "load", `{"save":`+toJSON(record)+`}`)
	got := call[protocol.ReplayResult](t, judge, "replay", `{"match":"m1","moves":1}`)
	if drawn := got.View.Cards(1, "drawn"); !got.Recorded || len(drawn) != 1 || drawn[0].Card != "bat" || len(got.Entries) == 0 {
		t.Errorf("after the draw: %+v", got)
	}
	refused(t, judge, protocol.CodeNoReplay, "rewind", `{"match":"m1","moves":1}`)
	refused(t, judge, protocol.CodeNoUndo, "undo", `{"match":"m1","seat":1,"step":3}`)
}
