package codex

import (
	"cmp"
	"slices"
	"strings"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/spelling"
)

// endings are those of one phrase that wrap its steps.
type endings struct {
	times int
	test  effect.Condition
	delay *clause[occasion]
}

// phrase compiles an outcome that has been matched, with its endings and any "if you do".
func (p *parser) phrase(o clause[outcome], length int) ([]effect.Step, error) {
	start := p.rest
	p.skip(length)
	if err := p.inlineTarget(&o.who); err != nil {
		return nil, err
	}
	e, err := p.endings(&o)
	next := p.rest.word(0)
	switch {
	case err != nil:
		return nil, err
	case next != "" && !joins(next) && (!p.inOption || next != "or" && next != bullet):
		return nil, p.unknown(start)
	case o.tooBig:
		return nil, tooBig(o.mark)
	}
	p.before = start[:length]
	steps, err := p.wrapped(&o, e, start[:len(start)-len(p.rest)])
	if err != nil || p.inOffer || len(p.rest) == 0 {
		return steps, err
	}
	try := &effect.Try{Do: steps}
	if err := p.followUp(try); err != nil || try.Then == nil && try.Else == nil {
		return steps, err
	}
	if e.test != nil {
		return nil, o.fault(RuleVocabulary, `"if you do" could answer the phrase or its "if"; put the "if" first`)
	}
	return []effect.Step{try}, nil
}

// opponentsOffer reads the one phrase after "your opponent may", as "your opponent" and that phrase.
func (p *parser) opponentsOffer(at mark) (steps []effect.Step, err error) {
	if len(p.rest) == 0 {
		return nil, at.fault(RuleVocabulary, "nothing follows these words")
	}
	written, verb := p.rest, p.rest[0]
	verb.word, verb.written, verb.spaced = verb.word+"s", verb.written+"s", true
	subject := tokens{{mark: at, written: "your", word: "your"}, {mark: at, written: "opponent", word: "opponent", spaced: true}, verb}
	try, was := &effect.Try{May: effect.Opponent}, p.inOffer
	p.rest, p.inOffer = slices.Concat(subject, written[1:]), true
	try.Do, err = p.statement()
	p.inOffer = was
	if err != nil {
		return nil, err
	}
	if !p.ends(toSentenceEnd) {
		return nil, at.fault(RuleVocabulary, `"your opponent may" takes one phrase; end the sentence, and go on with "If they do"`)
	}
	try.Text = strings.ReplaceAll(written[:len(written)-len(p.rest)].String(), "their hand", "your hand")
	runner.Offer(try)
	return []effect.Step{try}, p.followUp(try)
}

// inlineTarget makes "target enemy Soul" the effect's Target.
func (p *parser) inlineTarget(d *description) error {
	if !d.targeted || d.types != 0 {
		return nil
	}
	if p.inOption || p.inLoop || p.delayed || p.ability.kind == KindStatic {
		return d.text[0].fault(RuleParts, `a target is chosen when the effect is used, so there is none here; write "an enemy Soul" to pick one as it resolves`)
	}
	not := d.not & of(soul, realm)
	name, err := p.aim(d)
	*d = description{selector: selector{ref: name}, text: d.text}
	p.latest = &latest{selector: selector{ref: name, not: not}}
	return err
}

func (p *parser) endings(o *clause[outcome]) (e endings, err error) {
	for len(p.rest) > 0 && err == nil {
		at := p.rest[0].mark
		if when, found := longest(p.matcher, delayPhrases(), p.rest); found.length > 0 && e.delay == nil {
			e.delay = &clause[occasion]{mark: at, means: when}
			p.skip(found.length)
			continue
		}
		means, found := longest(p.matcher, endingPhrases(), p.rest)
		if found.length == 0 {
			break
		}
		p.skip(found.length)
		err = p.ending(o, &e, &clause[ending]{at, means, found.fills})
	}
	return e, err
}

func (p *parser) ending(o *clause[outcome], e *endings, end *clause[ending]) (err error) {
	switch end.means {
	case timesEach, whereX:
		return scale(o, end)
	case instead:
		if !p.ability.instead {
			return end.fault(RuleInstead, `"instead" needs an event with "would"; for two cases, write "if …, …. Otherwise, …"`)
		}
		return nil
	case repeated:
		if e.times > 0 || end.hasN && (end.n < 1 || end.n > spelling.MaxTimes) {
			return end.fault(RuleVocabulary, "a phrase is done from 1 to %d times", spelling.MaxTimes)
		}
		e.times = cmp.Or(end.n, 2)
		return p.compound(end.mark)
	}
	test, err := p.tests(end.mark)
	if end.means == unless {
		test = effect.Not{Condition: test}
	}
	e.test = effect.And{e.test, test}
	return cmp.Or(p.compound(end.mark), err)
}

// scale gives a phrase the amount that multiplies its numbers.
func scale(o *clause[outcome], end *clause[ending]) error {
	switch {
	case len(o.amounts) > 0:
		return end.fault(RuleVocabulary, "the phrase has an amount already")
	case o.hasX != (end.means == whereX):
		return end.fault(RuleVocabulary, `an X goes with ", where X is", and a number with "for each"`)
	case end.timed && (o.timed || !o.mayBeTimed):
		return end.fault(RuleVocabulary, "the phrase takes no duration here")
	case end.timed:
		o.lasts, o.timed = end.lasts, true
	}
	o.amounts = end.amounts
	return nil
}

func (p *parser) wrapped(o *clause[outcome], e endings, words tokens) (steps []effect.Step, err error) {
	body := func() ([]effect.Step, string, error) {
		steps, err := p.outcome(o, words)
		if e.times > 0 {
			steps = []effect.Step{&effect.Repeat{Times: effect.Number(e.times), Do: steps}}
		}
		return steps, p.set.shown(words.String()), err
	}
	if e.delay != nil {
		steps, err = p.later(e.delay, body)
	} else {
		steps, _, err = body()
	}
	if e.test != nil {
		steps = []effect.Step{&effect.If{Condition: e.test, Then: steps}}
	}
	return steps, err
}
