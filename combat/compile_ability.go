package combat

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/say"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/table"
)

// ability checks one of a card's abilities, and adds it to the card if it is sound.
func (c compiler) ability(f setup.Faults, data *Ability, to *card) {
	before := f.Count()
	c.checkAbility(f, data, to.kind == character)
	if f.Count() > before || f.Full() {
		return
	}
	a := c.build(data, data.rule())
	of, n := to.printed, len(to.abilities)+1
	a.wording = newWording(of, func() souls.Arg { return of.quoteAbility(n) })
	a.level = int32(data.Level)
	to.add(a)
}

// eventEffects is ability for an event.
func (c compiler) eventEffects(f setup.Faults, to *card) {
	before := f.Count()
	c.checkEffects(f, to.printed.Effects, false, false)
	if f.Count() > before || f.Full() {
		return
	}
	a := c.build(&Ability{Effects: to.printed.Effects}, RuleEvent)
	of := to.printed
	a.wording = newWording(of, func() souls.Arg { return say.CardText(of.ID, of.text()) })
	to.add(a)
}

func (a *Ability) rule() souls.RuleID {
	if a.When == WhenReversed {
		return RuleOnReverse
	}
	return [...]souls.RuleID{RuleContinuous, RuleAutomatic, RuleActivated, RuleAssist, RuleBackup, RuleEncore}[slices.Index(kinds(), a.Kind)]
}

func (a *Ability) lasts() bool { return a.Kind == KindContinuous || a.Kind == KindAssist }

func (c compiler) checkAbility(f setup.Faults, a *Ability, ofCharacter bool) {
	setup.OneOf(f, "kind", a.Kind, kinds()...)
	f.Range("limit", a.Limit, 0, maxUses)
	f.Range("level", a.Level, 0, maxLevel)
	a.Cost.check(f.InField("cost"))
	if !slices.Contains(kinds(), a.Kind) {
		return
	}
	when := 0
	if a.Kind == KindAutomatic {
		when = setup.OneOf(f, "when", a.When, triggers()...)
	}
	onStage := ofCharacter && a.Kind != KindBackup && a.Kind != KindEncore && triggers()[when] != WhenRetired
	setup.SetOf[uint8](f, "if", a.If, conditions())
	ofSlot := conditions()[slices.Index(conditions(), IfFrontRow):]
	f.Require(onStage || !slices.ContainsFunc(a.If, func(c Condition) bool { return slices.Contains(ofSlot, c) }),
		"if", "each of %q is for a character on the stage", ofSlot)
	if a.Kind == KindBackup {
		f.Range("power", a.Power, 1, table.MaxNumber)
	}
	c.checkEffects(f, a.Effects, a.lasts(), onStage)
	f.Require(ofCharacter || a.Kind == KindContinuous || a.Kind == KindAutomatic && when <= slices.Index(triggers(), WhenLevelUp),
		"", "a climax's ability is continuous, or waits for %q or %q", WhenPlayed, WhenLevelUp)
	f.Require(onStage || !a.Cost.Rest && !a.Cost.Retire, "cost", "only a character on the stage can rest or retire")
	f.Require(!a.Cost.Retire || !slices.ContainsFunc(a.Effects, Effect.needsSlot), "cost.retire", "the card has left its slot by the time of its effects, and one of them needs it there")
	a.checkFields(f)
}

// checkFields refuses those that mean nothing in an ability of its kind.
func (a *Ability) checkFields(f setup.Faults) {
	k := a.Kind
	f.Require(k == KindAutomatic || a.When == "" && !a.May, "", `only an automatic ability has "when" or "may"`)
	f.Require(k == KindAutomatic || k == KindActivated || a.Limit == 0, "limit", "only an automatic or activated ability has one")
	f.Require(k == KindBackup || a.Level == 0 && a.Power == 0, "", `only a Backup has "level" or "power"`)
	f.Require(!a.lasts() || a.Cost == Cost{}, "cost", "a continuous ability has none")
	f.Require(k != KindBackup || a.Cost.Discard == 0, "cost.discard", "a Backup discards only itself")
	if k == KindEncore {
		f.Require(a.Cost != Cost{} && len(a.Effects)+len(a.If) == 0, "", "an Encore has a cost and nothing else")
	} else {
		f.Require(k == KindBackup || len(a.Effects) > 0, "effects", "there are none")
	}
}

