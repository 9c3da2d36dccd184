package spelling

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/text"
)

// A sequence is several steps where one is wanted.
type sequence struct {
	effect.Verb
	steps []effect.Step
}

func (s *sequence) Steps() []effect.Step { return s.steps }

func (c *Compiler[E, F, A]) effects(f setup.Faults, field string, effects []E) (steps []effect.Step, words string) {
	if !f.List(field, len(effects)) {
		return nil, ""
	}
	clauses := make([]string, len(effects))
	for i := range effects {
		var step effect.Step
		step, clauses[i] = c.effect(f.InItem(field, i), &effects[i])
		steps = append(steps, step)
	}
	for i := 1; i < len(effects); i++ { // a condition must not seem to cover what follows it
		if h := c.head(&effects[i-1]); h.If != nil || h.May || len(h.Then)+len(h.Else)+len(h.Effects)+len(h.Options) > 0 {
			clauses[i] = ". Then " + clauses[i]
		} else {
			clauses[i] = ", then " + clauses[i]
		}
	}
	return steps, strings.Join(clauses, "")
}

// body compiles the effects inside another, of which there must be some.
func (c *Compiler[E, F, A]) body(f setup.Faults, effects []E) ([]effect.Step, string) {
	f.Require(len(effects) > 0, "effects", "there are none")
	steps, words := c.effects(f, "effects", effects)
	if len(effects) > 1 {
		words = "(" + words + ")"
	}
	return steps, words
}

// effect compiles a verb, and the clauses around it that any verb may have.
func (c *Compiler[E, F, A]) effect(f setup.Faults, e *E) (effect.Step, string) {
	if !c.enter(f) {
		return &sequence{}, ""
	}
	defer c.leave()
	h := c.head(e)
	test, condition := c.Test(f.InField("if"), h.If)
	step, words := c.verb(f, e, h)
	then, thenWords := c.effects(f, "then", h.Then)
	otherwise, elseWords := c.effects(f, "else", h.Else)
	f.Require(h.If == nil || len(h.Else) == 0 || !h.May, "else", `with both "if" and "may" it could answer either; put one inside a "do"`)
	if h.May || len(then) > 0 || h.If == nil && len(otherwise) > 0 {
		try := &effect.Try{Text: words, Do: []effect.Step{step}, Then: then}
		words = offer(try, h.May, h.By == "opponent" && h.Pick == 0 && h.Do != "choose") + only(len(then) > 0, "; if so, "+thenWords)
		if h.If == nil && len(otherwise) > 0 {
			try.Else, words = otherwise, words+"; if not, "+elseWords
		}
		if h.May {
			runner.Offer(try)
		}
		step = try
	}
	if h.If == nil {
		return step, words
	}
	return &effect.If{Condition: test, Then: []effect.Step{step}, Else: otherwise},
		"if " + condition + ", " + words + only(len(otherwise) > 0, "; otherwise "+elseWords)
}

// offer says who is asked whether to try, and returns the words for it.
func offer(try *effect.Try, may, byOpponent bool) string {
	switch words := try.Text; {
	case !may:
		return words
	case byOpponent:
		try.May, try.Text = effect.Opponent, fmt.Sprintf("let your opponent's card do this: %q", words)
		return "your opponent may let you " + words
	default:
		try.May = effect.You
		return "you may " + words
	}
}

// The fields that go with any verb, and with any that acts on cards.
const (
	anyVerb = "if may then else by "
	onCards = "to of where pick up-to random as "
)

type verb[E, F, A any] struct {
	name, takes string
	compile     func(setup.Faults, Head[E, F, A]) (effect.Step, string)
}

func (c *Compiler[E, F, A]) verbs() []verb[E, F, A] {
	return []verb[E, F, A]{
		{"do", "effects", c.group},
		{"choose", "options", c.choose},
		{"repeat", "n per effects", c.repeat},
		{"each", "to of where as effects", c.each},
		{"later", "when to of whose instead until effects", c.delay},
		{"pick", onCards, c.pick},
		{"move", onCards + "into", c.move},
		{"search", "n per of into as", c.search},
		{"revive", onCards + "n per", c.revive},
		{"discard", "n per to of random as", c.discard},
		{"mill", "n per to as", c.mill},
		{"look", "n per to as", c.look},
		{"reveal", onCards, c.reveal},
		{"shuffle", "to", c.shuffle},
		{"roll", "", c.roll},
		{"token", "n per to card as", c.token},
		{"copy", onCards + "n per", c.copy},
		{"control", onCards + "until", c.control},
		{"grant", onCards + "per until stats for keywords tribes abilities", c.grant},
		{"silence", onCards + "until", c.silence},
		{"prevent", "n per to until", c.prevent},
	}
}

// Verbs lists the shared verbs.
func Verbs() (names []string) {
	for _, v := range new(Compiler[struct{}, struct{}, struct{}]).verbs() {
		names = append(names, v.name)
	}
	return names
}

