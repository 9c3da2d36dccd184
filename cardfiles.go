package souls

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/soulrules/souls/internal/guard"
	"github.com/soulrules/souls/internal/text"
)

// WithCards is [Ruleset.With] for cards that are in files. Each path is a card set,
// or a folder whose .json files are, and each set is laid over those before it:
//
//	rules, err := souls.WithCards(combat.Standard(), souls.Setup{}, "database", "mine.json")
//
// The setup's own cards, if it has any, come last. Its decks may hold any of the cards.
func WithCards(rules Ruleset, s Setup, paths ...string) (Ruleset, error) {
	if guard.IsNil(rules) {
		return nil, errors.New("the ruleset to add cards to is nil")
	}
	files, err := cardFiles(paths)
	if err != nil {
		return nil, err
	}
	for i, file := range files {
		layer := Setup{Seats: s.Seats, Options: s.Options, ResetOptions: s.ResetOptions, CardsFile: file}
		if layer.Cards, err = readCardFile(file); err != nil {
			return nil, err
		}
		// The last set comes with the decks, since it may have no legal ones of its own.
		if i == len(files)-1 && s.Cards == nil {
			layer.Decks, layer.LeftOut = s.Decks, s.LeftOut
			return rules.With(layer)
		}
		if rules, err = rules.With(layer); err != nil {
			return nil, err
		}
	}
	return rules.With(s)
}

// cardFiles puts a folder's card sets, in order of name, in place of the folder.
func cardFiles(paths []string) ([]string, error) {
	var files []string
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			files = append(files, path) // reading it reports any error
			continue
		}
		entries, err := os.ReadDir(path)
		if err != nil {
			return nil, err
		}
		before := len(files)
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && !strings.HasPrefix(name, ".") && strings.EqualFold(filepath.Ext(name), ".json") {
				files = append(files, filepath.Join(path, name))
			}
		}
		if len(files) == before {
			return nil, fmt.Errorf("the folder %s has no .json file", path)
		}
	}
	return files, nil
}

// readCardFile reads just enough for any ruleset to refuse a file that is too large.
func readCardFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, text.MaxLargeSet+1))
}
