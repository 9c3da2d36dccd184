package grammar

import (
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
	"github.com/soulrules/souls/internal/table"
)

// lastingChange = modifier [ duration ] { "and" gains duration } .
func (p *parser) lastingChange() {
	if p.ahead("get N of following") {
		p.abilityChoice(0)
		return
	}
	p.accept("have") // "you may have this card get …"
	home := p.home
	m := p.modifier()
	p.require(p.home == home, "a change to a card in hand cannot last")
	p.emit(&effect.Give{Modifier: m, For: p.lifetime()})
	for m.Cards != nil && p.at(",? and following|+|-") {
		p.expect(",? and")
		m.Changes = p.gains()
		p.emit(&effect.Give{Modifier: m, For: p.lifetime()})
	}
}

// lifetime returns how long the change that was just read lasts.
func (p *parser) lifetime() effect.Duration {
	implied := p.implied
	p.implied = effect.Always
	switch {
	case implied != effect.Always:
		return implied
	case p.at("until|during|for"):
		return p.duration()
	}
	if p.lasting == effect.Always && p.at("and you|your|this|that") {
		return p.sharedDuration()
	}
	p.require(p.lasting != effect.Always, "the change has no duration")
	return p.lasting
}

// sharedDuration returns the duration that ends the clause, in "A gets this and B gets that until …".
func (p *parser) sharedDuration() effect.Duration {
	back := p.pos
	for !p.at("until") {
		p.require(!p.at(",|.|»|END"), "the change has no duration")
		if p.at(openQuote) {
			p.pos = p.peek().n
		}
		p.pos++
	}
	lasts := p.duration()
	p.pos = back
	return lasts
}

// adjustment = signed stat "to" nounPhrase duration .
func (p *parser) adjustment() {
	n := p.signed()
	changes := []effect.Change{{N: n, Aspect: p.stat()}}
	p.expect("to")
	cards := p.selector(p.subjects())
	p.emit(&effect.Give{Modifier: effect.Modifier{Cards: cards, Changes: changes}, For: p.lifetime()})
}

// duration = "until end of" ( "turn" | owner "next turn" ) | "during this turn" | "during that battle" .
func (p *parser) duration() effect.Duration {
	switch {
	case p.accept("until end? of this|that? turn", "during|for this|that turn"):
		return effect.ThisTurn
	case p.accept("until end of your? opponent 's next turn", "until end of your next opponent 's turn", "until end of their next turn"):
		return effect.OpponentsNextTurn
	case p.accept("until end of your next turn"):
		return effect.YourNextTurn
	case p.accept("until end of next turn"):
		return effect.NextTurn
	}
	p.expect("during|for this|that battle|attack")
	return effect.ThisFight
}

// modifier = players seatChanges | subjects predicate { "and" predicate } .
func (p *parser) modifier() effect.Modifier {
	switch {
	case p.at("you cannot play this card"):
		p.expect("you cannot play this card from your? hand")
		p.home.Add(words.Hand)
		return effect.Modifier{Cards: effect.This{}, Changes: []effect.Change{{Aspect: words.CannotBePlayed}}}
	case p.accept("you can play event card? from your? hand without fulfilling color requirement"):
		events := &effect.In{Side: effect.You, Zone: words.Hand, Where: words.OfType{Type: words.Event}}
		return effect.Modifier{Cards: events, Changes: []effect.Change{{Aspect: words.IgnoresColour}}}
	case p.at("you|all|both and? your? opponent? player? cannot|get"), p.at("your opponent cannot|get"):
		return p.seatModifier()
	}
	n := p.subjects()
	if n.isThis() && p.it == nil {
		p.remember(&referent{cards: n.cards, origin: itself, side: n.side, zone: n.zone, character: true})
	}
	p.perCard = n.plural || !n.definite
	var changes []effect.Change
	for {
		changes = append(changes, p.predicate(&n)...)
		if !p.at(",? and get|cannot|can") {
			break
		}
		p.expect(",? and")
	}
	p.perCard = false
	p.require(p.implied == effect.Always || len(changes) == 1, "the change has no duration")
	if n.placed && n.zone != words.Stage && !n.definite {
		for _, c := range changes {
			p.require(n.zone == words.Hand && mattersInHand(c), "that cannot change off the stage")
		}
	}
	return effect.Modifier{Cards: p.selector(n), Changes: changes}
}

// subjects = nounPhrase { "and" nounPhrase } .
func (p *parser) subjects() noun {
	n := p.nounPhrase(true)
	p.require(!n.picked(), "the text does not say which cards")
	if !p.at("and") {
		return n
	}
	nouns := []noun{n}
	for p.accept("and") {
		nouns = append(nouns, p.nounPhrase(true))
	}
	return p.union(nouns)
}

