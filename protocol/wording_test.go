package protocol_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/protocol"
)

func TestViewLogAndReplayTakeNamesAndALanguage(t *testing.T) {
	table := newTable()
	apply(t, table, draw, `{"seat":2,"verb":"concede"}`)
	seat := must(table.Seat(1))
	for wording, want := range map[string][3]string{
		`"names":[]`:                      {"Seat 1 draws Bat.", "Seat 2 concedes.", "Seat 2 concedes. Seat 1 wins."},
		`"names":["Ann","Bob"]`:           {"Ann draws Bat.", "Bob concedes.", "Bob concedes. Ann wins."},
		`"names":["","Bob"],"you":true`:   {"You draw Bat.", "Bob concedes.", "Bob concedes. You win."},
		`"names":["Ann"],"language":"ja"`: {"AnnはBatを引いた。", "プレイヤー2は投了した。", "プレイヤー2は投了した。Annの勝ち。"},
	} {
		got := [3]string{
			call[souls.Log](t, seat, "log", `{"since":1,`+wording+`}`).Entries[0].Text,
			call[protocol.ReplayResult](t, seat, "replay", `{"moves":2,`+wording+`}`).Entries[0].Text,
			call[souls.Snapshot](t, seat, "view", `{`+wording+`}`).Outcome,
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", wording, got, want)
		}
	}
}

func TestMessagesComeOnlyIfAskedForAndKeepSecrets(t *testing.T) {
	table := newTable()
	apply(t, table, draw)
	seat := must(table.Seat(1))
	for _, method := range []string{"view", "log"} {
		if plain := call[json.RawMessage](t, seat, method, `{"language":"ja"}`); strings.Contains(string(plain), `message"`) {
			t.Errorf("%s gave messages unasked: %s", method, plain)
		}
	}
	want := &souls.Message{Key: "event.drew", Args: map[string]souls.Arg{
		"seat": {Type: souls.ArgSeat, Seat: 1}, "card": {Type: souls.ArgCard, Card: "bat", Text: "Bat"},
	}}
	if diff := cmp.Diff(want, call[souls.Log](t, seat, "log", `{"since":1,"messages":true}`).Entries[0].Message); diff != "" {
		t.Errorf("the draw's message (-want +got):\n%s", diff)
	}
	view := call[souls.Snapshot](t, seat, "view", `{"messages":true}`)
	if view.Prompt.Message.Key != "prompt.drawn" || view.Legal[0].LabelMessage == nil {
		t.Errorf("got %+v and %+v", view.Prompt, view.Legal[0])
	}
	if other := call[souls.Snapshot](t, must(table.Seat(2)), "view", `{"messages":true}`); other.Prompt != (souls.Prompt{Seat: 1}) {
		t.Errorf("seat 2 is told of seat 1's prompt: %+v", other.Prompt)
	}
}

func TestRefusalsAreWorded(t *testing.T) {
	const wording = `"language":"ja","messages":true`
	table := newTable()
	apply(t, table, draw, layBat)
	seat := must(table.Seat(1))
	want := protocol.Verdict{
		Reason: "このターンはすでに引いています", Message: &souls.Message{Key: "refusal.already-drawn"},
		Citation: protocol.Citation{Rule: "one-draw", RuleText: "カードを引けるのは1ターンに1枚までです。"},
	}
	e := refused(t, seat, protocol.CodeRefused, "apply", `{"step":3,"action":`+draw+`,`+wording+`}`)
	for _, got := range []protocol.Verdict{
		call[protocol.Verdict](t, seat, "check", `{"action":`+draw+`,`+wording+`}`),
		{Reason: e.Message, Message: e.Data.Message, Citation: e.Data.Citation},
	} {
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
	e = refused(t, must(table.Seat(2)), protocol.CodeNoUndo, "undo", `{"step":3,`+wording+`}`)
	if e.Message != "元に戻せません：まだ何も行動していません" || e.Data.Message.Key != "refusal.undo-no-action" {
		t.Errorf("got %+v", e)
	}
}

func TestABadWordingChangesNothing(t *testing.T) {
	table := newTable()
	e := refused(t, table.Judge(), protocol.CodeInvalidParams, "apply", `{"step":1,"action":`+draw+`,"language":"fr"}`)
	if !strings.Contains(e.Message, "there are en, ja") || table.Match().Step() != 1 {
		t.Errorf("got %q, at step %d", e.Message, table.Match().Step())
	}
	refused(t, table.Judge(), protocol.CodeInvalidParams, "view", `{"names":{"1":"Ann"}}`)
	refused(t, newServer(protocol.Limits{}).Guest(), protocol.CodeInvalidParams, "rulesets", `{"language":"fr"}`)
}

func TestAClientLoadsItsOwnCatalogue(t *testing.T) {
	const french = `{"format":1,"ruleset":"soulreaper","language":"fr","credit":"me",
		"messages":{"event.drew":"{Seat} pioche {card}."},"terms":{"game.title":"Faucheur","zone.deck":"pioche"},
		"cards":{"bat":{"name":"Chauve-souris","text":"Elle vole."}}}`
	server := newServer(protocol.Limits{})
	table, host := startAt(server, position, 1), server.Judge()
	apply(t, table, draw)
	load := func(old, replacement string) string {
		return `{"catalogue":` + toJSON(strings.Replace(french, old, replacement, 1)) + `}`
	}
	if e := refused(t, host, protocol.CodeBadInput, "catalogue", load("{card}", "{carte}")); len(e.Data.Faults) != 1 {
		t.Errorf("got %+v", e)
	}
	refused(t, host, protocol.CodeUnsupported, "catalogue", load("soulreaper", "chess"))
	refused(t, table.Judge(), protocol.CodeInvalidParams, "log", `{"language":"fr"}`)

	missing := call[protocol.CatalogueResult](t, host, "catalogue", `{"catalogue":`+french+`}`).Missing
	if !slices.Contains(missing, "name.rat") || slices.Contains(missing, "name.bat") {
		t.Errorf("it lacks %q", missing)
	}
	rules := call[protocol.RulesetResult](t, server.Guest(), "ruleset", `{"ruleset":"soulreaper","language":"fr"}`)
	bat := rules.Cards[slices.IndexFunc(rules.Cards, func(c souls.Card) bool { return c.ID == "bat" })]
	got := []string{
		call[souls.Log](t, table.Spectator(), "log", `{"since":1,"language":"fr","names":["Anne"]}`).Entries[0].Text,
		call[protocol.RulesetsResult](t, server.Guest(), "rulesets", `{"language":"fr"}`).Rulesets[0].Title,
		bat.Name, bat.Text, rules.Terms["zone.deck"], toJSON(rules.Languages),
	}
	want := []string{
		"Anne pioche Chauve-souris.", "Faucheur", "Chauve-souris", "Elle vole.", "pioche",
		`[{"tag":"en"},{"tag":"fr","credit":"me"},{"tag":"ja","credit":"model-translated"}]`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
