package games

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/rng"
)

// Flags are the command-line flags that choose a game and set it up.
type Flags struct {
	Game    string
	Seats   int
	Cards   []string
	Decks   []string
	Options string

	// Notes is told what the deck lists leave out. If it is nil, standard error is.
	Notes io.Writer
}

// Register adds -game, -seats, -cards, -deck and -options to a flag set.
// The default for -game is what f.Game holds now.
func (f *Flags) Register(set *flag.FlagSet) {
	f.RegisterCards(set)
	set.IntVar(&f.Seats, "seats", 0, "the number of seats (default 2)")
	set.Func("deck", "a deck's name or a deck list `file`; repeat it for each seat", func(deck string) error {
		f.Decks = append(f.Decks, deck)
		return nil
	})
}

// RegisterCards adds only -game, -cards and -options, for a program that seats no decks itself.
func (f *Flags) RegisterCards(set *flag.FlagSet) {
	set.StringVar(&f.Game, "game", f.Game, "the game: "+Names())
	set.StringVar(&f.Options, "options", "", "options to change, as a `JSON` object")
	set.Func("cards", "a card set `file`, or a folder of them such as the card database; repeat it to lay one over another", func(path string) error {
		if path != "" {
			f.Cards = append(f.Cards, path)
		}
		return nil
	})
}

// Ruleset returns the game that the flags choose, set up as they ask.
func (f *Flags) Ruleset() (souls.Ruleset, error) {
	setup, err := f.Setup()
	if err != nil {
		return nil, err
	}
	return f.With(setup)
}

// Paired returns the game that the flags choose, and the decks to pair: those given if
// there are two or more, and otherwise all that it has, with the one given.
func (f *Flags) Paired() (rules souls.Ruleset, decks []souls.DeckList, err error) {
	setup, err := f.Setup()
	if err != nil {
		return nil, nil, err
	}
	if len(setup.Decks) > 1 {
		decks, setup.Decks = setup.Decks, setup.Decks[:1]
	}
	if rules, err = f.With(setup); err != nil {
		return nil, nil, err
	}
	if decks == nil {
		for _, deck := range rules.Info().Decks {
			decks = append(decks, souls.DeckList{Name: deck.Name})
		}
		return rules, decks, nil
	}
	for _, deck := range decks[1:] { // package bot would read these without a word
		if _, err := f.Seat(rules, souls.Setup{Decks: []souls.DeckList{deck}}); err != nil {
			return nil, nil, err
		}
	}
	return rules, decks, nil
}

// With returns the game that the flags choose, with their cards, under a setup.
func (f *Flags) With(setup souls.Setup) (souls.Ruleset, error) {
	rules, err := Named(f.Game)
	if err != nil {
		return nil, err
	}
	return f.Seat(rules, setup, f.Cards...)
}

// Seat is [souls.WithCards], and says what the setup's deck lists leave out.
func (f *Flags) Seat(rules souls.Ruleset, setup souls.Setup, cards ...string) (souls.Ruleset, error) {
	var leftOut []souls.Omission
	setup.LeftOut = &leftOut
	rules, err := souls.WithCards(rules, setup, cards...)
	for _, omission := range leftOut {
		fmt.Fprintln(cmp.Or[io.Writer](f.Notes, os.Stderr), omission)
	}
	return rules, advise(err)
}

// advise adds to an error about refused cards what can be done about them.
func advise(err error) error {
	if broken, ok := errors.AsType[*souls.RuleError](err); ok && broken.Rule == combat.RuleDeckPlayable {
		return fmt.Errorf("%w\nSupply these cards in a set of your own with another -cards, or play them with no abilities by adding \"blank-refused\":true to -options", err)
	}
	return err
}

// Offer returns every game, with the one that the flags choose set up as they ask.
func (f *Flags) Offer() ([]souls.Ruleset, error) {
	chosen, err := f.Ruleset()
	if err != nil {
		return nil, err
	}
	all := All()
	all[slices.IndexFunc(all, func(r souls.Ruleset) bool { return r.Name() == f.Game })] = chosen
	return all, nil
}

// Setup returns the seats, options and decks, reading the deck files.
func (f *Flags) Setup() (souls.Setup, error) {
	setup := souls.Setup{Seats: f.Seats}
	if f.Options != "" {
		setup.Options = []byte(f.Options)
	}
	for _, deck := range f.Decks {
		list, err := ReadFile(deck)
		switch {
		case errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(deck, `./\`): // a deck's name
		case err != nil:
			return souls.Setup{}, err
		case len(list) == 0:
			return souls.Setup{}, fmt.Errorf("%s is empty", deck)
		}
		setup.Decks = append(setup.Decks, souls.DeckList{Name: deck, List: string(list)})
	}
	return setup, nil
}

// ReadPosition reads a position's file, and refuses it by name unless the rules take it.
func ReadPosition(rules souls.Ruleset, path string) ([]byte, error) {
	position, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	_, err = rules.Restore(position, rng.Seed{}, nil)
	if fault, ok := errors.AsType[*souls.InputError](err); ok {
		fault.File = path
	}
	return position, advise(err)
}

// ReadModel reads a file that examples/train wrote.
func ReadModel(path string) (*bot.Model, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return bot.ReadModel(path, file)
}

// WithModel returns a search that judges by the model in a file.
func WithModel(player bot.Player, path string) (_ bot.Player, err error) {
	search, ok := player.(bot.Search)
	if !ok {
		return nil, fmt.Errorf("the bot %v has no use for a model", player)
	}
	search.Evaluator, err = ReadModel(path)
	return search, err
}

// ReadFile reads just enough of a file for the library to refuse one that is too large.
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, souls.MaxFileSize+1))
}
