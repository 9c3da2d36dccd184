package enginetest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/ast"
	"reflect"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

type jsonObject map[string]json.RawMessage

// positions writes a table for the ruleset's Position, and for each struct within it.
func (r *reference) positions() {
	r.paragraph("## Positions")
	r.paragraph("A field that is left out is 0, false or empty, unless its meaning says otherwise. The defaults are what\n" +
		"the position `{}` comes to with the starter setup, for seat 1. A Place, an Action and a Result are as in\n" +
		"[protocol.d.ts](../../protocol/protocol.d.ts), where a Pick is a `CardPick`.")
	position, defaults := r.emptyPosition()
	queue := []reflect.Type{position}
	for i := 0; i < len(queue); i++ {
		for _, inner := range r.positionTable(queue[i], defaults[queue[i]]) {
			if !slices.Contains(queue, inner) {
				queue = append(queue, inner)
			}
		}
	}
}

// emptyPosition returns the type of the ruleset's positions, and the defaults of that and of a seat.
func (r *reference) emptyPosition() (reflect.Type, map[reflect.Type]jsonObject) {
	game, err := r.rules.Restore([]byte("{}"), rng.Seed{}, nil)
	if err != nil {
		r.t.Fatal(err)
	}
	data, err := game.MarshalJSON()
	var whole jsonObject
	var seats []jsonObject
	if err := cmp.Or(err, json.Unmarshal(data, &whole), json.Unmarshal(whole["seats"], &seats)); err != nil {
		r.t.Fatal(err)
	}
	position := reflect.ValueOf(game).MethodByName("Position").Type().Out(0)
	seatsField, _ := position.FieldByName("Seats")
	return position, map[reflect.Type]jsonObject{position: whole, seatsField.Type.Elem(): seats[0]}
}

// positionTable writes one struct's fields, with their defaults unless those are nil. It returns the structs within it.
func (r *reference) positionTable(typ reflect.Type, defaults jsonObject) (inner []reflect.Type) {
	names := jsonNames(typ)
	r.paragraph("### " + typ.Name())
	r.paragraph(markdown(r.declaration(typ).comment, names, r.values))
	if defaults == nil {
		r.table("Field", "Type", "Meaning")
	} else {
		r.table("Field", "Type", "Default", "Meaning")
	}
	previous := ""
	for _, f := range reflect.VisibleFields(typ) {
		name, written := names[f.Name]
		if !written {
			continue
		}
		cells := []string{code(name), jsonType(f.Type)}
		if defaults != nil {
			cells = append(cells, brief(defaults[name]))
		}
		meaning, comment := r.fieldMeaning(typ, f, names)
		if comment != "" && comment == previous {
			meaning = "See the row above"
		}
		previous = comment
		r.row(append(cells, meaning)...)
		if part := partOf(f.Type); part != nil {
			inner = append(inner, part)
		}
	}
	return inner
}

// fieldMeaning returns what to say of a field, and the comment within its struct that says it, if any.
// It fails the test if nothing describes the field.
func (r *reference) fieldMeaning(outer reflect.Type, f reflect.StructField, names map[string]string) (meaning, comment string) {
	owner := outer
	if len(f.Index) > 1 {
		owner = outer.FieldByIndex(f.Index[:len(f.Index)-1]).Type
	}
	declared := r.declaration(owner)
	isZone := slices.ContainsFunc(r.rules.Zones(), func(z souls.ZoneInfo) bool { return string(z.Zone) == names[f.Name] })
	comment = fieldComment(declared, f.Name)
	switch {
	case comment != "":
		return markdown(comment, names, r.values), comment
	case isZone:
		return "The cards in that zone", ""
	case owner != outer && namesField(declared.comment, f.Name):
		return markdown(declared.comment, names, r.values), declared.comment
	case partOf(f.Type) != nil:
		return "See its type", ""
	case namesField(declared.comment, f.Name):
		return "See above the table", ""
	}
	r.t.Errorf("%v.%s needs a comment, or to be named in one on its struct, which the reference page gives as its meaning", owner, f.Name)
	return "", ""
}

func (r *reference) declaration(typ reflect.Type) typeDecl {
	module := reflect.TypeFor[souls.Frame]().PkgPath()
	switch folder := strings.TrimLeft(strings.TrimPrefix(typ.PkgPath(), module), "/"); folder {
	case "":
		return r.shared.types[typ.Name()]
	case r.rules.Name():
		return r.own.types[typ.Name()]
	default:
		return readSource(r.t, folder).types[typ.Name()]
	}
}

// fieldComment returns a field's own comment or, since one often covers several fields,
// the nearest above it that names it.
func fieldComment(declared typeDecl, name string) (found string) {
	syntax, ok := declared.syntax.(*ast.StructType)
	if !ok {
		return ""
	}
	for _, field := range syntax.Fields.List {
		comment := oneLine(field.Doc, field.Comment)
		if slices.ContainsFunc(field.Names, func(id *ast.Ident) bool { return id.Name == name }) {
			return cmp.Or(comment, found)
		}
		if namesField(comment, name) {
			found = comment
		}
	}
	return ""
}

func namesField(comment, name string) bool {
	return slices.Contains(goName.FindAllString(comment, -1), name)
}

// partOf returns the struct that a field holds, or nil if it holds none or one that the protocol declares.
func partOf(typ reflect.Type) reflect.Type {
	switch typ.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return partOf(typ.Elem())
	case reflect.Struct:
		if typ.PkgPath() != reflect.TypeFor[souls.Frame]().PkgPath() {
			return typ
		}
	}
	return nil
}

func jsonType(typ reflect.Type) string {
	switch kind := typ.Kind(); {
	case kind == reflect.Pointer:
		return jsonType(typ.Elem())
	case kind == reflect.Slice || kind == reflect.Array:
		return "list of " + jsonType(typ.Elem())
	case kind == reflect.Map:
		return "object of " + jsonType(typ.Elem())
	case partOf(typ) != nil:
		return fmt.Sprintf("[%s](#%s)", typ.Name(), strings.ToLower(typ.Name()))
	case kind == reflect.Struct:
		return typ.Name()
	case typ == reflect.TypeFor[souls.CardID]():
		return "card ID"
	case typ == reflect.TypeFor[souls.Seat]():
		return "seat"
	case kind == reflect.String:
		return "text"
	case kind == reflect.Bool:
		return "true or false"
	}
	return "number"
}

// brief shows a default, unless it is too long for a table.
func brief(value json.RawMessage) string {
	const longest = 20
	switch {
	case len(value) == 0 || string(value) == "[]":
		return ""
	case len(value) > longest:
		return "see its meaning"
	}
	return code(string(value))
}
