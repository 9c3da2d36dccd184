package enginetest

import (
	"encoding/json"
	"go/ast"
	"go/token"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/soulrules/souls"
)

const keyPattern = `(?:event|prompt|label|note|warning|link|refusal|part)\.[a-z0-9]+(?:-[a-z0-9]+)*`

var wholeKey = regexp.MustCompile(`^` + keyPattern + `$`)

// keysAgree reads the source, so that it reaches the messages that no game of the starter cards does.
func keysAgree(t *testing.T, rules souls.Ruleset) {
	own, shared := keysIn(t, "languages/en.json"), keysIn(t, "../internal/locale/en.json")
	english, used := narrator(t, rules, souls.Reader{}), map[string]bool{}
	for _, file := range sources(t, rules.Name(), ".", "internal/say", "internal/runner", "internal/spelling", "internal/table") {
		for node := range ast.Preorder(file.syntax) {
			if key := stringIn(node); wholeKey.MatchString(key) {
				if used[key] = true; !slices.Contains(own, key) && !slices.Contains(shared, key) {
					t.Errorf("%s has no English", key)
				}
			}
			if m, ok := messageIn(node); ok && english.Text(m) == m.Key {
				t.Errorf("the English has no %q with the arguments %q", m.Key, slices.Sorted(maps.Keys(m.Args)))
			}
		}
	}
	for _, rule := range rules.Rules() {
		used["won."+string(rule.ID)], used["lost."+string(rule.ID)] = true, true
	}
	for _, key := range own {
		if !used[key] && !slices.Contains(shared, key) {
			t.Errorf("nothing uses %s", key)
		}
	}
}

func keysIn(t *testing.T, name string) []string {
	data, err := os.ReadFile(name)
	must(t, err)
	var file struct{ Messages map[string]json.RawMessage }
	must(t, json.Unmarshal(data, &file))
	return slices.Sorted(maps.Keys(file.Messages))
}

// sources parses the Go files of some folders from the module's root, but for their tests.
func sources(t *testing.T, folders ...string) (files []goFile) {
	for _, folder := range folders {
		files = append(files, parseFiles(t, path.Join(folder, "*.go"))...)
	}
	return slices.DeleteFunc(files, func(f goFile) bool { return strings.HasSuffix(f.path, "_test.go") })
}

// stringIn returns the value of a string literal, or "" for any other node.
func stringIn(node ast.Node) string {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return ""
	}
	value, _ := strconv.Unquote(literal.Value) // the parser has checked it
	return value
}

// messageIn returns the message that a call makes, if its key and its arguments' names are written out there.
func messageIn(node ast.Node) (m souls.Message, ok bool) {
	call, isCall := node.(*ast.CallExpr)
	if !isCall || len(call.Args) == 0 {
		return m, false
	}
	function, last := call.Fun, call.Args[len(call.Args)-1]
	if selector, qualified := function.(*ast.SelectorExpr); qualified {
		function = selector.Sel
	}
	name, _ := function.(*ast.Ident)
	switch name.String() {
	case "Key", "Line", "Refuse":
		m.Key = stringIn(last)
	case "With", "Part":
		args, written := last.(*ast.CompositeLit)
		if none, _ := last.(*ast.Ident); !written && none.String() != "nil" {
			return m, false
		}
		if m.Key = stringIn(call.Args[0]); written {
			m.Args = namesIn(args)
		}
	}
	return m, m.Key != ""
}

func namesIn(args *ast.CompositeLit) map[string]souls.Arg {
	names := map[string]souls.Arg{}
	for _, element := range args.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			names[stringIn(pair.Key)] = souls.Arg{}
		}
	}
	return names
}
