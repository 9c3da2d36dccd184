package main

import (
	"embed"
	"errors"
	"io"

	"github.com/soulrules/souls/examples/internal/games"
)

// schemas are made from the Go types and their comments, by go generate ./internal/schema.
//
//go:embed schemas
var schemas embed.FS

func (o options) printSchema(w io.Writer) error {
	if len(o.codes)+len(o.game.Cards) > 0 || o.atLeast != 0 {
		return errors.New("-schema is the same for every set, so it takes only -game")
	}
	rules, err := games.Named(o.game.Game)
	if err != nil {
		return err
	}
	schema, err := schemas.ReadFile("schemas/" + rules.Name() + ".json")
	if err != nil {
		return err
	}
	_, err = w.Write(schema)
	return err
}
