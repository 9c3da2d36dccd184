// Cards reports which of a set's cards the engine can play, or shows how it read some.
//
//	go run ./examples/cards -game combat -cards DIR
//	go run ./examples/cards -game combat -cards DIR CODE...
//	go run ./examples/cards -game codex -schema
//
// docs/cards/database.md describes the report.
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/examples/internal/games"
)

const usage = `usage: cards [flags] [CODE...]

Reports what is playable among the cards that -cards adds, or else the starter
cards. Given codes or IDs, it shows how the engine read those cards. With -schema,
it prints the JSON Schema of the game's card sets, for an editor.

`

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

type options struct {
	game    games.Flags
	codes   []string
	json    bool
	schema  bool
	phrases int
	atLeast int
}

func parse(args []string, stderr io.Writer) (options, error) {
	o := options{game: games.Flags{Game: "combat"}}
	flags := flag.NewFlagSet("cards", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprint(stderr, usage)
		flags.PrintDefaults()
	}
	o.game.RegisterCards(flags)
	flags.BoolVar(&o.json, "json", false, "print the report, or the cards, as JSON")
	flags.BoolVar(&o.schema, "schema", false, "print the JSON Schema of a card set")
	flags.IntVar(&o.phrases, "phrases", 20, "the number of phrases to list")
	flags.IntVar(&o.atLeast, "at-least", 0, "fail unless this `many` cards are playable")
	// Flags may follow a code.
	for {
		if err := flags.Parse(args); err != nil || flags.NArg() == 0 {
			return o, err
		}
		o.codes, args = append(o.codes, flags.Arg(0)), flags.Args()[1:]
	}
}

func run(args []string, stdout, stderr io.Writer) int {
	o, err := parse(args, stderr)
	switch {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	}
	out := &games.Output{To: stdout}
	err = o.print(out)
	if err = cmp.Or(err, out.Err); err != nil {
		fmt.Fprintln(stderr, "cards:", err)
		return 1
	}
	return 0
}

func (o options) print(w io.Writer) error {
	if o.schema {
		return o.printSchema(w)
	}
	rules, err := o.game.Ruleset()
	if err != nil {
		return err
	}
	if len(o.codes) > 0 {
		return o.printCards(w, rules)
	}
	cards, err := o.added(rules)
	if err != nil {
		return err
	}
	r, err := newReport(rules, cards)
	if err != nil {
		return err
	}
	if o.json {
		err = printJSON(w, r)
	} else {
		err = r.print(w, o.phrases)
	}
	if err == nil && r.Playable < o.atLeast {
		return fmt.Errorf("%d cards are playable, and at least %d must be", r.Playable, o.atLeast)
	}
	return err
}

// added returns the cards that -cards adds or changes. With no -cards, it returns all.
func (o options) added(rules souls.Ruleset) ([]souls.Card, error) {
	standard, err := games.Named(o.game.Game)
	if err != nil || len(o.game.Cards) == 0 {
		return rules.Cards(), err
	}
	starters := map[souls.CardID]souls.Card{}
	for _, card := range standard.Cards() {
		starters[card.ID] = card
	}
	return slices.DeleteFunc(rules.Cards(), func(card souls.Card) bool { return reflect.DeepEqual(card, starters[card.ID]) }), nil
}

func printJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
