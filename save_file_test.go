package souls_test

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/soulreaper"
)

func TestSaveFileReplacesOrLeavesAlone(t *testing.T) {
	dir, match := t.TempDir(), crypt(t)
	path := filepath.Join(dir, "game.json")
	must(t, match.SaveFile(path))
	must(t, os.Link(path, filepath.Join(dir, "old.json")))

	play(t, match, soulreaper.Draw(1))
	must(t, match.SaveFile(path))
	// The link still has the first save, so the second never wrote into it.
	for name, step := range map[string]int{"old.json": 1, "game.json": 2} {
		loaded, err := souls.LoadFile(filepath.Join(dir, name), soulreaper.Standard())
		if err != nil || loaded.Step() != step {
			t.Errorf("%s: got %v, want step %d", name, err, step)
		}
	}

	must(t, os.Mkdir(filepath.Join(dir, "folder"), 0o700))
	if match.SaveFile(filepath.Join(dir, "folder")) == nil {
		t.Error("saved over a folder")
	}
	if files, _ := os.ReadDir(dir); len(files) != 3 {
		t.Errorf("a draft was left behind: %v", files)
	}
}

func TestSaveFileFollowsLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("synced/games", 0o700))
	// ".." is taken from where the second link really is, and the file is not there yet.
	for link, target := range map[string]string{"games": "synced/games", "synced/games/last.json": "../real.json", "game.json": "games/last.json", "loop": "loop"} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip(err)
		}
	}
	match := crypt(t)
	for _, a := range []souls.Action{soulreaper.EndTurn(1), soulreaper.EndTurn(2)} {
		play(t, match, a)
		must(t, match.SaveFile("game.json"))
		if got, err := os.ReadFile("synced/real.json"); string(got) != saveOf(t, match) {
			t.Errorf("the links' target is stale: %v", err)
		}
	}
	if _, err := os.Readlink("game.json"); err != nil {
		t.Error("the link was replaced:", err)
	}
	for _, path := range []string{"loop", "", "missing/game.json"} {
		if match.SaveFile(path) == nil {
			t.Errorf("saved to %q", path)
		}
	}
}

func TestSaveFileRemovesTheDraftsOfKilledSaves(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"game.json.draft-123", "game.json.draft-final", "other.json.draft-123"} {
		must(t, os.WriteFile(name, []byte("{"), 0o600))
	}
	must(t, crypt(t).SaveFile("game.json"))
	left, err := filepath.Glob("*")
	if want := []string{"game.json", "game.json.draft-final", "other.json.draft-123"}; err != nil || !slices.Equal(left, want) {
		t.Errorf("the folder has %q, want %q", left, want)
	}
}

func TestSavesToOneFileAtOnceAllSucceed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows may refuse two renames onto one file at once")
	}
	path, match := filepath.Join(t.TempDir(), "game.json"), crypt(t)
	var savers sync.WaitGroup
	for range 8 {
		savers.Go(func() {
			if err := match.SaveFile(path); err != nil {
				t.Error(err)
			}
		})
	}
	savers.Wait()
	if got, err := os.ReadFile(path); string(got) != saveOf(t, match) {
		t.Errorf("the file is not the save: %v", err)
	}
}
