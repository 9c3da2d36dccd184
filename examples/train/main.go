// Train teaches a model to judge a game's positions by self-play, and writes it to a file.
//
//	go run ./examples/train -game codex -cards mine.json -deck a.txt -deck b.txt -out mine.model.json
//	go run ./examples/simulate -game codex -cards mine.json -deck a.txt -deck b.txt -bots medium+mine.model.json,medium -alternate
//
// See -help for the flags, and docs/learning.md.
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/examples/internal/games"
	"github.com/soulrules/souls/rng"
)

const usage = `Usage: train -out FILE [flags]

Teaches a model by self-play. Decks meet in every ordered pair, as in simulate.
Ctrl-C writes the model as it then is.

`

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	if err == nil {
		return
	}
	fmt.Fprintln(os.Stderr, "train:", err)
	if errors.Is(err, context.Canceled) {
		os.Exit(130)
	}
	os.Exit(2)
}

type options struct {
	setup     games.Flags
	games     int
	seed      uint64
	from, out string
}

func (o *options) flags() *flag.FlagSet {
	set := flag.NewFlagSet("train", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	o.setup = games.Flags{Game: "soulreaper", Showcase: true}
	o.setup.Register(set)
	set.Lookup("deck").Usage = "a deck's name or a deck list `file`; repeat it for each deck"
	set.IntVar(&o.games, "games", 10_000, "the number of games")
	set.Uint64Var(&o.seed, "seed", 1, "the seed of all that is random")
	set.StringVar(&o.from, "from", "builtin", "the `model` to start from: a file, builtin or nothing")
	set.StringVar(&o.out, "out", "", "the `file` to write")
	return set
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	var o options
	set := o.flags()
	switch err := set.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		help := &games.Output{To: stdout}
		fmt.Fprint(help, usage)
		set.SetOutput(help)
		set.PrintDefaults()
		return help.Err
	case err != nil:
		return fmt.Errorf("%w (see -help)", err)
	case set.NArg() > 0:
		return fmt.Errorf("unexpected argument %q (see -help)", set.Arg(0))
	case o.out == "":
		return errors.New("-out must name the file to write (see -help)")
	}
	if _, err := os.Stat(filepath.Dir(o.out)); err != nil { // better now than after the games
		return err
	}
	training, err := o.training(stderr)
	if err != nil {
		return err
	}
	model, stopped := training.Run(ctx)
	if model == nil {
		return stopped
	}
	var file bytes.Buffer
	if err := errors.Join(model.Save(&file), os.WriteFile(o.out, file.Bytes(), 0o666)); err != nil {
		return err
	}
	fmt.Fprintf(stderr, "wrote %v to %s\n", model, o.out)
	return stopped
}

// training reads the files that the flags name, and returns the training they ask for.
func (o *options) training(stderr io.Writer) (t bot.Training, err error) {
	t.Games, t.Seed, o.setup.Notes = o.games, rng.SeedOf(o.seed), stderr
	if t.Rules, t.Decks, err = o.setup.Paired(); err != nil {
		return t, err
	}
	tenths := 0
	t.Progress = func(done int) {
		if now := done / max(o.games/10, 1); now > tenths {
			tenths = now
			fmt.Fprintf(stderr, "%d of %d games\n", done, o.games)
		}
	}
	switch o.from {
	case "nothing":
	case "builtin":
		t.From = bot.BuiltinModel(t.Rules.New(t.Seed, nil))
	default:
		t.From, err = games.ReadModel(o.from)
	}
	return t, err
}