// predicate = "get" gains [ "while in" place ] | "cannot" prohibition | exemption .
func (p *parser) predicate(n *noun) []effect.Change {
	switch {
	case p.accept("both? get"):
		changes := p.gains()
		if p.accept("while? it? is? in your hand") {
			p.inHand(n)
		} else if p.accept("while? in|on your? stage") {
			p.require(p.current.Tags.Has(words.Continuous), notUnderstood)
		}
		return changes
	case p.accept("cannot", "can|does|do not"):
		return p.prohibition(n)
	case p.accept("can be played from your? hand without fulfilling|meeting its? color requirement"):
		p.inHand(n)
		return []effect.Change{{Aspect: words.IgnoresColour}}
	case p.accept("'s soul does not decrease by|when|from side attacking"):
		return []effect.Change{{Aspect: words.KeepsSoul}}
	}
	p.expect("'s card? name is|will also be? regarded|treated as NAME")
	return []effect.Change{{Aspect: words.GainsName, Word: p.previous().value}}
}

// inHand notes that a change is to cards in your hand.
func (p *parser) inHand(n *noun) {
	if n.isThis() {
		p.home.Add(words.Hand)
		return
	}
	p.require(!n.definite && (!n.placed || n.zone == words.Hand), notUnderstood)
	p.put(n, place{side: effect.You, zone: words.Hand})
}

// gains = gain { ( "," | "and" ) gain } [ "for each" tally ] .
func (p *parser) gains() []effect.Change {
	changes := p.gain()
	for p.at(",|and and? +|-|TRAIT|«|following|soul|power") || p.at(openQuote) && p.previous().text == closeQuote {
		p.expect(",? and?")
		changes = append(changes, p.gain()...)
	}
	if !p.accept("for each|every") {
		return changes
	}
	p.accept("of")
	each := p.tally()
	for i, c := range changes {
		n, ok := c.N.(effect.Number)
		p.require(ok, `it is not clear what "for each" multiplies`)
		changes[i].N = times(each, int(n))
	}
	if p.at(",? and TRAIT|«|following") {
		p.expect(",? and")
		changes = append(changes, p.gain()...)
	}
	return changes
}

// gain = ( "+" | "-" ) value stat | TRAIT | quotation | "following" [ N ] "ability" .
func (p *parser) gain() (changes []effect.Change) {
	grant := func() { changes = append(changes, p.grants()...) }
	switch {
	case p.accept(traitToken):
		return []effect.Change{{Aspect: words.GainsTrait, Word: p.previous().value}}
	case p.at(openQuote):
		p.quotation(grant)
	case p.at("following"):
		want := p.announcement()
		p.expect("ability")
		p.quotations(want, grant)
	case p.at("power|soul|level +|-"):
		aspect := p.stat()
		return []effect.Change{{Aspect: aspect, N: p.signed()}}
	default:
		n := p.signed()
		// Only power comes in hundreds, and the word is sometimes left out.
		if amount, _ := n.(effect.Number); max(amount, -amount) >= 500 && p.at("until|.|,|and") {
			return []effect.Change{{N: n, Aspect: words.Power}}
		}
		return []effect.Change{{N: n, Aspect: p.stat()}}
	}
	return changes
}

// signed = ( "+" | "-" ) value .
func (p *parser) signed() effect.Amount {
	if p.accept("-") {
		return times(p.value(maxNumber), -1)
	}
	p.expect("+")
	return p.value(maxNumber)
}

// mattersInHand reports whether a change means something for a card that is yet to be played.
func mattersInHand(c effect.Change) bool {
	return c.Aspect == words.Cost || c.Aspect == words.CardLevel || c.Aspect == words.IgnoresColour || c.Aspect == words.CannotBePlayed
}

func (p *parser) grants() (changes []effect.Change) {
	for _, a := range p.granted() {
		changes = append(changes, effect.Change{Aspect: words.GainsAbility, Ability: a})
	}
	return changes
}

// prohibition = ban { "or" ban } .
func (p *parser) prohibition(n *noun) []effect.Change {
	changes := p.ban(n)
	for p.at(",|or|and or? be|become|move|frontal|side|direct") || p.at(",? or") {
		p.expect(",|or|and or?")
		changes = append(changes, p.ban(n)...)
	}
	return changes
}

