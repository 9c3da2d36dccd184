// Conform runs scenarios and the guarantees for each ruleset, and prints the
// result rule by rule. After "--" it tests another engine, through the protocol.
//
//	go run ./examples/conform
//	go run ./examples/conform -origin core -- python3 engine.py
//
// docs/conformance.md describes it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/examples/internal/games"
)

const (
	exitFailed = 1
	exitUsage  = 2
)

var (
	// errFailed is a run that was carried out, and does not pass.
	errFailed      = errors.New("failed")
	errInterrupted = errors.New("interrupted")
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, stop) // a second interrupt ends the program at once
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	opts, err := parseArgs(args, stderr)
	opts.Notes = stderr
	switch {
	case err != nil:
	case opts.export != "":
		err = export(opts, stdout)
	default:
		err = conform(ctx, opts, &games.Output{To: stdout})
	}
	switch {
	case err == nil, errors.Is(err, flag.ErrHelp):
		return 0
	case errors.Is(err, errFlags):
		return exitUsage
	}
	fmt.Fprintln(stderr, "conform:", inert(err.Error()))
	if errors.Is(err, errFailed) {
		return exitFailed
	}
	return exitUsage
}

func conform(ctx context.Context, opts options, stdout *games.Output) error {
	mine, err := readScenarios(ctx, opts)
	if err != nil {
		return err
	}
	plans, err := makePlans(opts, mine)
	if err != nil {
		return err
	}
	t := tester{options: opts, out: stdout}
	if opts.command != nil {
		process := &conformance.Process{Command: opts.command, Timeout: opts.timeout}
		defer process.Close()
		t.engine = process
	}
	r := report{Engine: opts.command, Unread: mine.unread, tally: tally{Failed: len(mine.unread)}}
	for _, p := range plans {
		begun := ctx.Err() == nil
		game := t.test(ctx, p)
		r.add(game)
		if begun {
			game.print(stdout)
		}
	}
	r.printEnd(stdout)
	if err := errors.Join(stdout.Err, writeFile(opts.json, r.json), writeFile(opts.junit, r.junit)); err != nil {
		return err
	}
	if ctx.Err() != nil {
		return errInterrupted
	}
	return r.verdict(opts.failOnSkip)
}

// writeFile writes a report, if it was asked for.
func writeFile(path string, encode func() ([]byte, error)) error {
	if path == "" {
		return nil
	}
	data, err := encode()
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(data, '\n'), 0o666)
}

func export(opts options, stdout io.Writer) error {
	match, err := souls.LoadFile(opts.export, games.All()...)
	if err != nil {
		return err
	}
	if opts.to == toEnd {
		record, err := match.Record()
		if err != nil {
			return err
		}
		opts.to = len(record.Moves)
	}
	scenario, err := conformance.Export(match, opts.from, opts.to)
	if err != nil {
		return err
	}
	_, err = stdout.Write(scenario)
	return err
}
