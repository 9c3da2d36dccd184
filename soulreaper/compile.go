package soulreaper

import (
	"cmp"

	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

// A card is a [Card] as the engine runs it.
type card struct {
	kind          Type
	souls, attack int32
	loot          []table.Card

	cost       int32
	face       uint8 // 0 if Guaranteed
	reaction   bool
	when       moment
	trigger    moment // when the effects of a relic or a monster go off
	conditions table.Set[condition]
	exceptions table.Set[exception]
	limit      int32 // activations a round; 0 for any number
	effects    []effect
	persistent bool
}

type effect struct {
	do               outcome
	to               target
	n, times, rounds int32
	call             Func
}

// lastHit is the highest face that hits.
const lastHit = 4

// A compiler checks cards and turns them into what the engine runs.
type compiler struct {
	catalog *setup.Catalog
	printed []Card
	funcs   *setup.Binder[Func]
	house   HouseRules
}

func (c compiler) card(f setup.Faults, printed *Card) card {
	compiled := card{kind: printed.Type}
	switch printed.Type {
	case TypeRelic:
		c.relic(f, printed, &compiled)
	case TypeMonster:
		c.monster(f, printed, &compiled)
	case TypeAbility:
		c.paid(f, printed, &compiled)
		ability(f, printed, &compiled)
	case TypeUpgrade:
		c.paid(f, printed, &compiled)
	default:
		setup.OneOf(f, "type", printed.Type, TypeMonster, TypeAbility, TypeUpgrade, TypeRelic)
	}
	return compiled
}

func (c compiler) monster(f setup.Faults, printed *Card, compiled *card) {
	if printed.Cost != 0 || len(printed.Effects) > 0 || printed.hasAbilityFields() {
		c.monsterEffects(f, printed, compiled)
	}
	compiled.souls = f.Range("souls", printed.Souls, 1, table.MaxNumber)
	compiled.attack = f.Range("attack", printed.Attack, 0, table.MaxNumber)
	if !f.List("loot", len(printed.Loot)) {
		return
	}
	for i, id := range printed.Loot {
		loot, err := c.catalog.Lookup(id)
		f.InItem("loot", i).Add(err)
		if err == nil && f.InItem("loot", i).Require(c.printed[loot-1].Type != TypeMonster, "", "must be an ability or an upgrade") {
			compiled.loot = append(compiled.loot, loot)
		}
	}
}

func (c *Card) hasAbilityFields() bool {
	return c.Face != 0 || c.Guaranteed || c.Reaction || c.When != "" || c.Limit != 0 || len(c.If)+len(c.Except) > 0
}

// paid compiles what abilities and upgrades share: a cost, and effects.
func (c compiler) paid(f setup.Faults, printed *Card, compiled *card) {
	upgrade := printed.Type == TypeUpgrade
	f.Require(printed.Souls == 0 && printed.Attack == 0 && len(printed.Loot) == 0, "", "only a monster has souls, attack or loot")
	f.Require(!upgrade || !printed.hasAbilityFields(), "", "an upgrade has only a cost and effects")
	if f.InField("cost").Rule(printed.Cost >= 1, RuleLeastCost, "must be at least 1") {
		compiled.cost = f.Range("cost", printed.Cost, 1, table.MaxNumber)
	}
	c.effects(f, printed, compiled)
}

func (c compiler) effects(f setup.Faults, printed *Card, compiled *card) {
	upgrade := printed.Type == TypeUpgrade
	if !f.Require(len(printed.Effects) > 0, "effects", "there are none") || !f.List("effects", len(printed.Effects)) {
		return
	}
	for i, printedEffect := range printed.Effects {
		f := f.InItem("effects", i)
		e := c.effect(f, printedEffect)
		f.Require(!upgrade || (e.do == raiseFork || e.do == raiseMax) && e.to == self, "", "an upgrade may only raise your own %q or %q", DoFork, DoMaxSouls)
		f.Require(!compiled.persistent || !e.do.persistent(), "", "an ability may have only one persistent effect")
		compiled.persistent = compiled.persistent || e.do.persistent()
		compiled.effects = append(compiled.effects, e)
	}
}

func (e Effect) target() Target {
	if e.Do == DoDamage || e.Do == DoMark || e.Do == DoDispel {
		return cmp.Or(e.To, ToFoe)
	}
	return cmp.Or(e.To, ToSelf)
}

func (c compiler) effect(f setup.Faults, printed Effect) effect {
	e := effect{
		do:     outcome(setup.OneOf(f, "do", printed.Do, outcomes()...)),
		to:     target(setup.OneOf(f, "to", printed.target(), targets()...)),
		times:  max(1, f.Range("times", printed.Times, 0, table.MaxNumber)),
		rounds: f.Range("rounds", printed.Rounds, 0, table.MaxNumber),
	}
	f.Require(printed.Times == 0 || e.do == damage, "times", "only damage repeats")
	f.Require(printed.Rounds == 0 || e.do.persistent(), "rounds", "only a persistent effect lasts")
	f.Require(printed.Func+printed.Text == "" || e.do == callFunc, "func", "only %q has a func and a text", DoFunc)
	f.Require(e.to == self || e.do < callFunc || e.do == mark, "to", "%q takes no target", printed.Do)
	f.Require(e.to < others || e.do != mark, "to", "a mark has one target")
	switch e.do {
	case dispel:
		f.Require(printed.N == 0, "n", "%q takes no number", DoDispel)
	case callFunc:
		e.call = c.funcs.Bind(f, "func", printed.Func)
		f.FuncText(printed.Text)
		fallthrough
	case rider:
		e.n = f.Range("n", printed.N, -table.MaxNumber, table.MaxNumber)
	default:
		e.n = f.Range("n", printed.N, 1, table.MaxNumber)
	}
	return e
}

func ability(f setup.Faults, printed *Card, c *card) {
	if printed.Guaranteed {
		f.InField("face").Rule(printed.Face == 0, RuleGuaranteed, "a Guaranteed ability has none")
	} else if f.InField("face").Rule(1 <= printed.Face && printed.Face <= lastHit, RuleFace, "must be from 1 to %d, unless the ability is Guaranteed", lastHit) {
		c.face = uint8(printed.Face)
	}
	c.reaction = printed.Reaction
	c.when = moment(setup.OneOf(f, "when", printed.When, triggers()...))
	c.conditions = setup.SetOf[condition](f, "if", printed.If, conditions())
	c.exceptions = setup.SetOf[exception](f, "except", printed.Except, exceptions())
	c.limit = f.Range("limit", printed.Limit, 0, table.MaxNumber)

	f.Require(!c.reaction || printed.When != "", "when", "a Reaction needs a trigger")
	f.Require(c.reaction || c.when <= onDeath, "when", "only a Reaction may wait for %q", printed.When)
	f.Require(!c.conditions.Has(attacked) || c.when == onAttack, "if", "%q needs the trigger %q", IfAttacked, WhenAttack)
	f.Require(c.canHold(), "if", "these conditions can never hold when the ability is used")
	checkExceptions(f, c)

	if printed.Guaranteed || c.when == onDeath {
		f.Require(c.limit <= 1, "limit", "a Guaranteed ability or a death trigger is used once a round at most")
		c.limit = 1
	}
	switch {
	case printed.Guaranteed && c.when == onRoll:
		c.when = beforeRoll
	case c.exceptions.Has(beforeAttack):
		c.when = onAttack
		c.conditions.Add(attacked)
	}
}

func (c *card) canHold() bool {
	is := c.conditions.Has
	fights := is(fighting) || is(attacked) || c.when == onHit || !c.reaction && (c.when == onRoll || c.face != 0)
	return (!is(monsterFight) || !is(reaperFight)) && (!is(bystander) || !fights)
}

func checkExceptions(f setup.Faults, c *card) {
	except := c.exceptions.Has
	f.Require(c.persistent || !except(refreshes) && !except(stacks) && !except(outlastsFight), "except", "the ability has no persistent effect")
	f.Require(!except(refreshes) || !except(stacks), "except", "an effect refreshes or stacks, not both")
	f.Require(c.reaction || !except(answersReactions), "except", "%q is for a Reaction", ExceptAnswersReactions)
	f.Require(c.when == onHit || !except(beforeAttack), "except", "%q is for a counter", ExceptBeforeAttack)
}
