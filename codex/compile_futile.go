package codex

import (
	"slices"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/text"
)

// The checks here refuse a text that is in the vocabulary, but could not do what it says.

// absent refuses a named card that cannot be in play when its phrase is reached.
func (c *effectCompiler) absent(who selector, written tokens) error {
	a, at, quoted := c.ability, written[0], text.Quote(written.String())
	named := a.sameAs(who.ref)
	paidWith := func(s *step) bool {
		return (s.do == doCapture || s.do == doShatter || s.do == doDestroy || s.do == doReturn) && a.sameAs(s.who.ref) == named
	}
	switch {
	case named == refNone:
	case c.latest != nil && c.latest.away && c.latest.ref == who.ref:
		return at.fault(RuleParts, "%s is not in play by then", quoted)
	case a.on == onFalling && !a.instead && named == a.sameAs(refSubject):
		return at.fault(RuleTiming, "%s has left play by the time that this effect is used; it can still be revived, returned or measured", quoted)
	case slices.ContainsFunc(a.steps[:a.costs], paidWith):
		return at.fault(RuleParts, "%s has left play by then, to pay the Cost", quoted)
	case who.inAttack():
		return c.needAttack(at.mark)
	}
	return nil
}

// sameAs returns the name by which a Target or an event has already named a card, if any.
func (a *ability) sameAs(r ref) ref {
	if r == refTarget && a.target.ref != refNone {
		r = a.target.ref
	}
	if r == refSubject && a.about.ref != refNone {
		r = a.about.ref
	}
	return r
}

// needAttack refuses a phrase about the attack in an effect that is never used during one.
func (c *effectCompiler) needAttack(at mark) error {
	switch a := c.ability; {
	case a.kind == KindActivated:
		return at.fault(RuleUse, "no attack is under way in the main phase, when an Activated effect is used; an Instant can answer one")
	case of(onEntering, onEquipping, onTurnStart, onTurnEnd).Has(a.on):
		return at.fault(RuleTiming, "no attack is under way when this effect fires")
	}
	return nil
}

// undecidable refuses a condition that is ambiguous, or could never hold.
func (c *effectCompiler) undecidable(clause *clause[query]) error {
	a, asked := c.ability, clause.means.test
	switch {
	case clause.who.number == each, clause.who.number == several, clause.who.number == upTo:
		return clause.fault(RuleVocabulary, `a Condition counts cards, so it takes "a", "no" or "N or more"`)
	case clause.who.number == plural && clause.who.text[0].mark == clause.mark:
		return clause.fault(RuleVocabulary, `%s could mean one of them or all; write "one of your Souls is damaged" or "you control 2 or more damaged Souls"`,
			text.Quote(clause.who.text.String()))
	case asked == ifAttacking, asked == ifAttacked:
		return c.needAttack(clause.mark)
	case asked == ifOpponentsTurn && (a.kind == KindActivated || a.whose == effect.You && (a.on == onTurnStart || a.on == onTurnEnd)):
		return clause.fault(RuleUse, "this effect is only ever used in your own turn")
	}
	return nil
}

// halfUsed refuses a Target or an event that takes a Soul or a Realm, if the
// phrases about that card serve only one of the two.
func (c *effectCompiler) halfUsed() error {
	a, types := c.ability, of(soul, realm)
	if a.script.Remembers || a.remembers { // a function or one of the runner's verbs may serve the other
		return nil
	}
	for _, source := range []struct {
		ref  ref
		who  selector
		part part
	}{{refTarget, a.target, partTarget}, {refSubject, a.about, partWhen}} {
		excluded := a.excludedFor(source.ref)
		if source.who.ref != refNone || source.who.not&types != 0 || excluded == 0 || excluded == types {
			continue
		}
		at := c.draft.mark
		if ts := c.draft.parts[source.part]; len(ts) > 0 {
			at = ts[0].mark
		}
		return at.fault(RuleParts, "this may be a Soul or a Realm, but the effect does nothing to a %s", typeName(excluded))
	}
	return nil
}

// excludedFor returns the types that a named card cannot be if it is to pay the Cost, or
// be acted on by any phrase. It returns both if no phrase names the card.
func (a *ability) excludedFor(r ref) traits {
	types := of(soul, realm)
	excluded := types
	for i, s := range a.steps {
		switch {
		case s.who.ref == r && i < a.costs && s.who.not&types != 0:
			return s.who.not & types
		case s.who.ref == r:
			excluded &= s.who.not
		}
	}
	return excluded
}

func typeName(t traits) string {
	if t.Has(soul) {
		return TypeSoul.title()
	}
	return TypeRealm.title()
}
