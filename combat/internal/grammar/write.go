package grammar

import (
	"fmt"
	"slices"
	"strings"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// Write returns what [Read] has made of a card as text again, one line for each ability.
// It is made from the tree alone, in one wording for each meaning, so it shows how the
// card was understood. Names and traits are folded. Read takes it back to the same
// tree, although for a very tangled card it may refuse it.
func Write(text words.Text, kind words.Type) string {
	var lines []string
	switch {
	case text.Copies >= maxCount:
		lines = append(lines, "【CONT】 You can put any number of cards with the same card name as this card into your deck.")
	case text.Copies > 0:
		lines = append(lines, fmt.Sprintf("【CONT】 You can put up to %d cards with the same card name as this card into your deck.", text.Copies))
	}
	for _, icon := range text.Icons {
		lines = append(lines, "【CONT】 This card in all of your zones gets "+symbol(iconName(icon))+" in its trigger icon.")
	}
	for _, a := range text.Abilities {
		lines = append(lines, writeAbility(a, kind))
	}
	return strings.Join(lines, "\n")
}

// A writer writes one ability.
type writer struct {
	ability *effect.Ability
	kind    words.Type

	// names are the words for the cards in each variable, once a step has filled it.
	names map[effect.Var]variable
	// picks and uncovered count the steps that "chosen" and "revealed" could refer to.
	picks, uncovered int
	// declarer is who has last declared a number.
	declarer effect.Side
	// modal is set after "your opponent may", so that the next verb needs no subject.
	modal  bool
	paying bool
	// cost is the printed cost that the sentence under way must begin with.
	cost string
	// amounts are what X, Y and Z stand for in that sentence.
	amounts []string
}

func writeAbility(a *effect.Ability, kind words.Type) string {
	w := writer{ability: a, kind: kind, names: map[effect.Var]variable{}}
	switch {
	case a.Tags.Has(words.Continuous):
		return join(symbol("CONT"), w.labels(), w.continuous())
	case a.Tags.Has(words.Automatic):
		return join(symbol("AUTO"), w.labels(), w.automatic())
	case a.Tags.Has(words.Activated):
		return join(symbol("ACT"), w.labels(), w.activated())
	}
	return join(w.labels(), w.sentences("", a.Steps))
}

// labels writes the tags that only label an ability.
func (w *writer) labels() string {
	var labels []string
	for tag := range w.ability.Tags.All {
		switch tag {
		case words.Counter, words.ClimaxCombo:
			labels = slices.Insert(labels, 0, symbol(tagName(tag)))
		case words.Alarm:
			labels = append(labels, symbol("CLOCK"), tagName(tag))
		case words.Assist, words.Brainstorm, words.Change, words.Accelerate, words.Resonate,
			words.Experience, words.MemoryKeyword, words.Fusion:
			labels = append(labels, tagName(tag))
		}
	}
	return join(labels...)
}

func (w *writer) continuous() string {
	a := w.ability
	switch {
	case a.Tags.Has(words.GreatPerformance):
		return "Great Performance"
	case a.Tags.Has(words.Link):
		return "Link"
	}
	conditions := conjuncts(a.If)
	if a.Tags.Has(words.Assist) && len(conditions) > 0 {
		conditions = conditions[1:] // the keyword says it
	}
	preamble := w.preamble(conditions)
	var modifiers []string
	for _, m := range a.Modifiers {
		modifiers = append(modifiers, w.modifier(m, effect.Always))
	}
	return w.sentence(join(preamble, strings.Join(modifiers, ", and ")), "")
}

func (w *writer) automatic() string {
	a := w.ability
	switch {
	case a.Tags.Has(words.Encore):
		cost, _ := w.printedCost(a.Steps)
		return "Encore " + cost
	case a.Tags.Has(words.Bond):
		return w.bond()
	case a.Tags.Has(words.Shift):
		return symbol("CLOCK") + " Shift, Level " + w.keywordLevel(a.Triggers[0].While)
	}

	// What all the triggers wait for comes first. If it is a condition it is in If as well.
	common, later := conjuncts(a.Triggers[0].While), conjuncts(a.If)
	if len(a.Triggers) > 1 || len(common) > 0 && w.period(common[len(common)-1]) == "" {
		common = slices.DeleteFunc(slices.Clone(common), func(c effect.Condition) bool {
			return styles(c) != "" || slices.ContainsFunc(a.Triggers, func(t effect.Trigger) bool { return !hasCondition(conjuncts(t.While), c) })
		})
	}
	later = slices.DeleteFunc(slices.Clone(later), func(c effect.Condition) bool { return hasCondition(common, c) })

	lead := join(w.preamble(common), w.triggers(a.Triggers, len(common))+",")
	steps := a.Steps
	if len(later) > 0 {
		steps = []effect.Step{&effect.If{Condition: both(later...), Then: steps}}
	}
	return join(w.limit(), w.sentences(lead, steps))
}

func (w *writer) bond() string {
	try := w.ability.Steps[0].(*effect.Try)
	cost, _ := w.printedCost(try.Do)
	return "Bond/" + w.description(try.Then[0].(*effect.Choose).From.(*effect.In).Where, "card", false) + " " + cost
}

// keywordLevel writes the level that a keyword asks for.
func (w *writer) keywordLevel(c effect.Condition) string { return w.value(c.(*effect.Compare).Right) }

func (w *writer) activated() string {
	a := w.ability
	cost, steps := w.printedCost(a.Steps)
	if a.Tags.Has(words.Backup) {
		power := steps[0].(*effect.Give).Changes[0].N
		return "Backup " + w.value(power) + ", Level " + w.keywordLevel(a.If) + " " + cost
	}
	return join(cost, w.limit(), w.sentences("", steps))
}

func (w *writer) limit() string {
	if w.ability.Limit == 0 {
		return ""
	}
	return fmt.Sprintf("This ability activates up to %d %s per turn.", w.ability.Limit, inflect("time", w.ability.Limit > 1))
}

// printedCost writes the cost that some steps begin with, if any, and returns the rest.
func (w *writer) printedCost(steps []effect.Step) (string, []effect.Step) {
	pay, ok := steps[0].(*effect.Pay)
	if !ok {
		return "", steps
	}
	w.paying = true
	var parts []string
	for _, part := range pay.Parts {
		parts = append(parts, capital(w.verb(part)))
	}
	w.paying = false
	steps = steps[1:]
	if len(steps) > 0 {
		if shuffle, ok := steps[0].(*words.Shuffle); ok && shuffle.Side == effect.You && shuffle.Zone == words.Deck {
			parts, steps = append(parts, "Shuffle your deck"), steps[1:]
		}
	}
	return "[" + strings.Replace(strings.Join(parts, " & "), ") & ", ") ", 1) + "]", steps
}

// sentence finishes some words, with the cost that they pay, the quotations that they
// announce and the amounts that they use.
func (w *writer) sentence(text, quotations string) string {
	text = join(w.cost, capital(text)+".", quotations)
	for i, amount := range w.amounts {
		text += " " + letter(i) + " is equal to " + amount + "."
	}
	w.cost, w.amounts = "", nil
	return text
}

func letter(i int) string { return string("XYZ"[min(i, 2)]) }

// join puts spaces between those of some phrases that are not empty.
func join(phrases ...string) string {
	return strings.Join(slices.DeleteFunc(phrases, func(s string) bool { return s == "" }), " ")
}

func capital(text string) string {
	if text == "" || !isLetter(text[0]) {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func inflect(word string, plural bool) string {
	switch {
	case !plural:
		return word
	case word == "climax":
		return "climaxes"
	}
	return word + "s"
}

func symbol(name string) string { return "【" + name + "】" }
func quoted(text string) string { return `"` + text + `"` }

// unwritable stands for a part of a tree that no text is read as.
func unwritable[T comparable](node T) string { return fmt.Sprintf("<%T>", node) }
