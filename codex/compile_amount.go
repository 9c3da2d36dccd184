package codex

import (
	"cmp"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
	"github.com/soulrules/souls/internal/text"
)

// The registers in which an effect keeps what its latest such phrase came to.
const (
	registerDamage = effect.FirstRegister + iota
	registerLost
	registerDie
	registerCaptured
)

// amount compiles an AMOUNT or a COUNT. If ownCard is set, "its" means each card that is acted on.
func (c *effectCompiler) amount(a *clause[measure], ownCard bool) (effect.Amount, error) {
	c.ability.remembers = true
	switch a.means {
	case sameAs, half, twice:
		inner, err := c.amount(&a.amounts[0], ownCard)
		return map[measure]effect.Amount{
			sameAs: inner, half: &effect.Share{Of: inner, By: 2, Max: table.MaxNumber}, twice: effect.Product{effect.Number(2), inner},
		}[a.means], err
	case thatMuch:
		if c.ability.on.hasNumber() {
			return effect.Stored{Register: effect.EventNumber}, nil
		}
		return c.recall(a, registerDamage, "an event or a phrase with damage")
	case damageDealt:
		if !c.stored.Has(registerDamage) && c.ability.on.hasNumber() {
			return effect.Stored{Register: effect.EventNumber}, nil
		}
		return c.recall(a, registerDamage, "a phrase that deals damage")
	case dieRoll:
		return c.recall(a, registerDie, `"roll a die"`)
	case cardsLost:
		return c.recall(a, registerLost, "a phrase that discards or mills cards")
	case soulsLost:
		return c.recall(a, registerCaptured, "a phrase that captures, damages or weakens Souls")
	case countersOn:
		return c.countersOn(a, ownCard)
	case inPile:
		return c.pileCount(a)
	case inPlay:
		who, err := c.describe(&a.who, 0)
		return effect.Count{Cards: who.inPlay()}, cmp.Or(err, uncounted(&a.who))
	}
	return c.total(a, ownCard)
}

func uncounted(d *description) error {
	if d.number == several || d.number == upTo {
		return d.text[0].fault(RuleVocabulary, "an amount is of all the cards that fit, so %s takes no number", text.Quote(d.text.String()))
	}
	return nil
}

func (c *effectCompiler) recall(a *clause[measure], r effect.Register, source string) (effect.Amount, error) {
	if !c.stored.Has(r) {
		return nil, a.fault(RuleParts, "this amount needs %s before it", source)
	}
	return effect.Stored{Register: r}, nil
}

func (c *effectCompiler) pileCount(a *clause[measure]) (effect.Amount, error) {
	cards, where, err := c.inPile(&a.who, a.pile)
	switch {
	case a.who.random:
		return nil, a.fault(RuleVocabulary, "nothing is picked at random here")
	case where != nil && a.pile.zone != discard:
		return nil, a.fault(RuleLook, "the cards in a deck or a hand are secret, so only their number can be asked")
	}
	return effect.Count{Cards: &effect.Narrowed{Cards: cards, Where: where}}, cmp.Or(err, uncounted(&a.who))
}

func (c *effectCompiler) total(a *clause[measure], ownCard bool) (effect.Amount, error) {
	total := &effect.Total{Aspect: a.stat, Cards: effect.Subject{}}
	if a.means == damageOn {
		total.Aspect = aspectDamage
	}
	if a.who.ref == refIt && ownCard {
		return total, nil
	}
	if a.means == statOf && a.who.ref == refNone && !a.who.not.Has(nonLeader) {
		return nil, a.fault(RuleVocabulary, `%s may be several cards; write "the total ATK of", or choose one first and write "its"`, text.Quote(a.who.text.String()))
	}
	cards, where, err := c.anywhere(&a.who)
	total.Cards = known(cards, where)
	return total, cmp.Or(err, uncounted(&a.who))
}

func (c *effectCompiler) condition(q *clause[query]) (condition, error) {
	compiled, err := condition{test: q.means.test, n: q.n}, c.undecidable(q)
	if q.tooBig {
		return compiled, tooBig(q.mark)
	}
	var fault error
	switch compiled.test {
	case ifFits:
		compiled.tree, fault = c.fits(q)
	case ifCountersAtLeast, ifNoCounters:
		compiled.tree, fault = c.hasCounters(q)
	case ifGone:
		compiled.who, fault = c.name(&q.who, 0)
		if q.who.ref == refNone {
			fault = q.fault(RuleVocabulary, `only a named card, such as "it", can have left play`)
		}
	case ifAmountAtLeast, ifAmountAtMost, ifAmountIs, ifAbove, ifBelow:
		compiled.tree, fault = c.comparison(q)
	default:
		compiled.who, fault = c.describe(&q.who, q.means.not)
		compiled.tree = compiled.asTree(q.stat)
	}
	if compiled.tree != nil {
		c.ability.remembers = true
	}
	return compiled, cmp.Or(fault, err)
}

// asTree returns the core's form of a test that has one, or nil.
func (c condition) asTree(stat effect.Aspect) effect.Condition {
	is, n := effect.AtLeast, effect.Number(c.n)
	if c.test == ifStatAtMost || c.test == ifEnemyHandAtMost {
		is = effect.AtMost
	}
	switch c.test {
	case ifStatAtLeast, ifStatAtMost:
		return &effect.Some{Cards: c.who.inPlay(), Are: &effect.Valued{Aspect: stat, Is: is, N: n}}
	case ifEnemyHandAtLeast, ifEnemyHandAtMost:
		return &effect.Compare{Left: effect.Count{Cards: &effect.In{Side: effect.Opponent, Zone: hand}}, Is: is, Right: n}
	case ifOutnumbered:
		theirs, yours := c.who, c.who
		theirs.not, yours.not = theirs.not|of(friendly), yours.not|of(enemy)
		return &effect.Compare{Left: effect.Count{Cards: theirs.inPlay()}, Is: effect.Above, Right: effect.Count{Cards: yours.inPlay()}}
	}
	return nil
}

func (c *effectCompiler) comparison(q *clause[query]) (effect.Condition, error) {
	relations := map[test]effect.Relation{ifAmountAtLeast: effect.AtLeast, ifAmountAtMost: effect.AtMost, ifAmountIs: effect.Exactly, ifAbove: effect.Above, ifBelow: effect.Below}
	left, err := c.amount(&q.amounts[0], false)
	compare := &effect.Compare{Left: left, Is: relations[q.means.test], Right: effect.Number(q.n)}
	if err == nil && len(q.amounts) > 1 {
		compare.Right, err = c.amount(&q.amounts[1], false)
	}
	return compare, err
}

// fits compiles "it is CARDS".
func (c *effectCompiler) fits(q *clause[query]) (effect.Condition, error) {
	it := description{selector: selector{ref: refIt}, text: tokens{{mark: q.mark, written: "it"}}}
	cards, _, err := c.anywhere(&it)
	are, fault := c.printedFilter(&q.who)
	return &effect.Some{Cards: known(cards, nil), Are: are}, cmp.Or(err, fault)
}
