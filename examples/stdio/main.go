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
	"github.com/soulrules/souls/protocol/boltstore"
)

const usage = `usage: stdio [-data DIR] [-game NAME] [-cards PATH]... [-catalogue FILE]...

Reads JSON-RPC 2.0 requests, one a line, and writes the replies. Try:

	{"jsonrpc":"2.0","id":1,"method":"hello"}

It offers every game. -cards adds to the cards of the one that -game names.
With -data, matches outlast the program, and "matches" lists them.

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
	var catalogues games.Catalogues
	catalogues.Register(flags)
	data := flags.String("data", "", "a `folder` to keep the matches in, each move before its reply")
	if flags.Parse(args) != nil {
		return 2
	}
	if flags.NArg() > 0 {
		flags.Usage()
		return 2
	}
	if err := serve(game, catalogues, *data, stdin, stdout, stderr); err != nil {
		fmt.Fprintln(stderr, "stdio:", err)
		return 1
	}
	return 0
}

func serve(game games.Flags, catalogues games.Catalogues, data string, stdin io.Reader, stdout, stderr io.Writer) error {
	rulesets, err := game.Offer()
	if err != nil {
		return err
	}
	answer := func(server *protocol.Server) error {
		if _, err := catalogues.AddTo(server); err != nil {
			return err
		}
		return server.Judge().Serve(context.Background(), stdin, stdout)
	}
	if data == "" {
		return answer(protocol.NewServer(games.JudgeLimits(), rulesets...))
	}
	store, err := boltstore.Open(data)
	if err != nil {
		return err
	}
	defer store.Close()
	server, err := protocol.Open(protocol.Config{
		Limits: games.JudgeLimits(), Rulesets: rulesets, Store: store,
		OnError: func(id protocol.MatchID, err error) { fmt.Fprintf(stderr, "stdio: match %s: %v\n", id, err) },
	})
	if err != nil {
		return err
	}
	defer server.Close()
	return answer(server)
}
