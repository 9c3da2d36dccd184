package protocol_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/soulrules/souls/protocol"
)

// outline sums up a reply as its ID and its code, 0 for a result: `1:0`, or
// `[1:0 null:-32600]` for a batch. It fails the test if the framing is wrong.
func outline(t testing.TB, reply []byte) string {
	t.Helper()
	if reply == nil {
		return ""
	}
	if bytes.ContainsAny(reply, "\r\n") {
		t.Fatalf("the reply has a line break: %q", reply)
	}
	var batch []json.RawMessage
	if json.Unmarshal(reply, &batch) == nil {
		if len(batch) == 0 {
			t.Fatal("the reply is an empty batch")
		}
		var parts []string
		for _, item := range batch {
			parts = append(parts, outline(t, item))
		}
		return fmt.Sprint(parts)
	}
	var members map[string]json.RawMessage
	if err := json.Unmarshal(reply, &members); err != nil {
		t.Fatalf("%v in %s", err, reply)
	}
	var failure protocol.Error
	failed := json.Unmarshal(members["error"], &failure) == nil && failure.Code != 0 && failure.Message != ""
	if len(members) != 3 || string(members["jsonrpc"]) != `"2.0"` || members["id"] == nil || failed == (members["result"] != nil) {
		t.Fatalf("not a JSON-RPC response: %s", reply)
	}
	return fmt.Sprintf("%s:%d", members["id"], failure.Code)
}

func hello(id string) string { return `{"jsonrpc":"2.0","method":"hello","id":` + id + `}` }

const notification = `{"jsonrpc":"2.0","method":"hello"}`

func TestFraming(t *testing.T) {
	conn := protocol.NewServer(protocol.Limits{RequestBytes: 30_000, Batch: 5}).Guest()
	with := func(members string) string { return `{"jsonrpc":"2.0","id":1,` + members + `}` }
	batch := func(items ...string) string { return "[" + strings.Join(items, ",") + "]" }
	pad := func(size int) string { return hello("1") + strings.Repeat(" ", size-len(hello("1"))) }

	for _, test := range []struct{ name, request, want string }{
		{"number ID", hello("7"), "7:0"},
		{"zero ID", hello("0"), "0:0"},
		{"text ID", hello(`"7"`), `"7":0`},
		{"empty ID", hello(`""`), `"":0`},
		{"null ID is no notification", hello("null"), "null:0"},
		{"ID is not rounded", hello("12345678901234567890.50"), "12345678901234567890.50:0"},
		{"object ID", hello("{}"), "null:-32600"},
		{"list ID", hello("[1]"), "null:-32600"},
		{"boolean ID", hello("false"), "null:-32600"},

		{"notification", notification, ""},
		{"notification of no method", `{"jsonrpc":"2.0","method":"nope"}`, ""},
		{"notification with bad params", `{"jsonrpc":"2.0","method":"hello","params":{"x":1}}`, ""},
		{"invalid, with no ID", `{"jsonrpc":"2.0","method":1,"params":"bar"}`, "null:-32600"},

		{"nothing", "", "null:-32700"},
		{"cut short", `{"jsonrpc":"2.0","id":1,"meth`, "null:-32700"},
		{"two values", hello("1") + hello("2"), "null:-32700"},
		{"not UTF-8", hello("\"\xff\""), "null:-32700"},
		{"too deep", strings.Repeat("[", 10_001) + strings.Repeat("]", 10_001), "null:-32700"},
		{"byte-order mark and spaces", "\ufeff \r\n" + hello(" 1 ") + "\r\n", "1:0"},
		{"null", "null", "null:-32600"},
		{"a number", "1", "null:-32600"},

		{"no version", `{"id":1,"method":"hello"}`, "1:-32600"},
		{"old version", `{"jsonrpc":"1.0","id":1,"method":"hello"}`, "1:-32600"},
		{"version as a number", `{"jsonrpc":2.0,"id":1,"method":"hello"}`, "1:-32600"},
		{"no method", with(`"params":{}`), "1:-32600"},
		{"null method", with(`"method":null`), "1:-32600"},
		{"member in the wrong case", with(`"Method":"hello"`), "1:-32600"},
		{"member in both cases", with(`"method":"hello","Method":"hello"`), "1:-32600"},
		{"repeated method", with(`"method":"hello","method":"hello"`), "1:-32600"},
		{"repeated params, one of them escaped", with(`"method":"hello","params":{},"p\u0061rams":{}`), "1:-32600"},
		{"repeated ID", with(`"method":"hello","id":2,"id":3`), "null:-32600"},
		{"repeated member, with no ID", `{"jsonrpc":"2.0","jsonrpc":"2.0","method":"hello"}`, "null:-32600"},
		{"repeated member in a batch", batch(with(`"method":"hello","method":"rulesets"`), hello("2")), "[1:-32600 2:0]"},
		{"misspelt member", with(`"method":"hello","param":{}`), "1:-32600"},
		{"unknown method", with(`"method":"Hello"`), "1:-32601"},
		{"reserved method", with(`"method":"rpc.discover"`), "1:-32601"},

		{"empty params", with(`"method":"hello","params":{}`), "1:0"},
		{"empty list of params", with(`"method":"hello","params":[ ]`), "1:0"},
		{"null params", with(`"method":"hello","params":null`), "1:-32600"},
		{"text params", with(`"method":"hello","params":"x"`), "1:-32600"},
		{"params by position", with(`"method":"hello","params":[1]`), "1:-32602"},
		{"a list within the params", with(`"method":"hello","params":[[]]`), "1:-32602"},
		{"unknown param", with(`"method":"hello","params":{"protocol":1}`), "1:-32602"},
		{"repeated param", with(`"method":"hello","params":{"version":1,"version":1}`), "1:-32602"},
		{"param of the wrong type", with(`"method":"hello","params":{"version":"1"}`), "1:-32602"},
		{"this version", with(`"method":"hello","params":{"version":1}`), "1:0"},
		{"a whole number with a point", `{"jsonrpc":"2.0","id":1.0,"method":"hello","params":{"version":1.0}}`, "1.0:0"},
		{"a fraction", with(`"method":"hello","params":{"version":0.5}`), "1:-32602"},
		{"a later version", with(`"method":"hello","params":{"version":2}`), "1:8"},

		{"empty batch", "[]", "null:-32600"},
		{"batch cut short", "[" + hello("1") + ",", "null:-32700"},
		{"batch of one", " " + batch(hello("1")), "[1:0]"},
		{"batch of non-requests", "[1,2]", "[null:-32600 null:-32600]"},
		{"batch in a batch", batch(batch(hello("1"))), "[null:-32600]"},
		{"batch of notifications", batch(notification, notification), ""},
		{
			"mixed batch at the limit", batch(hello(`"a"`), notification, `{"foo":"boo"}`, with(`"method":"nope"`), hello("9")),
			`["a":0 null:-32600 1:-32601 9:0]`,
		},
		{"batch past the limit", "[1,2,3,4,5,6]", "null:7"},
		{"request at the limit", pad(30_000), "1:0"},
		{"request past the limit", pad(30_001), "null:7"},
	} {
		t.Run(test.name, func(t *testing.T) {
			reply := conn.Handle(t.Context(), []byte(test.request))
			if got := outline(t, reply); got != test.want {
				t.Errorf("got %s, want %s: %s", got, test.want, reply)
			}
		})
	}
}

func TestCancelledRequestsAreNotCarriedOut(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	reply := protocol.NewServer(protocol.Limits{}).Guest().Handle(ctx, []byte("["+hello("1")+","+hello("2")+"]"))
	if got, want := outline(t, reply), "[1:9 2:9]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
