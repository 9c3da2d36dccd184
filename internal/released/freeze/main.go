// Freeze writes a release's archives. Run it once, at the root of a checkout of
// that release, and give it a name for them:
//
//	go run ./internal/released/freeze COMMIT
//
// It plays random games and the bundled scenarios, and keeps a few saves that
// between them have every kind of prompt, of event and of field in a position.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/battleofsouls"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/combat"
	"github.com/soulrules/souls/internal/released"
	"github.com/soulrules/souls/soulreaper"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: freeze COMMIT")
	}
	fourSeats, tournament := souls.Setup{Seats: 4}, souls.Setup{Options: []byte(`{"tournament": true}`)}
	freeze(soulreaper.Standard(), map[string]souls.Setup{"standard": {}, "4 seats": fourSeats})
	freeze(battleofsouls.Standard(), map[string]souls.Setup{"standard": {}, "4 seats": fourSeats})
	freeze(codex.Standard(), map[string]souls.Setup{"standard": {}})
	freeze(combat.Standard(), map[string]souls.Setup{"standard": {}, "tournament": tournament})
}

func freeze(rules souls.Ruleset, variants map[string]souls.Setup) {
	archive := released.Archive{Standard: rules.Setup()}
	for _, s := range cover(append(randomGames(rules, variants), scenarioGames(rules)...)) {
		archive.Saves = append(archive.Saves, save(s))
	}
	dir := filepath.Join(rules.Name(), "testdata", "released")
	check(os.MkdirAll(dir, 0o755))
	// A released archive is never written again.
	file := must(os.OpenFile(filepath.Join(dir, os.Args[1]+".json.gz"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644))
	check(errors.Join(archive.Write(file), file.Close()))
}

func save(s stop) released.Save {
	match := s.game.begin()
	tables := []string{digest(match)}
	for _, a := range s.game.actions[:s.moves] {
		check(match.Apply(match.Step(), a))
		tables = append(tables, digest(match))
	}
	var file bytes.Buffer
	check(match.Save(&file))
	prompt := match.JudgeSnapshot().Prompt
	name := fmt.Sprintf("%s, move %d", s.game.name, s.moves)
	fmt.Printf("%s: %s (%s)\n", s.game.rules.Name(), name, prompt.Topic)
	return released.Save{Name: name, File: file.Bytes(), Seat: prompt.Seat, Topic: prompt.Topic, Tables: tables}
}

func digest(match *souls.Match) string {
	var views []souls.View
	for seat := range match.Ruleset().Info().Seats + 1 {
		views = append(views, match.Snapshot(souls.Seat(seat)).View)
	}
	return released.Digest(views)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
