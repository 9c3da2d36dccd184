package codex

import (
	"cmp"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/english"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/spelling"
	"github.com/soulrules/souls/internal/table"
)

// An outcomeCompiler turns one phrase into steps.
type outcomeCompiler struct {
	*parser
	*clause[outcome]
	words tokens
	per   effect.Amount // that multiplies its numbers, or nil
	steps []effect.Step
}

func (p *parser) outcome(o *clause[outcome], words tokens) ([]effect.Step, error) {
	c := &outcomeCompiler{parser: p, clause: o, words: words}
	if err := c.allowed(); err != nil {
		return nil, err
	}
	if len(o.amounts) > 0 {
		// In "deal damage to each Soul equal to its ATK", the ATK is each Soul's own.
		_, hasIt := p.resolve(selector{ref: refIt})
		ownCard := len(o.who.text) > 0 && (o.who.ref == refNone || !hasIt) && o.who.text[0].before(o.amounts[0].mark)
		var err error
		if c.per, err = p.amount(&o.amounts[0], ownCard); err != nil {
			return nil, err
		}
		o.n = max(o.n, 1)
	}
	err := c.compileVerb()
	return c.steps, err
}

func (c *outcomeCompiler) allowed() error {
	scales := c.hasChanges || (c.hasN || len(c.amounts) > 0 && c.means <= doHeal || c.means == doDraw) && c.means != doDiscard && c.means != doOpponentDiscards
	switch {
	case c.hasN && c.n == 0 && c.means != doCall && c.means != doSetStat, c.who.number != one && c.who.picks() && c.who.number != unstated && c.who.count == 0:
		return c.fault(RuleVocabulary, "the number must be at least 1")
	case c.hasX && (len(c.amounts) == 0 || c.hasNumber):
		return c.fault(RuleVocabulary, `X needs ", where X is" and an amount after its phrase, and no plain number beside it`)
	case len(c.amounts) > 0 && !scales:
		return c.fault(RuleVocabulary, `this phrase has no number that an amount can set; write "for each WHO," before it`)
	case (c.means == doDiscard || c.means == doOpponentDiscards) && c.n > maxDiscard:
		return c.fault(RuleVocabulary, "one phrase discards at most %d cards", maxDiscard)
	case c.inCost:
		return c.allowedInCost()
	case c.ability.kind == KindStatic:
		return c.allowedInStatic()
	}
	return nil
}

func (c *outcomeCompiler) allowedInCost() error {
	discards := c.means == doDiscard
	switch {
	case !slices.Contains([]outcome{doDiscard, doDamage, doCapture, doShatter, doDestroy, doSacrifice, doReturn, doAddCounters, doRemoveCounters}, c.means) || len(c.amounts) > 0:
		return c.fault(RuleVocabulary, "a Cost discards cards, or damages, captures, shatters or returns one, or changes its counters")
	case !discards && c.who.maybeSeveral():
		return c.fault(RuleVocabulary, `a Cost is paid with one named card, such as "this Soul", "the caster" or "it", or with one that you pick`)
	case slices.ContainsFunc(c.ability.steps, func(paid *step) bool { return (paid.do == doDiscard) == discards }):
		return c.fault(RuleVocabulary, "a Cost has at most one discard and one other payment")
	}
	return nil
}

func (c *outcomeCompiler) allowedInStatic() error {
	holds := []outcome{doChange, doUnyielding, doSoften, doExpose, doForbidAttack, doForbidTargeting, doCheapen, doTax, doRecruitMore}
	switch {
	case !slices.Contains(holds, c.means) || c.timed:
		return c.fault(RuleStatic, "a Static effect only changes values or gives something, and has no duration")
	case len(c.who.text) > 0 && c.who.picks():
		return c.fault(RuleStatic, `a Static effect picks no card; write "each"`)
	}
	return nil
}

func (c *outcomeCompiler) compileVerb() error {
	switch c.means {
	case doChange, doUnyielding:
		return c.changeValues()
	case doSilence, doShield, doSoften, doExpose, doForbidAttack, doForbidTargeting, doJoinTribe:
		return c.changeAspect()
	case doAddCounters, doRemoveCounters:
		return c.changeCounters()
	case doTransform:
		return c.transform()
	case doCheapen, doTax, doRecruitMore:
		c.changeSeat()
	case doControl:
		return c.control()
	case doSacrifice, doOpponentSacrifices:
		return c.sacrifice()
	case doDiscardHand, doOpponentDiscardsHand:
		c.n = table.MaxOwned
		c.add(doDiscard+c.means-doDiscardHand, selector{})
	case doPreventIt:
		if !c.ability.instead {
			return c.fault(RuleInstead, `there is nothing to prevent; name an event with "would", or write "prevent the next 3 damage to it"`)
		}
	case doPick:
		_, err := c.cards(doPick, 0, effect.You)
		return err
	case doCall:
		c.call()
	default:
		if c.means > doGift || c.means == doReturn && c.returnsFromAnywhere() {
			return c.shared()
		}
		return c.ownVerb()
	}
	return nil
}

// returnsFromAnywhere reports whether a "return" names a card that may be out of play by then.
func (c *outcomeCompiler) returnsFromAnywhere() bool {
	who, named := c.resolve(c.who.selector)
	return named && !c.inCost && who.ref != refNone && !who.inAttack() && (c.delayed || who.ref == refRest || c.absent(who, c.who.text) != nil)
}