func (c Cost) check(f setup.Faults) {
	f.Require(c.Discard > 0 || c.Only == Filter{}, "only", "there is nothing to discard")
	f.Range("clock", c.Clock, 0, maxCount)
	f.Range("discard", c.Discard, 0, maxDiscard)
	f.Range("stock", c.Stock, 0, maxCount)
	c.Only.check(f.InField("only"))
}

func (only Filter) check(f setup.Faults) {
	setup.OneOf(f, "type", only.Type, types()...)
	f.Name("trait", only.Trait)
	f.Require(only.Trait == "" || only.allowsCharacters(), "trait", "only a character has traits")
	if only.Icon != "" {
		setup.OneOf(f, "icon", only.Icon, icons()...)
	}
	if only.MaxLevel != nil {
		f.Range("max-level", *only.MaxLevel, 0, maxLevel)
	}
	if only.MaxCost != nil {
		f.Range("max-cost", *only.MaxCost, 0, maxCount)
	}
}

func (only Filter) allowsCharacters() bool { return only.Type != TypeEvent && only.Type != TypeClimax }

// checkEffects checks those of an ability. onStage says whether its card is a
// character that is on the stage when the ability works.
func (c compiler) checkEffects(f setup.Faults, effects []Effect, continuous, onStage bool) {
	if !within(f, "effects", len(effects), maxEffects) {
		return
	}
	for i, e := range effects {
		f := f.InItem("effects", i)
		setup.OneOf(f, "do", e.Do, outcomes()...)
		if !slices.Contains(outcomes(), e.Do) {
			continue
		}
		c.checkEffect(f, e)
		f.Require(onStage || !e.needsSlot() && e.To != ToOtherAllies, "to", "the card is not a character on the stage, so the effect needs another target")
		if continuous {
			f.Require(e.outcome() <= doResist && !e.picks(), "", "a continuous effect is %q, %q or %q, and picks nothing", DoPower, DoSoul, DoResist)
		} else {
			f.Require(e.Do != DoResist, "do", "%q is for a continuous ability", DoResist)
		}
	}
}

func (c compiler) checkEffect(f setup.Faults, e Effect) {
	do, onSeat := e.outcome(), e.target() == ToYou || e.target() == ToOpponent
	setup.OneOf(f, "to", e.target(), targets()...)
	e.Only.check(f.InField("only"))
	e.checkAmount(f)
	switch {
	case do.onCharacters():
		f.Require(!onSeat, "to", "%q acts on characters", e.Do)
	case do.onSeat():
		f.Require(onSeat, "to", "%q acts on %q or %q", e.Do, ToYou, ToOpponent)
	default:
		f.Require(e.To == "", "to", "%q takes no target", e.Do)
	}
	f.Require(!e.May || e.picks(), "may", `the effect has no pick; put "may" on the ability`)
	f.Require(e.Only == Filter{} || do.onCharacters() || do.fromWaitingRoom(), "only", "%q has no cards to narrow", e.Do)
	f.Require(do == doSalvage || e.Only.allowsCharacters(), "only.type", "%q acts on characters", e.Do)
	if do != doFunc {
		f.Require(e.Func+e.Text == "", "func", "only %q has a func and a text", DoFunc)
		return
	}
	c.funcs.Bind(f, "func", e.Func)
	f.FuncText(e.Text)
}

func (e Effect) checkAmount(f setup.Faults) {
	switch do := e.outcome(); {
	case do == doPower, do == doSoul, do == doFunc:
		f.Require(e.N != 0 || do == doFunc, "n", "is missing")
		f.Range("n", e.N, -table.MaxNumber, table.MaxNumber)
	case do == doResist:
		f.Range("n", e.N, 0, maxCount)
	case do.onSeat():
		f.Range("n", e.N, 1, maxCount)
	default:
		f.Require(e.N == 0, "n", "%q takes no number", e.Do)
	}
}

func (e Effect) outcome() outcome { return outcome(slices.Index(outcomes(), e.Do)) }

func (e Effect) target() Target {
	switch {
	case e.outcome().onCharacters():
		return cmp.Or(e.To, ToThis)
	case e.Do == DoDamage:
		return cmp.Or(e.To, ToOpponent)
	}
	return cmp.Or(e.To, ToYou)
}

// picks reports whether the effect's owner has something to pick.
func (e Effect) picks() bool {
	return e.To == ToAlly || e.To == ToEnemy || e.Do == DoMove || e.outcome().fromWaitingRoom()
}

// needsSlot reports whether an effect finds its target from where its card stands.
func (e Effect) needsSlot() bool {
	return e.Do == DoMove || slices.Contains([]Target{ToThis, ToFacing, ToBattleOpponent, ToInFront}, e.target())
}
