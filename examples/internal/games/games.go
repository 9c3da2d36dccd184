// Package games lists the rulesets that the example programs offer, and reads
// the flags that choose and set up one of them.
package games

import (
	"fmt"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/soulreaper"
)

// A game makes a ruleset with its standard decks, or with its showcase decks as well.
type game struct {
	name               string
	standard, showcase func() souls.Ruleset
}

func list() []game {
	return []game{
		{"soulreaper", soulreaper.Standard, soulreaper.Showcase},
		{"codex", codex.Standard, codex.Showcase},
		{"battleofsouls", battleofsouls.Standard, battleofsouls.Showcase},
		{"combat", combat.Standard, combat.Showcase},
	}
}

// All returns each ruleset with its standard cards.
func All() (all []souls.Ruleset) {
	for _, g := range list() {
		all = append(all, g.standard())
	}
	return all
}

// JudgeLimits are for a program whose one client is trusted. A request has room for
// any save that the program writes, even as a string with its quotes escaped.
func JudgeLimits() protocol.Limits { return protocol.Limits{RequestBytes: 2 * souls.MaxSaveSize} }

// Names lists the rulesets' names, separated by commas.
func Names() string {
	var names []string
	for _, g := range list() {
		names = append(names, g.name)
	}
	return strings.Join(names, ", ")
}

// Named returns the ruleset with a name, and its standard cards.
func Named(name string) (souls.Ruleset, error) {
	g, err := find(name)
	if err != nil {
		return nil, err
	}
	return g.standard(), nil
}

func find(name string) (game, error) {
	for _, g := range list() {
		if g.name == name {
			return g, nil
		}
	}
	return game{}, fmt.Errorf("there is no game %q; choose from %s", name, Names())
}