func (c *outcomeCompiler) ownVerb() error {
	switch {
	case c.means == doTeleport && c.who.maybeSeveral():
		return c.fault(RuleParts, `one Soul is teleported at a time; write "for each" before the phrase`)
	case (c.means == doSetStat || c.means == doDoubleStat) && c.stat == aspectRank:
		return c.fault(RuleChangedCost, "no effect changes a rank")
	case c.means == doNegateAttack:
		if err := c.needAttack(c.mark); err != nil {
			return err
		}
	case (c.means == doNegate || c.means == doNegateEvent) && c.ability.kind == KindActivated:
		return c.fault(RuleNegate, "no effect is waiting when an Activated effect is used; an Instant can answer one")
	}
	s, err := c.cards(c.means, c.means.excludes(), effect.You)
	if err == nil {
		c.add(c.means, s.who).pool = s.pool
	}
	return err
}

func (c *outcomeCompiler) sacrifice() error {
	not, by := of(enemy), effect.You
	if c.means == doOpponentSacrifices {
		not, by = of(friendly), effect.Opponent
	}
	s, err := c.cards(doDestroy, not, by)
	c.add(doDestroy, s.who).pool = s.pool
	c.paid = s.who.ref
	return err
}

// A selection is the cards in play that a phrase acts on, and those that they were picked from.
type selection struct{ who, pool selector }

// cards compiles the phrase's WHO, along with any pick among the cards that an outcome can happen to.
func (c *outcomeCompiler) cards(do outcome, not traits, by effect.Side) (selection, error) {
	d := c.who
	d.random = d.random && !d.picks()
	pool, err := c.describe(&d, not)
	if err != nil || len(d.text) == 0 || c.ability.kind == KindStatic || !c.who.picks() && do != doPick {
		return selection{pool, pool}, err
	}
	act := &runner.Act{Deed: &runner.Select{}, On: pool.inPlay(), Pick: c.pick(by, "Pick"), Into: c.keep(pool.not, false)}
	if !c.who.random && do != doPick || c.inCost {
		act.Where = &openTo{do: do}
	}
	c.steps = append(c.steps, act)
	return selection{selector{ref: c.latest.ref, not: pool.not & of(soul, realm)}, pool}, nil
}

// pick returns how the phrase's cards are picked, or nil if all that fit are taken.
func (c *outcomeCompiler) pick(by effect.Side, label string) *runner.Pick {
	if !c.who.picks() {
		return nil
	}
	question := runner.AsksToPick(c.set.shown(c.words.String()))
	if by == effect.Opponent {
		question = runner.Asks(book.Line("prompt.sacrifice"))
	}
	return &runner.Pick{
		Count: effect.Number(max(c.who.count, 1)), By: by, Random: c.who.random, UpTo: c.who.number == upTo,
		Question: question, Label: english.Capital(label),
	}
}

// add appends one of the duel's own verbs.
func (c *outcomeCompiler) add(do outcome, who selector) *step {
	s := &step{do: do, who: who, pool: who, n: int32(c.n), changes: c.changes, lasts: c.lasts, stat: c.stat, per: c.per, isCost: c.inCost}
	c.steps, c.ability.steps = append(c.steps, s), append(c.ability.steps, s)
	c.stored.AddIf(registerDamage, do == doDamage)
	c.stored.AddIf(registerLost, do == doDiscard || do == doOpponentDiscards)
	c.stored.AddIf(registerCaptured, do.mayCapture())
	return s
}

// amountUpTo returns the phrase's N, times its amount, and at most some limit.
func (c *outcomeCompiler) amountUpTo(most int32) effect.Amount {
	n := effect.Product{effect.Number(max(c.n, 1))}
	if c.per != nil {
		n = append(n, c.per)
	}
	return &effect.Share{Of: n, By: 1, Max: most}
}

func (c *outcomeCompiler) control() error {
	s, err := c.cards(doControl, of(friendly), effect.You)
	taken := c.reach(doControl, s.who)
	var loan *effect.Change
	if c.lasts != Permanently {
		loan = c.set.rules.library.Loan(c.index)
	}
	c.steps = append(c.steps, lasting(c.lasts, func(d effect.Duration) effect.Step {
		return &runner.Act{Deed: &runner.Control{Loan: loan, For: d}, On: taken}
	})...)
	c.set.rules.bringsCards = true
	return err
}

func (c *outcomeCompiler) call() {
	name := c.clause.name
	fn := c.set.funcs.Bind(c.faults, "", cmp.Or(c.set.funcNames[strings.ToLower(name)], name))
	call := &runner.Call{Run: func(g runner.Game, n int32) { fn(Handle{g.(host).Game, n}) }}
	if c.n > 0 {
		call.N = c.amountUpTo(table.MaxNumber)
	}
	c.steps, c.set.calls = append(c.steps, call), append(c.set.calls, name)
	c.ability.bound, c.ability.script.Remembers = true, true // for its answers
}

// tokenCount returns how many tokens the phrase makes.
func (c *outcomeCompiler) tokenCount() effect.Amount { return c.amountUpTo(spelling.MaxTimes) }

// mayCapture reports whether Souls can be captured by an outcome, or by the check for 0 HP after it.
func (o outcome) mayCapture() bool {
	return o == doDamage || o == doChange || o == doSetStat || o == doCapture || o == doDestroy
}

// excludes returns the type of card, if any, that an outcome cannot happen to.
func (o outcome) excludes() traits {
	switch o {
	case doUnyielding, doReturn, doTeleport, doCapture, doDisarm, doReady, doForbidAttack, doTransform:
		return of(realm)
	case doShatter:
		return of(soul)
	}
	return 0
}
