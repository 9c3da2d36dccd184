package souls

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// SaveFile saves the match to a file that only its owner can read, following any
// symbolic link. It writes a draft beside the file and renames that, so on Unix a
// crash leaves the old save or the new one, whole. Windows does not promise that
// of a rename, and gives the file its folder's permissions.
//
// A process that is killed may leave its draft, such as game.json.draft-123. The
// next save to the same file removes it.
func (m *Match) SaveFile(path string) error {
	save, err := m.encode()
	if err == nil {
		err = replaceFile(path, save)
	}
	if err != nil {
		return fmt.Errorf("saving %s: %w", path, err)
	}
	return nil
}

const draftInfix = ".draft-"

func replaceFile(path string, content []byte) error {
	path, err := followLinks(path)
	if err != nil {
		return err
	}
	dir, name := filepath.Split(path)
	dir = cmp.Or(dir, "."+string(filepath.Separator))
	for {
		draft, err := os.CreateTemp(dir, name+draftInfix+"*")
		if err != nil {
			return err
		}
		_, err = draft.Write(content)
		err = errors.Join(err, draft.Sync(), draft.Close())
		if err == nil {
			err = os.Rename(draft.Name(), path)
		}
		if err == nil {
			removeDrafts(dir, name)
			return nil
		}
		// A draft that is gone was removed by a save that ran at the same time, so write another.
		if !errors.Is(os.Remove(draft.Name()), fs.ErrNotExist) {
			return err
		}
	}
}

// followLinks returns the ordinary file that a path leads to, which need not exist
// yet. It never cleans a path, since that changes what ".." means after a link.
func followLinks(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		info, err := os.Lstat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist) && path != "", err == nil && info.Mode().IsRegular():
			return path, nil
		case err != nil:
			return "", err
		case info.Mode()&fs.ModeSymlink == 0:
			return "", errors.New("it is not an ordinary file")
		}
		target, err := os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.Split(path)
			target = dir + target
		}
		path = target
	}
	return "", errors.New("too many symbolic links")
}

// removeDrafts clears up after saves that were killed. The save is already in
// place, so a failure here is not one of its own.
func removeDrafts(dir, name string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		number, ok := strings.CutPrefix(entry.Name(), name+draftInfix)
		if ok && number != "" && strings.Trim(number, "0123456789") == "" && entry.Type().IsRegular() {
			_ = os.Remove(dir + entry.Name())
		}
	}
}
