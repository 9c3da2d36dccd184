package codex

import (
	"cmp"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/table"
)

func (c *outcomeCompiler) changeValues() error {
	var not traits
	c.unyielding = c.unyielding || c.means == doUnyielding
	not.AddIf(realm, c.unyielding || c.keywords != 0 || c.quoted != nil)
	s, err := c.cards(doChange, not, effect.You)
	if err != nil {
		return err
	}
	if c.hasChanges {
		c.add(doChange, s.who)
	}
	if c.unyielding {
		c.add(doUnyielding, s.who)
	}
	var changes []effect.Change
	for keyword := range c.keywords.All {
		changes = append(changes, effect.Change{Aspect: keyword})
	}
	if changes != nil {
		c.giveCards(doGift, s.who, changes...)
	}
	if c.quoted != nil {
		granted, err := c.granted()
		if err != nil {
			return err
		}
		c.giveCards(doGrant, s.who, effect.Change{Aspect: runner.Grants, Ability: &granted.script.Ability})
	}
	return nil
}

// granted compiles the quoted effect that a phrase gives to a Soul.
func (c *outcomeCompiler) granted() (*ability, error) {
	reading, err := readTokens(c.quoted, c.set.heads)
	if err != nil {
		return nil, err
	}
	if d := reading.drafts; len(d) != 1 || d[0].kind != KindTiming || d[0].perGame > 0 {
		return nil, c.quoted[0].fault(RuleLasting, "only one Timing effect, with no limit for the game, can be granted")
	}
	inner := effectCompiler{
		set: c.set, faults: c.faults, matcher: c.matcher, index: c.index,
		card: &Card{Type: TypeSoul}, draft: &reading.drafts[0], ability: &ability{lent: true},
	}
	return inner.ability, inner.compile()
}

func (c *outcomeCompiler) changeAspect() error {
	change, n := effect.Change{Aspect: damageTaken}, c.amountUpTo(table.MaxNumber)
	switch c.means {
	case doSilence:
		change.Aspect = runner.Silenced
	case doJoinTribe:
		change.Aspect, change.Word = runner.Tribe, c.tribe
	case doForbidAttack:
		change.Aspect = cannotAttack
	case doForbidTargeting:
		change.Aspect = untargetable
	case doSoften:
		change.N = effect.Product{effect.Number(-1), n}
	case doExpose:
		change.N = n
	case doShield:
		change.Aspect = runner.Shield
		if c.hasN {
			change.N = n
		}
	}
	s, err := c.cards(c.means, c.means.excludes(), effect.You)
	c.giveCards(c.means, s.who, change)
	return err
}

func (c *outcomeCompiler) changeSeat() {
	side, change := effect.You, effect.Change{Aspect: discardCost, N: c.amountUpTo(table.MaxNumber)}
	switch c.means {
	case doCheapen:
		change.N = effect.Product{effect.Number(-1), change.N}
	case doTax:
		side = effect.Opponent
	default:
		change.Aspect = extraRecruits
	}
	c.give(effect.Seats{Side: side}, change)
}

// giveCards makes changes to those of some cards that the rules leave open to them.
func (c *outcomeCompiler) giveCards(do outcome, who selector, changes ...effect.Change) {
	if c.ability.kind == KindStatic {
		c.give(&effect.Narrowed{Cards: who.inPlay(), Where: &openTo{do: do}}, changes...)
	} else {
		c.give(c.reach(do, who), changes...)
	}
}

// reach adds the step that finds the cards which an outcome can happen to.
func (c *outcomeCompiler) reach(do outcome, who selector) effect.Selector {
	s := c.add(do, who)
	s.into = c.newVar()
	return effect.Bound{Var: s.into}
}

func (c *outcomeCompiler) give(to effect.Selector, changes ...effect.Change) {
	a, library, gift := c.ability, &c.set.rules.library, effect.Modifier{Cards: to, Changes: changes}
	a.remembers = true
	if a.kind == KindStatic {
		var holds effect.And
		for i := range a.conditions {
			holds = append(holds, &a.conditions[i])
		}
		library.AddStatic(c.index, &effect.Ability{If: holds, Modifiers: []effect.Modifier{gift}})
		return
	}
	for i := range changes {
		library.AddChange(c.index, &changes[i], cmp.Or(aspectLabel(changes[i].Aspect), "the tribe "+changes[i].Word))
	}
	c.steps = append(c.steps, lasting(c.lasts, func(d effect.Duration) effect.Step { return &effect.Give{Modifier: gift, For: d} })...)
}
