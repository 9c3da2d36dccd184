package grammar

import (
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// description = [ "other" ] { adjective } head { "or" [ "a" ] { adjective } head } { qualifier } .
func (p *parser) description(n *noun) {
	p.accept("own")
	if p.accept("other") {
		n.add(effect.Except{Filter: isThis()})
	}
	adjectives := p.adjectives()
	kinds := [][]effect.Filter{p.head(n)}
	for p.atAlternative() {
		p.expect(",? or|and")
		// "Level 1 A or B" is of level 1 either way, but "a level 1 A or a B" is not.
		if p.accept("a") || p.at("level|cost") {
			for i, kind := range kinds {
				kinds[i] = slices.Concat(adjectives, kind)
			}
			adjectives = nil
		}
		character := n.character
		kinds = append(kinds, append(p.adjectives(), p.head(n)...))
		n.character = n.character && character
	}
	n.add(adjectives...)
	if len(kinds) == 1 {
		n.add(kinds[0]...)
	} else {
		var either []effect.Filter
		for _, kind := range kinds {
			p.require(len(kind) > 0, notUnderstood)
			either = append(either, allOf(kind, false))
		}
		n.add(anyOf(either))
	}
	for more := true; more; {
		more = p.qualifier(n)
	}
}

// atAlternative reports whether another kind of card follows, rather than another clause.
func (p *parser) atAlternative() bool {
	i := p.match(p.pos, ",? or a?")
	if i < 0 || p.match(i, "character facing") >= 0 || p.match(i, "NAME is") >= 0 && p.previous().text != nameToken {
		return false
	}
	return p.match(i, "TRAIT|NAME|character|card|climax|event|level|cost|yellow|green|red|blue") >= 0
}

// adjectives = { valued | pose | "face up" } .
func (p *parser) adjectives() (filters []effect.Filter) {
	for {
		switch {
		case p.at("level|cost|power|soul N|x"):
			filters = append(filters, p.valued())
		case p.at("stand|rest|reverse|standing|rested|reversed"):
			filters = append(filters, p.pose())
		case p.at("face up marker"):
			p.expect("face up")
			filters = append(filters, words.FaceUp{})
		case p.at("face down marker"):
			p.expect("face down")
			filters = append(filters, effect.Except{Filter: words.FaceUp{}})
		case p.accept("attacking"):
			filters = append(filters, effect.Among{Cards: effect.Playing{Role: words.Attacker}})
		case p.accept("battling"):
			filters = append(filters, words.InBattle{})
		default:
			return filters
		}
	}
}

// head = { attributes } ( "character" | "climax" | "event" | "card" | "marker" | [ "card named" ] names ) [ "with" having ] .
func (p *parser) head(n *noun) (filters []effect.Filter) {
	for p.at("TRAIT|yellow|green|red|blue|non") {
		filters = append(filters, p.attributes())
	}
	n.character = false
	switch {
	case p.accept("card|character named"), p.at(nameToken):
		names := p.names(n)
		// One set prints its traits in quotes, as in `your "Crew" characters`.
		if name, one := names.(words.Named); one && p.accept("character") {
			names = effect.AnyOf{name, words.WithTrait{Trait: name.Name}}
		}
		filters, n.character = append(filters, names), true
	case p.accept("character card?"):
		filters, n.character = append(filters, words.OfType{Type: words.Character}), true
	case p.accept("climax card?"):
		filters, n.offStage = append(filters, words.OfType{Type: words.Climax}), true
	case p.accept("event card?"):
		filters, n.offStage = append(filters, words.OfType{Type: words.Event}), true
	case p.at("marker"):
	case len(filters) == 1 && onlyCharacters(filters[0]) && p.atPlace():
		n.character = true
	default:
		p.expect("card")
	}
	if p.accept("marker") {
		p.require(p.at("from? underneath|of"), notUnderstood)
		n.character = false
	}
	if p.at("with TRAIT|NAME") || p.at("with either") {
		p.expect("with")
		filters = append(filters, p.having())
	}
	return filters
}

// attributes = attribute { "or" attribute } | attribute { "and" attribute } .
func (p *parser) attributes() effect.Filter {
	filters := []effect.Filter{p.attribute()}
	if p.at("and TRAIT") {
		// "《A》 and 《B》 characters" may be those with both traits, or those with either.
		p.fail(`it is not clear whether "and" means both traits`)
	}
	for p.at(",|or|/ or? TRAIT|yellow|green|red|blue") {
		p.expect(",|or|/ or?")
		filters = append(filters, p.attribute())
	}
	return anyOf(filters)
}

// attribute = [ "non" ] ( TRAIT | colour ) .
func (p *parser) attribute() effect.Filter {
	negated := p.accept("non -?")
	var filter effect.Filter
	for colour := words.Yellow; colour <= words.Blue && filter == nil; colour++ {
		if p.accept(colourName(colour)) {
			filter = words.OfColour{Colour: colour}
		}
	}
	if filter == nil {
		p.expect(traitToken)
		filter = words.WithTrait{Trait: p.previous().value}
	}
	if negated {
		return effect.Except{Filter: filter}
	}
	return filter
}

func colourName(c words.Colour) string { return [...]string{"", "yellow", "green", "red", "blue"}[c] }

// names = NAME { [ "," | "or" | "and" ] NAME } .
func (p *parser) names(n *noun) effect.Filter {
	var names []effect.Filter
	and := false
	for {
		p.expect(nameToken)
		names = append(names, words.Named{Name: p.previous().value})
		next := p.match(p.pos, ",? or|and? card? named? NAME")
		// In `you have "A" and "B" is in your memory`, the second name begins a clause.
		if next < 0 || p.match(next, "is") >= 0 && !p.at(",? or") {
			break
		}
		and = and || p.at(",? and")
		p.pos = next - 1
	}
	if and {
		n.each = names
	}
	return anyOf(names)
}

// having = ( TRAIT | NAME ) { "or" ( TRAIT | NAME ) } [ "in its card name" ] .
func (p *parser) having() effect.Filter {
	p.accept("either")
	var filters []effect.Filter
	for named := false; ; {
		if p.accept(traitToken) || p.at("NAME or? NAME? in its trait") && p.accept(nameToken) {
			filters = append(filters, words.WithTrait{Trait: p.previous().value})
			p.accept("in its trait")
		} else {
			p.expect(nameToken)
			if tag, ok := keywordTag(p.previous().value); ok && !p.ahead("card? name") {
				filters = append(filters, words.WithKeyword{Tag: tag})
			} else {
				filters, named = append(filters, words.NameHas{Part: p.previous().value}), true
			}
		}
		if named && p.accept("in its|their? card? name|named") {
			named = false
			if !p.at("or with? TRAIT") || p.at("or TRAIT character|or") {
				return anyOf(filters)
			}
		}
		if !p.at(",|or or? with? TRAIT|NAME") {
			p.require(!named, notUnderstood)
			return anyOf(filters)
		}
		p.expect(",|or or? with?")
	}
}

// qualifier = "with" feature | "named" names | "except" nounPhrase | state | whereabouts .
func (p *parser) qualifier(n *noun) bool {
	switch {
	case p.at("with a character facing"), p.at("with a marker underneath it") && n.placed:
		return false
	case p.accept("with different card? name"):
		n.distinct = true
	case p.accept("without"):
		n.add(effect.Except{Filter: p.feature()})
	case p.accept("of level that? you|your opponent? declared", "of a level that matches number that? your opponent chose"):
		n.add(&effect.Valued{Aspect: words.CardLevel, N: p.declared()})
	case p.at("and with"):
		p.expect("and")
	case p.accept("that is|are not"):
		n.add(effect.Except{Filter: allOf(p.complement(noun{}), false)})
	case p.accept("with", "that|which has|have"):
		n.add(p.feature())
	case p.accept("named"):
		n.add(p.names(n))
		n.character = true
	case p.accept("except for? card? named? NAME"), p.accept("not named NAME"):
		n.add(effect.Except{Filter: words.Named{Name: p.previous().value}})
	case p.accept("except for?", "other than"):
		n.add(effect.Except{Filter: p.filter(p.nounPhrase(true))})
	case p.accept("that is|are? in battle", "in battle"):
		n.add(words.InBattle{})
	case p.accept("that is being frontal attacked", "being frontal attacked"):
		n.add(words.InBattle{}, effect.Among{Cards: effect.Playing{Role: words.Defender}})
	case p.accept("that is defending"):
		n.add(effect.Among{Cards: effect.Playing{Role: words.Defender}})
	case p.at("at|as stand|rest|reverse"), p.at("that is|are stand|rest|reverse"):
		p.expect("at|as", "that is|are")
		n.add(p.pose())
	case p.accept("in front of this card|character"):
		n.add(words.InFront{})
	case p.accept("behind this card"):
		n.add(words.Behind{})
	case p.accept("facing this card"):
		n.add(effect.Among{Cards: effect.Playing{Role: words.Facing}})
		n.side = effect.Opponent
	case p.accept("that? you have"):
		n.side = effect.You
	case n.side == effect.Anyone && p.accept("that? your opponent has"):
		n.side = effect.Opponent
	default:
		return !n.placed && p.whereabouts(n)
	}
	return true
}

// whereabouts = "in" place | "underneath" nounPhrase | "among" pronoun | "revealed" | movedBy .
func (p *parser) whereabouts(n *noun) bool {
	switch {
	case p.atPlace():
		p.expect("in|on|from")
		p.put(n, p.place())
	case p.accept("from? underneath", "from marker underneath"), p.previous().text == "marker" && p.accept("of"):
		holder := p.nounPhrase(false)
		n.add(words.Under{Cards: p.selector(holder)})
		p.put(n, place{side: holder.side, zone: words.Markers})
	case p.accept("revealed? from? among|in them", "revealed? from? among|in those card", "from them", "from those card"):
		p.among(n, p.pool())
	case p.accept("revealed? from? among"), p.at("from remaining|revealed") && p.accept("from"):
		all := p.nounPhrase(false)
		p.require(all.definite, notUnderstood)
		n.cards, n.referent, n.side, n.zone, n.placed = all.cards, all.referent, all.side, all.zone, true
		n.add(all.filters...)
	case p.accept("revealed by this effect", "revealed this way", "you? revealed"):
		p.among(n, p.latest((*referent).isUncovered))
	case p.at("put into|in") && (p.definingX || p.ahead("by|with|this this|way")):
		p.movedBy(n)
	default:
		return false
	}
	return true
}

// feature = having | icon "in its trigger icon" | stat comparison | "same card name as" nounPhrase | "marker" .
func (p *parser) feature() effect.Filter {
	switch {
	case p.at("TRAIT|NAME|either"):
		return p.having()
	case p.at("in its|their? trigger"):
		p.fail("an icon is missing from the text")
	case p.accept("same card? name as"):
		return words.SameName{As: p.selector(p.nounPhrase(false))}
	case p.accept("same color as"):
		return words.SameColour{As: p.selector(p.nounPhrase(false))}
	case p.accept("a? marker underneath it|them", "a? marker"):
		return words.Marked{}
	case p.accept("no marker underneath it|them", "no marker"):
		return effect.Except{Filter: words.Marked{}}
	case p.accept("same"):
		aspect := p.stat()
		p.expect("as")
		return &effect.Valued{Aspect: aspect, N: &effect.Total{Aspect: aspect, Cards: p.selector(p.nounPhrase(false))}}
	case p.at("a? level|cost|power|soul"):
		p.accept("a")
		return p.valued()
	}
	p.accept("a")
	icons := []effect.Filter{words.WithIcon{Icon: p.icon()}}
	for p.accept("or") {
		icons = append(icons, words.WithIcon{Icon: p.icon()})
	}
	p.expect("in|as its|their? trigger icon", "trigger icon")
	return anyOf(icons)
}

// valued = stat [ "of" ] comparison .
func (p *parser) valued() effect.Filter {
	aspect := p.stat()
	p.accept("of", "that is")
	is, n := p.comparison()
	return &effect.Valued{Aspect: aspect, Is: is, N: n}
}

func (p *parser) pose() words.Posed {
	switch {
	case p.accept("stand|standing"):
		return words.Posed{Pose: words.Standing}
	case p.accept("rest|rested"):
		return words.Posed{Pose: words.Rested}
	}
	p.expect("reverse|reversed")
	return words.Posed{Pose: words.Reversed}
}

func (p *parser) icon() words.Icon {
	for icon := words.SoulIcon; icon <= words.ChoiceIcon; icon++ {
		if p.accept(iconName(icon)) {
			return icon
		}
	}
	p.require(!p.at("in|effect"), "an icon is missing from the text")
	p.fail(notUnderstood)
	return 0
}

func iconName(icon words.Icon) string {
	return [...]string{"SOUL", "RETURN", "POOL", "COMEBACK", "DRAW", "SHOT", "TREASURE", "GATE", "STANDBY", "CHOICE"}[icon]
}
