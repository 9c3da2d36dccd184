package grammar

import (
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// conditions = alternatives { ( "," | [ "," ] ( "and" | "or" ) [ "if" ] ) alternatives } .
//
// In "A, and B, or C" the "or" joins B and C. Other mixtures are refused.
func (p *parser) conditions() effect.Condition {
	list := []effect.Condition{p.alternatives()}
	lastAnd, firstOr := 0, 0 // indices of the conditions that they come before
	more := func() {
		home := p.home
		p.accept(",")
		and, or := p.accept("and if?"), p.accept("or if?")
		next := p.alternatives()
		p.require(p.at(",|and") && (!or || p.home == home), notUnderstood)
		if and {
			lastAnd = len(list)
		} else if or && firstOr == 0 {
			firstOr = len(list)
		}
		list = append(list, next)
	}
	for p.at(",|and") && !p.atInstruction() {
		if !p.try(more) {
			break
		}
	}
	switch {
	case firstOr == 0:
		return both(list...)
	case lastAnd == 0:
		return effect.Or(list)
	}
	p.require(firstOr == lastAnd+1, `it is not clear how "and" and "or" group`)
	return both(append(list[:lastAnd:lastAnd], effect.Or(list[lastAnd:]))...)
}

// atInstruction reports whether an instruction surely comes after a comma, which spares
// most of them a trial as a condition.
func (p *parser) atInstruction() bool {
	i := p.match(p.pos, ",? and?")
	return p.match(i, "you may") >= 0 || p.match(i, verbs) >= 0 || p.match(i, "this|that card|character get|cannot") >= 0
}

// alternatives = condition { "or" [ "if" ] condition } .
func (p *parser) alternatives() effect.Condition {
	home := p.home
	either := effect.Or{p.condition()}
	for p.accept("or if?") {
		either = append(either, p.condition())
		p.require(p.home == home, "it is not clear where the ability works")
	}
	if len(either) == 1 {
		return either[0]
	}
	return either
}

// both joins conditions, any of which may be nil.
func both(conditions ...effect.Condition) effect.Condition {
	var all effect.And
	for _, c := range conditions {
		if nested, ok := c.(effect.And); ok {
			all = append(all, nested...)
		} else if c != nil {
			all = append(all, c)
		}
	}
	switch len(all) {
	case 0:
		return nil
	case 1:
		return all[0]
	}
	return all
}

// condition = player "have" existence | "there is" existence | place "has" existence
// | outcome | measurement | statement .
func (p *parser) condition() effect.Condition {
	switch {
	case p.accept("you have"):
		return p.existence(noun{side: effect.You})
	case p.accept("your opponent has"):
		return p.existence(noun{side: effect.Opponent})
	case p.accept("you do not have"):
		return p.absence(noun{side: effect.You})
	case p.accept("your opponent does not have"):
		return p.absence(noun{side: effect.Opponent})
	case p.accept("there is|are not"):
		return p.absence(noun{})
	case p.accept("there is|are"):
		return p.existence(noun{})
	case p.accept("it is your turn"):
		return effect.TurnOf{Side: effect.You}
	case p.accept("it is your opponent 's turn"):
		return effect.TurnOf{Side: effect.Opponent}
	case p.accept("you are level"):
		return p.levelIs(effect.You)
	case p.accept("your opponent is level"):
		return p.levelIs(effect.Opponent)
	case p.accept("all|both player are level"):
		start := p.pos
		yours := p.levelIs(effect.You)
		p.pos = start
		return both(yours, p.levelIs(effect.Opponent))
	case p.at("you put|placed|returned|draw|drew|reveal|revealed|searched|chose|rest"):
		return p.outcome()
	case p.at("your|their opponent? 's? waiting|climax|center|back? room|area|deck|hand|stage|clock|level|stock|memory has|have"):
		var n noun
		p.put(&n, p.place())
		p.expect("has|have")
		return p.existence(n)
	case p.at("x|number|total|sum"), p.at("level|cost|power|soul of"), p.at("your opponent? 's? level is"),
		p.at("this|that card|character 's level|cost|power|soul is"):
		return p.measurement()
	}
	return p.statement()
}

// existence = ( "no" | "a" | "another" | N bound ) description { "and" ( "a" | "another" ) description } .
func (p *parser) existence(where noun) effect.Condition {
	if p.accept("no") {
		return p.absence(where)
	}
	if p.accept("less|fewer|more card than") {
		is := effect.Below
		if p.tokens[p.pos-3].text == "more" {
			is = effect.Above
		}
		p.require(where.placed, notUnderstood)
		side, zone := p.ownedZone()
		return &effect.Compare{Left: p.size(where), Is: is, Right: effect.Count{Cards: &effect.In{Side: side, Zone: zone}}}
	}
	if p.at("N|x") && !p.atOneOfSeveral() {
		right := p.count()
		is := p.bound()
		p.accept("of")
		p.owned(&where)
		return &effect.Compare{Left: p.size(where), Is: is, Right: right}
	}
	return p.objects(where)
}

// atOneOfSeveral reports whether a 1 is only an article, as in "1 A and 1 B".
func (p *parser) atOneOfSeveral() bool {
	return p.peek().n == 1 && p.at("N other") && p.ahead("and N other")
}

// objects = article owned { ( "," | "and" ) article owned } .
//
// In "a red card and a blue card in your level", both are in your level.
func (p *parser) objects(where noun) effect.Condition {
	var nouns []noun
	for more := true; more; more = p.anotherObject(where) {
		n := where
		p.article(&n)
		p.owned(&n)
		nouns = append(nouns, n)
	}
	var all []effect.Condition
	last := nouns[len(nouns)-1]
	for _, n := range nouns {
		if !n.placed && last.placed && last.zone != words.Stage {
			p.require(!n.character, "it is not clear where the cards are")
			n.cards, n.side, n.zone, n.placed = last.cards, last.side, last.zone, true
		}
		all = append(all, p.exists(n))
	}
	return both(all...)
}

// anotherObject consumes an "and" that joins two things that a player has, rather than two conditions.
func (p *parser) anotherObject(where noun) bool {
	start := p.checkpoint
	object := p.at(",? and? a|another|N") && p.try(func() {
		p.expect(",? and?")
		p.article(&where)
		p.owned(&where)
		p.require(p.at(",|and"), notUnderstood)
	})
	p.checkpoint = start
	return object && p.accept(",? and?")
}

// article = [ "a" | "any" | "another" ] .
func (p *parser) article(n *noun) {
	n.filters = slices.Clip(n.filters)
	if p.accept("another of?") {
		n.add(effect.Except{Filter: isThis()})
	}
	if !p.accept("a|any") && p.at("N other") && p.peek().n == 1 {
		p.expect(numberToken)
	}
}

// owned = owner description .
func (p *parser) owned(n *noun) {
	if side := p.owner(); side != effect.Anyone {
		p.require(n.side == effect.Anyone || n.side == side, "a card cannot be in the other player's zone")
		n.side = side
	}
	p.description(n)
}

// absence = objects .
func (p *parser) absence(where noun) effect.Condition {
	return effect.Not{Condition: p.objects(where)}
}

// levelIs = comparison .
func (p *parser) levelIs(side effect.Side) effect.Condition {
	is, n := p.comparison()
	return &effect.Compare{Left: effect.Count{Cards: &effect.In{Side: side, Zone: words.Level}}, Is: is, Right: n}
}

// exists returns the condition that there is such a card, or one for each of several names.
func (p *parser) exists(n noun) effect.Condition {
	if n.each == nil {
		return &effect.Some{Cards: p.selector(n)}
	}
	var all effect.And
	for _, name := range n.each {
		one := n
		one.each, one.filters = nil, []effect.Filter{name}
		for _, filter := range n.filters {
			if either, ok := filter.(effect.AnyOf); !ok || rank(either) != rank(name) {
				one.add(filter)
			}
		}
		all = append(all, p.exists(one))
	}
	return all
}

// outcome = "you" ( "put" | "drew" | "revealed" | "searched for" ) count bound description [ "into" zone ] .
func (p *parser) outcome() effect.Condition {
	p.expect("you")
	verb := p.peek().text
	p.pos++
	p.accept("for")
	n := noun{placed: true}
	some := p.at("a|it")
	var is effect.Relation
	var right effect.Amount
	if !p.accept("it") {
		right, is = p.count(), p.bound()
		p.description(&n)
	}
	switch verb {
	case "put", "placed", "returned":
		p.expect("into|in|to|on")
		side, zone := p.ownedZone()
		p.accept("by|with this effect")
		p.sentTo(&n, side, zone, false)
	case "draw", "drew":
		p.among(&n, p.latest((*referent).isDrawn))
	case "searched":
		p.among(&n, p.searched)
	case "rest":
		p.among(&n, p.latest((*referent).isTurned))
	case "chose":
		p.among(&n, p.latest((*referent).isPick))
	default:
		p.among(&n, p.latest((*referent).isUncovered))
	}
	if some {
		return p.exists(n)
	}
	return &effect.Compare{Left: p.size(n), Is: is, Right: right}
}

// measurement = amount "is" comparison .
func (p *parser) measurement() effect.Condition {
	if p.at("level|cost|power|soul of all") {
		return p.allAlike()
	}
	total := p.at("total|sum|x")
	left := p.amount()
	p.expect("is|are")
	if _, ok := left.(*effect.Total); ok && p.at("level N") {
		p.expect("level") // "the level of that card is level 0"
	}
	if p.at("higher|lower than your opponent 's ,") {
		return p.againstOpponents(left)
	}
	is, right := p.comparison()
	// A card that is not there has no level, rather than level 0.
	if one, ok := left.(*effect.Total); ok && !total {
		return &effect.Some{Cards: one.Cards, Are: &effect.Valued{Aspect: one.Aspect, Is: is, N: right}}
	}
	return &effect.Compare{Left: left, Is: is, Right: right}
}

// againstOpponents = ( "higher" | "lower" ) "than your opponent's" .
//
// It compares your card in a contest with the other.
func (p *parser) againstOpponents(left effect.Amount) effect.Condition {
	yours, ok := left.(*effect.Total)
	p.require(ok, notUnderstood)
	is := effect.Above
	if p.at("lower") {
		is = effect.Below
	}
	p.expect("higher|lower than your opponent 's")
	theirs := &effect.Total{Aspect: yours.Aspect, Cards: p.refer(p.uncoveredBy(effect.Opponent)).cards}
	return &effect.Some{Cards: yours.Cards, Are: &effect.Valued{Aspect: yours.Aspect, Is: is, N: theirs}}
}

// allAlike = stat "of" nounPhrase "are same as" nounPhrase "'s" .
func (p *parser) allAlike() effect.Condition {
	aspect := p.stat()
	p.expect("of")
	cards := p.selector(p.nounPhrase(false))
	p.expect("is|are same as")
	other := p.nounPhrase(false)
	p.require(other.definite, notUnderstood)
	p.expect("'s")
	return &effect.Every{Cards: cards, Are: &effect.Valued{Aspect: aspect, N: &effect.Total{Aspect: aspect, Cards: p.selector(other)}}}
}