func (c *Compiler[E, F, A]) verb(f setup.Faults, e *E, h Head[E, F, A]) (effect.Step, string) {
	setup.OneOf(f, "by", h.By, "", "you", "opponent", "owner")
	f.Require(h.By == "" || h.May || h.Pick != 0 || h.Do == "choose" || h.Do == "discard", "by", "nobody decides anything here")
	f.Require(h.By != "owner" || h.Pick != 0, "by", `"owner" is for a pick`)
	if step, words, own := c.dialect.Verb(f, e); own {
		return step, words
	}
	verbs := c.verbs()
	i := slices.IndexFunc(verbs, func(v verb[E, F, A]) bool { return v.name == h.Do })
	if i < 0 {
		setup.OneOf(f, "do", h.Do, slices.Concat(c.Verbs, Verbs())...)
		return &sequence{}, ""
	}
	c.Remembers = true
	c.dialect.Unused(f, e)
	c.Takes(f, h, verbs[i].takes)
	return verbs[i].compile(f, h)
}

// Takes faults each field of an effect that its verb has no use for. fields lists the others,
// with spaces between; "cards" stands for all those that name and pick cards.
func (c *Compiler[E, F, A]) Takes(f setup.Faults, h Head[E, F, A], fields string) {
	taken := strings.Fields(anyVerb + strings.Replace(fields, "cards", onCards, 1))
	check := func(name string, given bool) {
		if given && !slices.Contains(taken, name) {
			f.Require(false, name, "%s takes none", text.Quote(h.Do))
		}
	}
	check("n", h.N != 0)
	check("to", h.To != "")
	check("of", h.Of != nil)
	if h.Clauses == nil {
		return
	}
	for _, name := range givenFields(reflect.ValueOf(h.Clauses).Elem()) {
		check(name, true)
	}
}

// givenFields returns the JSON names of the fields that are not zero, in a struct and those that it embeds.
func givenFields(v reflect.Value) (names []string) {
	for i := range v.NumField() {
		if v.Field(i).IsZero() {
			continue
		}
		if field := v.Type().Field(i); field.Anonymous {
			names = append(names, givenFields(reflect.Indirect(v.Field(i)))...)
		} else {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			names = append(names, name)
		}
	}
	return names
}

func (c *Compiler[E, F, A]) group(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	steps, words := c.body(f, h.Effects)
	return &sequence{steps: steps}, words
}

func (c *Compiler[E, F, A]) choose(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	choice, who := &effect.ChooseOne{By: effect.You}, "choose one: "
	if h.By == "opponent" {
		choice.By, who = effect.Opponent, "your opponent chooses one for you: "
	}
	if !f.Require(2 <= len(h.Options) && len(h.Options) <= runner.MaxOptions, "options", "there must be from 2 to %d", runner.MaxOptions) {
		return &sequence{}, ""
	}
	var all []string
	before := c.last
	for i, option := range h.Options {
		c.last = before
		steps, words := c.body(f.InItem("options", i), option.Effects)
		all = append(all, words)
		if choice.By == effect.Opponent {
			words = fmt.Sprintf("have your opponent's card do this: %q", words)
		}
		choice.Options = append(choice.Options, effect.Option{Text: words, Do: steps})
	}
	c.last = before
	return choice, who + strings.Join(all, "; or ")
}

func (c *Compiler[E, F, A]) repeat(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	n := c.Number(f, h.N, h.Per, 1, MaxTimes)
	steps, words := c.body(f, h.Effects)
	return &effect.Repeat{Times: n.Amount, Do: steps}, words + ", " + n.Of("time") + n.Suffix
}

func (c *Compiler[E, F, A]) each(f setup.Faults, h Head[E, F, A]) (effect.Step, string) {
	o := c.object(f, h, true)
	f.Require(!o.hidden, "of", "the cards in a deck or a hand are secret")
	loop, round := &effect.ForEach{Cards: o.Cards, Into: c.newVar()}, new(runner.Act)
	if o.where != nil {
		loop.Cards = &effect.Narrowed{Cards: known(o.Cards), Where: o.where}
	}
	round.Into = loop.Into
	c.remember(f, round, o.Seats, h.As)
	outer := c.round
	c.round, c.last.onRound = c.last, true
	var words string
	loop.Do, words = c.body(f, h.Effects)
	c.round, c.last = outer, nil
	if len(h.Effects) > 1 && c.depth == 1 && !strings.Contains(words, ". ") { // the sentence ends where the loop does
		words = strings.TrimSuffix(strings.TrimPrefix(words, "("), ")")
	}
	return loop, "for " + o.Words + ", " + words
}

// remember makes an act the one that "it" means, and gives it any name that it asks for.
func (c *Compiler[E, F, A]) remember(f setup.Faults, a *runner.Act, seats bool, name string) {
	c.last = &made{act: a, seats: seats}
	if name == "" {
		return
	}
	reserved := slices.Concat(c.Names, sharedNames())
	if f.Name("as", name) && f.Require(!slices.Contains(reserved, name), "as", "%s has a meaning already", text.Quote(name)) {
		c.names[name] = Noun{Cards: c.into(a), Words: "the " + cmp.Or(spaced(name), "card"), Seats: seats, Several: true}
	}
}
