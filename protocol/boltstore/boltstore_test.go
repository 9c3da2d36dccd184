package boltstore_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/soulrules/souls/protocol"
	"github.com/soulrules/souls/protocol/boltstore"
	"github.com/soulrules/souls/protocol/storetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB, dir string) *boltstore.Store {
	store := must(boltstore.Open(dir))
	t.Cleanup(func() { store.Close() })
	return store
}

func TestKeepsTheContract(t *testing.T) {
	if err := storetest.Check(open(t, t.TempDir())); err != nil {
		t.Error(err)
	}
}

func TestAFailedPutWritesNothingAndFailsNoOther(t *testing.T) {
	store := open(t, t.TempDir())
	var writers sync.WaitGroup
	for i := range 16 {
		writers.Go(func() {
			if store.Put("faulty", map[string][]byte{"a": []byte("1"), "": []byte("2"), "b": []byte("3")}) == nil {
				t.Error("a part with no name was accepted")
			}
		})
		writers.Go(func() {
			if err := store.Put(protocol.MatchID(fmt.Sprint("sound-", i)), map[string][]byte{"a": []byte("1")}); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if ids := must(store.List()); len(ids) != 16 || slices.Contains(ids, "faulty") {
		t.Errorf("the store has %q", ids)
	}
}

func TestOneServerHasAFolderAtATime(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "there", "yet")
	first := open(t, dir)
	must(0, first.Put("m", map[string][]byte{"a": []byte("1")}))
	if _, err := boltstore.Open(dir); !errors.Is(err, boltstore.ErrInUse) || !strings.Contains(err.Error(), dir) {
		t.Errorf("got %v, want ErrInUse and the folder", err)
	}
	must(0, first.Close())
	if first.Put("m", map[string][]byte{"a": []byte("2")}) == nil {
		t.Error("a closed store took a write")
	}
	if got := must(open(t, dir).Get("m")); string(got["a"]) != "1" {
		t.Errorf("the next server reads %q", got)
	}
}

func TestOnlyItsOwnerCanReadIt(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	dir := filepath.Join(t.TempDir(), "data")
	open(t, dir)
	for _, path := range []string{dir, filepath.Join(dir, "matches.db")} {
		if mode := must(os.Stat(path)).Mode(); mode&0o077 != 0 {
			t.Errorf("%s has the mode %v", path, mode)
		}
	}
}

func TestADamagedFileIsAnErrorAndIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	store := open(t, dir)
	must(0, store.Put("m", map[string][]byte{"a": bytes.Repeat([]byte("1"), 1<<20)}))
	must(0, store.Close())
	whole := must(os.ReadFile(filepath.Join(dir, "matches.db")))
	header := 2 * os.Getpagesize()

	for name, content := range map[string][]byte{
		"another kind of file": []byte(strings.Repeat("text\n", 9000)),
		"cut short":            whole[:2*header],
		"overwritten":          append(whole[:header:header], make([]byte, len(whole)-header)...),
	} {
		path := filepath.Join(t.TempDir(), "matches.db")
		must(0, os.WriteFile(path, content, 0o600))
		if _, err := boltstore.Open(filepath.Dir(path)); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v, want an error that names the file", name, err)
		}
		if !bytes.Equal(must(os.ReadFile(path)), content) {
			t.Errorf("%s: the file was changed", name)
		}
	}
}

func TestOnlyThoseWhoAskForTheDatabaseLinkIt(t *testing.T) {
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "./soulreaper", "./battleofsouls", "./codex", "./combat", "./protocol", "./examples/wasm")
	list.Dir, list.Env = "../..", append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if linked := must(list.Output()); bytes.Contains(linked, []byte("bbolt")) {
		t.Errorf("bbolt is among\n%s", linked)
	}
}
