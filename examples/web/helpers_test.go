package main

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/examples/internal/games"
	"github.com/soulrules/souls/examples/wisps/duel"
	"github.com/soulrules/souls/protocol"
)

const ownHost = "table.test:8000"

// A client calls a site's handler directly, so that tests can run on a fake clock.
type client struct {
	*testing.T
	site *site
}

func newClient(t *testing.T, pace time.Duration) client {
	return newStoredClient(t, pace, nil, append(games.All(), duel.Standard())...)
}

func newStoredClient(t *testing.T, pace time.Duration, store protocol.Store, rulesets ...souls.Ruleset) client {
	s, err := newSite(config{
		rulesets: rulesets,
		store:    store,
		hosts:    []string{ownHost, "plain.test:80"},
		pace:     pace,
		log:      slog.New(slog.NewTextHandler(t.Output(), nil)),
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.close)
	return client{t, s}
}

func (c client) request(method, path, body string) *http.Request {
	r := httptest.NewRequestWithContext(c.Context(), method, "http://"+ownHost+path, strings.NewReader(body))
	r.Header.Set("Content-Type", "application/json")
	return r
}

func (c client) send(r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	c.site.ServeHTTP(w, r)
	return w
}

func (c client) get(path string) *httptest.ResponseRecorder {
	return c.send(c.request(http.MethodGet, path, ""))
}

func (c client) post(path, body string) *httptest.ResponseRecorder {
	return c.send(c.request(http.MethodPost, path, body))
}

func (c client) delete(key string) *httptest.ResponseRecorder {
	return c.send(c.request(http.MethodDelete, "/api/tables/"+key, ""))
}

func decode[T any](c client, w *httptest.ResponseRecorder, status int) T {
	c.Helper()
	var value T
	if err := json.Unmarshal(w.Body.Bytes(), &value); err != nil || w.Code != status {
		c.Fatalf("got status %d and %.300s, want status %d and JSON", w.Code, w.Body, status)
	}
	return value
}

func (c client) wantRefusal(w *httptest.ResponseRecorder, status int, words string) {
	c.Helper()
	if got := decode[failure](c, w, status).Error.Message; !strings.Contains(got, words) {
		c.Errorf("the refusal is %q, want it to say %q", got, words)
	}
}

func matchOf(ruleset string, players ...player) string {
	request, _ := json.Marshal(matchRequest{Ruleset: ruleset, Players: players})
	return string(request)
}

func (c client) start(ruleset string, players ...player) invitation {
	c.Helper()
	return decode[invitation](c, c.post("/api/tables", matchOf(ruleset, players...)), http.StatusCreated)
}

type rpcReply[R any] struct {
	Result R
	Error  *protocol.Error
}

func try[R any](c client, key, method, params string) rpcReply[R] {
	c.Helper()
	message := fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":%q,"params":%s}`, method, params)
	return decode[rpcReply[R]](c, c.post("/api/tables/"+key+"/rpc", message), http.StatusOK)
}

func call[R any](c client, key, method, params string) R {
	c.Helper()
	reply := try[R](c, key, method, params)
	if reply.Error != nil {
		c.Fatalf("%s %s: %v", method, params, reply.Error)
	}
	return reply.Result
}

func (c client) view(key string) souls.Snapshot {
	c.Helper()
	return call[souls.Snapshot](c, key, "view", "{}")
}

func (c client) concede(key string) {
	c.Helper()
	call[protocol.StepResult](c, key, "concede", "{}")
}

// move takes a seat's first legal action.
func (c client) move(key string) {
	c.Helper()
	now := c.view(key)
	params, _ := json.Marshal(protocol.ApplyParams{Step: now.Step, Action: now.Legal[0].Action})
	call[protocol.StepResult](c, key, "apply", string(params))
}
