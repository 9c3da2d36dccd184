package main

import (
	"cmp"
	"errors"
	"go/ast"
	"go/build"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// A source is what reflection cannot tell of a package and of those in this module
// that it imports: their comments and constants. Types go by import path and name.
type source struct {
	files    *token.FileSet
	packages map[string]*types.Package
	types    map[string]*ast.TypeSpec
	words    map[string][]word // by type
	// spellings has the value of each constant, by its name.
	spellings map[string]string
}

// A word is a constant of a named string type.
type word struct{ value, meaning string }

func readSource(path string) (*source, error) {
	s := &source{
		files: token.NewFileSet(), packages: map[string]*types.Package{},
		types: map[string]*ast.TypeSpec{}, words: map[string][]word{}, spellings: map[string]string{},
	}
	_, err := s.Import(path)
	return s, err
}

// Import implements [types.Importer]. Only constants need checking, so it saves
// seconds by leaving out other modules, and passes over the errors that follow from that.
func (s *source) Import(path string) (*types.Package, error) {
	if p, ok := s.packages[path]; ok {
		return p, nil
	}
	folder, inModule := strings.CutPrefix(path, module)
	if !inModule {
		return nil, errors.New("not in this module")
	}
	listed, err := build.ImportDir(filepath.Join(moduleRoot, folder), 0)
	if err != nil {
		return nil, err
	}
	files := make([]*ast.File, len(listed.GoFiles))
	for i, name := range listed.GoFiles {
		if files[i], err = parser.ParseFile(s.files, filepath.Join(listed.Dir, name), nil, parser.ParseComments|parser.SkipObjectResolution); err != nil {
			return nil, err
		}
	}
	config := types.Config{Importer: s, IgnoreFuncBodies: true, Error: func(error) {}}
	s.packages[path], _ = config.Check(path, s.files, files, nil)
	for _, file := range files {
		for _, decl := range file.Decls {
			if group, ok := decl.(*ast.GenDecl); ok {
				s.declare(s.packages[path], group)
			}
		}
	}
	return s.packages[path], nil
}

func (s *source) declare(p *types.Package, group *ast.GenDecl) {
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			spec.Doc = cmp.Or(spec.Doc, group.Doc)
			s.types[p.Path()+"."+spec.Name.Name] = spec
		case *ast.ValueSpec:
			for _, name := range spec.Names {
				if c, ok := p.Scope().Lookup(name.Name).(*types.Const); ok && c.Exported() && c.Val().Kind() == constant.String {
					s.addWord(c, cmp.Or(spec.Comment, spec.Doc))
				}
			}
		}
	}
}

func (s *source) addWord(c *types.Const, comment *ast.CommentGroup) {
	value, vocabulary := constant.StringVal(c.Val()), c.Type().String()
	s.spellings[c.Name()] = value
	if !slices.ContainsFunc(s.words[vocabulary], func(w word) bool { return w.value == value }) {
		s.words[vocabulary] = append(s.words[vocabulary], word{value, comment.Text()})
	}
}

// baseName is a type's name without its type arguments.
func baseName(t reflect.Type) string {
	name, _, _ := strings.Cut(t.Name(), "[")
	return name
}

func fullName(t reflect.Type) string { return t.PkgPath() + "." + baseName(t) }

// typeDoc returns the first paragraph of a type's comment. Any others are for Go programmers.
func (s *source) typeDoc(t reflect.Type) string {
	spec, ok := s.types[fullName(t)]
	if !ok {
		return ""
	}
	first, _, _ := strings.Cut(spec.Doc.Text(), "\n\n")
	return first
}

func (s *source) isOpen(t reflect.Type) bool {
	doc := s.types[fullName(t)].Doc
	return doc != nil && slices.ContainsFunc(doc.List, func(c *ast.Comment) bool { return c.Text == "//schema:open" })
}

// fieldDoc returns a field's comment or, since one comment often serves several
// fields, the nearest above it that names it.
func (s *source) fieldDoc(t reflect.Type, name string) string {
	spec, ok := s.types[fullName(t)]
	if !ok {
		return ""
	}
	declared, ok := spec.Type.(*ast.StructType)
	if !ok {
		return ""
	}
	doc, naming := "", regexp.MustCompile(`\b`+name+`\b`)
	for _, field := range declared.Fields.List {
		own := slices.ContainsFunc(field.Names, func(n *ast.Ident) bool { return n.Name == name })
		if comment := cmp.Or(field.Doc, field.Comment).Text(); own && comment != "" || naming.MatchString(comment) {
			doc = comment
		}
		if own {
			break
		}
	}
	return doc
}

// goName matches a doc link, or a name with a capital inside it.
var goName = regexp.MustCompile(`\[[A-Za-z.]+\]|\b[A-Z][a-z]+[A-Z]\w*`)

// inJSONTerms puts a comment from a type on one line, with the names of constants
// and of the type's fields spelt as a card set spells them.
func (s *source) inJSONTerms(t reflect.Type, comment string) string {
	return goName.ReplaceAllStringFunc(strings.Join(strings.Fields(comment), " "), func(name string) string {
		name = strings.Trim(name, "[]")
		spelling := s.spellings[name]
		if t.Kind() == reflect.Struct {
			field, _ := t.FieldByName(name)
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			spelling = cmp.Or(key, spelling)
		}
		if spelling == "" {
			return name
		}
		return `"` + spelling + `"`
	})
}
