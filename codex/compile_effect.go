package codex

import (
	"cmp"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/text"
)

// maxDiscard is the most cards that one phrase discards: as many as a prompt lists.
const maxDiscard = 6

// An effectCompiler turns one draft into an ability.
type effectCompiler struct {
	set     *compiler
	faults  setup.Faults
	matcher matcher
	card    *Card
	draft   *draft
	ability *ability
}

func (c effectCompiler) compile() error {
	d, printed := c.draft, c.draft.effect()
	printed.Reminders = nil // RuleReminders: they have no bearing on what the card does.
	*c.ability = ability{kind: d.kind, perTurn: int32(d.perTurn), perGame: int32(d.perGame), text: printed.String()}
	for _, stage := range []func() error{c.shape, c.occasion, c.conditions, c.user, c.target, c.costs, c.outcomes, c.halfUsed} {
		if err := stage(); err != nil {
			return err
		}
	}
	c.ability.traits = c.ability.findTraits()
	return nil
}

// shape refuses the parts that make no sense for the kind of effect or the type of card.
func (c effectCompiler) shape() error {
	d, kind := c.draft, c.card.Type
	has := func(p part) bool { return len(d.parts[p]) > 0 }
	switch {
	case !kind.HasStats() && d.kind != KindActivated && d.kind != KindInstant:
		return d.fault(RuleUse, `an %s's effect is Activated or Instant; to answer an attack, write "Instant: Condition: an enemy Soul is attacking."`, kind.title())
	case has(partCaster) && kind != TypeEvent:
		return d.labels[partCaster].fault(RuleParts, "only an Event has a Caster")
	case has(partAmbusher) && kind != TypeAmbush:
		return d.labels[partAmbusher].fault(RuleParts, "only an Ambush has an Ambusher")
	case has(partWhen) && d.kind != KindTiming:
		return d.parts[partWhen][0].fault(RuleParts, "%s needs a label; only a Timing effect names an event", text.Quote(d.parts[partWhen].String()))
	case has(partWhen) && len(d.when) > 0:
		return d.parts[partWhen][0].fault(RuleTiming, "the keyword %s has an event already", d.keyword)
	case d.kind == KindStatic && (has(partTarget) || has(partCost) || d.perTurn+d.perGame > 0):
		return d.fault(RuleStatic, "a Static effect is never used, so it has no limit, Target or Cost")
	}
	return nil
}

func (c effectCompiler) occasion() error {
	d := c.draft
	if d.kind != KindTiming {
		return nil
	}
	when := slices.Concat(d.when, d.parts[partWhen])
	if len(when) == 0 {
		return d.fault(RuleTiming, `a Timing effect names its event first, as in "Timing: when this Soul attacks. Effect: …"`)
	}
	for i := range d.when {
		when[i].mark = d.mark // the keyword's own words have no place in the card's text
	}
	event, err := only(c.matcher, occasionPhrases(), when)
	if err != nil {
		return err
	}
	if c.card.Type == TypeArmament && event.means.on == onEntering && event.who.ref == refSelf {
		return event.fault(RuleTiming, `no Armament is there when its Soul is recruited; write "when this Soul is equipped"`)
	}
	if len(d.when) > 0 && len(event.whoOn) > 0 && !slices.Contains(event.whoOn, c.card.Type) {
		return d.fault(RuleTiming, `%s stands for %s, so it is not for a card of the type %s; write "Timing:" and an event, such as "when this Realm is invoked" or "when this Soul is equipped"`,
			d.keyword, text.Quote(d.when.String()), c.card.Type.title())
	}
	if event.who.number > one {
		return event.fault(RuleTiming, `an event happens to one card at a time, as in "when one of your Souls is captured"`)
	}
	c.ability.about, err = c.describe(&event.fills, event.means.not)
	c.ability.on = event.means.on
	if err == nil && event.who.inAttack() {
		return c.needAttack(event.mark)
	}
	return err
}

// describe settles what a WHO refers to, and rules out more cards. It may refer
// only to the parts that are compiled by now.
func (c effectCompiler) describe(f *fills, not traits) (selector, error) {
	who, a := f.who, c.ability
	if len(f.whoText) == 0 {
		return who, nil
	}
	at, written := f.whoText[0], text.Quote(f.whoText.String())
	if who.ref == refIt {
		who.ref = refSubject
		if a.aimed {
			who.ref = refTarget
		}
	}
	types := of(soul, realm)
	unnamed := who.ref == refTarget && !a.aimed || who.ref == refSubject && (a.on < onEntering || a.on >= onTurnStart)
	switch {
	case len(f.whoOn) > 0 && !slices.Contains(f.whoOn, c.card.Type):
		return who, at.fault(RuleVocabulary, "%s means nothing on a card of the type %s", written, c.card.Type.title())
	case unnamed && len(c.draft.parts[partTarget]) > 0 && (who.ref == refTarget || f.who.ref == refIt):
		return who, at.fault(RuleParts, `%s is not chosen until the other parts have been checked; say what it must be in the Target, as in "Target: a damaged Soul"`, written)
	case unnamed:
		return who, at.fault(RuleParts, "%s refers to nothing: no Target or event has named a card by then", written)
	case who.ref == refTarget:
		who.not |= a.target.not & types
	case who.ref == refSubject:
		who.not |= a.about.not & types
	case who.ref == refNone && who.not&types == 0 && not&types != 0:
		return who, at.fault(RuleVocabulary, "%s may be a %s, and this phrase is never about one", written, typeName(not))
	}
	who.not |= not
	if who.impossible() {
		return who, at.fault(RuleVocabulary, "no card could be %s here", written)
	}
	return who, c.absent(who, f.whoText)
}

