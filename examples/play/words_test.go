package main

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestPlaysInJapanese(t *testing.T) {
	out := play(t, "rules 投了\nundo\nconcede\n", "-language", "ja")
	contains(t, out, "ソウルリーパー", "あなたのターンです。", "山札 ", "(モンスター, ソウル ", "いつでも投了でき", "元に戻せません", "プレイヤー1は投了した。プレイヤー2の勝ち。")
}

func TestACatalogueBringsItsLanguage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fr.json")
	write := func(key string) {
		file := `{"format": 1, "ruleset": "soulreaper", "language": "fr", "messages": {"` + key + `": "Piocher"}}`
		if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("label.draw")
	contains(t, play(t, "", "-catalogue", path), "1. Piocher", "End your turn")
	write("label.drow")
	err := run(t.Context(), []string{"-catalogue", path}, strings.NewReader(""), io.Discard)
	if err == nil {
		t.Fatal("a misspelt key was accepted")
	}
	contains(t, err.Error(), "fr.json", `"label.draw"`)
}

func TestASeatThatIsOutIsTold(t *testing.T) {
	contains(t, play(t, "concede\n", "-seats", "3"), "Seat 1 concedes. The game goes on without seat 1.")
}

func TestEveryPhraseHasItsJapanese(t *testing.T) {
	var file struct{ Terms map[string]string }
	paths, err := filepath.Glob("*.go")
	if err != nil || json.Unmarshal(japanese, &file) != nil {
		t.Fatal("the files cannot be read: ", err)
	}
	said, verbs := map[string]bool{}, regexp.MustCompile(`%.`)
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range regexp.MustCompile(`\.(?:say|line)\("([^"]+)"`).FindAllStringSubmatch(string(source), -1) {
			key := "play." + found[1]
			said[key] = true
			if words := file.Terms[key]; words == "" || !slices.Equal(verbs.FindAllString(words, -1), verbs.FindAllString(key, -1)) {
				t.Errorf("%q has the Japanese %q", found[1], words)
			}
		}
	}
	for key := range file.Terms {
		if !said[key] {
			t.Errorf("nothing says %q", key)
		}
	}
}

func TestJapaneseIsWrapped(t *testing.T) {
	for line := range strings.Lines(play(t, "rules\n", "-language", "ja")) {
		if columns(line) > width+len("> \n") {
			t.Errorf("this line is too wide: %s", line)
		}
	}
}
