package enginetest

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/soulrules/souls"
)

// A reference writes the page of a ruleset's names: its verbs, zones, counters, stats, phases,
// kinds of event and position fields. Their meanings are the comments on their Go declarations.
type reference struct {
	t           *testing.T
	rules       souls.Ruleset
	own, shared *source
	// values has each string constant's value, by its Go name.
	values map[string]string
	page   strings.Builder
}

func referencePage(t *testing.T, rules souls.Ruleset) string {
	r := &reference{t: t, rules: rules, own: readSource(t, rules.Name()), shared: readSource(t, ""), values: map[string]string{}}
	for _, c := range r.constants(func(constant) bool { return true }) {
		r.values[c.name] = c.value
	}
	r.verbs()
	r.zones()
	r.numbers()
	r.phases()
	r.events()
	r.positions()
	return r.page.String()
}

// constants returns those that are wanted of the ruleset's, and then of the shared ones.
func (r *reference) constants(wanted func(constant) bool) (all []constant) {
	for _, block := range slices.Concat(r.own.constants(wanted), r.shared.constants(wanted)) {
		all = append(all, block.constants...)
	}
	return all
}

func ofType(name string) func(constant) bool {
	return func(c constant) bool { return c.typeName == name }
}

func withPrefix(prefix string) func(constant) bool {
	return func(c constant) bool { return c.typeName == "" && strings.HasPrefix(c.name, prefix) }
}

func (r *reference) paragraph(text string) {
	if text != "" {
		fmt.Fprintf(&r.page, "\n%s\n", text)
	}
}

func (r *reference) table(columns ...string) {
	r.page.WriteString("\n")
	r.row(columns...)
	r.page.WriteString(strings.Repeat("|---", len(columns)) + "|\n")
}

func (r *reference) row(cells ...string) {
	fmt.Fprintf(&r.page, "| %s |\n", strings.Join(cells, " | "))
}

// meaning returns a constant's comment without the name that it starts with, and fails the test if there is none.
func (r *reference) meaning(c constant, fields map[string]string) string {
	if c.comment == "" {
		r.t.Errorf("%s.%s needs a comment of its own, which the reference page gives as its meaning", r.rules.Name(), c.name)
	}
	comment := c.comment
	if rest, named := strings.CutPrefix(comment, c.name); named {
		comment = strings.TrimLeft(strings.TrimPrefix(rest, " is "), ": ")
	}
	return markdown(strings.TrimSuffix(comment, "."), fields, r.values)
}

// constantTables writes a table for each block of constants, under the block's comment.
func (r *reference) constantTables(column string, blocks []constantBlock, fields map[string]string) {
	for _, block := range blocks {
		r.paragraph(markdown(block.comment, fields, r.values))
		r.table(column, "Meaning")
		for _, c := range block.constants {
			r.row(code(c.value), r.meaning(c, fields))
		}
	}
}

// declared fails the test unless each of the names in use is the value of a constant.
func (r *reference) declared(what string, inUse []string, constants []constant) {
	for _, name := range inUse {
		if !slices.ContainsFunc(constants, func(c constant) bool { return c.value == name }) {
			r.t.Errorf("the %s %q needs an exported constant, or the reference page leaves it out", what, name)
		}
	}
}

func (r *reference) zones() {
	r.paragraph("## Zones")
	r.paragraph("A `pile` closes up when a card leaves, and a `board` has slots that never shift. A card that arrives\n" +
		"with no slot named takes the first empty one. Only its owner sees a `private` zone, and nobody a `hidden` one.")
	r.table("Zone", "Shape", "Slots", "Visibility", "Holds")
	constants := r.constants(ofType("Zone"))
	for _, zone := range r.rules.Zones() {
		r.declared("zone", []string{string(zone.Zone)}, constants)
		slots := ""
		if zone.Slots > 0 {
			slots = strconv.Itoa(zone.Slots)
		}
		for _, c := range constants {
			if c.value == string(zone.Zone) {
				r.row(code(zone.Zone), string(zone.Shape), slots, string(zone.Visibility), r.meaning(c, nil))
			}
		}
	}
}

func (r *reference) numbers() {
	info := r.rules.Info()
	r.declared("counter", info.Counters, r.constants(withPrefix("Counter")))
	r.declared("stat", info.Stats, r.constants(withPrefix("Stat")))
	r.paragraph("## Counters")
	r.constantTables("Counter", r.own.constants(withPrefix("Counter")), nil)
	r.paragraph("## Stats")
	r.constantTables("Stat", r.own.constants(withPrefix("Stat")), nil)
}

func (r *reference) phases() {
	var phases []string
	for _, c := range r.constants(ofType("Phase")) {
		phases = append(phases, code(c.value))
	}
	r.paragraph("## Phases")
	r.paragraph(strings.Join(phases, ", ") + ".")
}

func (r *reference) events() {
	r.paragraph("## Events")
	// A ruleset may have a Kind of its own, for its abilities.
	own := r.own.constants(func(c constant) bool { return c.typeName == "Kind" && c.imported })
	blocks := slices.Concat(r.shared.constants(ofType("Kind")), own)
	r.constantTables("Kind", blocks, jsonNames(reflect.TypeFor[souls.Event]()))
}

// jsonNames returns the JSON name of each of a struct's fields, by its Go name.
func jsonNames(typ reflect.Type) map[string]string {
	names := map[string]string{}
	for _, f := range reflect.VisibleFields(typ) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); f.IsExported() && !f.Anonymous && name != "-" {
			names[f.Name] = cmp.Or(name, f.Name)
		}
	}
	return names
}
