package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// An ability is a tree of the effect core, ready to run. It comes from a card's
// structs, from its text, or from the rules.
type ability struct {
	*effect.Ability
	program effect.Program
	// continuous lists the changes in its modifiers.
	continuous []modification
	needs      needs

	number abilityNumber
	rule   souls.RuleID // that its events cite
	// lent is set if the card does not have the ability itself, but grants it or sets it up.
	lent bool
	// printed is set if it was read from text.
	printed bool
	wording

	// An ability made of structs has these. level is what a Backup needs of its owner.
	// starts are the places in the program where each effect begins, and then its end.
	level   int32
	effects []Effect
	starts  []int
}

// A modification is a change, and the modifier that it is a part of.
type modification struct {
	*effect.Change
	of *effect.Modifier
}

// An abilityNumber is one of a card's abilities, from 1. Below 0 it is one that
// the rules give, so that icons and encore run as any card's abilities do.
type abilityNumber int8

// newAbility compiles a tree.
func newAbility(tree *effect.Ability, rule souls.RuleID) (ability, error) {
	a := ability{Ability: tree, rule: rule}
	for tag := range tree.Tags.All {
		a.needs.add(tagged(tag))
	}
	for _, t := range tree.Triggers {
		a.needs.addIf(awaiting(t.Event), !a.is(words.Encore)) // the rules set that off
	}
	for i := range tree.Modifiers {
		m := &tree.Modifiers[i]
		for j := range m.Changes {
			a.continuous = append(a.continuous, modification{&m.Changes[j], m})
			a.needs.add(changing(m.Changes[j].Aspect))
			_, toItself := m.Cards.(effect.This)
			a.needs.addIf(changingOthers, !toItself)
			a.needs.addIf(lendingToOthers, !toItself && m.Changes[j].Ability != nil)
		}
	}
	steps := tree.Steps
	if a.is(words.Encore) {
		steps = []effect.Step{&effect.Try{May: effect.You, Do: steps, Then: []effect.Step{&bringBack{}}}}
	}
	var err error
	a.program, err = effect.Compile(steps)
	return a, err
}

func (a *ability) is(tag effect.Tag) bool { return a.Tags.Has(tag) }

// optional reports whether the ability does nothing unless its owner accepts it.
func (a *ability) optional() bool {
	if a.is(words.Encore) {
		return true
	}
	if len(a.Steps) != 1 || !a.is(words.Automatic) {
		return false
	}
	try, isTry := a.Steps[0].(*effect.Try)
	return isTry && try.May == effect.You && len(try.Else) == 0
}

// worksIn reports whether the ability works while its card is in a zone.
// See RuleWorksFrom.
func (a *ability) worksIn(z table.Zone) bool {
	return a.Zones.Has(z) || a.Zones == 0 && (z == stage || z == climaxZone)
}

// changes yields all that the ability can change, continuously or by its steps.
func (a *ability) changes(yield func(*effect.Change) bool) {
	for _, c := range a.continuous {
		if !yield(c.Change) {
			return
		}
	}
	for step := range a.program.Leaves {
		give, gives := step.(*effect.Give)
		for i := 0; gives && i < len(give.Changes); i++ {
			if !yield(&give.Changes[i]) {
				return
			}
		}
	}
}

// lends returns the abilities that this one grants or sets up.
func (a *ability) lends() (trees []*effect.Ability) {
	for change := range a.changes {
		if change.Ability != nil {
			trees = append(trees, change.Ability)
		}
	}
	for step := range a.program.Leaves {
		if later, delays := step.(*effect.Later); delays {
			trees = append(trees, later.Ability)
		}
	}
	return trees
}

// add gives a card its next ability.
func (c *card) add(a ability) {
	a.number = abilityNumber(len(c.abilities) + 1)
	c.abilities = append(c.abilities, a)
	c.summary.include(&a)
	c.effects |= a.broadEffects()
	if !a.lent {
		c.own.addAll(a.needs)
		c.printedAbilities++
	}
}

// ownAbilities returns those that the card has itself.
func (c *card) ownAbilities() []ability { return c.abilities[:c.printedAbilities] }

// abilityFor returns what a tree that the card grants or sets up was compiled to, or nil.
func (c *card) abilityFor(tree *effect.Ability) *ability {
	for i := c.printedAbilities; i < len(c.abilities); i++ {
		if c.abilities[i].Ability == tree {
			return &c.abilities[i]
		}
	}
	return nil
}

// firstWith returns the card's first own ability that has a tag, or nil.
func (c *card) firstWith(tag effect.Tag) *ability {
	if i := slices.IndexFunc(c.ownAbilities(), func(a ability) bool { return a.is(tag) }); i >= 0 {
		return &c.abilities[i]
	}
	return nil
}
