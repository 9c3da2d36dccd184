package main

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/soulrules/souls/conformance"
	"github.com/soulrules/souls/examples/internal/games"
)

// ownScenarios are what the user's files hold.
type ownScenarios struct {
	byGame map[string][]conformance.Scenario
	// unread has a failed test for each file that is at fault.
	unread []test
}

func readScenarios(ctx context.Context, opts options) (ownScenarios, error) {
	mine := ownScenarios{byGame: map[string][]conformance.Scenario{}}
	var known []string
	for _, rules := range games.All() {
		known = append(known, rules.Name())
	}
	for _, root := range opts.files {
		paths, err := listFiles(root)
		if err != nil {
			return mine, err
		}
		for _, path := range paths {
			if ctx.Err() != nil {
				return mine, errInterrupted
			}
			scenarios, err := readFile(path, opts.Game, known)
			if err != nil {
				mine.unread = append(mine.unread, test{Name: path, File: path, Result: failed, Message: err.Error()})
			}
			for _, s := range scenarios {
				if opts.Game != "" && s.Ruleset != opts.Game && path == root {
					return mine, fmt.Errorf("%s is for %s, not %s", path, s.Ruleset, opts.Game)
				}
				mine.byGame[s.Ruleset] = append(mine.byGame[s.Ruleset], s)
			}
		}
	}
	return mine, nil
}

// listFiles returns a file, or every .txt file under a folder.
func listFiles(root string) (paths []string, err error) {
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && (path == root || strings.EqualFold(filepath.Ext(path), ".txt")) {
			paths = append(paths, path)
		}
		return err
	})
	if err == nil && len(paths) == 0 {
		err = fmt.Errorf("%s has no .txt files", root)
	}
	return paths, err
}

// readFile returns a file's scenarios, each with its game, or none if any is at fault.
func readFile(path, defaultGame string, known []string) ([]conformance.Scenario, error) {
	data, err := games.ReadFile(path)
	if err != nil {
		return nil, err
	}
	scenarios, err := conformance.Parse(path, data)
	for i := range scenarios {
		s := &scenarios[i]
		s.Ruleset = cmp.Or(s.Ruleset, defaultGame)
		switch {
		case s.Ruleset == "":
			return nil, fmt.Errorf(`%s has no "ruleset" line; add one, or give -game`, path)
		case !slices.Contains(known, s.Ruleset):
			return nil, fmt.Errorf("%s: there is no game %q; choose from %s", path, s.Ruleset, strings.Join(known, ", "))
		}
	}
	return scenarios, err
}
