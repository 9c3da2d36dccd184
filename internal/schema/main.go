// Schema writes the JSON Schema of each game's card sets, which examples/cards embeds.
// Run it after any change to the card types, their constants or their comments:
//
//	go generate ./internal/schema
//
// A struct becomes an object, and its doc comments the descriptions. A named string
// type that has exported constants becomes an enum of them. If a field of that type
// may also hold words that designers make up, put //schema:open in the type's
// comment: editors then suggest the constants, and accept any text.
package main

//go:generate go run .

import (
	"log"
	"os"
	"path/filepath"
	"reflect"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/soulreaper"
)

const (
	module     = "github.com/soulrules/souls"
	moduleRoot = "../.."
)

// A game is a ruleset, and the type that its card sets are read into.
type game struct {
	rules souls.Ruleset
	set   reflect.Type
}

// codexSet has the fields of the type that package codex keeps to itself.
type codexSet struct {
	setup.CardSet[codex.Card]
	Keywords codex.Keywords `json:"keywords,omitempty"`
}

func games() []game {
	return []game{
		{soulreaper.Standard(), reflect.TypeFor[setup.CardSet[soulreaper.Card]]()},
		{battleofsouls.Standard(), reflect.TypeFor[setup.CardSet[battleofsouls.Card]]()},
		{codex.Standard(), reflect.TypeFor[codexSet]()},
		{combat.Standard(), reflect.TypeFor[setup.CardSet[combat.Card]]()},
	}
}

func (g game) file() string {
	return filepath.Join(moduleRoot, "examples", "cards", "schemas", g.rules.Name()+".json")
}

func main() {
	for _, g := range games() {
		schema, err := g.schema()
		if err == nil {
			err = os.WriteFile(g.file(), schema, 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}
