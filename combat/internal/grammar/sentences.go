package grammar

import (
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// A scope is a list of steps that words such as "if" and "you may" have opened. It takes
// the rest of its sentence, and later sentences too if they refer to cards that it
// brought up or if its reach says so.
type scope struct {
	steps *[]effect.Step
	reach reach
	known int       // how many referents there were before it
	it    *referent // what "it" was when it opened
	// branch is the step that "otherwise" or "if you do" would go on with.
	branch effect.Step
}

// A reach says which later sentences a scope takes, although they do not refer to it.
type reach uint8

const (
	ownSentence  reach = iota
	leadingIf          // all, up to one that begins with a condition of its own
	wholeAbility       // all
)

func (p *parser) emit(step effect.Step) {
	steps := p.scopes[len(p.scopes)-1].steps
	*steps = append(*steps, step)
	p.steps++
	p.require(p.steps <= maxSteps, "the card does too much")
}

func (p *parser) open(steps *[]effect.Step, branch effect.Step, reach reach) {
	p.require(p.depth+len(p.scopes) <= maxDepth, "the text is nested too deeply")
	p.scopes = append(p.scopes, scope{steps: steps, reach: reach, known: len(p.referents), it: p.it, branch: branch})
}

// sentences = sentence { sentence } .
func (p *parser) sentences() {
	p.pendingCost()
	p.clauses()
	p.fullStop()
	for !p.atAbilityEnd() && !p.atEventText() {
		p.sentence()
	}
}

// atEventText reports whether a new line of an event begins, or a rule for playing it.
func (p *parser) atEventText() bool {
	if p.kind != words.Event || p.depth > 0 {
		return false
	}
	return p.peek().opensLine && !p.atSequel() || p.at("COUNTER") || p.atPlayRule()
}

// sentence = limit | [ cost ] [ "then" ] clauses "." .
func (p *parser) sentence() {
	if p.current.Triggers != nil && p.depth == 0 && p.limit() {
		return
	}
	p.require(!p.at("x is"), "X is never used")
	p.actor, p.their, p.delay = effect.You, effect.Anyone, nil
	if p.atSequel() {
		p.clauses()
		p.fullStop()
		return
	}

	// Which scope the sentence belongs to is known only once it has been read.
	var steps []effect.Step
	open := p.scopes
	p.scopes, p.known, p.needs = []scope{{steps: &steps}}, len(p.referents), 0
	p.depth += len(open)
	p.pendingCost()
	then := p.accept("then ,?", "after that ,?", "afterward ,?")
	conditional := p.at("if")
	p.clauses()
	p.depth -= len(open)
	p.fullStop()

	for depth := len(open); len(open) > 1 && !p.belongs(open[len(open)-1], conditional); {
		p.require(!then, `it is not clear what "then" follows`)
		p.require(open[len(open)-1].reach != leadingIf || len(open) == depth, "it is not clear what the condition governs")
		open = open[:len(open)-1]
	}
	outer := open[len(open)-1].steps
	*outer = append(*outer, steps...)
	p.scopes = append(slices.Clip(open), p.scopes[1:]...)
}

// belongs reports whether the sentence that was just read is part of a scope.
func (p *parser) belongs(s scope, conditional bool) bool {
	switch {
	case p.needs > s.known, s.reach == wholeAbility:
		return true
	case s.reach == leadingIf:
		return !conditional || p.current.Tags.Has(words.ClimaxCombo)
	}
	return false
}

// clauses = clause { [ "," ] [ "and" ] [ "then" ] clause } .
func (p *parser) clauses() {
	for {
		if p.opener() {
			continue
		}
		p.instruction()
		more := p.accept(", and? then? ,?", "and then?", "then")
		if p.their == effect.You && (!more || !p.atEachPlayersClause()) {
			p.endEachPlayer()
		}
		if !more {
			p.lasting = effect.Always
			return
		}
	}
}

// atEachPlayersClause reports whether the next clause is one more thing that all players do.
func (p *parser) atEachPlayersClause() bool {
	for i := p.pos; p.match(i, ",|.|»|END") < 0; i++ {
		if p.match(i, "you|your|this") >= 0 {
			return false
		}
	}
	return p.at(verbs)
}

// endEachPlayer closes the scope of "all players". What each did cannot be referred to afterwards.
func (p *parser) endEachPlayer() {
	s := p.scopes[len(p.scopes)-1]
	_, ok := s.branch.(*effect.EachSeat)
	p.require(ok, "it is not clear what all players do")
	for _, r := range p.referents[s.known:] {
		r.lost = true
	}
	p.scopes, p.their = p.scopes[:len(p.scopes)-1], effect.Anyone
}

// opener = sequel | "if" conditions "," | player "may" | "for each" nounPhrase "," | "all player" | delayed | duration "," .
//
// It reads any words that govern the rest of a sentence.
func (p *parser) opener() bool {
	switch {
	case p.atSequel():
		p.sequel()
	case p.at("if"):
		p.innerConditional()
	case p.accept("you|your may"), p.at("you can choose") && p.accept("you can"):
		p.may(effect.You)
	case p.accept("your opponent may", "that player may"):
		p.may(effect.Opponent)
	case p.accept("for each|every"):
		repeat := &effect.Repeat{Times: p.tally()}
		p.expect(",")
		p.emit(repeat)
		p.open(&repeat.Do, nil, ownSentence)
	case !p.at("all player 's|cannot") && !p.atContest() && p.accept("all|each|both player"):
		each := &effect.EachSeat{}
		p.emit(each)
		p.open(&each.Do, each, ownSentence)
		p.actor, p.their = effect.You, effect.You
	case p.at("at beginning|start|end"):
		p.delayed(effect.Always)
	case p.at("until"), p.at("during this turn"):
		p.lasting = p.duration()
		p.accept(",")
		if lasts := p.lasting; p.at("when|at") {
			p.lasting = effect.Always
			p.delayed(lasts)
		} else {
			p.require(!p.at(verbs) && p.ahead("get|cannot|not"), "the duration is not for anything")
		}
	default:
		return false
	}
	return true
}

// conditional = conditions "," .
func (p *parser) conditional(reach reach) {
	step := &effect.If{Condition: p.conditions()}
	p.expect(", then?")
	p.emit(step)
	p.open(&step.Then, step, reach)
}

// innerConditional = "if" conditional .
//
// In "if A, do this, and if B, do that", B is tested only if A holds when it is about
// cards that "this" brought up, or after "then". If both are about the same cards, they
// stand side by side. Anything else could be read either way.
func (p *parser) innerConditional() {
	s := p.scopes[len(p.scopes)-1]
	earlier, follows := s.branch.(*effect.If)
	follows = follows && s.reach == ownSentence && len(earlier.Then) > 0 && p.previous().text != "then"
	p.expect("if")
	if !follows {
		p.conditional(ownSentence)
		return
	}
	start := p.checkpoint
	p.asked = nil
	p.conditions()
	about := p.asked
	p.checkpoint = start
	if about == nil || about.index < s.known {
		p.require(about != nil && about == s.it, "it is not clear what the condition governs")
		p.scopes = p.scopes[:len(p.scopes)-1]
	}
	p.conditional(ownSentence)
}

func (p *parser) may(who effect.Side) {
	try := &effect.Try{May: who, Text: p.quote(p.pos-2-int(who-effect.You), p.sentenceEnd())}
	if p.at("pay cost") {
		try.Text = p.costText
	}
	p.emit(try)
	p.open(&try.Do, try, ownSentence)
	p.actor = who
}

func (p *parser) atSequel() bool { return p.sequelAt(p.pos) }

func (p *parser) sequelAt(at int) bool {
	if p.match(at, "if") < 0 {
		return p.match(at, "otherwise") >= 0
	}
	return slices.ContainsFunc([]string{
		"you|your|they do not? so? ,", "your opponent does not? ,", "he or she does not? ,",
		"you paid cost", "you do not pay cost", "it? is? not ,",
	}, func(pattern string) bool { return p.match(at+1, pattern) >= 0 })
}

// sequel = ( "if" player "do" [ "not" ] | "otherwise" ) "," .
func (p *parser) sequel() {
	if p.accept("otherwise ,?", "if it? is? not ,") {
		s := p.reopen()
		switch step := s.branch.(type) {
		case *effect.If:
			p.open(&step.Else, nil, ownSentence)
		case *effect.Try:
			p.open(&step.Else, nil, ownSentence)
		}
		return
	}
	p.expect("if you|your|they do", "if your opponent does", "if he or she does", "if you paid")
	negated := p.accept("not")
	p.expect("so? ,", "pay? cost ,")
	p.actor = effect.You

	try, ok := p.scopes[len(p.scopes)-1].branch.(*effect.Try)
	if ok && (negated || p.scopes[len(p.scopes)-1].steps == &try.Do) {
		p.require(len(try.Do) > 0, `"if you do" follows no instruction`)
		p.scopes = p.scopes[:len(p.scopes)-1]
	} else {
		try = p.attempt()
	}
	switch {
	case negated:
		p.open(&try.Else, nil, ownSentence)
	case pays(try):
		p.open(&try.Then, try, wholeAbility)
	default:
		p.open(&try.Then, try, ownSentence)
	}
	if p.accept("and if?") {
		p.conditional(ownSentence)
	}
}

// reopen closes the innermost scope that has another branch, and returns it.
func (p *parser) reopen() scope {
	for i, s := range slices.Backward(p.scopes) {
		if s.branch != nil {
			p.scopes, p.it = p.scopes[:i], s.it
			return s
		}
	}
	p.fail(`"otherwise" follows no condition`)
	return scope{}
}

// attempt makes a Try of the last instruction, with the choices that it acts on, for an
// "if you do" that follows no "may".
func (p *parser) attempt() *effect.Try {
	steps := p.scopes[len(p.scopes)-1].steps
	p.require(len(*steps) > 0, `"if you do" follows no instruction`)
	first := len(*steps) - 1
	switch (*steps)[first].(type) {
	case *words.Move, *words.Turn, *words.Reveal, *words.Exchange, *effect.Choose:
	default:
		p.fail(`it is not clear what "if you do" asks`)
	}
	for first > 0 {
		if _, ok := (*steps)[first-1].(*effect.Choose); !ok {
			break
		}
		first--
	}
	try := &effect.Try{Do: slices.Clone((*steps)[first:])}
	*steps = append((*steps)[:first], try)
	return try
}

// delayed = triggers "," clauses .
func (p *parser) delayed(lasts effect.Duration) {
	p.require(p.delay == nil, "one delayed ability is inside another")
	p.countAbility()
	start := p.pos
	later := &effect.Ability{Text: p.quote(start, p.sentenceEnd())}
	later.Tags.Add(words.Automatic)
	p.delay = &delay{known: len(p.referents), steps: p.scopes[len(p.scopes)-1].steps}
	later.Triggers = p.triggers()
	p.expect(",")
	p.emit(&effect.Later{Ability: later, For: lasts})
	p.open(&later.Steps, nil, ownSentence)
}
