package main

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	validator "github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/soulrules/souls/internal/schema/testdata/sample"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// compile checks a schema against the 2020-12 metaschema, and returns a test of documents.
func compile(t *testing.T, schema []byte) func(document []byte) error {
	t.Helper()
	const name = "urn:schema"
	compiler := validator.NewCompiler()
	if err := compiler.AddResource(name, must(validator.UnmarshalJSON(bytes.NewReader(schema)))); err != nil {
		t.Fatal(err)
	}
	compiled, err := compiler.Compile(name)
	if err != nil || compiled.DraftVersion != 2020 {
		t.Fatalf("not a schema of draft 2020-12: %v", err)
	}
	return func(document []byte) error {
		return compiled.Validate(must(validator.UnmarshalJSON(bytes.NewReader(document))))
	}
}

func TestTheFilesAreCurrent(t *testing.T) {
	for _, g := range games() {
		if !bytes.Equal(must(g.schema()), must(os.ReadFile(g.file()))) {
			t.Errorf("%s is out of date; run go generate ./internal/schema", g.file())
		}
	}
}

func TestRecursiveGenericAndEmbeddedTypes(t *testing.T) {
	set := reflect.TypeFor[sample.Set]()
	root := must(describe(must(readSource(set.PkgPath())), set))
	validate := compile(t, must(json.Marshal(root)))
	for step, valid := range map[string]bool{
		`{"do": "hit", "then": [{"do": "rest", "or-else": [{"do": "hit"}]}]}`: true,
		`{"do": "hit", "then": [{"do": "rest", "or-else": [{"do": "hti"}]}]}`: false,
		`{"do": "hit", "then": [{}]}`:                                         false,
		`{"do": "secret"}`:                                                    false,
		`{"do": "hit", "to": "my-name"}`:                                      true,
		`{"do": "hit", "to": 1}`:                                              false,
		`{"do": "hit", "numbers": {"first": 1}, "verbs": {"first": "hit"}}`:   true,
		`{"do": "hit", "verbs": {"first": 1}}`:                                false,
	} {
		if err := validate([]byte(`{"steps": [` + step + `]}`)); (err == nil) != valid {
			t.Errorf("%s: valid is %t, but got %v", step, valid, err)
		}
	}
	if got, want := root.Definitions["Step"].Properties.Value("or-else").Description, `Then follows "hit", and "or-else" a miss.`; got != want {
		t.Errorf("got the description %q, want %q", got, want)
	}
	if got := string(must(json.Marshal(root.Definitions["Verb"]))); !strings.Contains(got, `"enumDescriptions":["strike once",""]`) {
		t.Errorf("the verbs lack their meanings: %s", got)
	}
}
