package enginetest

import (
	"cmp"
	"fmt"
	"go/ast"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

func (r *reference) verbs() {
	r.paragraph("## Verbs")
	r.paragraph("Every action has its `seat` and `verb`. One with a `from` also has the `card` that lies there, unless the\n" +
		"seat may not know it. `ZONE.N` is a slot, `ZONE` a pile with no slot named, and `SEAT` a player. The places\n" +
		"are the acting seat's unless marked, and are those that the starter decks can use: other cards may widen\n" +
		"`activate`. The names in the last column are the Go functions that make the actions.")
	r.table("Verb", "`from`", "`to`", "`n`", "Meaning")
	constants, forms := r.constants(ofType("Verb")), r.forms()
	for verb := range forms {
		r.declared("verb", []string{string(verb)}, constants)
	}
	for _, c := range constants {
		var withFrom, without form
		for _, a := range forms[souls.Verb(c.value)] {
			if a.From == (souls.Place{}) {
				without.add(a)
			} else {
				withFrom.add(a)
			}
		}
		meaning := r.verbMeaning(c)
		if withFrom.actions > 0 {
			r.row(code(c.value), withFrom.from.String(), withFrom.to.String(), withFrom.number(), meaning)
			meaning = "The same verb, with no card"
		}
		if without.actions > 0 || withFrom.actions == 0 {
			r.row(code(c.value), "", without.to.String(), without.number(), meaning)
		}
	}
}

// forms lists, by verb, all the actions of seat 1 that the ruleset's shapes allow, without their cards.
func (r *reference) forms() map[souls.Verb][]souls.Action {
	game, ok := r.rules.New(rng.Seed{}, nil).(souls.NumberedGame)
	if !ok {
		r.t.Fatal("the reference page takes the fields of each verb from the numbered actions, and there are none")
	}
	forms := map[souls.Verb][]souls.Action{}
	for id := range souls.ActionID(game.NumIDs()) {
		if a, _ := game.ActionOf(id); a.Seat == 1 && a.Card == "" {
			forms[a.Verb] = append(forms[a.Verb], a)
		}
	}
	return forms
}

// verbMeaning returns the comments of the functions that make a verb's actions, or else of its constant.
func (r *reference) verbMeaning(verb constant) string {
	var direct, comments []string
	for _, f := range r.own.funcs {
		if makesAction(f) && names(f.Body, verb.name) {
			direct = append(direct, f.Name.Name)
		}
	}
	for _, f := range r.own.funcs {
		// One function may build on another.
		if makesAction(f) && names(f.Body, append(direct, verb.name)...) {
			comment := strings.TrimPrefix(oneLine(f.Doc), f.Name.Name)
			comments = append(comments, "*"+f.Name.Name+"*"+markdown(comment, nil, r.values))
		}
	}
	if comments == nil {
		return r.meaning(verb, nil)
	}
	return strings.Join(comments, " ")
}

func makesAction(f *ast.FuncDecl) bool {
	return f.Recv == nil && f.Name.IsExported() && f.Doc != nil &&
		f.Type.Results.NumFields() == 1 && lastName(f.Type.Results.List[0].Type) == "Action"
}

// names reports whether some code has any of these names.
func names(body ast.Node, wanted ...string) bool {
	for node := range ast.Preorder(body) {
		if id, ok := node.(*ast.Ident); ok && slices.Contains(wanted, id.Name) {
			return true
		}
	}
	return false
}

// A form sums up the fields of some actions.
type form struct {
	actions     int
	from, to    places
	least, most int32
}

func (f *form) add(a souls.Action) {
	f.actions++
	if f.actions == 1 {
		f.least, f.most = a.N, a.N
	}
	f.least, f.most = min(f.least, a.N), max(f.most, a.N)
	f.from.add(a.From, a.Seat)
	f.to.add(a.To, a.Seat)
}

func (f *form) number() string {
	if f.least == 0 && f.most == 0 {
		return ""
	}
	return fmt.Sprintf("from %d", f.least)
}

// places sums up the values of one field.
type places struct {
	kinds             []string
	anySeat, optional bool
}

func (p *places) add(at souls.Place, acting souls.Seat) {
	if at == (souls.Place{}) {
		p.optional = true
		return
	}
	kind := string(cmp.Or(at.Zone, "SEAT"))
	if at.Slot > 0 {
		kind += ".N"
	}
	if !slices.Contains(p.kinds, code(kind)) {
		p.kinds = append(p.kinds, code(kind))
	}
	p.anySeat = p.anySeat || at.Seat != acting
}

func (p *places) String() string {
	text := strings.Join(p.kinds, ", ")
	if p.anySeat {
		text += " (any seat's)"
	}
	if p.optional && text != "" {
		text += ", or none"
	}
	return text
}
