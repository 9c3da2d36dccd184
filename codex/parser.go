package codex

import (
	"cmp"
	"slices"

	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/runner"
	"github.com/soulrules/souls/internal/setup"
	"github.com/soulrules/souls/internal/spelling"
)

// A parser compiles a Cost or an Effect to the core's steps. It has a method for each production:
//
//	list      = statement { joiner statement }
//	statement = phrase { ending } [ followUp ] | "you may" list [ followUp ] | "if" tests "," list [ "otherwise" list ]
//	          | "choose one" list { "or" list } | "for each" WHO "," list | delay "," list
//	followUp  = [ "if you do" list ] [ "if you don't" list ]
type parser struct {
	*effectCompiler
	rest   tokens
	before tokens // the phrase that was read last
	inCost bool

	phrases, depth int
	inOffer        bool // what "you may" covers
	inThen         bool // what "if you do" covers, where a bare "if you don't" is about the same phrase
	inOption       bool
	inLoop         bool
}

// An opening governs the phrases after it, to the end of their sentence.
type opening uint8

const (
	youMay opening = iota
	opponentMay
	provided
	chooseOne
	opponentChooses
	forEach
	nextTime
	// These follow an earlier statement.
	ifYouDo
	ifYouDoNot
	otherwise
)

func openingPhrases() []phrase[opening] {
	return []phrase[opening]{
		{"you may", youMay},
		{"your opponent may", opponentMay},
		{"if", provided},
		{"choose one", chooseOne},
		{"your opponent chooses one", opponentChooses},
		{"for each WHO", forEach},
		{"the next time", nextTime},
		{"if you do", ifYouDo},
		{"if you don't", ifYouDoNot},
		{"if you do not", ifYouDoNot},
		{"if they do", ifYouDo},
		{"if they don't", ifYouDoNot},
		{"if they do not", ifYouDoNot},
		{"otherwise", otherwise},
	}
}

// An ending follows one phrase, and governs only that.
type ending uint8

const (
	timesEach ending = iota
	whereX
	repeated
	onlyIf
	unless
	instead
)

func endingPhrases() []phrase[ending] {
	return []phrase[ending]{
		{"for each COUNT DURATION", timesEach},
		{", where X is AMOUNT", whereX},
		{"N times", repeated},
		{"twice", repeated},
		{"if", onlyIf},
		{"unless", unless},
		{"instead", instead},
	}
}

// An extent is how far a list runs.
type extent uint8

const (
	wholePart extent = iota
	toBullet
	toSentenceEnd
)

const bullet = "•"

func (p *parser) skip(n int) { p.rest = p.rest[n:] }

// skipWords passes over any of some words, but never the last token, which is left to be refused.
func (p *parser) skipWords(words ...string) {
	for len(p.rest) > 1 && slices.Contains(words, p.rest.word(0)) {
		p.skip(1)
	}
}

// joiners returns the words that stand before the next statement.
func (p *parser) joiners() tokens {
	n := 0
	for n < len(p.rest)-1 && joins(p.rest.word(n)) {
		n++
	}
	return p.rest[:n]
}

func (p *parser) list(to extent) ([]effect.Step, error) {
	var steps []effect.Step
	for {
		more, err := p.statement()
		steps = append(steps, more...)
		if err != nil || p.ends(to) {
			return steps, err
		}
		p.skip(len(p.joiners()))
	}
}

func (p *parser) ends(to extent) bool {
	if len(p.rest) == 0 || to == wholePart {
		return len(p.rest) == 0
	}
	between := p.joiners()
	next := p.rest[len(between):]
	if to == toBullet || next.word(0) == bullet {
		return next.word(0) == bullet
	}
	follows, found := longest(p.matcher, openingPhrases(), next)
	return min(between.index("."), between.index(";")) < len(between) || next.word(0) == "or" || found.length > 0 && follows >= ifYouDo
}

// body reads the list that an opening governs, and returns its words too.
func (p *parser) body(at mark, to extent) ([]effect.Step, string, error) {
	p.skipWords(",", ":")
	if len(p.rest) == 0 {
		return nil, "", at.fault(RuleVocabulary, "nothing follows these words")
	}
	p.depth++
	if p.depth > spelling.MaxDepth {
		return nil, "", at.fault(RuleVocabulary, "phrases are nested at most %d deep", spelling.MaxDepth)
	}
	start := p.rest
	steps, err := p.list(to)
	p.depth--
	return steps, p.set.shown(start[:len(start)-len(p.rest)].String()), err
}

