package main

import (
	"io/fs"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

const hello = `{"jsonrpc":"2.0","id":1,"method":"hello"}`

func TestForeignHostsAndOriginsAreRefused(t *testing.T) {
	c := newClient(t, 0)
	key := c.start("wisps", person, person).Seats[0]
	routes := []struct{ method, path, body string }{
		{http.MethodGet, "/", ""},
		{http.MethodGet, "/api/tables/" + key, ""},
		{http.MethodPost, "/api/rpc", hello},
		{http.MethodPost, "/api/tables/" + key + "/rpc", hello},
	}
	for _, test := range []struct {
		host, origin string
		want         int
	}{
		{ownHost, "", http.StatusOK},
		{ownHost, "http://" + ownHost, http.StatusOK},
		{ownHost, "https://" + ownHost, http.StatusOK},
		{"TABLE.test:8000", "", http.StatusOK},
		{"plain.test", "http://plain.test", http.StatusOK},
		{ownHost, "https://plain.test", http.StatusOK}, // through a proxy
		{"other.test:8000", "", http.StatusForbidden},
		{"other.test:8000", "http://other.test:8000", http.StatusForbidden},
		{"table.test:8001", "", http.StatusForbidden},
		{"", "", http.StatusForbidden},
		{ownHost, "http://other.test", http.StatusForbidden},
		{ownHost, "http://table.test:8001", http.StatusForbidden},
		{ownHost, "http://" + ownHost + ".other.test", http.StatusForbidden},
		{ownHost, "null", http.StatusForbidden},
	} {
		for _, route := range routes {
			r := c.request(route.method, route.path, route.body)
			r.Host = test.host
			r.Header.Set("Origin", test.origin)
			if got := c.send(r).Code; got != test.want {
				t.Errorf("%s %s, host %q, origin %q: status %d, want %d", route.method, route.path, test.host, test.origin, got, test.want)
			}
		}
	}
}

func TestBodiesAreJSONWithinTheLimit(t *testing.T) {
	c := newClient(t, 0)
	key := c.start("wisps", person, person).Seats[0]
	full := hello + strings.Repeat(" ", maxBody-len(hello))
	if w := c.post("/api/rpc", full); !strings.Contains(w.Body.String(), `"result"`) {
		t.Errorf("a body at the limit got %s", w.Body)
	}
	for _, path := range []string{"/api/rpc", "/api/tables", "/api/replays", "/api/tables/" + key + "/rpc"} {
		if path != "/api/replays" {
			c.wantRefusal(c.post(path, full+" "), http.StatusRequestEntityTooLarge, "limit of 8 MiB")
		}
		form := c.request(http.MethodPost, path, hello)
		form.Header.Set("Content-Type", "text/plain")
		c.wantRefusal(c.send(form), http.StatusUnsupportedMediaType, "application/json")
	}
}

func TestPagesCarryTheirPolicy(t *testing.T) {
	c := newClient(t, 0)
	for path, kind := range map[string]string{"/": "text/html", "/table/any": "text/html", "/js/dom.js": "javascript", "/css/base.css": "text/css"} {
		w := c.get(path)
		if w.Code != http.StatusOK || !strings.Contains(w.Header().Get("Content-Type"), kind) {
			t.Errorf("%s: status %d and type %q, want %s", path, w.Code, w.Header().Get("Content-Type"), kind)
		}
		for name, want := range map[string]string{
			"Content-Security-Policy": "default-src 'self'",
			"Referrer-Policy":         "same-origin",
			"Cache-Control":           "no-store",
			"X-Content-Type-Options":  "nosniff",
		} {
			if got := w.Header().Get(name); !strings.Contains(got, want) {
				t.Errorf("%s: %s is %q, want %q", path, name, got, want)
			}
		}
	}
}

func TestAssetsNameNoOtherHostAndParseNoMarkup(t *testing.T) {
	forbidden := regexp.MustCompile(`https?://\S*|innerHTML|outerHTML|insertAdjacentHTML`)
	err := fs.WalkDir(embedded, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := embedded.ReadFile(path)
		// A namespace is only a name, and is never fetched.
		if found := forbidden.FindString(strings.ReplaceAll(string(content), "http://www.w3.org/2000/svg", "")); found != "" {
			t.Errorf("%s has %s", path, found)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
