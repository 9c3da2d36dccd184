// Simulate plays a batch of games between bots, on all cores, and reports how
// the seats, decks and cards fared.
//
//	go run ./examples/simulate -game soulreaper -games 10000
//	go run ./examples/simulate -game soulreaper -games 200 -bots medium,random -alternate
//	go run ./examples/simulate -merge first.json second.json
//
// See -help for the flags, and docs/bots.md for how to read the report.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/examples/internal/games"
)

var errInterrupted = errors.New("interrupted")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	if err == nil {
		return
	}
	fmt.Fprintln(os.Stderr, "simulate:", err)
	if errors.Is(err, errInterrupted) {
		os.Exit(130)
	}
	os.Exit(2)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	help := &games.Output{To: stdout}
	o, err := parseArgs(args, help)
	if errors.Is(err, flag.ErrHelp) {
		return help.Err
	}
	if err != nil {
		return fmt.Errorf("%w (see -help)", err)
	}
	var report *bot.Report
	if o.merge {
		report, err = merge(o.files)
	} else {
		report, err = simulate(ctx, o, stderr)
	}
	if report == nil {
		return err
	}
	if !o.json {
		return errors.Join(err, writeTables(stdout, report))
	}
	encoder := json.NewEncoder(stdout)
	encoder.SetIndent("", "  ")
	return errors.Join(err, encoder.Encode(report))
}

// simulate returns the report of the games that were played, even with an error.
func simulate(ctx context.Context, o *options, stderr io.Writer) (*bot.Report, error) {
	o.setup.Notes = stderr
	batch, err := o.batch()
	if err != nil {
		return nil, err
	}
	start := time.Now()
	if o.progress {
		batch.Progress = progressBar(stderr, batch.Games, start)
	}
	report, err := batch.Run(ctx)
	if report == nil {
		return nil, err
	}
	if o.progress {
		fmt.Fprintln(stderr)
	}
	fmt.Fprintln(stderr, speed(report, time.Since(start)))
	if err != nil && ctx.Err() != nil {
		err = fmt.Errorf("%w after %d of %s: the report covers %s", errInterrupted, report.Games, count(batch.Games), seeds(report))
	}
	return report, err
}

func merge(paths []string) (*bot.Report, error) {
	var merged *bot.Report
	for _, path := range paths {
		report, err := readReport(path)
		if err != nil {
			return nil, err
		}
		if merged == nil {
			merged = report
		} else if merged, err = bot.Merge(merged, report); err != nil {
			return nil, fmt.Errorf("cannot add %s: %w", path, err)
		}
	}
	return merged, nil
}

func readReport(path string) (*bot.Report, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return bot.ReadReport(path, file)
}
