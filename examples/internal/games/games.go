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

// All returns each ruleset with its starter cards.
func All() []souls.Ruleset {
	return []souls.Ruleset{
		soulreaper.Standard(),
		codex.Standard(),
		battleofsouls.Standard(),
		combat.Standard(),
	}
}

// JudgeLimits are for a program whose one client is trusted. A request has room for
// any save that the program writes, even as a string with its quotes escaped.
func JudgeLimits() protocol.Limits { return protocol.Limits{RequestBytes: 2 * souls.MaxSaveSize} }

// Names lists the rulesets' names, separated by commas.
func Names() string {
	var names []string
	for _, rules := range All() {
		names = append(names, rules.Name())
	}
	return strings.Join(names, ", ")
}

// Named returns the ruleset with a name.
func Named(name string) (souls.Ruleset, error) {
	for _, rules := range All() {
		if rules.Name() == name {
			return rules, nil
		}
	}
	return nil, fmt.Errorf("there is no game %q; choose from %s", name, Names())
}
