package grammar

import (
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// perform = announcement "action" times [ "each" ] [ "in any order" ] | icon "effect" | triggerChecks .
func (p *parser) perform() {
	switch {
	case p.at("a? trigger check"):
		p.triggerChecks()
	case p.at("each? of? following"):
		p.accept("each of")
		want := p.announcement()
		p.expect("action|effect|ability")
		times := p.times()
		p.accept("each")
		if p.accept("in any order") {
			p.require(times == effect.Number(1), notUnderstood)
			p.eitherOrder(p.following(want))
			return
		}
		p.accept("in order")
		p.repeated(times, func() { p.quotations(want, p.action) })
	default:
		icon := p.icon()
		p.require(icon != words.SoulIcon && icon != words.ShotIcon && icon != words.TreasureIcon, "that icon works only in a trigger check")
		p.expect("effect")
		p.emit(&words.DoIcon{Icon: icon})
	}
}

// times = [ "once" | "twice" | count "time" ] .
func (p *parser) times() effect.Amount {
	switch {
	case p.accept("twice"):
		return effect.Number(2)
	case p.at("N|x number? of? time"):
		n := p.count()
		p.expect("number? of? time")
		return n
	}
	p.accept("once")
	return effect.Number(1)
}

// repeated has the steps that a production emits happen some number of times.
func (p *parser) repeated(times effect.Amount, production func()) {
	if times == effect.Number(1) {
		production()
		return
	}
	repeat := &effect.Repeat{Times: times}
	p.emit(repeat)
	repeat.Do = p.collect(production)
}

// collect returns the steps that a production emits.
func (p *parser) collect(production func()) (steps []effect.Step) {
	p.open(&steps, nil, ownSentence)
	production()
	p.scopes = p.scopes[:len(p.scopes)-1]
	return steps
}

// action reads sentences that are set apart, as in quotes, so that their scopes end with them.
func (p *parser) action() {
	outer := p.context
	p.scopes = []scope{{steps: outer.scopes[len(outer.scopes)-1].steps, reach: wholeAbility}}
	p.actor, p.their, p.lasting = effect.You, effect.Anyone, effect.Always
	p.depth += len(outer.scopes)
	p.require(p.depth <= maxDepth, "the text is nested too deeply")
	p.sentences()
	p.depth -= len(outer.scopes)
	p.scopes, p.actor, p.their, p.delay = outer.scopes, outer.actor, outer.their, outer.delay
	p.known, p.needs = outer.known, max(outer.needs, min(p.needs, outer.known))
}

// modes has the actor choose one of the quoted actions.
func (p *parser) modes(announced int) {
	step := &effect.ChooseOne{By: p.who()}
	p.emit(step)
	for _, at := range p.following(announced) {
		step.Options = append(step.Options, p.option(at))
	}
	p.require(len(step.Options) > 1, "there is nothing to choose between")
}

// eitherOrder has the actor choose which of two quoted actions comes first.
func (p *parser) eitherOrder(starts []int) {
	p.require(len(starts) == 2, "only two actions can come in any order")
	step := &effect.ChooseOne{By: p.who()}
	p.emit(step)
	step.Options = []effect.Option{p.option(starts[0], starts[1]), p.option(starts[1], starts[0])}
}

// option reads the quoted actions that begin at some tokens, as one branch of a choice.
func (p *parser) option(starts ...int) (o effect.Option) {
	it := p.it
	o.Do = p.collect(func() {
		for _, at := range starts {
			p.readAt(at, func() { p.quotation(p.action) })
			if o.Text != "" {
				o.Text += " Then: "
			}
			o.Text += p.quote(at+1, p.tokens[at].n)
		}
	})
	p.it = it
	return o
}

// abilityChoice = "," nounPhrase "get" ( "that ability" | "1 of following ability of your choice" ) duration .
func (p *parser) abilityChoice(announced int) {
	p.expect(",? and?")
	n := p.nounPhrase(true)
	p.require(n.definite && n.zone == words.Stage, notUnderstood)
	if !p.accept("get that|chosen ability") {
		p.expect("get")
		p.require(p.number(maxCount) == 1, "only one of several effects can be chosen")
		p.expect("of following ability of your choice")
	}
	lasts := p.duration()
	step := &effect.ChooseOne{By: p.who()}
	p.quotations(announced, func() {
		start := p.pos
		give := &effect.Give{For: lasts, Modifier: effect.Modifier{Cards: p.selector(n), Changes: p.grants()}}
		step.Options = append(step.Options, effect.Option{Text: p.quote(start, p.pos), Do: []effect.Step{give}})
	})
	p.require(len(step.Options) > 1, "there is nothing to choose between")
	p.emit(step)
}

// replay reads a command, such as "Sound the horn", if a 【REPLAY】 further on begins
// with the same words. The rest of that ability is what the command does.
func (p *parser) replay() bool {
	if !p.replays {
		return false
	}
	length := 0
	for p.match(p.pos+length, ".|,|»|END") < 0 {
		length++
	}
	for at := p.pos; length > 1 && at+length < len(p.tokens)-1; at++ {
		if p.tokens[at].text != "REPLAY" || !p.repeats(at+1, length) {
			continue
		}
		p.readAt(at, func() {
			p.pos += 1 + length
			p.replays = false // one replay cannot call another
			p.action()
			p.replays = true
		})
		p.pos += length
		return true
	}
	return false
}

// repeats reports whether the next tokens come again at a later one.
func (p *parser) repeats(at, length int) bool {
	for i, t := range p.tokens[p.pos:][:length] {
		if again := p.tokens[at+i]; again.text != t.text || again.value != t.value {
			return false
		}
	}
	return true
}

// atContest reports whether all players turn up cards that the next sentence asks about.
func (p *parser) atContest() bool {
	return p.at("all|each|both player put|reveal top") && p.match(p.sentenceEnd(), ". if") >= 0 && !p.ahead(",")
}

// contest = "all player" verb … .
//
// It is spelt out for each player, so that each one's cards can be referred to afterwards.
func (p *parser) contest() {
	p.expect("all|each|both player")
	start := p.pos
	for _, side := range [...]effect.Side{effect.You, effect.Opponent} {
		p.pos, p.actor, p.their = start, side, side
		p.verb()
	}
	p.actor, p.their = effect.You, effect.Anyone
	// Neither player's cards are "that card".
	p.it = nil
	p.remember(&referent{origin: uncovered, lost: true})
	p.remember(&referent{origin: uncovered, lost: true, plural: true})
}
