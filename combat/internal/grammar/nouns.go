package grammar

import (
	"slices"

	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// A noun is what a noun phrase says of some cards.
type noun struct {
	// cards is the cards themselves if the noun is definite, and otherwise those that
	// they are among. If it is nil they are in a zone.
	cards    effect.Selector
	definite bool
	referent *referent

	side   effect.Side
	zone   table.Zone
	placed bool // the phrase has said where they are

	filters []effect.Filter
	// each is set for names joined by "and", which a condition asks for one by one.
	each []effect.Filter
	// distinct is set for cards "with different card names", which can only be counted.
	distinct bool

	count                effect.Amount
	upTo, anyNumber, all bool
	character, plural    bool
	offStage             bool // it may be an event or a climax
}

func thisCard() noun {
	return noun{cards: effect.This{}, definite: true, side: effect.You, zone: words.Stage, character: true}
}

func isThis() effect.Filter { return effect.Among{Cards: effect.This{}} }

func (n *noun) isThis() bool { return n.cards == effect.This{} && n.definite }

// picked reports whether a seat has to say which cards are meant.
func (n *noun) picked() bool { return !n.definite && (n.count != nil || n.anyNumber) }

func (n *noun) add(filters ...effect.Filter) { n.filters = append(n.filters, filters...) }

// selector returns all the cards that a noun could mean.
func (p *parser) selector(n noun) effect.Selector {
	p.require(!n.distinct, "cards with different names can only be counted")
	if n.cards != nil {
		if where := allOf(n.filters, false); where != nil {
			return &effect.Narrowed{Cards: n.cards, Where: where}
		}
		return n.cards
	}
	if !n.placed {
		p.require(n.character || n.side != effect.Anyone && !n.offStage, "the text does not say where the cards are")
		p.require(n.side != effect.Anyone || n.all || slices.ContainsFunc(n.filters, locates), "the text does not say whose cards they are")
		n.zone = words.Stage
	}
	return &effect.In{Side: n.side, Zone: n.zone, Where: allOf(n.filters, n.zone == words.Stage)}
}

// nounPhrase = definite | [ quantifier ] indefinite .
func (p *parser) nounPhrase(actedOn bool) noun {
	p.nounDepth++
	p.require(p.nounDepth <= maxNounDepth, "the text is nested too deeply")
	n, ok := p.definite(actedOn)
	if !ok {
		p.quantifier(&n)
		if !p.pileEnd(&n) {
			p.indefinite(&n)
		}
	}
	p.nounDepth--
	return n
}

// definite = ownCard | role | topCards | pronoun .
func (p *parser) definite(actedOn bool) (noun, bool) {
	switch {
	case p.accept("this card 's battle opponent", "that|its? battle opponent of this card", "that|its? battle opponent"):
		return p.role(words.BattleOpponent), true
	case p.at("this card 's level|cost N or lower|higher|less|more battle opponent"):
		p.expect("this card 's")
		filter := p.valued()
		p.expect("battle opponent")
		n := p.role(words.BattleOpponent)
		n.add(filter)
		return n, true
	case p.accept("this card|character"):
		return thisCard(), true
	case p.at("this stand|rest|reverse card"):
		p.expect("this")
		n := thisCard()
		n.add(p.pose())
		p.expect("card")
		return n, true
	case p.accept("character facing|opposite this card"):
		return p.role(words.Facing), true
	case p.at("top|bottom"):
		return p.topCards(), true
	case p.at("card|character put|placed|returned"):
		return p.movedCards(), true
	}
	return p.pronoun(actedOn)
}

// role returns the opposing character that plays a role, which "that character" then is.
func (p *parser) role(role effect.Role) noun {
	cards := effect.Playing{Role: role}
	r := p.remember(&referent{cards: cards, side: effect.Opponent, zone: words.Stage, character: true})
	return noun{cards: cards, definite: true, referent: r, side: r.side, zone: r.zone, character: true}
}

// topCards = ( "top" | "bottom" ) [ count ] "card of" pile .
func (p *parser) topCards() noun {
	n := noun{count: effect.Number(1)}
	bottom := p.accept("bottom")
	p.accept("top")
	if !p.at("card") {
		n.count = p.count()
	}
	p.expect("card of|from|in")
	p.pile(&n, bottom)
	return n
}

// pileEnd = "card from" ( "top" | "bottom" ) "of" pile .
func (p *parser) pileEnd(n *noun) bool {
	if n.count == nil || !p.accept("card from|on|at|of top|bottom of") {
		return false
	}
	p.pile(n, p.tokens[p.pos-2].text == "bottom")
	return true
}

// pile = owner ( "deck" | "clock" | "stock" ) .
func (p *parser) pile(n *noun, bottom bool) {
	n.side, n.zone = p.ownedZone()
	p.require(n.side != effect.Anyone, "the text does not say whose cards they are")
	p.require(isPile(n.zone), "that zone has no top or bottom")
	n.cards = &effect.Top{Side: n.side, Zone: n.zone, Count: n.count, Bottom: bottom}
	n.definite, n.plural, n.count = true, n.count != effect.Number(1), nil
}

// movedCards = "card" movedBy .
func (p *parser) movedCards() noun {
	var n noun
	character := p.accept("character")
	p.accept("card")
	p.movedBy(&n)
	if character {
		n.add(words.OfType{Type: words.Character})
	}
	n.definite = true
	return n
}

// movedBy = "put into" zone ( "by this effect" | "by this cost" ) .
func (p *parser) movedBy(n *noun) {
	p.expect("put|placed|returned into|in|on|to")
	side, zone := p.ownedZone()
	cost := p.accept("by|for|as|with payment? for? this? card|ability|effect? 's? cost of? this? ability?")
	if !cost {
		p.accept("by|with this card? 's? effect", "this way")
	}
	p.sentTo(n, side, zone, cost)
}

// sentTo places a noun among the cards that the last move to a zone has put there.
func (p *parser) sentTo(n *noun, side effect.Side, zone table.Zone, cost bool) {
	r := p.latest(func(r *referent) bool {
		return r.sent.Has(zone) && r.isPaid() == cost && (side == effect.Anyone || side == r.side)
	})
	p.among(n, r)
	if r.sent.Len() > 1 {
		n.add(effect.Within{Side: r.side, Zone: zone})
	}
}

// among places a noun among the cards of a referent.
func (p *parser) among(n *noun, r *referent) {
	all := p.refer(r)
	n.cards, n.referent, n.side, n.zone, n.placed = all.cards, r, all.side, all.zone, true
}

// quantifier = ( "all" | "each" | "any number" | [ "up to" ] count | "same number" ) [ "of" ] .
func (p *parser) quantifier(n *noun) {
	switch {
	case p.at("all player 's"):
		n.all, n.plural = true, true
	case p.accept("all|each of?"):
		n.all, n.plural = true, true
	case p.accept("any number of"):
		n.anyNumber, n.upTo, n.plural = true, true, true
	case p.accept("another of?"):
		n.count = effect.Number(1)
		n.add(effect.Except{Filter: isThis()})
	case p.accept("same number of", "a equal number of", "that many"):
		n.count, n.plural = p.sameNumber(), true
	case p.at("up|a|N|x"):
		n.upTo = p.accept("up to")
		n.count = p.count()
		n.plural = n.count != effect.Number(1)
		p.accept("of")
	}
}

// indefinite = [ owner ] ( zone | description ) .
func (p *parser) indefinite(n *noun) {
	n.side = p.owner()
	if n.all && p.at("stock|hand") || n.side != effect.Anyone && n.count == nil && p.at("hand") {
		n.zone, n.placed, n.all, n.plural = p.zone(), true, true, true
		return
	}
	if n.side == effect.Anyone && p.accept("them", "those card|character") {
		p.among(n, p.pool())
		return
	}
	p.description(n)
}
