package main

import (
	"strings"
	"testing"
	"testing/synctest"

	"github.com/soulrules/souls/protocol"
)

// c/check.c tests the rest from C, where a request cannot be held at a chosen moment.
func TestClosingCancelsARequestAndWaitsForIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var all engines
		h, err := all.open("")
		if err != nil {
			t.Fatal(err)
		}
		release, replies, closed := make(chan struct{}), make(chan []byte), make(chan struct{})
		held := func(server *protocol.Server) (*protocol.Conn, error) {
			<-release
			return asJudge(server)
		}
		go func() { replies <- all.request(h, held, `{"jsonrpc":"2.0","id":1,"method":"hello"}`) }()
		synctest.Wait()
		go func() {
			all.close(h)
			close(closed)
		}()
		synctest.Wait()
		select {
		case <-closed:
			t.Error("the engine closed under a request")
		default:
		}

		close(release)
		if reply := <-replies; !strings.Contains(string(reply), `"id":1,"error":{"code":9,`) {
			t.Errorf("the request was not cancelled: %s", reply)
		}
		<-closed
	})
}

func TestAPanicBecomesAReply(t *testing.T) {
	var all engines
	h, err := all.open("")
	if err != nil {
		t.Fatal(err)
	}
	defer all.close(h) // would hang if the request were still counted
	reply := all.request(h, func(*protocol.Server) (*protocol.Conn, error) { panic("a fault") }, "")
	if want := `{"jsonrpc":"2.0","id":null,"error":{"code":-32603,"message":"internal error: a fault"}}`; string(reply) != want {
		t.Errorf("got %s, want %s", reply, want)
	}
}
