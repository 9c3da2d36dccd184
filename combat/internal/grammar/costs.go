package grammar

import (
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// pendingCost reads a cost if one comes next, and keeps it for the words that pay it.
//
// cost = "[" [ "(N)" ] { [ "&" ] payment } "]" .
func (p *parser) pendingCost() bool {
	start := p.pos
	if !p.accept("[") {
		return false
	}
	p.require(p.cost == nil, "the cost is never paid")
	pay := &effect.Pay{}
	cost := []effect.Step{pay}
	scopes, known, it := p.scopes, len(p.referents), p.it
	p.scopes, p.paying = []scope{{steps: &pay.Parts}}, true
	for first := true; first || !p.accept(".? ]"); first = false {
		if !first {
			p.accept(",|.? &|and?")
		}
		// A shuffle can always be done, so it need only follow the payment.
		if !first && p.accept("shuffle your deck afterward? .? ]") {
			cost = append(cost, &words.Shuffle{Side: effect.You, Zone: words.Deck})
			break
		}
		p.payment()
	}
	for _, r := range p.referents[known:] {
		r.origin = paid
	}
	p.scopes, p.it, p.paying = scopes, it, false
	p.cost, p.costText = cost, "Pay the cost "+p.quote(start, p.pos)
	return true
}

// payment = "(N)" | put | turn | reveal .
func (p *parser) payment() {
	switch {
	case p.accept("(N)|N"):
		p.require(p.previous().n <= maxCount, "the number is too large")
		p.emit(&words.PayStock{Side: effect.You, N: p.previous().n})
	case p.accept("put|return|send|place"):
		p.move()
	case p.accept("choose"):
		// "Choose 1 … and put it" is one part of a cost, as "put 1 …" is.
		n := p.nounPhrase(true)
		p.expect(",? and put it|them")
		p.moveNoun(n)
	case p.accept("discard"):
		p.discard()
	case p.at("rest|stand|reverse"):
		p.turn()
	default:
		p.expect("reveal")
		p.reveal()
	}
}

func (p *parser) claimCost() []effect.Step {
	p.require(p.cost != nil, "there is no cost to pay")
	cost := p.cost
	p.cost = nil
	return cost
}

// pay has the cost paid at this point.
func (p *parser) pay() {
	for _, step := range p.claimCost() {
		p.emit(step)
	}
}
