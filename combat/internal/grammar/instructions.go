package grammar

import (
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// verbs are the words that begin an instruction.
const verbs = "choose|put|return|reveal|look|search|shuffle|draw|deal|pay|rest|stand|reverse|" +
	"flip|move|send|place|discard|exchange|swap|perform|declare"

// who returns the player who follows the instruction under way.
func (p *parser) who() effect.Side { return max(p.actor, effect.You) }

// instruction = [ player ] verb … | "during that attack," triggerChecks | lastingChange .
func (p *parser) instruction() {
	if p.accept("during that|this attack ,? perform") {
		p.triggerChecks()
		return
	}
	if p.replay() {
		return
	}
	if p.at("+|- N") {
		p.adjustment()
		return
	}
	if p.atContest() {
		p.contest()
		return
	}
	start := p.pos
	switch {
	case p.at("you "+verbs) && p.accept("you"):
		p.actor = effect.You
	case p.accept("your opponent will?", "that player", "he or she", "they") && p.at(verbs):
		p.actor = effect.Opponent
	default:
		p.pos = start
		if !p.at(verbs) {
			p.lastingChange()
			return
		}
		// "Your opponent chooses …, and shuffles" goes on with the opponent, but "…, and draw" does not.
		if try, ok := p.scopes[len(p.scopes)-1].branch.(*effect.Try); !p.peek().inflected && (!ok || try.May != effect.Opponent || try.Then != nil) {
			p.actor = effect.You
		}
	}
	p.verb()
}

func (p *parser) verb() {
	if p.at("rest|stand|reverse") {
		p.turn()
		return
	}
	p.pos++
	switch p.previous().text {
	case "choose":
		p.choose()
	case "search":
		p.search()
	case "put", "return", "move", "send", "place":
		p.move()
	case "discard":
		p.discard()
	case "draw":
		p.draw()
	case "flip":
		p.flip()
	case "look":
		p.look()
	case "reveal":
		p.reveal()
	case "shuffle":
		p.shuffle()
	case "deal":
		p.deal()
	case "exchange", "swap":
		p.exchange()
	case "perform":
		p.perform()
	case "declare":
		p.declare()
	case "pay":
		p.expect("cost")
		p.require(p.match(p.pos-3, "may") >= 0, "a cost is paid only where the text says that you may")
		p.require(p.sequelAt(p.match(p.pos, ".|, and?")), "nothing depends on the cost")
		p.pay()
	}
}

// object makes a noun the object of a verb, and the cards that "it" next refers to.
func (p *parser) object(o *words.Object, n noun) *referent {
	p.require(n.definite || n.all || n.picked(), "the text does not say how many cards")
	p.require(n.each == nil || n.all, `it is not clear what "and" joins`)
	*o = words.Object{Cards: p.selector(n), Count: n.count, UpTo: n.upTo}
	if p.who() == effect.Opponent {
		o.By = effect.Opponent
	}
	if n.anyNumber {
		o.Count = effect.Number(maxCount)
	}
	if _, bound := o.Cards.(effect.Bound); bound && n.definite && n.referent != nil || n.referent != nil && n.referent.parts != nil {
		return n.referent
	}
	r := &referent{into: &o.Into, side: n.side, zone: n.zone, character: n.character, plural: n.plural}
	if n.picked() {
		r.among = n.referent
	}
	if _, top := o.Cards.(*effect.Top); top {
		r.origin = uncovered
	} else if n.isThis() {
		r.origin, r.cards = itself, effect.This{}
	}
	return p.remember(r)
}

// look = "at" topCards .
func (p *parser) look() {
	p.require(p.accept("at") || p.at("up to"), notUnderstood)
	n := p.nounPhrase(true)
	if n.all && n.zone == words.Hand && n.side == opposite(p.who()) {
		// Its owner knows it already, so both players then do.
		step := &words.Reveal{}
		p.object(&step.Object, n)
		p.emit(step)
		return
	}
	top, ok := n.cards.(*effect.Top)
	p.require(ok && top.Zone != words.Clock, "only the end of a deck or of stock can be looked at")
	step := &words.Look{}
	p.cardsOf(p.object(&step.Object, n))
	p.emit(step)
}

// reveal = targets [ "to your opponent" ] .
func (p *parser) reveal() {
	for _, n := range p.targets() {
		step := &words.Reveal{}
		p.object(&step.Object, n)
		p.emit(step)
	}
	p.accept("to your opponent", "to you")
}

// turn = pose targets .
func (p *parser) turn() {
	pose := p.pose().Pose
	for _, n := range p.targets() {
		if !n.placed && !n.definite {
			n.zone = words.Stage
		}
		p.require(n.zone == words.Stage, "only a character on the stage can be turned")
		step := &words.Turn{Pose: pose}
		if r := p.object(&step.Object, n); r.into != &step.Into {
			p.remember(&referent{into: &step.Into, origin: outcome, turned: true, side: r.side, zone: r.zone})
		} else {
			r.turned = true
		}
		p.emit(step)
	}
	if p.paying && pose == words.Rested {
		p.accept("from stand") // as a cost always is
	}
}

// shuffle = owner zone [ "afterward" ] .
func (p *parser) shuffle() {
	step := &words.Shuffle{}
	if p.accept("that deck") {
		p.require(p.it != nil && p.it.zone == words.Deck, "it is not clear which deck is meant")
		step.Side, step.Zone = p.it.side, words.Deck
	} else {
		step.Side, step.Zone = p.ownedZone()
	}
	p.require(step.Side != effect.Anyone, "the text does not say whose cards they are")
	p.require(step.Zone == words.Deck || step.Zone == words.Stock, "only a deck or stock can be shuffled")
	if p.accept("afterward") && p.searched == nil && p.known > 0 {
		p.dependOn(p.referents[p.known-1])
	}
	p.noteShuffle(step.Side, step.Zone)
	p.emit(step)
}

// deal = ( count | "same" ) "damage" times "to" player times .
func (p *parser) deal() {
	step := &words.Damage{}
	if p.accept("same amount? of?", "that much") {
		for _, t := range p.current.Triggers {
			p.require(t.Event == words.DamageCancelled || t.Event == words.DamageTaken, "no damage has been dealt")
		}
		p.require(p.current.Triggers != nil && p.delay == nil, "no damage has been dealt")
		step.N = effect.Stored{Register: effect.EventNumber}
	} else {
		step.N = p.count()
	}
	p.expect("damage")
	times := p.times()
	p.require(p.who() == effect.You, notUnderstood)
	switch {
	case p.accept("to your opponent"):
		step.To = effect.Opponent
	case p.accept("to yourself|you"):
		step.To = effect.You
	default:
		p.expect("to all|each|both player")
	}
	if times == effect.Number(1) {
		times = p.times()
	}
	p.repeated(times, func() { p.emit(step) })
}

// exchange = ( "them" | exchanged ( "and" | "with" ) exchanged ) [ "as stand" ] .
func (p *parser) exchange() {
	var first, last *referent
	if p.accept("them", "those character|card") {
		last = p.latest(func(r *referent) bool { return r.isChosen() && r.parts == nil })
		first = p.latest(func(r *referent) bool { return r.isChosen() && r.parts == nil && r != last })
	} else {
		first = p.exchanged()
		p.expect("and|with")
		last = p.exchanged()
	}
	one, other := p.refer(first), p.refer(last)
	p.require(!one.plural && !other.plural, "only two cards can be exchanged")
	p.require(one.zone != words.Markers && other.zone != words.Markers, "a marker cannot be exchanged")
	p.require(one.zone != other.zone || one.zone == words.Stage, "two cards of one pile cannot be exchanged")
	p.require(one.side == other.side && one.side != effect.Anyone, "a card cannot be in the other player's zone")
	p.emit(&words.Exchange{One: one.cards, Other: other.cards})
	first.noteMove(other.zone)
	last.noteMove(one.zone)
	pair := p.remember(&referent{cards: effect.Union{one.cards, other.cards}, side: one.side, zone: one.zone, character: true, plural: true})
	if p.accept("as stand") {
		p.require(one.zone == words.Stage, "only a character on the stage can be turned")
		p.emit(&words.Turn{Object: words.Object{Cards: pair.cards}, Pose: words.Standing})
	}
}

// exchanged = nounPhrase .
func (p *parser) exchanged() *referent {
	n := p.nounPhrase(true)
	if !n.definite {
		p.pick(n)
		return p.it
	}
	p.whereKnown(&n)
	return p.remember(&referent{cards: p.selector(n), side: n.side, zone: n.zone, character: n.character, plural: n.plural})
}

// triggerChecks = "a trigger check" times "on trigger step" .
func (p *parser) triggerChecks() {
	p.expect("a? trigger check")
	n, ok := p.times().(effect.Number)
	p.require(ok && n > 0, notUnderstood)
	p.expect("on|during|in trigger step")
	p.accept("of|during that attack")
	p.emit(&words.TriggerChecks{N: int(n)})
}

// declare = N { "or" N } .
func (p *parser) declare() {
	p.accept("number")
	step := &effect.Declare{By: p.who(), Least: p.number(maxCount), Into: effect.FirstRegister + p.registers}
	for step.Most = step.Least; p.at(",|or or? N"); step.Most++ {
		p.expect(",|or or?")
		p.require(p.number(maxCount) == step.Most+1, "the numbers to declare must be consecutive")
	}
	p.require(step.Into < maxRegisters, "the ability declares too many numbers")
	p.registers++
	p.emit(step)
}
