package grammar

import (
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// statement = nounPhrase ( "is" complements | "has" feature ) .
func (p *parser) statement() effect.Condition {
	n := p.nounPhrase(false)
	if !n.definite && !n.all {
		return p.presence(n)
	}
	cards := p.selector(n)
	if n.isThis() && p.accept("is on|at? top card? of your clock") {
		p.home.Add(words.Clock)
		return topOfClock()
	}
	var are effect.Filter
	switch {
	case n.all && p.at("have N or more color"):
		return p.colourCount(cards)
	case p.accept("has|have"):
		are = p.feature()
	case p.accept("does|do not have"):
		are = effect.Except{Filter: p.feature()}
	case p.accept("'s trigger icon is|has"):
		are = words.WithIcon{Icon: p.icon()}
	case p.accept("is|are? in on"):
		are = p.within(n, p.place())
	case p.atPlace():
		are = p.complements(n)
	default:
		p.expect("is|are all?")
		are = p.complements(n)
	}
	if n.all || n.plural {
		return &effect.Every{Cards: cards, Are: are}
	}
	return &effect.Some{Cards: cards, Are: are}
}

func topOfClock() effect.Condition {
	return &effect.Some{Cards: &effect.Top{Side: effect.You, Zone: words.Clock, Count: effect.Number(1)}, Are: isThis()}
}

// colourCount = "have" comparison "color" [ "in total" ] .
func (p *parser) colourCount(cards effect.Selector) effect.Condition {
	p.expect("have")
	is, n := p.comparison()
	p.expect("color in? total?")
	return &effect.Compare{Left: words.Colours{Cards: cards}, Is: is, Right: n}
}

// presence = "is" [ "not" ] whereabouts .
func (p *parser) presence(n noun) effect.Condition {
	if p.at("have N or more color") {
		return p.colourCount(p.selector(n))
	}
	p.expect("is|are")
	negated := p.accept("not")
	p.require(!n.placed && !n.upTo && (n.count == nil || n.count == effect.Number(1)), notUnderstood)
	p.require(p.whereabouts(&n), notUnderstood)
	if negated {
		p.require(n.each == nil, `it is not clear what "not" governs`)
		return effect.Not{Condition: p.exists(n)}
	}
	return p.exists(n)
}

// complements = [ "not" ] complement { ( "or" | "and" ) complement } .
func (p *parser) complements(subject noun) effect.Filter {
	home := p.home
	negated := p.accept("not")
	filters := p.complement(subject)
	if p.at("in|on") {
		filters = append(filters, p.complement(subject)...)
	}
	filter := allOf(filters, false)
	for p.at("or a|level|cost|stand|rest|reverse|NAME|TRAIT|in|on") {
		p.expect("or")
		filter = anyOf([]effect.Filter{filter, allOf(p.complement(subject), false)})
		p.require(p.home == home, "it is not clear where the ability works")
	}
	p.require(filter != nil, notUnderstood)
	if negated {
		p.home = home
		return effect.Except{Filter: filter}
	}
	if p.at("and is? not? stand|rest|reverse|in|on") {
		p.expect("and is?")
		return allOf([]effect.Filter{filter, p.complements(subject)}, false)
	}
	return filter
}

// complement = "in" place | pose | valued | attributes | [ "a" ] description .
func (p *parser) complement(subject noun) []effect.Filter {
	var n noun
	switch {
	case p.accept("in battle"):
		n.add(words.InBattle{})
	case p.atPlace():
		p.expect("in|on")
		n.add(p.within(subject, p.place()))
	case p.at("stand|rest|reverse|standing|rested|reversed"):
		n.add(p.pose())
	case p.accept("a higher|lower level than this card"):
		is := effect.Above
		if p.tokens[p.pos-5].text == "lower" {
			is = effect.Below
		}
		n.add(&effect.Valued{Aspect: words.CardLevel, Is: is, N: &effect.Total{Aspect: words.CardLevel, Cards: effect.This{}}})
	case p.at("NAME or level|cost"):
		n.add(p.names(&n))
	case p.accept("level that? you|your opponent? declared"):
		n.add(&effect.Valued{Aspect: words.CardLevel, N: p.declared()})
	case p.at("level|cost|power|soul"):
		n.add(p.valued())
	case p.at("TRAIT|yellow|green|red|blue") && !p.atKind():
		n.add(p.attributes())
	default:
		p.accept("a", "named")
		n.placed = true
		p.description(&n)
		p.require(n.each == nil, notUnderstood)
		if n.character && subject.referent != nil {
			subject.referent.character = true
		}
	}
	return n.filters
}

// atKind reports whether the attributes that come next are followed by a noun.
func (p *parser) atKind() bool {
	i := p.pos
	for p.match(i, "TRAIT|yellow|green|red|blue|or") >= 0 {
		i++
	}
	return p.match(i, "character|card|climax|event") >= 0
}

// within returns the test that a card is in a place. To say so of "this card" is also
// to say where its ability works.
func (p *parser) within(subject noun, at place) effect.Filter {
	p.require(at.side == effect.Anyone || subject.side == effect.Anyone || at.side == subject.side,
		"a card cannot be in the other player's zone")
	if at.slots != 0 {
		return words.InSlots{Slots: at.slots}
	}
	if subject.isThis() && !inPlay(at.zone) {
		p.home.Add(at.zone)
	}
	if at.side == effect.Anyone {
		at.side = subject.side
	}
	return effect.Within{Side: at.side, Zone: at.zone}
}

func inPlay(zone table.Zone) bool { return zone == words.Stage || zone == words.ClimaxArea }
