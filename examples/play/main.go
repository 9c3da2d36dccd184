// Play runs a game in the terminal against the computer.
//
//	go run ./examples/play -game soulreaper
//
// It plays any ruleset through the shared interface. Only its way to fight on
// through several rounds is particular to Soul Reaper.
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/examples/internal/games"
	"github.com/soulrules/souls/rng"
)

func main() {
	if err := run(context.Background(), os.Args[1:], os.Stdin, os.Stdout); err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "play:", err)
		os.Exit(1)
	}
}

type options struct {
	game       games.Flags
	seed       rng.Seed
	seat       int
	level      string
	watch      bool
	resume     string
	position   string
	printCards bool
	language   string
	catalogues games.Catalogues
}

func parse(args []string) (options, error) {
	o := options{game: games.Flags{Game: "soulreaper", Showcase: true}, seed: rng.RandomSeed()}
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	o.game.Register(flags)
	flags.Func("seed", "a `number` that fixes the shuffles and dice (default random)", func(s string) error {
		n, err := strconv.ParseUint(s, 10, 64)
		if err != nil {
			return errors.New("it must be a whole number, 0 or more")
		}
		o.seed = rng.SeedOf(n)
		return nil
	})
	flags.IntVar(&o.seat, "seat", 1, "your seat")
	flags.StringVar(&o.level, "level", string(bot.Medium), "the computer's strength: easy, medium, hard or random")
	flags.BoolVar(&o.watch, "watch", false, "let the computer play every seat to the end")
	flags.StringVar(&o.resume, "resume", "", "continue the game saved in this `file`")
	flags.StringVar(&o.position, "position", "", "start at the position in this `file`")
	flags.BoolVar(&o.printCards, "print-cards", false, "print the card set, as a file to begin your own from")
	flags.StringVar(&o.language, "language", "", "the `tag` of the language to tell the game in, such as ja (default that of the last -catalogue, or en)")
	o.catalogues.Register(flags)
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	if flags.NArg() > 0 {
		return o, fmt.Errorf("%q is not a flag; see -help", flags.Arg(0))
	}
	if o.resume != "" && o.position != "" {
		return o, errors.New("a save has its own position, so -resume takes no -position")
	}
	if g := o.game; o.resume != "" && (g.Seats != 0 || g.Options != "" || len(g.Cards)+len(g.Decks) > 0) {
		return o, errors.New("a save has its own seats, cards, decks and options, so -resume takes none")
	}
	return o, nil
}

func (o options) match() (*souls.Match, error) {
	if o.resume != "" {
		return souls.LoadFile(o.resume, games.All()...)
	}
	if o.position != "" {
		rules, position, err := o.game.AtPosition(o.position)
		if err != nil {
			return nil, err
		}
		return souls.NewMatchAt(rules, position, o.seed)
	}
	rules, err := o.game.Ruleset()
	if err != nil {
		return nil, err
	}
	return souls.NewMatch(rules, o.seed), nil
}

func (o options) opponent() (bot.Player, error) {
	if o.level == "random" {
		return bot.Random{}, nil
	}
	return bot.Level(o.level).Player()
}

func (o options) narrator(rules souls.Ruleset) (*souls.Narrator, error) {
	catalogues, err := o.catalogues.Read()
	if err != nil {
		return nil, err
	}
	if o.language == "" && len(catalogues) > 0 {
		o.language = catalogues[len(catalogues)-1].Language().Tag
	}
	own, err := souls.ReadCatalogue(japanese)
	if err != nil {
		return nil, err
	}
	return souls.NewNarrator(rules, souls.Reader{Language: o.language, Catalogues: slices.Insert(catalogues, 0, own)})
}

func run(ctx context.Context, args []string, in io.Reader, out io.Writer) error {
	o, err := parse(args)
	if err != nil {
		return err
	}
	opponent, err := o.opponent()
	if err != nil {
		return err
	}
	match, err := o.match()
	if err != nil {
		return err
	}
	rules := match.Ruleset()
	if o.printCards {
		return printCards(out, os.Stderr, rules)
	}
	if seats := rules.Info().Seats; o.seat < 1 || o.seat > seats {
		return fmt.Errorf("-seat must be from 1 to %d", seats)
	}
	words, err := o.narrator(rules)
	if err != nil {
		return err
	}

	s := session{
		match: match, seat: souls.Seat(o.seat), opponent: opponent,
		dice: rng.New(rng.New(o.seed).NextSeed()), // a stream of the computer's own
		in:   bufio.NewReader(in), screen: newScreen(out, rules, words),
	}
	if o.watch {
		s.seat = 0
	}
	return s.play(ctx)
}
