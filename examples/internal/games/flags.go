package games

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/bot"
)

// Flags are the command-line flags that choose a game and set it up.
type Flags struct {
	Game    string
	Seats   int
	Cards   []string
	Decks   []string
	Options string

	// Showcase has the showcase decks played, unless the flags bring cards, decks or a position.
	Showcase bool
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
