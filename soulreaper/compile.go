package soulreaper

import (
	"slices"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/spelling"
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
	while      effect.Condition

	script *runner.Script // its effects, or nil
	// persistent is set if they leave something active: its one ongoing effect, gifts, or delayed effects.
	persistent bool
	ongoing    *deed // which one of its Abilities may begin instead
	gifts      []*effect.Change
	delays     []*effect.Ability

	counts    bool    // if it places named counters
	raisesMax []int32 // by these amounts, or with a 0 by any
	mentions  []table.Card
	// sentences are its statics and its Abilities, and condition is its While.
	sentences []string
	condition string
}

// lastHit is the highest face that hits.
const lastHit = 4

// A compiler checks cards and turns them into what the engine runs.
type compiler struct {
	rules   *Ruleset
	lexicon *spelling.Lexicon
	// inArena is set if there are no decks, and only the one fight.
	inArena bool
	funcs   *setup.Binder[Func]
	house   HouseRules
}

func (c compiler) card(f setup.Faults, printed *Card) card {
	compiled := card{kind: printed.Type}
	f.Require(!printed.Token || printed.Type == TypeMonster, "token", "a token is a monster")
	switch printed.Type {
	case TypeRelic:
		c.relic(f, printed, &compiled)
	case TypeMonster:
		c.monster(f, printed, &compiled)
	case TypeAbility:
		if !printed.onlyLasts(f, &compiled) {
			c.paid(f, printed, &compiled)
			ability(f, printed, &compiled)
		}
	case TypeUpgrade:
		c.paid(f, printed, &compiled)
	default:
		setup.OneOf(f, "type", printed.Type, TypeMonster, TypeAbility, TypeUpgrade, TypeRelic)
		return compiled
	}
	c.lasting(f, printed, &compiled)
	// Only now is it known whether one of its Abilities places counters.
	f.Require(compiled.persistent || compiled.counts || !slices.Contains(printed.Except, ExceptOutlastsFight), "except", "the ability has no persistent effect")
	return compiled
}

func (c compiler) monster(f setup.Faults, printed *Card, compiled *card) {
	if printed.Cost != 0 || len(printed.Effects) > 0 || printed.hasAbilityFields() || printed.lasts() {
		c.monsterEffects(f, printed, compiled)
	}
	compiled.souls = f.Range("souls", printed.Souls, 1, table.MaxNumber)
	compiled.attack = f.Range("attack", printed.Attack, 0, table.MaxNumber)
	if !f.List("loot", len(printed.Loot)) {
		return
	}
	for i, id := range printed.Loot {
		loot, err := c.rules.catalog.Lookup(id)
		f.InItem("loot", i).Add(err)
		if err == nil && f.InItem("loot", i).Require(c.rules.config.Cards[loot-1].Type != TypeMonster, "", "must be an ability or an upgrade") {
			compiled.loot = append(compiled.loot, loot)
		}
	}
}

func (c *Card) hasAbilityFields() bool {
	return c.Face != 0 || c.Guaranteed || c.Reaction || c.When != "" || c.Limit != 0 || len(c.If)+len(c.Except) > 0 || c.While != nil
}

// lasts reports whether a card does something just by being in play.
func (c *Card) lasts() bool { return len(c.Abilities)+len(c.Statics)+len(c.Keywords) > 0 }

// onlyLasts reports whether that is all that it does.
func (c *Card) onlyLasts(f setup.Faults, compiled *card) bool {
	if !c.lasts() || len(c.Effects) > 0 {
		return false
	}
	f.Require(c.Cost == 0 && !c.hasAbilityFields(), "effects", "there are none, so the card has no cost, face or trigger")
	f.Require(c.Type == TypeMonster || c.Souls == 0 && c.Attack == 0 && len(c.Loot) == 0, "", "only a monster has souls, attack or loot")
	compiled.when, compiled.trigger = never, never
	return true
}

// paid compiles what abilities and upgrades share: a cost, and effects.
func (c compiler) paid(f setup.Faults, printed *Card, compiled *card) {
	upgrade := printed.Type == TypeUpgrade
	f.Require(printed.Souls == 0 && printed.Attack == 0 && len(printed.Loot) == 0, "", "only a monster has souls, attack or loot")
	f.Require(!upgrade || !printed.hasAbilityFields() && !printed.lasts(), "", "an upgrade has only a cost and effects")
	if f.InField("cost").Rule(printed.Cost >= 1, RuleLeastCost, "must be at least 1") {
		compiled.cost = f.Range("cost", printed.Cost, 1, table.MaxNumber)
	}
	c.effects(f, printed, compiled)
}

