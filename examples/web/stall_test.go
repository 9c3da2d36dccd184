package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/soulrules/souls/rng"
)

// A pipeListener accepts connections in memory, which hold no unread bytes and keep to a fake clock.
type pipeListener chan net.Conn

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, ok := <-l; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (l pipeListener) Close() error   { close(l); return nil }
func (l pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

// dial sends a request to a real server, and returns the connection with the reply unread.
func (c client) dial(r *http.Request) net.Conn {
	near, far := net.Pipe()
	listener, server := make(pipeListener, 1), &http.Server{Handler: c.site}
	listener <- far
	go func() { _ = server.Serve(listener) }()
	c.Cleanup(func() { _, _ = near.Close(), server.Close() })
	if err := r.Write(near); err != nil {
		c.Fatal(err)
	}
	return near
}

// askMuch has a reply of more than largeReply bytes.
const askMuch = `[{"jsonrpc":"2.0","id":1,"method":"log"},{"jsonrpc":"2.0","id":2,"method":"save"},
	{"jsonrpc":"2.0","id":3,"method":"save"},{"jsonrpc":"2.0","id":4,"method":"save"}]`

// finishedGame returns the path of a spectator's link.
func (c client) finishedGame() string {
	c.site.seed = new(rng.SeedOf(1))
	key := c.start("combat", "random", "random").Spectator
	c.site.rooms.bots.Wait()
	return "/api/tables/" + key
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, 0)
		path := c.finishedGame()
		for _, r := range []*http.Request{
			c.request(http.MethodPost, path+"/rpc", askMuch),
			c.request(http.MethodGet, path+"/steps", ""),
			c.request(http.MethodGet, "/js/dom.js", ""),
		} {
			conn := c.dial(r)
			time.Sleep(stallTime + time.Second)
			if n, err := conn.Read(make([]byte, 1)); n > 0 || err == nil {
				t.Errorf("%s: the server still waits to send its reply", r.URL.Path)
			}
		}
	})
}

func TestStalledClientsHoldUpNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, 0)
		path := c.finishedGame() + "/rpc"
		for range 2 * maxAnswering {
			c.dial(c.request(http.MethodPost, path, askMuch))
		}
		synctest.Wait()
		start := time.Now()
		if w := c.post(path, hello); w.Code != http.StatusOK || time.Since(start) > 0 {
			t.Errorf("another client got status %d after %v", w.Code, time.Since(start))
		}
	})
}

// A slowReader waits before each read.
type slowReader struct{ io.Reader }

func (r slowReader) Read(p []byte) (int, error) {
	time.Sleep(stallTime / 5)
	return r.Reader.Read(p)
}

func TestASlowReaderGetsALargeReplyWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newClient(t, 0)
		path, start := c.finishedGame()+"/rpc", time.Now()
		conn := c.dial(c.request(http.MethodPost, path, askMuch))
		response, err := http.ReadResponse(bufio.NewReaderSize(slowReader{conn}, writePiece), nil)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		plain, err := io.ReadAll(response.Body)
		if err != nil || !json.Valid(plain) || len(plain) < largeReply || time.Since(start) < stallTime {
			t.Fatalf("got %d bytes in %v, and %v", len(plain), time.Since(start), err)
		}

		r := c.request(http.MethodPost, path, askMuch)
		r.Header.Set("Accept-Encoding", "gzip, br")
		w := c.send(r)
		unzipped, err := gzip.NewReader(w.Body)
		if err != nil || w.Header().Get("Content-Encoding") != "gzip" {
			t.Fatalf("a browser got the headers %v, and %v", w.Header(), err)
		}
		if got, _ := io.ReadAll(unzipped); !bytes.Equal(got, plain) {
			t.Error("the compressed reply differs from the plain one")
		}
	})
}
