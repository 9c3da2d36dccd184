package table

import (
	"slices"

	"github.com/soulrules/souls"
)

// SharedRules returns the rules that every ruleset lists after its own.
func SharedRules() []souls.Rule {
	return Section("Every game",
		House(souls.RuleOutOfTurn, "Only the seat that is prompted may act. Any other is refused before its action is looked at."),
		House(souls.RuleUnknownAction, "A seat may do only what it is offered at the time."),
		House(souls.RuleConcede, "A seat that is still in may concede at any time, and is then out."),
		House(souls.RuleGameOver, "Once the game is over, every action is refused."),
		budgetRule(),
		House(souls.RuleStop, "A position may stop the game, with no winner, when the next fight or the turn is over."),
	)
}

// Rules joins sections, and gives the rules that are readings their notes.
func Rules(readings map[souls.RuleID]string, sections ...[]souls.Rule) []souls.Rule {
	rules := slices.Concat(sections...)
	for i := range rules {
		rules[i].Reading = readings[rules[i].ID]
	}
	return rules
}

// Section lists rules under a heading.
func Section(heading string, rules ...souls.Rule) []souls.Rule {
	for i := range rules {
		rules[i].Section = heading
	}
	return rules
}

// Core returns a rule from the game's own text.
func Core(id souls.RuleID, text string) souls.Rule {
	return souls.Rule{ID: id, Text: text, Origin: souls.Core}
}

// Publisher returns a rule that the game's makers published elsewhere.
func Publisher(id souls.RuleID, text string) souls.Rule {
	return souls.Rule{ID: id, Text: text, Origin: souls.Publisher}
}

// House returns a rule of our own.
func House(id souls.RuleID, text string) souls.Rule {
	return souls.Rule{ID: id, Text: text, Origin: souls.House}
}
