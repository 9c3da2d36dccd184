package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/soulrules/souls/bot"
	"github.com/soulrules/souls/codex"
	"github.com/soulrules/souls/examples/internal/games"
	"github.com/soulrules/souls/rng"
)

func TestTrainsOnOwnCardsAndGoesOnFromTheFile(t *testing.T) {
	t.Chdir(t.TempDir())
	cards := `{"cards": [{"id": "lantern-knight", "type": "soul", "rank": 0, "attribute": "light", "atk": 9, "hp": 9}]}`
	if err := os.WriteFile("mine.json", []byte(cards), 0o666); err != nil {
		t.Fatal(err)
	}
	names := map[string]bool{}
	for _, args := range []string{"-from nothing", "-from nothing -cards mine.json", "-from m.json -cards mine.json", "-from builtin"} {
		if err := run(t.Context(), strings.Fields("-game codex -games 5 -out m.json "+args), io.Discard, io.Discard); err != nil {
			t.Fatal(err)
		}
		player, err := games.WithModel(bot.Search{Iterations: 10}, "m.json")
		if err != nil {
			t.Fatal(err)
		}
		if _, err := player.Choose(t.Context(), codex.Standard().New(rng.Seed{}, nil), rng.New(rng.Seed{})); err != nil {
			t.Error(err)
		}
		names[player.(bot.Search).String()] = true
	}
	if len(names) != 4 {
		t.Errorf("four trainings gave the bots %v", names)
	}
}

func TestRefusesAndWritesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, want := range map[string]string{
		"":                            "-out must",
		"-out m.json -games 0":        "at least 1 game",
		"-out m.json -game chess":     "no game",
		"-out m.json -from gone.json": "gone.json",
		"-out gone/m.json":            "gone",
		"-out m.json stray":           "unexpected argument",
	} {
		if err := run(t.Context(), strings.Fields(args), io.Discard, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", args, err, want)
		}
	}
	if files, _ := filepath.Glob("*"); len(files) > 0 {
		t.Errorf("it wrote %q", files)
	}
}
