//go:build js && wasm

// Wasm runs the engine inside a browser or Node. It gives JavaScript one global
// function, which takes a request and returns the reply, both as JSON text:
//
//	soulsRequest('{"jsonrpc":"2.0","id":1,"method":"hello"}')
//
// The reply to a notification is null. The connection is a judge's. A call blocks
// until it is answered, so a page that uses bots should run this in a Worker.
// README.md says how to build and load it.
package main

import (
	"context"
	"syscall/js"

	"github.com/soulrules/souls/examples/internal/games"
	"github.com/soulrules/souls/protocol"
)

func main() {
	judge := protocol.NewServer(games.JudgeLimits(), games.All()...).Judge()
	js.Global().Set("soulsRequest", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// Anything but text draws the protocol's own parse error.
		var request string
		if len(args) > 0 && args[0].Type() == js.TypeString {
			request = args[0].String()
		}
		if reply := judge.Handle(context.Background(), []byte(request)); reply != nil {
			return string(reply)
		}
		return nil
	}))
	select {} // the function works only while the program runs
}
