package main

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"github.com/invopop/jsonschema"

	"github.com/soulrules/souls"
)

// schema returns the content of the game's schema file.
func (g game) schema() ([]byte, error) {
	src, err := readSource(module + "/" + g.rules.Name())
	if err != nil {
		return nil, err
	}
	root, err := describe(src, g.set)
	if err != nil {
		return nil, err
	}
	root.Title = g.rules.Info().Title + " card set"
	root.Description = "Cards and decks for the game " + g.rules.Name() + "."
	root.Properties.Value("ruleset").Const = g.rules.Name()
	format := root.Properties.Value("format")
	format.Minimum, format.Maximum = "0", json.Number(strconv.Itoa(souls.Format))
	encoded, err := json.MarshalIndent(root, "", "  ")
	return append(encoded, '\n'), err
}

// A describer tells the schema library what the source says of each type.
type describer struct {
	*source
	names        map[reflect.Type]string
	vocabularies jsonschema.Definitions
	err          error
}

func describe(src *source, t reflect.Type) (*jsonschema.Schema, error) {
	d := &describer{source: src, names: map[reflect.Type]string{}, vocabularies: jsonschema.Definitions{}}
	reflector := jsonschema.Reflector{
		Anonymous: true, ExpandedStruct: true,
		Namer: d.name, Mapper: d.special, LookupComment: d.comment, AdditionalFields: ownFields,
	}
	root := reflector.ReflectFromType(t)
	maps.Copy(root.Definitions, d.vocabularies)
	for _, object := range append(slices.Collect(maps.Values(root.Definitions)), root) {
		// A number or a list that is left out is zero or empty, but no name or word may be.
		object.Required = slices.DeleteFunc(object.Required, func(key string) bool {
			property := object.Properties.Value(key)
			isWord := slices.ContainsFunc(slices.Collect(maps.Keys(d.vocabularies)), func(name string) bool { return property.Ref == reference(name) })
			return property.Type != "string" && !isWord
		})
	}
	return root, d.err
}

func reference(name string) string { return "#/$defs/" + name }

// name gives each named type a short name of its own, though two may share one in Go.
func (d *describer) name(t reflect.Type) string {
	if _, named := d.names[t]; !named && t.Name() != "" {
		name := baseName(t)
		for n := 2; slices.Contains(slices.Collect(maps.Values(d.names)), name); n++ {
			name = baseName(t) + strconv.Itoa(n)
		}
		d.names[t] = name
	}
	return d.names[t]
}

// ownFields lists a struct's fields again after those that it embeds, so that they
// hide any of the same name, as they do in encoding/json.
func ownFields(t reflect.Type) []reflect.StructField {
	return slices.DeleteFunc(slices.Collect(t.Fields()), func(f reflect.StructField) bool { return f.Anonymous })
}

// special returns the schema of a type whose kind does not say it all, or nil.
func (d *describer) special(t reflect.Type) *jsonschema.Schema {
	switch pointer := reflect.PointerTo(t); {
	case t == reflect.TypeFor[souls.Meta]():
		return &jsonschema.Schema{Type: "object"}
	case pointer.Implements(reflect.TypeFor[json.Unmarshaler]()), pointer.Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		d.err = fmt.Errorf("%v reads its own JSON, so it needs a case in describer.special", t)
	case len(d.words[fullName(t)]) > 0:
		d.vocabularies[d.name(t)] = d.vocabulary(t)
		return &jsonschema.Schema{Ref: reference(d.name(t))}
	}
	return nil
}

func (d *describer) vocabulary(t reflect.Type) *jsonschema.Schema {
	words := &jsonschema.Schema{Type: "string"}
	var meanings []string
	for _, w := range d.words[fullName(t)] {
		words.Enum, meanings = append(words.Enum, w.value), append(meanings, d.inJSONTerms(t, w.meaning))
	}
	if slices.Max(meanings) != "" {
		words.Extras = map[string]any{"enumDescriptions": meanings} // editors show these beside each word
	}
	if d.isOpen(t) {
		words = &jsonschema.Schema{AnyOf: []*jsonschema.Schema{words, {Type: "string"}}}
	}
	words.Description = d.comment(t, "")
	return words
}

// comment describes a type, or one of its fields. A field with no comment has that
// of the type that it holds, or else that of its struct.
func (d *describer) comment(t reflect.Type, field string) string {
	if field == "" {
		return d.inJSONTerms(t, d.typeDoc(t))
	}
	declared, _ := t.FieldByName(field)
	held := declared.Type
	for held.Kind() == reflect.Pointer || held.Kind() == reflect.Slice {
		held = held.Elem()
	}
	return d.inJSONTerms(t, cmp.Or(d.fieldDoc(t, field), d.typeDoc(held), d.typeDoc(t)))
}
