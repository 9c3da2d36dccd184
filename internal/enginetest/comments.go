package enginetest

import (
	"go/ast"
	"go/token"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A source is what a package declares, with the comments that describe it.
type source struct {
	blocks []constantBlock
	types  map[string]typeDecl
	funcs  []*ast.FuncDecl
}

// A constantBlock is the exported string constants of one declaration.
type constantBlock struct {
	comment   string
	constants []constant
}

type constant struct {
	name, typeName, value, comment string
	// imported is set if the type is another package's, as souls.Kind is to a ruleset.
	imported bool
}

type typeDecl struct {
	comment string
	syntax  ast.Expr
}

// readSource reads the package in a folder, from the module's root.
func readSource(t *testing.T, folder string) *source {
	s := &source{types: map[string]typeDecl{}}
	for _, f := range parseFiles(t, strings.TrimPrefix(folder+"/*.go", "/")) {
		if strings.HasSuffix(f.path, "_test.go") {
			continue
		}
		for _, decl := range f.syntax.Decls {
			switch decl := decl.(type) {
			case *ast.FuncDecl:
				s.funcs = append(s.funcs, decl)
			case *ast.GenDecl:
				s.add(t, decl)
			}
		}
	}
	return s
}

func (s *source) add(t *testing.T, decl *ast.GenDecl) {
	// With no brackets, the declaration's comment is that of its one name.
	block, alone := constantBlock{}, decl.Doc
	if decl.Lparen.IsValid() {
		block.comment, alone = oneLine(decl.Doc), nil
	}
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			s.types[spec.Name.Name] = typeDecl{oneLine(alone, spec.Doc), spec.Type}
		case *ast.ValueSpec:
			if c, ok := stringConstant(t, spec); ok && decl.Tok == token.CONST && spec.Names[0].IsExported() {
				c.name, c.comment = spec.Names[0].Name, oneLine(alone, spec.Doc, spec.Comment)
				block.constants = append(block.constants, c)
			}
		}
	}
	s.blocks = append(s.blocks, block)
}

// stringConstant returns a constant's type and value, which may be those of one of the runner's.
func stringConstant(t *testing.T, spec *ast.ValueSpec) (constant, bool) {
	if len(spec.Values) == 1 {
		if other, ok := spec.Values[0].(*ast.SelectorExpr); ok && lastName(other.X) == "runner" {
			for _, block := range readSource(t, "internal/runner").constants(func(c constant) bool { return c.name == other.Sel.Name }) {
				return block.constants[0], true
			}
		}
	}
	value, ok := stringValue(spec)
	_, imported := spec.Type.(*ast.SelectorExpr)
	return constant{typeName: lastName(spec.Type), value: value, imported: imported}, ok
}

func stringValue(spec *ast.ValueSpec) (string, bool) {
	if len(spec.Values) != 1 {
		return "", false
	}
	literal, ok := spec.Values[0].(*ast.BasicLit)
	if !ok {
		return "", false
	}
	value, err := strconv.Unquote(literal.Value)
	return value, err == nil
}

// constants returns the blocks, cut down to the constants that are wanted.
func (s *source) constants(wanted func(constant) bool) (blocks []constantBlock) {
	for _, block := range s.blocks {
		kept := constantBlock{comment: block.comment}
		for _, c := range block.constants {
			if wanted(c) {
				kept.constants = append(kept.constants, c)
			}
		}
		if kept.constants != nil {
			blocks = append(blocks, kept)
		}
	}
	return blocks
}

// lastName returns a type's name without its package, or "" if it has none.
func lastName(typ ast.Expr) string {
	switch typ := typ.(type) {
	case *ast.Ident:
		return typ.Name
	case *ast.SelectorExpr:
		return typ.Sel.Name
	}
	return ""
}

func oneLine(comments ...*ast.CommentGroup) string {
	var words []string
	for _, comment := range comments {
		words = append(words, strings.Fields(comment.Text())...)
	}
	return strings.Join(words, " ")
}

// goName matches a doc link, or a word that may be an exported name.
var goName = regexp.MustCompile(`\[(?:\w+\.)*\w+\]|\b[A-Z]\w*`)

// markdown writes a comment for readers of JSON. It respells the Go names of fields,
// and the doc links to constants.
func markdown(comment string, fields, constants map[string]string) string {
	return strings.ReplaceAll(goName.ReplaceAllStringFunc(comment, func(name string) string {
		if field, ok := fields[name]; ok {
			return code(field)
		}
		link, isLink := strings.CutSuffix(name, "]")
		if !isLink {
			return name
		}
		name = link[strings.LastIndexAny(link, "[.")+1:]
		if value, ok := constants[name]; ok {
			return code(value)
		}
		return code(link[1:])
	}), "|", `\|`)
}

func code[S ~string](name S) string { return "`" + string(name) + "`" }
