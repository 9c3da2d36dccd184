package grammar

import (
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// continuous = continuousKeyword | continuousSentence { continuousSentence } .
//
// Each sentence is an ability of its own, since it has its own conditions.
func (p *parser) continuous() (abilities []*effect.Ability) {
	if p.continuousKeyword() {
		return append(abilities, p.current)
	}
	var shared effect.Condition
	for {
		a := p.current
		a.If = shared
		conditional := p.continuousSentence()
		if len(a.Modifiers) > 0 {
			abilities = append(abilities, a)
		}
		shared = nil
		switch {
		case p.accept(", and"):
			shared = p.beforePeriod(a.If)
		case p.atAbilityEnd() || p.kind == words.Event && p.depth == 0:
			return abilities
		}
		p.require(!conditional || p.at("if|during"), "it is not clear what the condition governs")
		p.begin(words.Continuous).Tags = a.Tags
	}
}

// beforePeriod returns the conditions that both halves of "if A, during your turn, …,
// and during your opponent's turn, …" are under.
func (p *parser) beforePeriod(c effect.Condition) effect.Condition {
	all := conjuncts(c)
	turn := slices.IndexFunc(all, func(c effect.Condition) bool {
		_, ok := c.(effect.TurnOf)
		return ok
	})
	p.require(turn >= 0 && turn == len(all)-1 && p.home == 0 && !p.current.Tags.Has(words.Assist), "it is not clear what the condition governs")
	return both(all[:turn]...)
}

// continuousSentence = deckRule | { ( period | "if" conditions ) "," } ( replacement | modifier { "," "and" modifier } ) "." .
//
// It reports whether the sentence has a condition.
func (p *parser) continuousSentence() bool {
	a := p.current
	if p.deckRule() {
		p.fullStop()
		return false
	}
	for p.at("during|if|when|while") && !p.atReplacement() {
		if p.accept("if|when|while") {
			a.If = both(a.If, p.conditions())
		} else {
			a.If = both(a.If, p.period())
		}
		p.expect(",")
	}
	conditional := a.If != nil
	if a.Tags.Has(words.Assist) {
		a.If = both(inBackRow(), a.If)
	}
	if p.atReplacement() {
		a.Modifiers = append(a.Modifiers, p.replacement())
	} else {
		a.Modifiers = append(a.Modifiers, p.modifier())
		for !p.at(", and during") && p.accept(", and?", "and") {
			a.Modifiers = append(a.Modifiers, p.modifier())
		}
	}
	// After one change alone, a condition can only be for that.
	if len(a.Modifiers) == 1 && len(a.Modifiers[0].Changes) == 1 {
		if p.at("during your|this opponent? 's? card? 's? turn|battle") {
			a.If, conditional = both(a.If, p.period()), true
		} else if p.accept("if") {
			a.If, conditional = both(a.If, p.conditions()), true
		}
	}
	p.require(p.implied == effect.Always, "a continuous ability has no duration")
	p.placeContinuous()
	if !p.at(", and during") {
		p.fullStop()
	}
	return conditional
}

func inBackRow() effect.Condition {
	return &effect.Some{Cards: effect.This{}, Are: words.InSlots{Slots: words.BackRow}}
}

// placeContinuous says where a continuous ability works.
func (p *parser) placeContinuous() {
	a := p.current
	a.Zones = p.home
	p.require(a.Zones.Len() <= 1 && !a.Zones.Has(words.Deck) && !a.Zones.Has(words.Stock), "it is not clear where the ability works")
	p.require(!a.Tags.Has(words.Alarm) || a.Zones.Has(words.Clock), "an Alarm works from the top of the clock")
	if !a.Zones.Has(words.Hand) {
		return
	}
	for _, m := range a.Modifiers {
		p.require(m.Cards == effect.This{}, "a card in hand can change only itself")
		for _, c := range m.Changes {
			p.require(mattersInHand(c), "that cannot change off the stage")
		}
	}
}

// deckRule = "you can put" ( "any number of" | "up to" N ) "card with same card name as this card into your deck"
// | "this card in all of your zone get" icon "in trigger icon" .
func (p *parser) deckRule() bool {
	switch {
	case p.accept("you can|may put|have any number of"):
		p.text.Copies = maxCount
	case p.accept("you can|may put|have up to"):
		p.text.Copies = p.number(maxCount)
		p.require(p.text.Copies > 0, notUnderstood)
	case p.accept("this card in all of? your? zone get"):
		p.text.Icons = append(p.text.Icons, p.icon())
		p.expect("in its? trigger icon")
		return true
	default:
		return false
	}
	p.expect("card with same card? name as this card in|into your deck")
	return true
}

func (p *parser) atReplacement() bool {
	return p.at("if you|this card? would") || p.at("when this card attack")
}

// replacement = "if" ( "this card would attack," backRowAttack | "you would pay" markerPayment ) .
func (p *parser) replacement() effect.Modifier {
	var c effect.Change
	p.expect("if|when")
	if p.accept("this card would? attack , you may instead? choose") {
		p.require(p.number(1) == 1, notUnderstood)
		p.expect("character in|on your opponent 's back stage , and")
		p.expect("this card frontal attack that character as defending character instead",
			"have this card frontal attack with? chosen|that character as defending character instead?")
		c.Aspect = words.AttacksBackRow
	} else {
		p.expect("you would pay ACT cost for|of")
		c.Aspect = words.PaysWithMarkers
		p.require(p.number(1) == 1, notUnderstood)
		p.expect("of? your? character in your hand or stage , you may put")
		p.require(p.number(1) == 1, notUnderstood)
		p.expect("marker from? underneath this card into your waiting room instead of")
		p.require(p.number(1) == 1, notUnderstood)
		p.expect("card from your stock")
		c.Only = words.OfType{Type: words.Character}
	}
	return effect.Modifier{Cards: effect.This{}, Changes: []effect.Change{c}}
}
