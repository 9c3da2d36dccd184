package main

import (
	"io"
	"os"
	"path/filepath"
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
