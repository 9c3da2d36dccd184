package grammar

import (
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// targets = nounPhrase { "and" nounPhrase } [ "from" place ] .
//
// Cards that are all known already come back as one noun, since one step can act on them.
func (p *parser) targets() []noun {
	nouns := []noun{p.nounPhrase(true)}
	for p.anotherNoun() {
		nouns = append(nouns, p.nounPhrase(true))
	}
	if len(nouns) > 1 && !p.paying && !slices.ContainsFunc(nouns, func(n noun) bool { return !n.definite }) {
		nouns = []noun{p.union(nouns)}
	}
	if n := nouns[len(nouns)-1]; n.all && n.placed && n.cards == nil && p.at("and in? your? hand|stock|clock") {
		p.expect("and in? your?")
		n.zone = p.zone()
		nouns = append(nouns, n)
	}
	last := &nouns[len(nouns)-1]
	p.whereKnown(last)
	for i := range nouns {
		n := &nouns[i]
		if p.paying && n.side == effect.Anyone {
			n.side = effect.You
		}
		// In "1 A and 1 B from your hand", both are from the hand.
		if !n.placed && !n.definite && last.placed && last.zone != words.Stage && last.zone != words.Markers {
			p.put(n, place{side: last.side, zone: last.zone})
		}
	}
	return nouns
}

// anotherNoun consumes an "and" that joins two objects of one verb, rather than two clauses.
func (p *parser) anotherNoun() bool {
	if !p.at("and N|a|another|all|this|that|chosen|revealed|seen|moved|first|second|third|fourth") {
		return false
	}
	start := p.checkpoint
	object := p.try(func() {
		p.expect("and")
		p.nounPhrase(true)
		p.require(!p.at("get|cannot|does|'s"), notUnderstood)
	})
	p.checkpoint = start
	return object && p.accept("and")
}

// union returns several nouns as one.
func (p *parser) union(nouns []noun) noun {
	all := noun{definite: true, plural: true, character: true, side: nouns[0].side, zone: nouns[0].zone}
	var cards effect.Union
	for _, n := range nouns {
		p.require(!n.picked(), "the text does not say which cards")
		cards = append(cards, p.selector(n))
		if n.side != all.side {
			all.side = effect.Anyone
		}
	}
	all.cards = cards
	return all
}

// whereKnown reads where some known cards are said to be. They are acted on only there.
func (p *parser) whereKnown(n *noun) {
	if !n.definite || !p.atPlace() || !p.at("from") && !p.at("in your memory to|into") && !p.at("in your hand ]|&|into|to") {
		return
	}
	p.expect("from|in")
	at, home := p.place(), p.home
	within := p.within(*n, at)
	// A cost says where its ability works, and the ability is not used from elsewhere.
	if !p.paying || !n.isThis() || at.slots != 0 {
		p.home = home
		n.add(within)
	}
	n.zone = at.zone
}

// move = leftInPlace | targets destination { "or" destination } [ "in any order" ] .
func (p *parser) move() {
	if p.leftInPlace() {
		return
	}
	nouns := p.targets()
	start := p.pos
	for _, n := range nouns {
		p.pos = start
		step := p.moveNoun(n)
		p.require(len(nouns) == 1 || !step.Ordered && step.To[0].Under == nil && len(step.To) == 1,
			"it is not clear in what order the cards move")
	}
}

// leftInPlace = pronoun ( "to its original place" | "on top of" pile "in original order" ) .
//
// Cards that are looked at or revealed have never left their pile, so this takes no step.
func (p *parser) leftInPlace() bool {
	r := p.it
	if r == nil || !r.isUncovered() || r.moved || !p.ahead("original|same") {
		return false
	}
	p.dependOn(r)
	return p.try(func() {
		p.expect("it|them", "that|those|revealed card")
		if p.accept("back? to|in its|their original place|position") {
			return
		}
		p.expect("back? on|to|at top of")
		side, zone := p.ownedZone()
		p.require(side == r.side && zone == r.zone, notUnderstood)
		p.expect("in its|their? original|same order")
	})
}

func (p *parser) moveNoun(n noun) *words.Move {
	step := &words.Move{Ordered: p.accept("in any order")}
	if n.definite {
		p.moving = n.referent
	}
	for {
		step.To = append(step.To, p.destination(n, step)...)
		if !p.at(",? or put|return? it|them? on|at|in|into|to|face|underneath") {
			break
		}
		p.expect(",? or put|return? it|them?")
	}
	step.Ordered = p.accept("in any order") || step.Ordered
	p.moving = nil
	p.emitMove(step, n)
	return step
}

// emitMove finishes a move, and returns the referent for the cards that it does move.
func (p *parser) emitMove(step *words.Move, n noun) *referent {
	r := p.object(&step.Object, n)
	r.noteMove(step.To[0].Zone)
	if r.into != &step.Into {
		r = p.remember(&referent{into: &step.Into, origin: outcome, side: r.side, zone: r.zone, moved: true, plural: r.plural})
	}
	for _, to := range step.To {
		r.sent.Add(to.Zone)
	}
	p.emit(step)
	return r
}

// destination = markerPlace | preposition ( pileEnds | position | owner zone ) .
func (p *parser) destination(n noun, step *words.Move) []words.Destination {
	if p.at("face|underneath") {
		return []words.Destination{p.markerPlace(n, step)}
	}
	p.expect("back? on to", "back? in|into|on|onto|to|at")
	if p.at("top|bottom") {
		return p.pileEnds(n)
	}
	if to, ok := p.position(n); ok {
		for p.at("as|in rest|defending|stand") {
			p.expect("as|in")
			to.Rested = p.accept("rest") || to.Rested
			to.Defends = p.accept("defending character") || to.Defends
			p.accept("stand") // as it would anyway
		}
		return []words.Destination{to}
	}
	zone := p.ownZone(n)
	p.require(zone != words.Stage, "the text does not say which position")
	return []words.Destination{{Zone: zone}}
}

// ownZone reads a zone that must be that of the owner of some cards.
func (p *parser) ownZone(n noun) table.Zone {
	p.ownersSide(n)
	return p.zone()
}

func (p *parser) ownersSide(n noun) {
	switch {
	case p.accept("its|their owner 's", "owner 's", "their respective"):
	case n.side == effect.Anyone && p.accept("their", "his or her"):
	default:
		side := p.owner()
		p.require(side == effect.Anyone || side == n.side, "a card cannot go to the other player's zone")
	}
}

// pileEnds = ( "top" | "bottom" ) [ "or" ( "top" | "bottom" ) ] "of" pile .
func (p *parser) pileEnds(n noun) []words.Destination {
	p.expect("top|bottom")
	ends := []words.Destination{{Bottom: p.previous().text == "bottom"}}
	if p.accept("or on|at|to? top|bottom") {
		ends = append(ends, words.Destination{Bottom: p.previous().text == "bottom"})
	}
	p.expect("of")
	zone := p.ownZone(n)
	p.require(isPile(zone), "that zone has no top or bottom")
	for i := range ends {
		ends[i].Zone = zone
	}
	return ends
}

// position = "its previous stage position" | "stage position that" nounPhrase "was on"
// | ( "any" | "separate" | "a open" ) "position of" place [ "with a character facing this card" ] .
func (p *parser) position(n noun) (words.Destination, bool) {
	to := words.Destination{Zone: words.Stage}
	switch {
	case p.accept("its|their previous stage? position"):
		p.require(n.definite, notUnderstood)
		to.SlotOf = n.cards
		return to, true
	case p.accept("this card 's stage? position"):
		to.SlotOf = effect.This{}
		p.require(n.side == effect.You, "a card cannot go to the other player's zone")
		return to, true
	case p.accept("stage? position that|where?"):
		it := p.it
		other := p.nounPhrase(false)
		p.it = it
		p.require(other.definite && other.side == n.side, "a card cannot go to the other player's zone")
		p.expect("was|is on|in|at?")
		to.SlotOf = p.selector(other)
		return to, true
	case p.accept("a|any|another? separate|different? open|empty"):
		to.Open = true
	case !p.accept("any? separate|different", "any|a|another") && !p.at("left|middle|right position"):
		return to, false
	}
	at := place{zone: words.Stage}
	if p.accept("stage? position of|on|in") || !p.accept("stage position") {
		at = p.place()
	}
	p.require(at.zone == words.Stage, notUnderstood)
	p.require(at.side == effect.Anyone || at.side == n.side, "a card cannot go to the other player's zone")
	to.Slots = at.slots
	if to.Slots == 0 {
		to.Slots = words.AnySlot
	}
	to.Faced = p.accept("with a character facing this card", "with a opponent? character facing it|that card|stage? position?", "that is? facing a character")
	return to, true
}

// markerPlace = [ "face" ( "up" | "down" ) ] "underneath" nounPhrase [ "in any order" ] "as a marker" .
func (p *parser) markerPlace(n noun, step *words.Move) words.Destination {
	to := words.Destination{Zone: words.Markers, FaceUp: p.accept("face up")}
	p.accept("face down")
	step.Ordered = p.accept("in any order") || step.Ordered
	p.require(p.at("underneath"), "only a marker can be face down")
	p.expect("underneath")
	it := p.it
	holder := p.nounPhrase(true)
	p.it = it
	if !holder.definite && !holder.all && !p.paying {
		if holder.count == nil {
			holder.count = effect.Number(1)
		}
		p.pick(holder)
		holder, p.it = p.refer(p.it), it
	}
	p.require(holder.definite && !holder.plural, "it is not clear which cards are meant")
	p.require(holder.side == n.side, "a card cannot go to the other player's zone")
	to.Under = p.selector(holder)
	to.FaceUp = p.accept("face up") || to.FaceUp
	p.require(!p.accept("face down") || !to.FaceUp, notUnderstood)
	step.Ordered = p.accept("in any order") || step.Ordered
	p.expect("as a? marker")
	return to
}

// discard = nounPhrase .
func (p *parser) discard() {
	n := p.nounPhrase(true)
	if !n.definite && !n.placed {
		p.put(&n, place{side: p.who(), zone: words.Hand})
	}
	p.require(n.zone == words.Hand, "only a card in hand can be discarded")
	p.moveTo(n, words.WaitingRoom)
}

// draw = [ "up to" ] count "card" .
func (p *parser) draw() {
	n := noun{definite: true, side: p.who(), upTo: p.accept("up to")}
	top := &effect.Top{Side: n.side, Zone: words.Deck}
	if p.accept("same number of", "a equal number of") {
		top.Count = p.sameNumber()
	} else {
		top.Count = p.count()
	}
	p.expect("card")
	it := p.it
	n.cards, n.plural = top, top.Count != effect.Number(1)
	r := p.moveTo(n, words.Hand)
	r.origin, r.drawn, p.it = outcome, true, it
}

// flip = "over" topCards .
func (p *parser) flip() {
	p.expect("over")
	n := p.nounPhrase(true)
	_, top := n.cards.(*effect.Top)
	p.require(top && n.zone == words.Deck, "only the top of a deck can be flipped over")
	p.moveTo(n, words.Resolution)
}

func (p *parser) moveTo(n noun, zone table.Zone) *referent {
	return p.emitMove(&words.Move{To: []words.Destination{{Zone: zone}}}, n)
}