func (p *parser) statement() ([]effect.Step, error) {
	at := p.rest[0].mark
	p.phrases++
	if p.phrases > setup.MaxList {
		return nil, at.fault(RuleVocabulary, "a part has at most %d phrases", setup.MaxList)
	}
	if p.ability.instead && p.rest.word(0) == "instead" {
		p.skipWords("instead", ",")
	}
	m := p.matcher
	m.scales = true
	if means, found := longest(m, outcomePhrases(), p.rest); found.length > 0 {
		return p.phrase(clause[outcome]{at, means, found.fills}, found.length)
	}
	opens, found := longest(p.matcher, openingPhrases(), p.rest)
	if found.length == 0 {
		return p.delay()
	}
	if err := p.compound(at); err != nil {
		return nil, err
	}
	p.skip(found.length)
	switch opens {
	case youMay:
		return p.offer(at)
	case opponentMay:
		return p.opponentsOffer(at)
	case provided:
		return p.conditional(at)
	case chooseOne:
		return p.choice(at, effect.You)
	case opponentChooses:
		return p.choice(at, effect.Opponent)
	case forEach:
		return p.loop(at, &found.who)
	case nextTime:
		return p.onNext(at)
	}
	return nil, at.fault(RuleVocabulary, `there is no phrase or "if" just before this for it to follow`)
}

// compound allows a statement that is more than a plain phrase.
func (p *parser) compound(at mark) error {
	switch {
	case p.inCost:
		return at.fault(RuleVocabulary, "a Cost is plain phrases, with no choice, test or delay")
	case p.ability.kind == KindStatic:
		return at.fault(RuleStatic, `a Static effect has no choice, test or delay; say when it holds in a "Condition:"`)
	}
	p.ability.remembers = true
	return nil
}

// follows takes one of some openings, if it comes next.
func (p *parser) follows(wanted ...opening) (mark, bool) {
	n := len(p.joiners())
	opens, found := longest(p.matcher, openingPhrases(), p.rest[n:])
	if found.length == 0 || !slices.Contains(wanted, opens) {
		return mark{}, false
	}
	at := p.rest[n].mark
	p.skip(n + found.length)
	return at, true
}

func (p *parser) offer(at mark) (steps []effect.Step, err error) {
	try, was := &effect.Try{May: effect.You}, p.inOffer
	p.inOffer = true
	try.Do, try.Text, err = p.body(at, toSentenceEnd)
	runner.Offer(try)
	p.inOffer = was
	if err != nil {
		return nil, err
	}
	return []effect.Step{try}, p.followUp(try)
}

func (p *parser) followUp(try *effect.Try) (err error) {
	negatives, before := []opening{ifYouDoNot}, p.latest
	if at, found := p.follows(ifYouDo); found {
		was := p.inThen
		p.inThen = true
		try.Then, _, err = p.body(at, toSentenceEnd)
		p.inThen = was
		if err = cmp.Or(p.compound(at), err); err != nil {
			return err
		}
		negatives = append(negatives, otherwise)
	} else if p.inThen {
		return nil
	}
	if at, found := p.follows(negatives...); found {
		p.latest = before
		try.Else, _, err = p.body(at, toSentenceEnd)
		p.latest = before
		return cmp.Or(p.compound(at), err)
	}
	return nil
}

func (p *parser) conditional(at mark) (steps []effect.Step, err error) {
	branch, before := new(effect.If), p.latest
	if branch.Condition, err = p.tests(at); err != nil {
		return nil, err
	}
	if branch.Then, _, err = p.body(at, toSentenceEnd); err != nil {
		return nil, err
	}
	if at, found := p.follows(otherwise); found {
		p.latest = before
		branch.Else, _, err = p.body(at, toSentenceEnd)
		p.latest = before
	}
	return []effect.Step{branch}, err
}

// tests reads conditions that are joined by "and".
func (p *parser) tests(at mark) (effect.Condition, error) {
	var all effect.And
	for joined := 0; len(p.rest) > 0; joined = 1 {
		means, found := longest(p.matcher, conditionPhrases(), p.rest[joined:])
		if found.length == 0 && joined == 0 {
			return nil, unknownPhrase(p.matcher, conditionPhrases(), nil, p.rest)
		}
		if found.length == 0 || joined > 0 && p.rest.word(0) != "and" {
			break
		}
		test, err := p.condition(&clause[query]{p.rest[joined].mark, means, found.fills})
		if err != nil {
			return nil, err
		}
		all = append(all, &test)
		p.skip(joined + found.length)
	}
	if len(all) == 0 {
		return nil, at.fault(RuleVocabulary, "a condition is missing")
	}
	return all, nil
}

func (p *parser) choice(at mark, by effect.Side) ([]effect.Step, error) {
	choice, before, to := &effect.ChooseOne{By: by}, p.latest, toSentenceEnd
	defer func(option, offer bool) { p.inOption, p.inOffer = option, offer }(p.inOption, p.inOffer)
	p.inOption, p.inOffer = true, false
	p.skipWords(":", "-", ",", ".")
	if p.rest.word(0) == bullet {
		to = toBullet
	}
	for more := true; more; {
		p.skipWords(bullet, "or")
		steps, words, err := p.body(at, to)
		if err != nil {
			return nil, err
		}
		if by == effect.Opponent {
			words = `have your opponent's card do this: "` + words + `"`
		}
		choice.Options, p.latest = append(choice.Options, effect.Option{Text: words, Do: steps}), before
		between := p.joiners()
		next := p.rest.word(len(between))
		more = next == bullet || next == "or" || between.index(";") < len(between)
		if more {
			p.skip(len(between))
		}
	}
	if n := len(choice.Options); n < 2 || n > runner.MaxOptions {
		return nil, at.fault(RuleChoice, `a choice has from 2 to %d options, with "or", ";" or "%s" between them`, runner.MaxOptions, bullet)
	}
	return []effect.Step{choice}, nil
}

