package protocol_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/rng"
)

// connections returns one of each kind for match m1, from the least trusted to
// the most. The server also has a match m2.
func connections(position string, seed uint64) (*protocol.Table, []*protocol.Conn) {
	server := newServer(protocol.Limits{})
	table := startAt(server, position, seed)
	startAt(server, position, seed)
	return table, []*protocol.Conn{server.Guest(), table.Spectator(), must(table.Seat(2)), must(table.Seat(1)), table.Judge(), server.Judge()}
}

// accessTable says who may make each request while seat 1 is prompted: a guest,
// a watcher, seat 2, seat 1, the match's judge and the host's judge.
var accessTable = []struct{ may, method, params string }{
	{"gw21jh", "hello", `{}`},
	{"gw21jh", "rulesets", `{}`},
	{"gw21jh", "ruleset", `{"ruleset":"soulreaper"}`},
	{"gw21jh", "setup", `{"ruleset":"soulreaper"}`},
	{"-w21jh", "ruleset", `{"match":"m1"}`},
	{"-w21jh", "setup", `{"match":"m1"}`},
	{"-w21jh", "view", `{"match":"m1"}`},
	{"-w21jh", "view", `{"match":"m1","seat":0}`},
	{"---1jh", "view", `{"match":"m1","seat":1}`},
	{"--2-jh", "view", `{"match":"m1","seat":2}`},
	{"-w21jh", "log", `{"match":"m1"}`},
	{"---1jh", "log", `{"match":"m1","seat":1}`},
	{"---1jh", "check", `{"match":"m1","action":` + draw + `}`},
	{"---1jh", "why", `{"match":"m1","seat":1,"place":{"zone":"deck","seat":1}}`},
	{"---1jh", "apply", `{"match":"m1","step":1,"action":` + draw + `}`},
	{"---1jh", "apply", `{"match":"m1","step":1,"action":{"seat":1,"verb":"concede"}}`},
	{"---1jh", "bot", `{"match":"m1","step":1,"seat":1,"level":"random"}`},
	{"----jh", "bot", `{"match":"m1","step":1,"level":"random","seed":"` + rng.SeedOf(1).String() + `"}`},
	{"---1jh", "hint", `{"match":"m1","step":1,"seat":1,"level":"easy"}`},
	{"----jh", "hint", `{"match":"m1","step":1,"level":"easy","seed":"` + rng.SeedOf(1).String() + `"}`},
	{"---1jh", "undo", `{"match":"m1","step":1,"seat":1}`},
	{"---1jh", "concede", `{"match":"m1","seat":1}`},
	{"----jh", "save", `{"match":"m1"}`},
	{"----jh", "position", `{"match":"m1"}`},
	{"----jh", "replay", `{"match":"m1"}`},
	{"----jh", "replay", `{"match":"m1","reveal":true}`},
	{"----jh", "rewind", `{"match":"m1","moves":0}`},
	{"----jh", "close", `{"match":"m1"}`},
	{"-----h", "start", `{"ruleset":"soulreaper"}`},
	{"-----h", "load", `{"save":{}}`},
	{"-----h", "offer", `{"ruleset":"soulreaper","setup":{}}`},
	{"-----h", "catalogue", `{"catalogue":{"format":1,"language":"fr"}}`},
	{"-----h", "matches", `{}`},
}

func TestRolesLimitEveryMethod(t *testing.T) {
	var covered []string
	for _, row := range accessTable {
		covered = append(covered, row.method)
		for i, who := range "gw21jh" {
			table, conns := connections(position, 1)
			_, err := try[json.RawMessage](conns[i], row.method, row.params)
			forbidden := err != nil && err.Code == protocol.CodeForbidden
			if forbidden != (row.may[i] == '-') || err != nil && err.Code < 0 {
				t.Errorf("%c, %s %s: error %+v, but those allowed are %s", who, row.method, row.params, err, row.may)
			}
			if forbidden && table.Match().Step() != 1 {
				t.Errorf("%c, %s %s: forbidden, yet the match changed", who, row.method, row.params)
			}
		}
	}
	for _, method := range call[protocol.HelloResult](t, newServer(protocol.Limits{}).Judge(), "hello", "{}").Methods {
		if !slices.Contains(covered, method) {
			t.Errorf("accessTable has no row for %s", method)
		}
	}
}

func TestNoConnectionReachesAnotherMatch(t *testing.T) {
	_, conns := connections(position, 1)
	for _, row := range accessTable {
		for _, other := range []string{`"m2"`, `"m99"`} { // open or not, the answer is the same
			params := strings.Replace(row.params, `"m1"`, other, 1)
			for _, conn := range conns[:len(conns)-1] {
				if params != row.params {
					refused(t, conn, protocol.CodeForbidden, row.method, params)
				}
			}
		}
	}
}

