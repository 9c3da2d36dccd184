package enginetest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/soulrules/souls"
)

// A mention is a file of play code that names a rule's constant, and the declarations
// in it that do. A declaration's comment is part of it.
type mention struct {
	file  string // from the module's root
	names []string
}

var (
	ruleConstant = regexp.MustCompile(`\bRule[A-Z]\w*`)
	// notPlayCode matches the files that list, narrate or audit the rules, and do not carry them out.
	notPlayCode = regexp.MustCompile(`^(rules(_\w+)?|\w*narration\w*|invariant\w*|doc|\w+_test)\.go$`)
)

// mentions finds each rule in its ruleset's play code, and in that which all rulesets share.
func mentions(t *testing.T, ruleset string) map[souls.RuleID][]mention {
	files := slices.Concat(parseFiles(t, ruleset+"/*.go"), parseFiles(t, "internal/table/*.go"))
	if slices.ContainsFunc(files, func(f goFile) bool { return strings.Contains(f.source, "runner.Rules()") }) {
		files = append(files, parseFiles(t, "internal/runner/*.go")...)
	}
	ids := map[string]souls.RuleID{}
	// The ruleset's own names come last, since it may have one for a different rule.
	for _, f := range slices.Backward(slices.Concat(files, parseFiles(t, "rule.go"))) {
		f.addConstants(ids)
	}
	found := map[souls.RuleID][]mention{}
	for _, f := range files {
		if notPlayCode.MatchString(filepath.Base(f.path)) {
			continue
		}
		for id, names := range f.naming(ids) {
			found[id] = append(found[id], mention{f.path, names})
		}
	}
	return found
}

type goFile struct {
	path, source string
	syntax       *ast.File
}

// parseFiles reads the files that match a pattern from the module's root.
func parseFiles(t *testing.T, pattern string) (files []goFile) {
	root := os.DirFS("..")
	paths, err := fs.Glob(root, pattern)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range paths {
		source, err := fs.ReadFile(root, path)
		if err != nil {
			t.Fatal(err)
		}
		syntax, err := parser.ParseFile(token.NewFileSet(), path, source, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, goFile{path, string(source), syntax})
	}
	return files
}

// addConstants adds the ID of each rule constant that the file declares, by its name.
func (f goFile) addConstants(ids map[string]souls.RuleID) {
	for node := range ast.Preorder(f.syntax) {
		spec, ok := node.(*ast.ValueSpec)
		if !ok || len(spec.Values) != 1 || !ruleConstant.MatchString(spec.Names[0].Name) {
			continue
		}
		if id, err := strconv.Unquote(f.text(spec.Values[0].Pos(), spec.Values[0].End())); err == nil {
			ids[spec.Names[0].Name] = souls.RuleID(id)
		}
	}
}

// naming returns, for each rule, the declarations that name its constant.
func (f goFile) naming(ids map[string]souls.RuleID) map[souls.RuleID][]string {
	found, from := map[souls.RuleID][]string{}, f.syntax.Name.End()
	for _, decl := range f.syntax.Decls {
		name := declaredName(decl)
		for _, constant := range ruleConstant.FindAllString(f.text(from, decl.End()), -1) {
			if id, ok := ids[constant]; ok && name != "" && !slices.Contains(found[id], name) {
				found[id] = append(found[id], name)
			}
		}
		from = decl.End()
	}
	return found
}

func (f goFile) text(from, to token.Pos) string {
	return f.source[from-f.syntax.FileStart : to-f.syntax.FileStart]
}

// declaredName returns the first name that a declaration declares, or "" for imports.
func declaredName(decl ast.Decl) string {
	for node := range ast.Preorder(decl) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			return node.Name.Name
		case *ast.TypeSpec:
			return node.Name.Name
		case *ast.ValueSpec:
			return node.Names[0].Name
		}
	}
	return ""
}

func everyRuleHasCode(t *testing.T, rules souls.Ruleset) {
	code := mentions(t, rules.Name())
	for _, rule := range rules.Rules() {
		if len(code[rule.ID]) == 0 {
			t.Errorf("no play code names the constant of rule %s; cite it where the rule is carried out, if only in a comment", rule.ID)
		}
	}
}