func (p *parser) loop(at mark, d *description) ([]effect.Step, error) {
	who, err := p.describe(d, 0)
	if err := cmp.Or(err, uncounted(d)); err != nil {
		return nil, err
	}
	before, was := p.latest, p.inLoop
	loop := &effect.ForEach{Cards: who.inPlay(), Into: p.keep(who.not, false)}
	p.inLoop = true
	loop.Do, _, err = p.body(at, toSentenceEnd)
	p.latest, p.inLoop = before, was
	return []effect.Step{loop}, err
}

// delay reads the statements that begin with a time, or else refuses the words.
func (p *parser) delay() ([]effect.Step, error) {
	start, at := p.rest, p.rest[0].mark
	body := func() ([]effect.Step, string, error) { return p.body(at, toSentenceEnd) }
	if when, found := longest(p.matcher, delayPhrases(), p.rest); found.length > 0 {
		p.skip(found.length)
		return p.later(&clause[occasion]{mark: at, means: when}, body)
	}
	lasts := p.matcher.match("DURATION", p.rest)
	p.skip(lasts.length)
	p.skipWords(",")
	when, found := longest(p.matcher, occasionPhrases(), p.rest)
	p.skip(found.length)
	if !lasts.timed {
		lasts = p.matcher.match("DURATION", p.rest)
		p.skip(lasts.length)
	}
	if found.length == 0 {
		return nil, p.unknown(start)
	}
	if lasts.lasts == Permanently {
		return nil, at.fault(RuleDelayed, `say how long this waits, as in "this turn, when a Soul attacks, …" or "the next time a Soul attacks, …"`)
	}
	found.lasts = lasts.lasts
	return p.later(&clause[occasion]{at, when, found.fills}, body)
}

func (p *parser) onNext(at mark) ([]effect.Step, error) {
	event := slices.Concat(tokens{{mark: at, written: "when", word: "when"}}, p.rest)
	when, found := longest(p.matcher, occasionPhrases(), event)
	if found.length == 0 {
		return nil, unknownPhrase(p.matcher, occasionPhrases(), nil, event)
	}
	p.skip(found.length - 1)
	if p.matcher.match("DURATION", p.rest).timed {
		return nil, at.fault(RuleDelayed, `"the next time" waits however long it takes; for a duration, write "this turn, when …"`)
	}
	return p.later(&clause[occasion]{at, when, found.fills}, func() ([]effect.Step, string, error) { return p.body(at, toSentenceEnd) })
}

// later compiles a body as an ability of its own, which keeps this one's cards and waits for an event.
func (p *parser) later(event *clause[occasion], body func() ([]effect.Step, string, error)) ([]effect.Step, error) {
	if err := p.compound(event.mark); err != nil {
		return nil, err
	}
	outer, inner, was := p.effectCompiler, *p.effectCompiler, p.inOffer
	a := &ability{
		kind: KindTiming, perTurn: spelling.MaxTimes, lent: true, script: new(runner.Script),
		about: p.ability.about, aimed: p.ability.aimed, target: p.ability.target, second: p.ability.second,
	}
	inner.ability, inner.delayed = a, true
	if err := inner.await(event); err != nil {
		return nil, err
	}
	if a.on.aboutCard() {
		inner.latest = &latest{selector: selector{ref: refSubject}}
	}
	p.effectCompiler, p.inOffer = &inner, false
	steps, words, err := body()
	p.effectCompiler, p.inOffer, outer.vars = outer, was, inner.vars
	a.script.Steps, a.text, a.aimed, a.second = steps, words, false, nil
	if err != nil {
		return nil, err
	}
	return lasting(event.lasts, func(d effect.Duration) effect.Step { return &effect.Later{Ability: &a.script.Ability, For: d} }), inner.finish()
}

// lasting makes a step for one of the duel's durations.
func lasting(lasts Duration, step func(effect.Duration) effect.Step) []effect.Step {
	switch lasts {
	case Permanently:
		return []effect.Step{step(effect.Always)}
	case UntilEndOfTurn:
		return []effect.Step{step(effect.ThisTurn)}
	}
	return []effect.Step{&effect.If{
		Condition: effect.TurnOf{Side: effect.You}, Then: []effect.Step{step(effect.NextTurn)}, Else: []effect.Step{step(effect.ThisTurn)},
	}}
}

func (p *parser) unknown(ts tokens) error {
	m := p.matcher
	m.scales = true
	return unknownPhrase(m, outcomePhrases(), p.before, ts)
}
