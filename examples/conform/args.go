package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/examples/internal/games"
)

const usage = `usage: conform [flags] [SCENARIO FILE or FOLDER...] [-- COMMAND...]
       conform -export SAVE [-from N] [-to N]

Runs the bundled scenarios, yours, and the guarantees, for every game.
With a command, it tests that program through the stdio protocol.
`

// toEnd is the default of -to.
const toEnd = -1

// errFlags is a fault that the flag package has already described.
var errFlags = errors.New("bad flags")

type options struct {
	games.Flags
	rules, origins, without []string
	files, command          []string
	bundled, readings       bool

	played  int
	seed    uint64
	draws   bool
	timeout time.Duration

	anyRefusal, failOnSkip, trace bool
	json, junit                   string

	export   string
	from, to int
}

func (o *options) register(set *flag.FlagSet) {
	o.Register(set)
	set.Func("rule", "test only these rules or guarantees, by `ID`, with commas between", list(&o.rules))
	set.Func("origin", "test only rules of this `origin`: core, publisher or house", list(&o.origins))
	set.Func("without", "leave out these guarantees, and the scenarios of these rules, by `ID`", list(&o.without))
	set.BoolVar(&o.anyRefusal, "any-refusal", false, "let another engine refuse by any rule, or by none")
	set.BoolVar(&o.failOnSkip, "fail-on-skip", false, "fail if any test is skipped")
	set.BoolVar(&o.trace, "trace", false, "show each scenario's lines, moves, events and phases as it runs")
	set.BoolVar(&o.bundled, "bundled", true, "run the bundled scenarios; with -bundled=false, only yours")
	set.BoolVar(&o.readings, "readings", true, "run the scenarios that rest on our reading of a game's text; with -readings=false, leave them out")
	set.IntVar(&o.played, "games", 10, "random games to test the guarantees on; 0 leaves them out")
	set.Uint64Var(&o.seed, "seed", 1, "the seed of the first random game")
	set.BoolVar(&o.draws, "allow-draws", false, "accept drawn games, as some options make them")
	set.DurationVar(&o.timeout, "timeout", conformance.DefaultTimeout, "the longest to wait for one answer from an engine")
	set.StringVar(&o.json, "json", "", "write the results to this `file` as JSON")
	set.StringVar(&o.junit, "junit", "", "write the results to this `file` as JUnit XML")
	set.StringVar(&o.export, "export", "", "print a `save` as a scenario, and test nothing")
	set.IntVar(&o.from, "from", 0, "with -export, start after this many moves")
	set.IntVar(&o.to, "to", toEnd, "with -export, stop after this many moves; -1 is all")
}

func list(into *[]string) func(string) error {
	return func(value string) error {
		for item := range strings.SplitSeq(value, ",") {
			*into = append(*into, strings.TrimSpace(item))
		}
		return nil
	}
}

func parseArgs(args []string, stderr io.Writer) (options, error) {
	var o options
	if i := slices.Index(args, "--"); i >= 0 {
		args, o.command = args[:i], args[i+1:]
	}
	set := flag.NewFlagSet("conform", flag.ContinueOnError)
	set.SetOutput(stderr)
	set.Usage = func() {
		fmt.Fprint(stderr, usage, "\n")
		set.PrintDefaults()
	}
	o.register(set)
	// Flags may follow files, so parsing goes on after each.
	for ; ; args = set.Args()[1:] {
		if err := set.Parse(args); err != nil {
			return o, errors.Join(errFlags, err)
		}
		if set.NArg() == 0 {
			return o, o.check()
		}
		o.files = append(o.files, set.Arg(0))
	}
}

func (o *options) check() error {
	for _, origin := range o.origins {
		if !slices.Contains([]souls.Origin{souls.Core, souls.Publisher, souls.House}, souls.Origin(origin)) {
			return fmt.Errorf("there is no origin %q; choose from core, publisher, house", origin)
		}
	}
	switch {
	case o.Game == "" && (len(o.Cards) > 0 || o.Decks != nil || o.Options != "" || o.Seats != 0):
		return errors.New("-cards, -deck, -options and -seats need -game")
	case o.played < 0 || o.timeout <= 0:
		return errors.New("-games must be 0 or more, and -timeout more than 0")
	case o.export == "" && (o.from != 0 || o.to != toEnd):
		return errors.New("-from and -to need -export")
	case o.export != "" && (o.files != nil || o.command != nil || o.json != "" || o.junit != ""):
		return errors.New("-export tests nothing, so it takes no scenarios, command or report")
	case o.command == nil && o.anyRefusal:
		return errors.New(`-any-refusal is for another engine, so it needs "--" and a command`)
	case o.command == nil:
		return nil
	case len(o.command) == 0:
		return errors.New(`"--" needs a command after it`)
	}
	_, err := exec.LookPath(o.command[0])
	return err
}
