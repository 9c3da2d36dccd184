// Stdio serves the protocol on its standard input and output, one JSON object a
// line, so that a program in any language can run the engine as a child process.
// The connection is a judge's. It ends when its input does.
//
//	echo '{"jsonrpc":"2.0","id":1,"method":"hello"}' | go run ./examples/stdio
//
// docs/protocol.md describes the methods, and client.py plays a game with them.
package main

import (
	"context"
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/soulrules/souls/examples/internal/games"
	"github.com/soulrules/souls/protocol"
)

const usage = `usage: stdio [-game NAME] [-cards PATH]...

Reads JSON-RPC 2.0 requests, one a line, and writes the replies. Try:

	{"jsonrpc":"2.0","id":1,"method":"hello"}

It offers every game. -cards adds to the cards of the one that -game names.

`

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	game := games.Flags{Game: "combat"}
	flags := flag.NewFlagSet("stdio", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprint(stderr, usage)
		flags.PrintDefaults()
	}
	game.RegisterCards(flags)
	if flags.Parse(args) != nil {
		return 2
	}
	if flags.NArg() > 0 {
		flags.Usage()
		return 2
	}
	rulesets, err := game.Offer()
	if err != nil {
		fmt.Fprintln(stderr, "stdio:", err)
		return 1
	}
	judge := protocol.NewServer(games.JudgeLimits(), rulesets...).Judge()
	if err := judge.Serve(context.Background(), stdin, stdout); err != nil {
		fmt.Fprintln(stderr, "stdio:", err)
		return 1
	}
	return 0
}
