package games

import (
	"flag"
	"fmt"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/protocol"
)

// Catalogues are the files that -catalogue names.
type Catalogues []string

// Register adds -catalogue to a flag set.
func (c *Catalogues) Register(set *flag.FlagSet) {
	set.Func("catalogue", "a `file` of words in some language, as in docs/languages.md; repeat it to lay one over another", func(path string) error {
		*c = append(*c, path)
		return nil
	})
}

// Read reads the files, and checks each against the game that it is for.
func (c Catalogues) Read() ([]*souls.Catalogue, error) {
	return c.read(func(catalogue *souls.Catalogue) error {
		if catalogue.Ruleset() == "" {
			return catalogue.Check(nil)
		}
		rules, err := Named(catalogue.Ruleset())
		if err != nil {
			return err
		}
		return catalogue.Check(rules)
	})
}

// AddTo reads the files into a server.
func (c Catalogues) AddTo(server *protocol.Server) ([]*souls.Catalogue, error) {
	return c.read(server.AddCatalogue)
}

func (c Catalogues) read(accept func(*souls.Catalogue) error) (all []*souls.Catalogue, _ error) {
	for _, path := range c {
		data, err := ReadFile(path)
		if err != nil {
			return nil, err
		}
		catalogue, err := souls.ReadCatalogue(data)
		if err == nil {
			err = accept(catalogue)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		all = append(all, catalogue)
	}
	return all, nil
}
