package codex

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/text"
)

// describe is name, for a phrase that needs the cards to be in play.
func (c *effectCompiler) describe(d *description, not traits) (selector, error) {
	if len(d.text) == 0 {
		return selector{}, nil
	}
	who, err := c.name(d, not)
	switch {
	case err != nil:
		return who, err
	case who.ref == refRest:
		return who, d.text[0].fault(RuleParts, `"the rest" are in the deck, so they can only be revealed or put somewhere`)
	}
	return who, c.absent(who, d.text)
}

// name settles what a WHO refers to, and rules out more cards. It may refer
// only to the parts that are compiled by now.
func (c *effectCompiler) name(d *description, not traits) (selector, error) {
	at, written, types := d.text[0], text.Quote(d.text.String()), of(soul, realm)
	who, named := c.resolve(d.selector)
	switch {
	case len(d.on) > 0 && !slices.Contains(d.on, c.card.Type):
		return who, at.fault(RuleVocabulary, "%s means nothing on a card of the type %s", written, c.card.Type.title())
	case !named && !c.ability.aimed && len(c.draft.parts[partTarget]) > 0 && (d.ref == refTarget || d.ref == refIt):
		return who, at.fault(RuleParts, `%s is not chosen until the other parts have been checked; say what it must be in the Target, as in "Target: a damaged Soul"`, written)
	case !named:
		return who, at.fault(RuleParts, "%s refers to nothing: no Target, event or phrase has named such a card by then", written)
	case d.random || d.targeted:
		return who, at.fault(RuleVocabulary, "%s cannot be picked here; only the cards that a phrase of the Effect acts on are", written)
	case d.readsKeyword && c.ability.kind == KindStatic:
		return who, at.fault(RuleStatic, "a Static effect cannot depend on a keyword, or on when a Soul arrived")
	case who.ref == refNone && who.not&types == 0 && not&types != 0:
		return who, at.fault(RuleVocabulary, "%s may be a %s, and this phrase is never about one", written, typeName(not))
	}
	who.not |= not
	if who.impossible() {
		return who, at.fault(RuleVocabulary, "no card could be %s here", written)
	}
	return c.relate(who, d)
}

// resolve replaces "it" and the like by what they stand for, and reports whether there is such a card.
func (c *effectCompiler) resolve(who selector) (selector, bool) {
	a, types := c.ability, of(soul, realm)
	if who.ref == refIt || who.ref == refThem || who.ref == refSubject && !c.hasSubject {
		switch {
		case c.latest != nil:
			who.ref, who.not = c.latest.ref, who.not|c.latest.not&types
		case who.ref == refThem && a.second != nil:
			who.ref = refTargets
		case a.aimed:
			who.ref = refTarget
		default:
			who.ref = refSubject
		}
	}
	switch who.ref {
	case refPaid:
		who.ref = c.paid
		return who, c.paid != refNone
	case refTarget:
		who.not |= a.target.not & types
		return who, a.aimed
	case refSecond, refTargets:
		return who, a.second != nil
	case refSubject:
		who.not |= a.about.not & types
		return who, c.hasSubject
	}
	return who, who.ref != refRest || c.looked != nil
}

// relate adds the parts of a description that compare a card with others.
func (c *effectCompiler) relate(who selector, d *description) (selector, error) {
	if d.beside != refNone {
		neighbour, named := c.resolve(selector{ref: d.beside})
		if !named {
			return who, d.text[0].fault(RuleParts, `"adjacent to it" refers to nothing`)
		}
		who.and(&adjacentTo{ref: neighbour.ref})
	}
	if d.counter.word != "" {
		aspect, err := c.counter(d.counter, false)
		if err != nil {
			return who, err
		}
		who.and(&effect.Valued{Aspect: aspect, Is: effect.AtLeast, N: effect.Number(1)})
	}
	if d.extreme != nil {
		who.and(&runner.Extreme{Aspect: d.extreme.Aspect, Lower: d.extreme.Lower, Rivals: who.inPlay()})
	}
	if who.more != nil {
		c.ability.remembers = true
	}
	return who, nil
}