func (c effectCompiler) conditions() error {
	if len(c.draft.parts[partCondition]) == 0 {
		return nil
	}
	list, err := clauses(c.matcher, conditionPhrases(), c.draft.parts[partCondition])
	if err != nil {
		return err
	}
	for _, clause := range list {
		who, err := c.describe(&clause.fills, clause.means.not)
		if err := cmp.Or(err, c.undecidable(&clause)); err != nil {
			return err
		}
		c.ability.conditions = append(c.ability.conditions, condition{clause.means.test, who, clause.n})
	}
	return nil
}

func (c effectCompiler) user() (err error) {
	ts := slices.Concat(c.draft.parts[partCaster], c.draft.parts[partAmbusher])
	if len(ts) == 0 {
		return nil
	}
	c.ability.user, err = c.single(ts, of(enemy, realm))
	c.ability.hasUser = true
	if c.ability.user.not.Has(itself) {
		return ts[0].fault(RuleVocabulary, "the Soul that uses a card cannot be another than itself")
	}
	return err
}

func (c effectCompiler) target() (err error) {
	if ts := c.draft.parts[partTarget]; len(ts) > 0 {
		c.ability.target, err = c.single(ts, 0)
		c.ability.aimed = true
	}
	return err
}

// single reads a part that describes one card.
func (c effectCompiler) single(ts tokens, not traits) (selector, error) {
	clause, err := only(c.matcher, []phrase[struct{}]{{form: "WHO"}}, ts)
	switch {
	case err != nil:
		return selector{}, err
	case clause.who.number > one:
		return selector{}, clause.fault(RuleVocabulary, `this part describes one card, such as "an enemy Soul"; an Effect may act on "each enemy Soul"`)
	}
	return c.describe(&clause.fills, not)
}

func (c effectCompiler) costs() error {
	if len(c.draft.parts[partCost]) == 0 {
		return nil
	}
	a := c.ability
	err := c.steps(partCost, func(s *step, clause *clause[outcome]) error {
		switch {
		case !slices.Contains([]outcome{doDiscard, doDamage, doCapture, doShatter, doReturn}, s.do):
			return clause.fault(RuleVocabulary, "a Cost discards cards, or damages, captures, shatters or returns one")
		case s.do != doDiscard && s.who.ref == refNone:
			return clause.fault(RuleVocabulary, `a Cost is paid with one named card, such as "this Soul", "the caster" or "it"`)
		case slices.ContainsFunc(a.steps, func(paid step) bool { return (paid.do == doDiscard) == (s.do == doDiscard) }):
			return clause.fault(RuleVocabulary, "a Cost has at most one discard and one other payment")
		}
		return nil
	})
	a.costs = len(a.steps)
	return err
}

func (c effectCompiler) outcomes() error {
	return c.steps(partEffect, func(s *step, clause *clause[outcome]) error {
		if c.draft.kind == KindStatic && (s.do < doChange || s.do > doChangeAndUnyielding || clause.timed) {
			return clause.fault(RuleStatic, "a Static effect only changes values or grants Unyielding, and has no duration")
		}
		return nil
	})
}

// steps compiles a Cost or an Effect, each step of which must be allowed.
func (c effectCompiler) steps(p part, allow func(*step, *clause[outcome]) error) error {
	list, err := clauses(c.matcher, outcomePhrases(), c.draft.parts[p])
	if err != nil {
		return err
	}
	if len(list) > setup.MaxList {
		return list[setup.MaxList].fault(RuleVocabulary, "a part has at most %d phrases", setup.MaxList)
	}
	for i := range list {
		s, err := c.step(&list[i])
		if err := cmp.Or(err, allow(&s, &list[i])); err != nil {
			return err
		}
		if s.do == doChangeAndUnyielding {
			s.do = doChange
			c.ability.steps = append(c.ability.steps, s)
			s.do = doUnyielding
		}
		c.ability.steps = append(c.ability.steps, s)
	}
	return nil
}

func (c effectCompiler) step(clause *clause[outcome]) (step, error) {
	who, err := c.describe(&clause.fills, clause.means.excludes())
	s := step{do: clause.means, who: who, n: int32(clause.n), changes: clause.changes, lasts: clause.lasts}
	// RuleUnchosen: "your Leader" is every Leader that you control.
	everyLeader := who.number == unstated && who.not.Has(nonLeader)
	switch {
	case err != nil:
		return s, err
	case s.do == doCall:
		s.call = c.set.funcs.Bind(c.faults, "", cmp.Or(c.set.funcNames[strings.ToLower(clause.name)], clause.name))
	case clause.hasN && s.n == 0:
		return s, clause.fault(RuleVocabulary, "the number must be at least 1")
	case (s.do == doDiscard || s.do == doOpponentDiscards) && s.n > maxDiscard:
		return s, clause.fault(RuleVocabulary, "one phrase discards at most %d cards", maxDiscard)
	case len(clause.whoText) > 0 && who.ref == refNone && (s.do == doTeleport || who.number <= one && !everyLeader):
		return s, clause.whoText[0].fault(RuleParts, `a card is chosen only as a Target: describe it there, and write "it" here`)
	}
	return s, nil
}

// excludes returns the type of card, if any, that an outcome cannot happen to.
func (o outcome) excludes() traits {
	switch o {
	case doUnyielding, doChangeAndUnyielding, doReturn, doTeleport, doCapture, doDisarm:
		return of(realm)
	case doShatter:
		return of(soul)
	}
	return 0
}
