package grammar

import (
	"slices"
	"strings"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// card = { ability | eventText } .
func (p *parser) card() {
	var event context
	for !p.at(endToken) {
		switch {
		case p.at("REPLAY"):
			p.require(p.readAhead[p.pos] != 0, "nothing calls for this replay")
			p.pos = p.readAhead[p.pos]
		case p.kind == words.Event && !p.atAbilityEnd():
			p.context = event
			p.eventText()
			event = p.context
		default:
			for _, a := range p.ability() {
				p.require(p.kind != words.Event || a.Zones != 0, "an event is never in play, and the ability does not say where it works")
				p.text.Abilities = append(p.text.Abilities, a)
			}
		}
		p.require(len(p.text.Abilities) <= maxPrinted, "the card has too many abilities")
	}
	p.context = event
	if p.current != nil {
		p.finish()
		p.require(len(p.current.Steps) > 0, "the event does nothing")
	}
	followBackup(p.text.Abilities)
}

// begin starts an ability, with nothing yet to refer to.
func (p *parser) begin(tag effect.Tag) *effect.Ability {
	p.countAbility()
	a := &effect.Ability{Tags: table.SetOf(tag)}
	p.context = context{current: a, scopes: []scope{{steps: &a.Steps, reach: wholeAbility}}}
	return a
}

func (p *parser) countAbility() {
	p.abilities++
	p.require(p.abilities <= maxAbilities, "the card has too many abilities")
}

// finish checks what can only be known of a whole ability.
func (p *parser) finish() {
	p.require(p.cost == nil, "the cost is never paid")
	for _, r := range p.referents {
		p.require(!r.isChosen() || r.used, "nothing is done with a card that is chosen")
	}
	p.require(p.loops(p.current.Steps) <= maxLoops, "the text is nested too deeply")
}

// ability = "CONT" labels continuous | "AUTO" labels automatic | "ACT" labels activated .
//
// It is more than one ability if parts of it apply under different conditions.
func (p *parser) ability() []*effect.Ability {
	start := p.pos
	var abilities []*effect.Ability
	switch {
	case p.accept("CONT"):
		p.begin(words.Continuous)
		p.labels()
		abilities = p.continuous()
	case p.accept("AUTO"):
		abilities = append(abilities, p.begin(words.Automatic))
		p.labels()
		p.automatic()
	default:
		p.expect("ACT")
		abilities = append(abilities, p.begin(words.Activated))
		p.labels()
		p.activated()
	}
	p.finish()
	for _, a := range abilities {
		a.Text = p.quote(start, p.pos)
	}
	return abilities
}

// granted reads an ability in quotes, which refers to nothing outside them.
func (p *parser) granted() []*effect.Ability {
	outer, copies, icons := p.context, p.text.Copies, len(p.text.Icons)
	abilities := p.ability()
	for _, a := range abilities {
		p.require(a.Zones == 0, "a granted ability works only in play")
	}
	p.require(p.text.Copies == copies && len(p.text.Icons) == icons, "a granted ability works only in play")
	p.context = outer
	return abilities
}

// eventText = labels ( continuousSentence | sentences ) .
//
// All that an event does is one ability, which each call adds to.
func (p *parser) eventText() {
	if p.current == nil {
		p.begin(words.EventText)
	}
	a, start := p.current, p.pos
	p.labels()
	if p.atPlayRule() {
		event, from := p.context, p.pos
		rule := p.begin(words.Continuous)
		p.continuousSentence()
		if len(rule.Modifiers) > 0 {
			rule.Text = p.quote(from, p.pos)
			p.text.Abilities = append(p.text.Abilities, rule)
		}
		p.context = event
		a.Text = strings.TrimSpace(a.Text + " " + p.quote(start, from))
		return
	}
	if len(a.Steps) == 0 {
		p.text.Abilities = append(p.text.Abilities, a)
	}
	p.scopes, p.actor, p.their, p.delay = p.scopes[:1], effect.You, effect.Anyone, nil
	p.sentences()
	p.require(len(a.Steps) > 0, "the event does nothing")
	a.Text = strings.TrimSpace(a.Text + " " + p.quote(start, p.pos))
}

// atPlayRule reports whether a sentence of an event says when it may be played.
func (p *parser) atPlayRule() bool {
	return p.ahead("cannot|can be played") || p.ahead("cannot play this card") ||
		p.ahead("while? in your hand") && p.ahead("this card get -") || p.at("you can|may put") && p.ahead("same card? name as this card in|into your deck")
}

// automatic = keywordAbility | [ cost ] [ limit ] { preamble "," } triggers "," sentences .
func (p *parser) automatic() {
	a := p.current
	if p.automaticKeyword() {
		return
	}
	for p.pendingCost() || p.limit() {
		p.labels()
	}
	var while effect.Condition
	for p.at("during|if") && !p.at("if this card become|attack") && !p.at("if this card is put|placed") {
		if p.accept("if") {
			a.If = both(a.If, p.conditions())
		} else {
			while = both(while, p.period())
		}
		p.accept(",")
	}
	while = both(while, a.If)
	a.Triggers = p.triggers()
	if p.at(",? during") && !p.at(",? during that|this attack|turn") {
		p.accept(",")
		while = both(while, p.period())
	}
	p.require(p.accept(",") || p.at("this card get"), notUnderstood)

	if p.accept("and? if", "and") {
		p.conditional(leadingIf)
	}
	home := p.home
	p.sentences()
	if step, ok := a.Steps[0].(*effect.If); ok && len(a.Steps) == 1 && step.Else == nil {
		a.If, a.Steps = both(a.If, step.Condition), step.Then
	}
	p.placeAutomatic(home, while)
}

// placeAutomatic says where an automatic ability works, and when.
func (p *parser) placeAutomatic(home effect.Zones, while effect.Condition) {
	a := p.current
	if a.Tags.Has(words.Alarm) {
		p.require(home == table.SetOf(words.Clock), "an Alarm works from the top of the clock")
		if !hasTopOfClock(while) {
			while = both(while, topOfClock())
		}
	}
	for i := range a.Triggers {
		t := &a.Triggers[i]
		t.While = both(while, t.While)
		// A card is still in play when its own leaving sets it off.
		if t.Event == words.Leaves && slices.ContainsFunc(parts(t.Card), isItself) {
			home = 0
		}
	}
	p.require(home.Len() <= 1, "it is not clear where the ability works")
	p.require(home&table.SetOf(words.Hand, words.Deck, words.Stock) == 0, "an automatic ability cannot work from a hidden zone")
	a.Zones = home
}

func hasTopOfClock(c effect.Condition) bool {
	switch c := c.(type) {
	case effect.And:
		return slices.ContainsFunc(c, hasTopOfClock)
	case *effect.Some:
		top, ok := c.Cards.(*effect.Top)
		return ok && top.Zone == words.Clock
	}
	return false
}

// activated = backup | [ cost ] [ limit ] sentences .
func (p *parser) activated() {
	a := p.current
	if p.accept("backup") {
		p.backup()
		return
	}
	p.limit()
	if p.pendingCost() {
		p.pay()
	}
	p.labels()
	p.limit()
	if p.accept("if") {
		p.conditional(leadingIf)
	}
	a.Zones = p.home
	p.require(a.Zones.Len() <= 1 && !a.Zones.Has(words.Deck) && !a.Zones.Has(words.Stock), "it is not clear where the ability works")
	p.sentences()
}

// limit = "this ability activate up to" N "time per turn." .
func (p *parser) limit() bool {
	if !p.accept("this ability can? only? be? activate|activated|used only? up? to?") {
		return false
	}
	n := 1
	if !p.accept("once") {
		n = p.number(maxCount)
		p.expect("time")
	}
	p.require(n > 0 && p.current.Limit == 0, notUnderstood)
	p.expect("per|each turn")
	p.current.Limit = n
	p.fullStop()
	return true
}

// loops returns the most loops that some steps have one inside another.
func (p *parser) loops(steps []effect.Step) (most int) {
	for _, step := range steps {
		inner := 0
		for _, branch := range branches(step) {
			p.require(len(branch) > 0, "a part of the text does nothing")
			inner = max(inner, p.loops(branch))
		}
		switch step.(type) {
		case *effect.Repeat, *effect.EachSeat:
			inner++
		}
		most = max(most, inner)
	}
	return most
}

// branches returns the lists of steps that a step governs.
func branches(step effect.Step) (lists [][]effect.Step) {
	optional := func(steps []effect.Step) {
		if steps != nil {
			lists = append(lists, steps)
		}
	}
	switch step := step.(type) {
	case *effect.If:
		lists = append(lists, step.Then)
		optional(step.Else)
	case *effect.Try:
		lists = append(lists, step.Do)
		optional(step.Then)
		optional(step.Else)
	case *effect.ChooseOne:
		for _, option := range step.Options {
			lists = append(lists, option.Do)
		}
	case *effect.Later:
		lists = append(lists, step.Ability.Steps)
	case *effect.Repeat:
		lists = append(lists, step.Do)
	case *effect.EachSeat:
		lists = append(lists, step.Do)
	}
	return lists
}
