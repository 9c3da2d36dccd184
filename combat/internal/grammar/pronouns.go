package grammar

import (
	"slices"

	"github.com/soulrules/souls/internal/effect"
)

// pronoun = "it" | "them" | ( "that" | "those" ) ( "card" | "character" ) | "chosen" … | "rest" … .
//
// A card that is acted on is the last that was spoken of. One that is only asked about is
// the last that was turned up, even if others have been chosen since.
func (p *parser) pronoun(actedOn bool) (noun, bool) {
	var r *referent
	switch {
	case p.accept("it"):
		r = p.it
	case p.accept("them|they"):
		r = p.together(p.it)
	case p.accept("that attacking? TRAIT? character"):
		if p.perCard {
			return noun{cards: effect.Subject{}, definite: true, character: true}, true
		}
		r = p.latest((*referent).isCharacter, (*referent).isOne)
	case p.accept("those|both character"):
		r = p.together(p.latest((*referent).isCharacter))
	case actedOn && p.accept("that card|climax|event"):
		r = p.latest((*referent).isOne)
	case actedOn && p.accept("those card"):
		r = p.together(p.latest((*referent).isOther))
	case p.accept("that card|climax|event"):
		r = p.latest((*referent).isOneUncovered, (*referent).isOne)
	case p.accept("those card"):
		r = p.latest((*referent).isManyUncovered, (*referent).isMany)
	default:
		return p.participle()
	}
	return p.refer(r), true
}

// participle = [ ordinal ] ( "chosen" | "revealed" ) "card" | ( "drawn" | "triggering" | "remaining" ) "card" | "rest" .
func (p *parser) participle() (noun, bool) {
	var r *referent
	switch {
	case p.at("first|second|third|fourth|fifth|sixth"):
		r = p.ordinal()
	case p.accept("those|that? revealed|seen|moved card|character", "card revealed by this effect"):
		r = p.latest((*referent).isUncovered)
	case p.accept("character|card you chose by? this? effect?"):
		r = p.latest(func(r *referent) bool { return r.isPick() && r.by == effect.You })
	case p.accept("that|those? chosen character|card", "character|card chosen by this card? 's? effect", "character|card chosen"):
		r = p.together(p.latest((*referent).isChosen))
	case p.accept("your revealed card"):
		r = p.uncoveredBy(effect.You)
	case p.accept("your opponent 's revealed card"):
		r = p.uncoveredBy(effect.Opponent)
	case p.accept("turned character"):
		r = p.latest((*referent).isTurned)
	case p.accept("drawn card"):
		r = p.latest((*referent).isDrawn)
	case p.accept("triggering card"):
		r = p.latest(func(r *referent) bool { return r.triggering })
	case p.accept("rest of those? card|them", "remaining card"), !p.at("rest character|card|TRAIT|NAME|level") && p.accept("rest"):
		return p.remainder(), true
	default:
		return noun{}, false
	}
	return p.refer(r), true
}

// uncoveredBy returns the cards that were last turned up from a pile of one player's.
func (p *parser) uncoveredBy(side effect.Side) *referent {
	return p.latest(func(r *referent) bool { return r.isUncovered() && r.side == side })
}

// ordinal = ( "first" | "second" | … ) ( "chosen" | "revealed" ) "card" .
func (p *parser) ordinal() *referent {
	nth := 1
	for !p.accept(ordinalName(nth)) {
		nth++
	}
	test := (*referent).isUncovered
	if !p.accept("revealed|seen|moved card|character") {
		p.expect("chosen card|character")
		test = (*referent).isPick
	}
	for _, r := range p.referents {
		if test(r) {
			nth--
			if nth == 0 {
				return r
			}
		}
	}
	return nil
}

func ordinalName(n int) string {
	return [...]string{"", "first", "second", "third", "fourth", "fifth", "sixth", "last"}[min(n, 7)]
}

// sameNumber returns how many cards the last move has moved.
func (p *parser) sameNumber() effect.Amount {
	it := p.it
	moved := p.refer(p.latest(func(r *referent) bool { return r.sent != 0 && !r.isPaid() }))
	p.it = it
	return effect.Count{Cards: moved.cards}
}

// together returns a referent, joined with any that were chosen just before it and have
// not been used: "choose this card and 1 other character, and return them".
func (p *parser) together(last *referent) *referent {
	if last == nil {
		return nil
	}
	first := last.index + 1
	for first > 0 && p.referents[first-1].isChosen() && !p.referents[first-1].used {
		first--
	}
	parts := slices.Clone(p.referents[first : last.index+1])
	if len(parts) < 2 {
		return last
	}
	sum := &referent{origin: chosen, side: last.side, zone: last.zone, character: true, plural: true, parts: parts}
	var cards effect.Union
	for _, part := range parts {
		cards = append(cards, p.refer(part).cards)
		if part.side != sum.side {
			sum.side = effect.Anyone
		}
	}
	sum.cards = cards
	return p.remember(sum)
}

// remainder returns the cards that were last turned up, less those chosen from them.
func (p *parser) remainder() noun {
	var all *referent
	if picked := p.latest(func(r *referent) bool { return r.among != nil }); picked != nil {
		all = picked.among
	}
	it := p.it
	n := p.refer(all)
	for _, r := range p.referents {
		if r.among == all {
			n.filters = append(n.filters, effect.Except{Filter: effect.Among{Cards: p.cardsOf(r)}})
		}
	}
	p.it = it
	return n
}