func (c compiler) effects(f setup.Faults, printed *Card, compiled *card) {
	d := c.dialect(printed, compiled)
	compiled.script = new(runner.Script)
	compiled.while, compiled.condition = d.speech.While(f.InField("while"), printed.While)
	if !f.Require(len(printed.Effects) > 0, "effects", "there are none") || !f.List("effects", len(printed.Effects)) {
		return
	}
	if printed.Type == TypeUpgrade {
		for i, e := range printed.Effects {
			raises := (e.Do == DoFork || e.Do == DoMaxSouls) && (e.To == "" || e.To == ToSelf) && e.Clauses == nil && e.Of == nil
			f.InItem("effects", i).Require(raises, "", "an upgrade may only raise your own %q or %q", DoFork, DoMaxSouls)
		}
	}
	switch printed.When {
	case WhenHit, WhenAttack:
		d.speech.Event = &spelling.Event{OfSeat: true} // its number is the hit's damage
	case WhenActivation:
		d.speech.Event = &spelling.Event{Noun: "ability"} // its number is that ability's cost
	}
	d.onRoll = printed.Type == TypeAbility && printed.When == "" && !printed.Guaranteed
	d.script(f, compiled.script, printed.Effects)
	if d.onRoll && f.Err() == nil {
		new(unlanded).check(f, "effects", printed.Effects)
	}
	compiled.findPersistent()
}

// findPersistent notes what a card's effects leave active, which RulePersistent will not let them renew.
func (c *card) findPersistent() {
	for step := range c.script.Program.Leaves {
		switch step := step.(type) {
		case *effect.Give:
			for i := range step.Changes {
				c.gifts = append(c.gifts, &step.Changes[i])
			}
		case *effect.Later:
			c.delays = append(c.delays, step.Ability)
		}
	}
	c.persistent = c.ongoing != nil || len(c.gifts)+len(c.delays) > 0
}

// lasting compiles what a card does just by being in play.
func (c compiler) lasting(f setup.Faults, printed *Card, compiled *card) {
	d, library := c.dialect(printed, compiled), &c.rules.library
	compiled.sentences = d.speech.Features(f, &printed.Features)
	if !f.List("abilities", len(printed.Abilities)) {
		return
	}
	for i := range printed.Abilities {
		script, words := c.dialect(printed, compiled).ability(f.InItem("abilities", i), &printed.Abilities[i])
		if printed.Type == TypeMonster && len(script.Triggers) > 0 { // RuleMonstersAct: only in its own fight.
			script.Triggers[0].While = effect.And{isPresent{}, script.Triggers[0].While}
		}
		library.AddTriggered(d.index, script, false)
		compiled.sentences = append(compiled.sentences, english.Sentence("%s", words))
	}
	if printed.Type == TypeMonster && printed.lasts() { // RulePacks: the dead lie there until the fight ends.
		silence := effect.Modifier{Cards: effect.This{}, Changes: []effect.Change{{Aspect: runner.Silenced}}}
		library.AddStatic(d.index, &effect.Ability{If: isDead{}, Modifiers: []effect.Modifier{silence}})
	}
	for _, script := range library.Triggered(d.index) {
		c.rules.awaited.Add(script.Event())
		if len(script.Triggers) > 0 && script.Event() < isDestroyed {
			t := &script.Triggers[0] // a monster has its Reaper's seat, so the seat cannot say whose event it is
			t.Seat, t.While = effect.Anyone, effect.And{isAbout{side: t.Seat}, t.While}
		}
	}
	c.rules.rich = c.rules.rich || printed.lasts()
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
	f.Require(c.persistent || !except(refreshes) && !except(stacks), "except", "the ability has no persistent effect")
	f.Require(!except(refreshes) || !except(stacks), "except", "an effect refreshes or stacks, not both")
	f.Require(c.reaction || !except(answersReactions), "except", "%q is for a Reaction", ExceptAnswersReactions)
	f.Require(c.when == onHit || !except(beforeAttack), "except", "%q is for a counter", ExceptBeforeAttack)
}
