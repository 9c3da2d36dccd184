package combat

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/grammar"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// withText returns a card that has no abilities yet with those in its text or, if any of
// that cannot be run, as it is and with the reason.
// See RulePrintedText, which covers RuleBond and RuleShift: the grammar reads those as what they stand for.
func (c card) withText() (card, *refusal) {
	text, err := grammar.Read(c.printed.Text, c.kind)
	if stop, stopped := errors.AsType[*grammar.Refusal](err); stopped {
		return c, &refusal{stop.Phrase, stop.Reason}
	}
	read := c
	read.copies = text.Copies
	if c.kind == event && slices.ContainsFunc(text.Abilities, func(a *effect.Ability) bool { return a.Tags.Has(words.EventText) }) {
		read.abilities, read.printedAbilities = nil, 0 // in place of the one that does nothing
	}
	trees := slices.Clone(text.Abilities)
	for i := 0; i < len(trees); i++ {
		a, err := newPrintedAbility(trees[i], c.printed, i >= len(text.Abilities))
		if err == nil && !a.lent && read.printedAbilities == maxAbilities {
			err = fmt.Errorf("a card has at most %d abilities", maxAbilities)
		}
		if err != nil {
			return c, &refusal{trees[i].Text, err.Error()}
		}
		read.add(a)
		read.counter = read.counter || a.is(words.EventText) && a.is(words.Counter)
		for _, lent := range a.lends() {
			if !slices.Contains(trees, lent) {
				trees = append(trees, lent)
			}
		}
	}
	if tooDeep := read.noteContinuousGrants(); tooDeep != nil {
		return c, &refusal{tooDeep.Text, "an ability that is granted continuously cannot grant another continuously"}
	}
	if !read.gainIcons(text.Icons) {
		return c, &refusal{reason: fmt.Sprintf("a card has at most %d trigger icons, and one treasure", maxIcons)}
	}
	return read, nil
}

func newPrintedAbility(tree *effect.Ability, of *Card, lent bool) (ability, error) {
	a, err := newAbility(tree, citedRule(tree))
	a.printed, a.lent, a.wording = true, lent, newWording(of, func() souls.Arg { return of.quotePrinted(tree.Text) })
	if cost := a.program.Cost(); cost != nil && len(cost.Parts) > maxCostParts {
		err = fmt.Errorf("a cost has at most %d parts", maxCostParts)
	}
	return a, err
}

// citedRule returns the rule that a printed ability's events cite.
func citedRule(tree *effect.Ability) souls.RuleID {
	switch tags := tree.Tags; {
	case tags.Has(words.Encore):
		return RuleEncore
	case tags.Has(words.Backup):
		return RuleBackup
	case tags.Has(words.EventText):
		return RuleEvent
	case tags.Has(words.Activated):
		return RuleActivated
	case tags.Has(words.Continuous):
		return RuleContinuous
	}
	return RuleAutomatic
}

// noteContinuousGrants sums up the abilities that a card's continuous ones grant. It
// returns any of them that grants another in the same way.
func (c *card) noteContinuousGrants() *ability {
	for i := range c.abilities {
		for _, change := range c.abilities[i].continuous {
			switch lent := c.abilityFor(change.Ability); {
			case lent == nil:
			case lent.needs.has(changing(words.GainsAbility)):
				return lent
			default:
				c.summary.lentContinuously.addAll(lent.needs)
			}
		}
	}
	return nil
}

// gainIcons adds trigger icons to a card, and reports whether it has room for them.
func (c *card) gainIcons(gained []words.Icon) bool {
	for _, icon := range gained {
		c.iconCounts[icon]++
		if n := iconAbility(icons()[icon]); n != 0 {
			c.icons = append(slices.Clip(c.icons), n)
		}
	}
	return len(c.printed.Icons)+len(gained) <= maxIcons && c.iconCounts[words.TreasureIcon] <= 1
}

// reading returns lines that show how the engine read the card.
func (c *card) reading() []string {
	written := c.printed.text()
	if c.printed.Text != "" {
		text, _ := grammar.Read(c.printed.Text, c.kind) // it has been read before
		written = grammar.Write(text, c.kind)
	}
	return slices.DeleteFunc(strings.Split(written, "\n"), func(line string) bool { return line == "" })
}
