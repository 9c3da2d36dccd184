package grammar

import (
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A context is what the words of one ability have set up for those that follow.
type context struct {
	current *effect.Ability
	// cost is the printed cost that "pay the cost" has yet to claim.
	cost     []effect.Step
	costText string
	paying   bool // inside its brackets
	// home is the zone off the stage where the text has said that its card is.
	home effect.Zones

	referents []*referent // in the order in which they came
	it        *referent   // the last that was spoken of
	asked     *referent   // the last that a word has referred back to
	moving    *referent   // what the move under way moves, which its destination cannot mean
	searched  *referent   // what was last picked from a deck
	vars      effect.Var  // how many are in use
	registers effect.Register
	// perCard is set in a change to many cards, where "that character" is each of them.
	perCard bool
	// delay is set inside a delayed ability.
	delay     *delay
	definingX bool
	lastX     useOfX // of those that count cards off the stage

	scopes []scope
	// known is how many referents there were when the sentence began, and needs is how
	// many of those it takes to include every one that the sentence uses.
	known, needs int
	// actor is who follows the instruction, and their is whose zone "their" is.
	actor, their effect.Side
	// lasting is a duration that was printed before the changes that it is for, and
	// implied is one that the words of a change have given it.
	lasting, implied effect.Duration
}

// An origin is how some cards came to be spoken of.
type origin uint8

const (
	mentioned origin = iota // by a trigger, or by their role
	itself                  // "this card", which only "it" refers to
	chosen
	uncovered // from the end of a pile: looked at, revealed or moved
	outcome   // of a move, which only words such as "put by this effect" refer to
	paid
)

// A referent is some cards that later words can refer to, as "it" or "those cards".
type referent struct {
	// cards is nil until a word refers to them. Only then does into get a variable.
	cards effect.Selector
	into  *effect.Var

	origin            origin
	index             int
	side, by          effect.Side // who owns them, and who chose them
	triggering        bool
	named             bool       // "chosen" by the text, not by a player
	zone              table.Zone // where they are, as far as the text tells
	character, plural bool
	among             *referent   // that they were chosen from
	parts             []*referent // that they are the sum of
	// sent is where a move may have put them, if they are exactly the cards that it moved.
	sent                             effect.Zones
	used, moved, drawn, turned, lost bool
}

// A delay is where a delayed ability is set up.
type delay struct {
	known int            // how many referents there were
	steps *[]effect.Step // whose last step sets it up
}

// remember makes some cards the latest to be spoken of.
func (p *parser) remember(r *referent) *referent {
	r.index = len(p.referents)
	p.referents = append(p.referents, r)
	if r.origin != outcome {
		p.it = r
	}
	return r
}

func (p *parser) newVar() effect.Var {
	v := effect.FirstVar + p.vars
	p.require(v <= effect.LastVar, "the ability refers to too many cards")
	p.vars++
	return v
}

// dependOn notes that the sentence makes no sense without a referent.
func (p *parser) dependOn(r *referent) {
	if r != nil && r.index < p.known {
		p.needs = max(p.needs, r.index+1)
	}
}

// refer returns a referent as a noun.
func (p *parser) refer(r *referent) noun {
	p.require(r != nil, "it is not clear which cards are meant")
	p.require(!r.lost, "those cards can no longer be told from others")
	p.dependOn(r)
	cards := p.cardsOf(r)
	if p.delay != nil && r.index < p.delay.known && fleeting(cards) {
		bind := &effect.Bind{Cards: cards, Into: p.newVar()}
		*p.delay.steps = slices.Insert(*p.delay.steps, len(*p.delay.steps)-1, effect.Step(bind))
		cards = effect.Bound{Var: bind.Into}
		r.cards = cards
	}
	r.used, p.it, p.asked = true, r, r
	return noun{cards: cards, definite: true, referent: r, side: r.side, zone: r.zone, character: r.character, plural: r.plural}
}

// cardsOf returns a referent's selector, and gives it a variable if it has none.
func (p *parser) cardsOf(r *referent) effect.Selector {
	if r.cards == nil {
		if *r.into == 0 {
			*r.into = p.newVar()
		}
		r.cards = effect.Bound{Var: *r.into}
	}
	return r.cards
}

// fleeting reports whether a selector would stand for other cards in a delayed ability.
func fleeting(cards effect.Selector) bool {
	switch cards := cards.(type) {
	case effect.Bound:
		return cards.Var < effect.FirstVar
	case effect.This, effect.Union:
		return false
	}
	return true
}

// latest returns the last referent to pass the first of some tests that any passes, or nil.
func (p *parser) latest(tests ...func(*referent) bool) *referent {
	for _, test := range tests {
		for _, r := range slices.Backward(p.referents) {
			if r != p.moving && test(r) {
				return r
			}
		}
	}
	return nil
}

// The tests by which pronouns find their referents.
func (r *referent) isOther() bool {
	return r.origin != itself && r.origin != outcome && r.origin != paid
}
func (r *referent) isOne() bool           { return r.isOther() && !r.plural }
func (r *referent) isMany() bool          { return r.isOther() && r.plural }
func (r *referent) isCharacter() bool     { return r.isOther() && r.character }
func (r *referent) isChosen() bool        { return r.origin == chosen }
func (r *referent) isPaid() bool          { return r.origin == paid }
func (r *referent) isTurned() bool        { return r.turned && !r.isPaid() }
func (r *referent) isDrawn() bool         { return r.drawn }
func (r *referent) isUncovered() bool     { return r.origin == uncovered }
func (r *referent) isOneUncovered() bool  { return r.isUncovered() && !r.plural }
func (r *referent) isManyUncovered() bool { return r.isUncovered() && r.plural }

// pool returns the cards that "among them" means. It is one card only if none has been plural.
func (p *parser) pool() *referent {
	return p.latest((*referent).isPool, (*referent).isUncovered, (*referent).isMany)
}

func (r *referent) isPool() bool {
	return r.plural && (r.isUncovered() || r.isChosen() && r.among == nil && !r.moved)
}

// isPick reports whether a player has picked the cards with one "choose".
func (r *referent) isPick() bool { return r.isChosen() && !r.named && r.parts == nil }

// noteMove records where some cards have gone.
func (r *referent) noteMove(to table.Zone) {
	r.zone, r.moved = to, true
	r.character = r.character || to == words.Stage
	for _, part := range r.parts {
		part.noteMove(to)
	}
}

// noteShuffle records that nobody can tell any more which cards of a pile were spoken of.
func (p *parser) noteShuffle(side effect.Side, zone table.Zone) {
	for _, r := range p.referents {
		// Cards that were moved there can still be counted.
		if r.side == side && r.zone == zone && !r.moved && r.isChosen() {
			r.lost = true
		}
	}
	if zone == words.Deck || zone == words.Stock {
		p.dependOn(p.searched)
	}
}