func TestRepliesDoNotDependOnSecrets(t *testing.T) {
	reordered := strings.Replace(position, `["owl", "bat"]`, `["bat", "owl"]`, 1)
	judgeSawIt := false
	for _, row := range accessTable {
		for i, who := range "gw21j" {
			_, one := connections(position, 1)
			_, other := connections(reordered, 2)
			a, b := one[i].Handle(t.Context(), request(row.method, row.params)), other[i].Handle(t.Context(), request(row.method, row.params))
			switch {
			case bytes.Equal(a, b), (row.method == "bot" || row.method == "hint") && row.may[i] != '-': // a bot picks at random
			case who == 'j':
				judgeSawIt = true
			default:
				t.Errorf("%c, %s %s gives a secret away:\n%s\n%s", who, row.method, row.params, a, b)
			}
		}
	}
	if !judgeSawIt {
		t.Error("the two matches do not differ")
	}
}

func TestViewpoints(t *testing.T) {
	_, conns := connections(position, 1)
	for _, test := range []struct {
		conn   int
		params string
		seat   souls.Seat
		legal  int
		top    souls.CardID
	}{
		{1, `{}`, 0, 0, ""},
		{2, `{}`, 2, 0, ""},
		{3, `{}`, 1, 4, ""},
		{3, `{"seat":0}`, 0, 0, ""},
		{4, `{}`, 0, 4, "owl"},
		{4, `{"seat":0}`, 0, 0, ""},
		{4, `{"seat":2}`, 2, 0, ""},
		{5, `{"match":"m1","seat":1}`, 1, 4, ""},
	} {
		got := call[souls.Snapshot](t, conns[test.conn], "view", test.params)
		if got.View.Seat != test.seat || len(got.Legal) != test.legal || topOfDeck(got.View) != test.top ||
			got.Prompt.Seat != 1 || (got.Prompt.Text != "") != (test.legal > 0) {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

// secretiveRules opens a game with seat 2 taking a card that only it may see.
type secretiveRules struct{ souls.Ruleset }

func (r secretiveRules) New(seed rng.Seed, log *[]souls.Event) souls.Game {
	*log = append(*log, souls.Event{Kind: souls.Moved, Seat: 2, Card: "owl", Secret: souls.Secret{Seat: 2, Card: true}})
	return r.Ruleset.New(seed, nil)
}

func TestALogNamesASecretCardOnlyToThoseWhoMayKnowIt(t *testing.T) {
	table := must(newServer(protocol.Limits{}).Add(souls.NewMatch(secretiveRules{testRules()}, rng.SeedOf(1))))
	for i, test := range []struct {
		conn   *protocol.Conn
		params string
		named  bool
	}{
		{table.Spectator(), `{}`, false},
		{must(table.Seat(1)), `{}`, false},
		{must(table.Seat(2)), `{}`, true},
		{must(table.Seat(2)), `{"seat":0}`, false},
		{table.Judge(), `{}`, true},
		{table.Judge(), `{"seat":1}`, false},
	} {
		entry := call[souls.Log](t, test.conn, "log", test.params).Entries[0]
		if (entry.Event.Card == "owl") != test.named || strings.Contains(entry.Text, "Owl") != test.named {
			t.Errorf("case %d: got %+v", i, entry)
		}
	}
}

func TestSecretsOpenWhenTheGameEndsAndCloseOnARewind(t *testing.T) {
	table, conns := connections(position, 1)
	call[protocol.StepResult](t, conns[2], "concede", `{}`)
	for _, method := range []string{"save", "position", "replay"} {
		refused(t, conns[0], protocol.CodeForbidden, method, `{"match":"m1"}`)
		for _, conn := range conns[1:4] {
			call[json.RawMessage](t, conn, method, `{}`)
		}
	}
	refused(t, conns[3], protocol.CodeForbidden, "rewind", `{"moves":0}`)

	call[protocol.StepResult](t, table.Judge(), "rewind", `{"moves":0}`)
	for _, method := range []string{"save", "position", "replay"} {
		refused(t, conns[3], protocol.CodeForbidden, method, `{}`)
	}
}

func TestHelloDescribesTheConnection(t *testing.T) {
	got := call[protocol.HelloResult](t, must(newTable().Seat(2)), "hello", `{}`)
	want := `{"version":1,"role":"player","match":"m1","seat":2,` +
		`"methods":["hello","rulesets","ruleset","setup","view","log","save","position","replay","check","why","apply","bot","hint","undo","concede"],` +
		`"levels":["random","easy","medium","hard"],` +
		`"limits":{"request-bytes":33554432,"batch":100,"matches":1000,"bot-iterations":1000000,"bot-millis":10000}}`
	if toJSON(got) != want {
		t.Errorf("got  %s\nwant %s", toJSON(got), want)
	}
}

func TestOnlyRealSeatsGetConnections(t *testing.T) {
	for _, seat := range []souls.Seat{0, 3} {
		if _, err := newTable().Seat(seat); err == nil {
			t.Errorf("seat %d got a connection", seat)
		}
	}
}

func TestOnlyAJudgeReadsAnInternalError(t *testing.T) {
	table := hookedTable(protocol.Limits{}, hooks{marshalError: errors.New("the owl is on top")})
	apply(t, table, `{"seat":2,"verb":"concede"}`)
	for conn, told := range map[*protocol.Conn]bool{table.Judge(): true, table.Spectator(): false} {
		if err := refused(t, conn, protocol.CodeInternal, "save", `{}`); strings.Contains(err.Message, "owl") != told {
			t.Errorf("told should be %v: %s", told, err.Message)
		}
	}
}