// inPlay returns the cards in play that fit, as the core selects them.
func (s selector) inPlay() effect.Selector {
	field := effect.Union{&effect.In{Zone: altar}, &effect.In{Zone: soulSlots}, &effect.In{Zone: realmSlots}}
	return &effect.Narrowed{Cards: field, Where: &fitsInPlay{who: s}}
}

// anywhere returns the cards of a WHO as the core selects them, with named ones wherever they are by
// then. The filter, which may be nil, is apart because it may ask what a hidden card is.
func (c *effectCompiler) anywhere(d *description) (effect.Selector, effect.Filter, error) {
	who, err := c.name(d, 0)
	c.ability.remembers = true
	var cards effect.Selector = effect.Playing{Role: effect.Role(who.ref)}
	switch {
	case err != nil:
		return nil, nil, err
	case who.ref == refNone:
		return who.inPlay(), nil, nil
	case who.inAttack():
		return who.inPlay(), nil, c.needAttack(d.text[0].mark)
	case who.ref == refRest:
		cards = c.looked
	case who.ref == refTargets:
		cards = effect.Union{effect.Bound{Var: varTarget}, effect.Bound{Var: varSecond}}
	case who.ref >= refVar:
		cards = effect.Bound{Var: who.ref.variable()}
	}
	if d.ref != refThem || d.not == 0 && who.more == nil {
		return cards, nil, nil
	}
	return cards, &fitsAnywhere{who: selector{not: d.not, more: who.more}, types: anyType}, nil
}

// inPile is anywhere for a CARDS and its PILE.
func (c *effectCompiler) inPile(d *description, from pile) (effect.Selector, effect.Filter, error) {
	where, err := c.printedFilter(d)
	switch {
	case from.side != effect.Anyone:
		return &effect.In{Side: from.side, Zone: from.zone}, where, err
	case c.looked == nil:
		return nil, nil, d.text[0].fault(RuleParts, `"among them" needs cards that were looked at or revealed`)
	}
	return c.looked, where, err
}

// printedFilter compiles a CARDS. It is nil if any card fits.
func (c *effectCompiler) printedFilter(d *description) (effect.Filter, error) {
	c.ability.remembers = true
	at, written := d.text[0], text.Quote(d.text.String())
	switch {
	case d.targeted:
		return nil, at.fault(RuleParts, `only a card in play is a target; write "a Soul" to pick one as the effect resolves`)
	case d.not&of(friendly, enemy, undamaged, itself, yourLeader) != 0, d.ref != refNone, d.beside != refNone, d.extreme != nil, d.readsKeyword, d.counter.word != "":
		return nil, at.fault(RuleVocabulary, "%s may be out of play, so only what is printed on it can be asked", written)
	case d.impossible():
		return nil, at.fault(RuleVocabulary, "no card could be %s here", written)
	case d.not == 0 && d.more == nil && d.types == anyType:
		return nil, nil //nolint:nilnil // A nil filter matches all.
	}
	return &fitsAnywhere{who: d.selector, types: cmp.Or(d.types, anyType)}, nil
}

// known narrows some cards to those that all can name. RuleLook: only they are tested or measured.
func known(cards effect.Selector, where effect.Filter) effect.Selector {
	return &effect.Narrowed{Cards: cards, Where: effect.AllOf{runner.Known{}, where}}
}

// keep returns a new variable, whose cards "it" means from now on.
func (c *effectCompiler) keep(not traits, away bool) effect.Var {
	v := c.newVar()
	c.latest = &latest{selector{ref: refVar + ref(v), not: not}, away}
	return v
}

// newVar stays within the core's variables, since a phrase takes at most two.
func (c *effectCompiler) newVar() effect.Var {
	c.ability.remembers = true
	c.vars++
	return c.vars - 1
}
