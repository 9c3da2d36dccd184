package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/soulrules/souls/examples/internal/games"
)

// database returns a folder of one playable card, two that are not understood and one that is damaged.
func database(t *testing.T) string {
	t.Helper()
	const common = `"name": "Moth", "type": "Character", "color": "RED", "level": "0", "cost": "0", "power": "500", "soul": 1`
	const hums = `, "ability": ["【CONT】 This card hums."]`
	dir := t.TempDir()
	for name, file := range map[string]string{
		"a.json": `[{"code": "ZZ/W00-E001", ` + common + `}, {"code": "ZZ/W00-E002", ` + common + hums + `}]`,
		"b.json": `[{"code": "ZZ/W01-E001", ` + common + hums + `}, {"code": "ZZ/W01-E002", ` + common + `, "trigger": ["BLUE"]}]`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func cards(args ...string) (status int, output string) {
	var out bytes.Buffer
	status = run(args, &out, &out)
	return status, out.String()
}

func TestOutput(t *testing.T) {
	dir := database(t)
	for _, c := range []struct {
		args   []string
		status int
		want   []string
	}{
		{nil, 0, []string{"ZZ/W00 2 1 50.0%", "ZZ/W01 2 0 0.0%", "All 4 1 25.0%", "2 ZZ/W00-E002", "hums", `1 ZZ/W01-E002 (its data is damaged: its trigger is "BLUE")`}},
		{[]string{"-at-least", "1"}, 0, []string{"All 4 1"}},
		{[]string{"-at-least", "2"}, 1, []string{"1 cards are playable, and at least 2 must be"}},
		{[]string{"ZZ/W00-E001SP"}, 0, []string{"ZZ/W00-E001 Moth character, red, level 0, cost 0, power 500, soul 1", "It is playable"}},
		{[]string{"ZZ/W00-E002"}, 0, []string{"This card cannot be played", "hums"}},
		{[]string{"ZZ/W00-E002", "-json"}, 0, []string{`"playable": false`}},
		{[]string{"ZZ/W00-001"}, 1, []string{"Japanese code"}},
		{[]string{"-nothing"}, 2, []string{"usage: cards"}},
	} {
		status, output := cards(append([]string{"-cards", dir}, c.args...)...)
		for _, want := range c.want {
			if status != c.status || !strings.Contains(strings.Join(strings.Fields(output), " "), want) {
				t.Errorf("%q: want status %d and %q, got %d and:\n%s", c.args, c.status, want, status, output)
			}
		}
	}
}

func reportOf(t *testing.T, args ...string) (r report) {
	t.Helper()
	status, output := cards(append(args, "-json")...)
	if err := json.Unmarshal([]byte(output), &r); status != 0 || err != nil {
		t.Fatal(status, err, output)
	}
	return r
}

func TestJSON(t *testing.T) {
	if r := reportOf(t, "-cards", database(t)); r.Cards != 4 || r.Playable != 1 || len(r.Refused) != 3 || !strings.Contains(r.Refused[0].Phrase, "hums") {
		t.Errorf("got %+v", r)
	}
}

func TestEveryStarterCardIsPlayable(t *testing.T) {
	for _, rules := range games.All() {
		if r := reportOf(t, "-game", rules.Name()); r.Cards != len(rules.Cards()) || r.Playable != r.Cards {
			t.Errorf("%s: got %+v", rules.Name(), r)
		}
	}
}

func TestSchemaNeedsNoSource(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, rules := range games.All() {
		var schema struct{ Title string }
		status, out := cards("-game", rules.Name(), "-schema")
		if err := json.Unmarshal([]byte(out), &schema); status != 0 || err != nil || schema.Title != rules.Info().Title+" card set" {
			t.Errorf("%s: status %d, title %q, %v", rules.Name(), status, schema.Title, err)
		}
	}
	if status, out := cards("-game", "chess", "-schema"); status != 1 || !strings.Contains(out, "there is no game") {
		t.Errorf("got %d, %s", status, out)
	}
}

func TestOptionsLetASetLoad(t *testing.T) {
	set := filepath.Join(t.TempDir(), "set.json")
	spore := `{"cards": [{"id": "spore", "type": "monster", "souls": 2, "when": "death", "effects": [{"do": "damage", "n": 2}]}]}`
	if err := os.WriteFile(set, []byte(spore), 0o600); err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	status := run([]string{"-game", "soulreaper", "-options", `{"monster-effects": true}`, "-cards", set, "spore"}, &out, &out)
	if want := "As the monster reads it: “When you are destroyed, deal 2 damage to your foe.”"; status != 0 || !strings.Contains(out.String(), want) {
		t.Errorf("status %d, and it printed:\n%s", status, &out)
	}
}
