package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/examples/internal/games"
)

const usage = `Usage: simulate [flags]
       simulate [-json] -merge REPORT.json...

Plays games between bots, and reports how the seats, decks and cards fared.
Decks meet in every ordered pair: those given with -deck, if there are two or
more, and otherwise the game's showcase decks. One -deck, or the decks of -cards,
meet the standard decks instead.

`

type options struct {
	setup games.Flags

	games, seed           int64
	players               []bot.Player
	alternate, fixedDecks bool
	workers               int

	position  string
	asWritten bool

	json, progress, merge bool
	files                 []string
}

func (o *options) flags() *flag.FlagSet {
	set := flag.NewFlagSet("simulate", flag.ContinueOnError)
	o.setup = games.Flags{Game: "soulreaper", Showcase: true}
	o.setup.Register(set)
	set.Lookup("deck").Usage = "a deck's name or a deck list `file`; repeat it for each deck"
	set.Int64Var(&o.games, "games", 1000, "the number of games")
	set.Int64Var(&o.seed, "seed", 1, "the first game's seed; the others count up from it")
	set.Func("bots", "a `list` of bots for the seats, with commas: "+botNames+"; a search may add +MODEL.json (default random)", func(list string) (err error) {
		o.players, err = parseBots(list)
		return err
	})
	set.BoolVar(&o.alternate, "alternate", false, "move the bots round one seat from each game to the next")
	set.BoolVar(&o.fixedDecks, "fixed-decks", false, "give the decks to the seats in order, and do not pair them")
	set.StringVar(&o.position, "position", "", "start every game at the position in this `file`, with what its seat cannot know dealt afresh")
	set.BoolVar(&o.asWritten, "as-written", false, "keep the position's hidden cards and forced dice")
	set.IntVar(&o.workers, "workers", 0, "the number of games to play at once (default one for each core)")
	set.BoolVar(&o.json, "json", false, "print the report as JSON")
	set.BoolVar(&o.progress, "progress", isTerminal(os.Stderr), "draw a progress bar on standard error")
	set.BoolVar(&o.merge, "merge", false, "play nothing, and join the reports in the files given")
	return set
}

func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// parseArgs reads the command line. Asked for help, it prints it and returns [flag.ErrHelp].
func parseArgs(args []string, help io.Writer) (*options, error) {
	o := new(options)
	set := o.flags()
	set.SetOutput(io.Discard)
	err := set.Parse(args)
	for ; err == nil && set.NArg() > 0; err = set.Parse(set.Args()[1:]) { // flags may follow files
		o.files = append(o.files, set.Arg(0))
	}
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(help, usage)
		set.SetOutput(help)
		set.PrintDefaults()
	}
	if err != nil {
		return nil, err
	}
	return o, o.check(set)
}

const maxWorkers = 1024

func (o *options) check(set *flag.FlagSet) error {
	var playing []string // the flags that only a batch has a use for
	set.Visit(func(f *flag.Flag) {
		if f.Name != "merge" && f.Name != "json" {
			playing = append(playing, "-"+f.Name)
		}
	})
	switch {
	case o.merge && len(o.files) == 0:
		return errors.New("-merge needs the files to join")
	case o.merge && len(playing) > 0:
		return fmt.Errorf("-merge plays no games, so it takes no %s", strings.Join(playing, " or "))
	case !o.merge && len(o.files) > 0:
		return fmt.Errorf("unexpected argument %q", o.files[0])
	case o.asWritten && o.position == "":
		return errors.New("-as-written needs -position")
	case o.workers < 0 || o.workers > maxWorkers:
		return fmt.Errorf("-workers must be from 1 to %d", maxWorkers)
	}
	return nil
}

// batch reads the files that the flags name, and returns the batch they ask for.
func (o *options) batch() (b bot.Batch, err error) {
	b = bot.Batch{FirstSeed: o.seed, Games: o.games, Players: o.players, Alternate: o.alternate, Workers: o.workers}
	if o.workers == 0 {
		b.Workers = bot.AllCores
	}
	if o.position != "" {
		b.AsWritten = o.asWritten
		b.Rules, b.Position, err = o.setup.AtPosition(o.position) // the decks stay in their seats
		return b, err
	}
	if !o.fixedDecks {
		b.Rules, b.Decks, err = o.setup.Paired()
		return b, err
	}
	rules, err := games.Named(o.setup.Game)
	if err != nil {
		return b, err
	}
	if seats := cmp.Or(o.setup.Seats, rules.Info().Seats); len(o.setup.Decks) > seats {
		return b, fmt.Errorf("-fixed-decks has %d decks for %d seats", len(o.setup.Decks), seats)
	}
	b.Rules, err = o.setup.Ruleset()
	return b, err
}
