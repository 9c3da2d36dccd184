package protocol

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// TestTypeScriptMatchesTheGoTypes derives each declaration from the method table,
// and compares it with protocol.d.ts less its comments and spaces.
func TestTypeScriptMatchesTheGoTypes(t *testing.T) {
	d := declarer{declared: map[string]string{}, constants: constants(t, ".", "..", "../bot")}
	var table strings.Builder
	for _, m := range methods() {
		signature := reflect.TypeOf(m.handler)
		fmt.Fprintf(&table, "%s: { params: %s; result: %s };", m.name, d.use(signature.In(2)), d.use(signature.Out(0)))
	}
	d.declared["Methods"] = "interface Methods {" + table.String() + "}"
	d.use(reflect.TypeFor[Error]())
	d.words(t, "Verb", "Verbs")
	d.words(t, "Kind", "Events")

	written := writtenDeclarations(t)
	for _, framing := range []string{"Method", "RequestID", "Request", "Response"} {
		delete(written, framing) // JSON-RPC fixes these, and no Go type mirrors them
	}
	for name, declaration := range d.declared {
		d.declared[name] = squeeze(declaration)
	}
	if diff := cmp.Diff(d.declared, written); diff != "" {
		t.Errorf("protocol.d.ts (-Go +written):\n%s", diff)
	}
}

func writtenDeclarations(t *testing.T) map[string]string {
	t.Helper()
	source, err := os.ReadFile("protocol.d.ts")
	if err != nil {
		t.Fatal(err)
	}
	bare := regexp.MustCompile(`(?s)/\*.*?\*/|//[^\n]*`).ReplaceAllString(string(source), "")
	written := map[string]string{}
	for _, declaration := range strings.Split(bare, "export ")[1:] {
		name, _, _ := strings.Cut(strings.Fields(declaration)[1], "<")
		written[name] = strings.Replace(squeeze(declaration), "=|", "=", 1)
	}
	return written
}

func squeeze(s string) string { return strings.Join(strings.Fields(s), "") }

// A declarer writes Go types as TypeScript, the way that encoding/json treats them.
type declarer struct {
	declared  map[string]string
	constants map[string][]string
}

// use returns the TypeScript for a type, and declares all that it needs.
func (d declarer) use(t reflect.Type) string {
	switch {
	case t == reflect.TypeFor[json.RawMessage]():
		return d.alias("JSONFile", "object | string")
	case t == reflect.TypeFor[souls.Meta]():
		return d.alias("Meta", "Record<string, unknown>")
	case t == reflect.TypeFor[rng.Seed]():
		return d.alias("Seed", "string")
	case t == reflect.TypeFor[souls.Picks]():
		return d.use(reflect.TypeFor[[]souls.Pick]())
	case t.Kind() == reflect.Pointer:
		return d.use(t.Elem())
	case t.Kind() == reflect.Slice:
		return d.use(t.Elem()) + "[]"
	case t.Kind() == reflect.Map:
		return fmt.Sprintf("Record<%s, %s>", d.use(t.Key()), d.use(t.Elem()))
	case t.Kind() == reflect.Struct:
		return d.object(t)
	case t.PkgPath() == "":
		return primitive(t)
	case slices.Contains([]string{"Code", "Role", "Level", "Origin", "Visibility", "Shape", "Orientation", "OmissionReason", "MeaningKind", "UndoBar", "ArgType"}, t.Name()):
		return d.alias(t.Name(), strings.Join(d.constants[t.Name()], " | ")) // no ruleset adds to these
	}
	return d.alias(t.Name(), primitive(t))
}

func primitive(t reflect.Type) string {
	switch zero := reflect.Zero(t); {
	case t.Kind() == reflect.Bool:
		return "boolean"
	case zero.CanInt(), zero.CanUint(), zero.CanFloat():
		return "number"
	}
	return t.Kind().String()
}

func (d declarer) alias(name, value string) string {
	d.declared[name] = fmt.Sprintf("type %s = %s;", name, value)
	return name
}

// words declares a type as the words in a section of each game's reference page,
// which that game's own tests hold to its code.
func (d declarer) words(t *testing.T, name, section string) {
	t.Helper()
	var all strings.Builder
	for _, game := range []string{"SoulReaper", "BattleOfSouls", "Codex", "Combat"} {
		page, err := os.ReadFile("../docs/reference/" + strings.ToLower(game) + ".md")
		if err != nil {
			t.Fatal(err)
		}
		_, tables, _ := strings.Cut(string(page), "\n## "+section+"\n")
		tables, _, _ = strings.Cut(tables, "\n## ")
		var words []string
		for _, row := range regexp.MustCompile("(?m)^\\| `([a-z-]+)` ").FindAllStringSubmatch(tables, -1) {
			if word := `"` + row[1] + `"`; !slices.Contains(words, word) {
				words = append(words, word)
			}
		}
		all.WriteString(d.alias(game+name, strings.Join(words, " | ")) + " | ")
	}
	d.alias(name, all.String()+"(string & {})")
}

func (d declarer) object(t reflect.Type) string {
	name := t.Name()
	// These would shadow TypeScript's own.
	if renamed, ok := map[string]string{"Error": "ProtocolError", "Event": "GameEvent", "Pick": "CardPick"}[name]; ok {
		name = renamed
	}
	if _, begun := d.declared[name]; begun { // a message holds messages
		return name
	}
	d.declared[name] = ""
	var extends string
	var members strings.Builder
	for field := range t.Fields() {
		if field.Anonymous {
			extends += " extends " + d.use(field.Type)
			continue
		}
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if key == "-" {
			continue
		}
		if strings.Contains(key, "-") {
			key = `"` + key + `"`
		}
		if strings.Contains(options, "omit") {
			key += "?"
		}
		member := d.use(field.Type)
		if member == "Action" && strings.HasSuffix(name, "Params") {
			member = d.alias("SentAction", `Omit<Action, "seat"> & { seat?: Seat }`)
		}
		fmt.Fprintf(&members, "%s: %s;", key, member)
	}
	d.declared[name] = fmt.Sprintf("interface %s%s {%s}", name, extends, &members)
	return name
}

// constants returns the values that the packages declare for each named type.
// An empty string is left out, as it is in JSON.
func constants(t *testing.T, folders ...string) map[string][]string {
	t.Helper()
	values := map[string][]string{}
	for _, folder := range folders {
		paths, _ := filepath.Glob(filepath.Join(folder, "*.go"))
		for _, path := range paths {
			if strings.HasSuffix(path, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			for node := range ast.Preorder(file) {
				if spec, ok := node.(*ast.ValueSpec); ok && spec.Type != nil && len(spec.Values) == 1 {
					name := strings.TrimPrefix(types.ExprString(spec.Type), "bot.")
					values[name] = append(values[name], types.ExprString(spec.Values[0]))
				}
			}
		}
	}
	for name := range values {
		values[name] = slices.DeleteFunc(values[name], func(v string) bool { return v == `""` })
	}
	return values
}
