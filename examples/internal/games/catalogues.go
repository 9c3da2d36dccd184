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
func (c Catalogues) Read() (all []*souls.Catalogue, err error) {
	err = c.each(func(catalogue *souls.Catalogue) (err error) {
		var rules souls.Ruleset
		if name := catalogue.Ruleset(); name != "" {
			if rules, err = Named(name); err != nil {
				return err
			}
		}
		all = append(all, catalogue)
		return catalogue.Check(rules)
	})
	return all, err
}

// AddTo reads the files into a server.
func (c Catalogues) AddTo(server *protocol.Server) error { return c.each(server.AddCatalogue) }

func (c Catalogues) each(use func(*souls.Catalogue) error) error {
	for _, path := range c {
		data, err := ReadFile(path)
		if err != nil {
			return err
		}
		catalogue, err := souls.ReadCatalogue(data)
		if err == nil {
			err = use(catalogue)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}
