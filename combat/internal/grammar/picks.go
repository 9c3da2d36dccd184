package grammar

import (
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// choose = "1 of following" ( "effect" modes | "ability" abilityChoice ) | picks .
func (p *parser) choose() {
	perform := p.accept("and perform")
	if !perform && p.atPlace() {
		p.expect("in|from")
		at := p.place()
		p.accept(",")
		p.picks(&at)
		return
	}
	if p.accept("number") {
		p.declare()
		return
	}
	if !perform && !p.at("N of N? following") {
		p.picks(nil)
		return
	}
	p.require(p.number(maxCount) == 1, "only one of several effects can be chosen")
	p.expect("of")
	want := p.announcement()
	p.expect("effect|action|ability")
	if perform || p.accept(",? and? perform it", "to perform") {
		p.modes(want)
	} else {
		p.abilityChoice(want)
	}
}

// search = owner zone "for" picks .
func (p *parser) search() {
	if p.accept("for") {
		p.picks(nil)
		return
	}
	at := p.place()
	p.require(at.side != effect.Anyone, "the text does not say whose cards they are")
	p.expect("afterward? for", ",? and choose")
	p.picks(&at)
}

// picks = nounPhrase { "and" nounPhrase } .
//
// In "1 A and 1 B in your waiting room", both are in the waiting room.
func (p *parser) picks(searched *place) {
	nouns := []noun{p.nounPhrase(true)}
	for p.at("and|, and? up|N|a|another") || p.at("and this card ,|in|and") || p.at("and top|bottom card") {
		p.expect("and|, and?")
		nouns = append(nouns, p.nounPhrase(true))
	}
	last := nouns[len(nouns)-1]
	for _, n := range nouns {
		switch {
		case n.definite:
			if p.atPlace() && n.isThis() {
				p.expect("in|on|from")
				n.add(p.within(n, p.place()))
			}
			p.remember(&referent{cards: p.selector(n), origin: chosen, named: true, side: n.side, zone: n.zone, character: n.character, plural: n.plural})
			continue
		case searched != nil:
			p.require(!n.placed, notUnderstood)
			p.put(&n, *searched)
		case !n.placed && n.side == effect.Anyone && !last.placed && p.it != nil && p.it.isUncovered() && !p.it.moved:
			p.among(&n, p.it) // "look at 4 cards, choose 1 character"
		case !n.placed && n.side == effect.Anyone && last.placed && !last.definite:
			n.cards, n.referent, n.side, n.zone, n.placed = last.cards, last.referent, last.side, last.zone, true
		}
		p.pick(n)
	}
}

// pick has the actor choose the cards of a noun.
func (p *parser) pick(n noun) {
	p.require(n.picked(), "the text does not say how many to choose")
	p.require(n.each == nil, `it is not clear what "and" joins`)
	if !n.placed {
		n.zone, n.placed = words.Stage, n.character
	}
	hidden := n.cards == nil && (n.zone == words.Hand || n.zone == words.Deck || n.zone == words.Stock)
	p.require(!hidden || n.side == p.who(), "a player cannot choose among the other's hidden cards")
	// No card is chosen twice, from one look or by one "choose".
	for _, r := range p.referents {
		sameLook := r.among != nil && r.among == n.referent
		sameZone := r.isChosen() && !r.used && n.cards == nil && r.zone == n.zone && r.side == n.side && r.cards != effect.This{}
		if (sameLook || sameZone) && !excludes(n.filters, p.cardsOf(r)) {
			n.add(effect.Except{Filter: effect.Among{Cards: r.cards}})
		}
	}
	step := &effect.Choose{By: p.who(), Count: n.count, UpTo: n.upTo, From: p.selector(n), Into: p.newVar()}
	p.emit(step)
	r := p.remember(&referent{
		cards: effect.Bound{Var: step.Into}, origin: chosen, among: n.referent, by: p.who(),
		side: n.side, zone: n.zone, character: n.character || n.zone == words.Stage, plural: n.plural,
	})
	if hidden && n.zone != words.Hand {
		p.searched = r
	}
}
