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

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	context.AfterFunc(ctx, stop) // a second interrupt ends the program at once
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	opts, err := parseArgs(args, stderr)
	opts.Notes = stderr
	passed := true
	switch {
	case err != nil:
	case opts.export != "":
		err = export(opts, stdout)
	default:
		passed, err = conform(ctx, opts, &games.Output{To: stdout})
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
	case errors.Is(err, errFlags):
		return exitUsage
	case err != nil:
		fmt.Fprintln(stderr, "conform:", inert(err.Error()))
		return exitUsage
	case !passed:
		return exitFailed
	}
	return 0
}

func conform(ctx context.Context, opts options, stdout *games.Output) (passed bool, err error) {
	plans, err := makePlans(opts)
	if err != nil {
		return false, err
	}
	t := tester{options: opts}
	if opts.command != nil {
		process := &conformance.Process{Command: opts.command, Timeout: opts.timeout}
		defer process.Close()
		t.engine = process
	}
	r := report{Engine: opts.command}
	for _, p := range plans {
		game := t.test(ctx, p)
		if ctx.Err() != nil {
			return false, errors.New("interrupted")
		}
		r.add(game)
		game.print(stdout)
	}
	fmt.Fprintf(stdout, "%d passed, %d failed, %d skipped\n", r.Passed, r.Failed, r.Skipped)
	return r.Failed == 0, errors.Join(stdout.Err, writeFile(opts.json, r.json), writeFile(opts.junit, r.junit))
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
