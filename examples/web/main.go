// Web serves a card table for all four games, to play in a browser against bots
// or other people.
//
//	go run ./examples/web
//
// It prints the address to open. docs/web.md describes the page and the server.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"time"

	"github.com/soulrules/souls/examples/internal/games"
	"github.com/soulrules/souls/examples/wisps/duel"
	"github.com/soulrules/souls/rng"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	c := config{log: slog.New(slog.NewTextHandler(stderr, nil))}
	flags := flag.NewFlagSet("web", flag.ContinueOnError)
	flags.SetOutput(stderr)
	game := games.Flags{Game: "combat"}
	game.RegisterCards(flags)
	flags.Lookup("game").Usage = "the game that -cards is for: " + games.Names()
	addr := flags.String("addr", "127.0.0.1:0", "the `address` to listen on; port 0 takes that of last time, or any free one")
	data := defaultDataFolder()
	flags.Var(&data, "data", "the `folder` that tables are kept in; \"\" keeps none")
	flags.Func("host", "another `name:port` that browsers reach the server by; may be repeated", func(host string) error {
		c.hosts = append(c.hosts, host)
		return nil
	})
	flags.DurationVar(&c.pace, "pace", 700*time.Millisecond, "how long a bot takes over each decision, thinking included; with 0 it takes what it needs")
	flags.Func("seed", "a `number` that deals every match alike, for tests: whoever knows it knows every card", func(s string) error {
		n, err := strconv.ParseUint(s, 10, 64)
		if err != nil {
			return errors.New("it must be a whole number, 0 or more")
		}
		c.seed = new(rng.SeedOf(n))
		return nil
	})
	flags.Func("art", "a `folder` with the pictures that cards name in their meta", func(folder string) (err error) {
		c.art, err = os.OpenRoot(folder)
		return err
	})
	c.catalogues.Register(flags)
	wisps := flags.Bool("wisps", false, "also offer the game in examples/wisps, which the page has no layout for")

	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case flags.NArg() > 0:
		fmt.Fprintf(stderr, "web: unexpected argument %q; try -help\n", flags.Arg(0))
		return 2
	}
	var err error
	if c.rulesets, err = offer(game); err != nil {
		fmt.Fprintln(stderr, "web:", err)
		return 1
	}
	if c.hostCards, err = countHostCards(game, c.rulesets); err != nil {
		fmt.Fprintln(stderr, "web:", err)
		return 1
	}
	if *wisps {
		c.rulesets = append(c.rulesets, duel.Standard())
	}
	if err := serve(ctx, *addr, data, c, stdout, stderr); err != nil {
		fmt.Fprintln(stderr, "web:", err)
		return 1
	}
	return 0
}

// serve prints the address to open, and serves until ctx is done.
func serve(ctx context.Context, addr string, data dataFolder, c config, stdout, stderr io.Writer) error {
	store, err := data.open(stderr)
	if err != nil {
		return err
	}
	if store != nil {
		defer store.Close()
		c.store = store
	}
	listener, err := data.listen(addr, stderr)
	if err != nil {
		return err
	}
	defer listener.Close()
	own := ownHosts(listener.Addr().(*net.TCPAddr))
	c.hosts = append(c.hosts, own...)
	site, err := newSite(c)
	if err != nil {
		return err
	}
	defer site.close()

	// There is no limit on writing, because an update stream lasts as long as its page.
	server := &http.Server{Handler: site, ReadTimeout: requestTime, IdleTimeout: connectionIdleTime, MaxHeaderBytes: maxHeaders}
	defer server.Close() // before the site, which would tell the pages that their tables are closed
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if _, err := fmt.Fprintf(stdout, "The table is at http://%s/\n", own[0]); err != nil {
		return err
	}
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// ownHosts returns the names that a listener has without being told any, best first.
func ownHosts(addr *net.TCPAddr) []string {
	port := strconv.Itoa(addr.Port)
	switch {
	case addr.IP.IsUnspecified():
		return []string{"127.0.0.1:" + port, "localhost:" + port}
	case addr.IP.IsLoopback():
		return []string{addr.String(), "localhost:" + port}
	}
	return []string{addr.String()}
}