// ban = [ style ] "attack" | "stand during" … | "become reverse" [ "by" agent ] | "be chosen by" … | … .
func (p *parser) ban(n *noun) []effect.Change {
	var c effect.Change
	switch {
	case p.accept("attack"):
		return []effect.Change{{Aspect: words.CannotFrontal}, {Aspect: words.CannotSide}, {Aspect: words.CannotDirect}}
	case p.accept("frontal|front attack"):
		c.Aspect = words.CannotFrontal
	case p.accept("side attack"):
		c.Aspect = words.CannotSide
	case p.accept("direct attack"):
		c.Aspect = words.CannotDirect
	case p.accept("stand during"):
		c.Aspect = words.CannotStand
		p.standPhase(n)
	case p.accept("become|be? reverse|reversed"):
		c.Aspect = words.CannotReverse
		if p.accept("by|from") {
			c.Only, c.Tags = p.agent()
		}
	case p.accept("be chosen by your opponent 's card? 's? effect"):
		p.require(n.side == effect.You, notUnderstood)
		c.Aspect = words.CannotBeChosen
	case p.accept("move to another stage? position of|on? your? stage?", "be moved to another stage? position of|on? stage?"):
		c.Aspect = words.CannotShift
	case p.accept("deal damage to a? player"):
		c.Aspect = words.CannotDamage
	case p.accept("be played from your? hand"):
		p.require(n.isThis(), notUnderstood)
		p.inHand(n)
		c.Aspect = words.CannotBePlayed
	case p.accept("use"):
		c.Aspect, c.Tags = words.CannotUse, p.abilityKind()
	default:
		p.expect("be? returned|put|sent|return to|into|in")
		c.Aspect, c.To = words.CannotEnter, p.ownZone(*n)
	}
	return []effect.Change{c}
}

// standPhase = owner [ "next" ] "stand phase" .
func (p *parser) standPhase(n *noun) {
	side := p.owner()
	p.require(side == n.side, "a character stands only in its owner's stand phase")
	if p.accept("next") {
		p.implied = effect.YourNextTurn
		if side == effect.Opponent {
			p.implied = effect.OpponentsNextTurn
		}
	}
	p.expect("stand phase")
}

// agent = abilityKind "effect of" nounPhrase | nounPhrase "'s" abilityKind "effect" .
func (p *parser) agent() (effect.Filter, effect.Tags) {
	if p.at("a? AUTO|ACT") {
		tags := p.abilityKind()
		p.expect("effect of|from")
		return p.onStage(p.nounPhrase(false)), tags
	}
	only := p.onStage(p.nounPhrase(false))
	p.expect("'s")
	tags := p.abilityKind()
	p.expect("effect")
	return only, tags
}

// seatModifier = players ( "cannot" seatBan { "or" seatBan } | "get" "+" N "to limit on number of card in your hand" ) .
func (p *parser) seatModifier() (m effect.Modifier) {
	switch {
	case p.accept("all|both player", "you and your opponent"):
	case p.accept("you"):
		m.Seats = effect.You
	default:
		p.expect("your opponent")
		m.Seats = effect.Opponent
	}
	switch {
	case p.accept("get +"):
		m.Changes = []effect.Change{{Aspect: words.HandLimit, N: effect.Number(p.number(maxCount))}}
		p.expect("to limit on number of card in your hand")
	case p.at("cannot use") && !p.ahead("from"):
		p.expect("cannot use")
		m.Changes = []effect.Change{{Aspect: words.CannotUse, Tags: p.abilityKind()}}
	case p.accept("cannot receive|take damage by|from"):
		c := effect.Change{Aspect: words.CannotBeDamaged}
		c.Only, c.Tags = p.agent()
		m.Changes = []effect.Change{c}
	default:
		p.expect("cannot play|use")
		m.Changes = p.unplayable(m.Seats)
	}
	return m
}

// unplayable = ( "event" | "climax" | keyword ) { ( "or" | "and" ) … } "from" owner "hand" .
func (p *parser) unplayable(side effect.Side) (changes []effect.Change) {
	for {
		switch {
		case p.accept("event card?"):
			changes = append(changes, effect.Change{Aspect: words.CannotPlay, Only: words.OfType{Type: words.Event}})
		case p.accept("climax card?"):
			changes = append(changes, effect.Change{Aspect: words.CannotPlay, Only: words.OfType{Type: words.Climax}})
		case p.atKeywordName():
			p.require(p.abilityKind() == table.SetOf(words.Backup), notUnderstood)
			changes = append(changes, effect.Change{Aspect: words.CannotUse, Tags: table.SetOf(words.Backup)})
		default:
			p.expect(nameToken)
			changes = append(changes, effect.Change{Aspect: words.CannotPlay, Only: words.Named{Name: p.previous().value}})
		}
		if !p.accept("or|and", ", or|and?") {
			break
		}
	}
	p.expect("from")
	p.require(p.ownZone(noun{side: side}) == words.Hand, notUnderstood)
	return changes
}
