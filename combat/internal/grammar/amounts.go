package grammar

import (
	"github.com/soulrules/souls/combat/internal/words"
	"github.com/soulrules/souls/internal/effect"
)

// number reads a constant that is no greater than some limit.
func (p *parser) number(most int) int {
	if p.accept("a") {
		return 1
	}
	p.require(p.peek().text != numberToken || p.peek().n <= most, "the number is too large")
	p.expect(numberToken)
	return p.previous().n
}

// count = N | "a" | "x" .
func (p *parser) count() effect.Amount { return p.value(maxCount) }

func (p *parser) value(most int) effect.Amount {
	if !p.accept("x") {
		return effect.Number(p.number(most))
	}
	x := p.x()
	p.require(largest(x) <= most, "the number is too large")
	return x
}

// largest returns the greatest constant in an amount.
func largest(amount effect.Amount) int {
	switch amount := amount.(type) {
	case effect.Number:
		return int(amount)
	case effect.Sum:
		return max(largest(amount[0]), largest(amount[1]))
	case effect.Product:
		return largest(amount[1])
	}
	return 0
}

// x returns the amount that a later sentence gives for X. That sentence is read here, so
// that its pronouns mean what they do where X is used.
func (p *parser) x() effect.Amount {
	p.require(!p.definingX, "X is defined by itself")
	at, letter := p.pos, p.previous().value
	for p.match(at, "x is|equal|=") < 0 || p.tokens[at].value != letter || p.match(at-1, "if") >= 0 {
		switch text := p.tokens[at].text; {
		case text == openQuote:
			at = p.tokens[at].n
		case text == endToken, p.match(at, "AUTO|CONT|ACT") >= 0 && p.match(at+1, "effect") < 0:
			p.fail("X is not defined")
		}
		at++
	}

	var x effect.Amount
	referents, it := p.referents, p.it
	p.definingX = true
	p.readAt(at, func() {
		p.expect("x is? equal to?", "x is|=")
		x = p.amount()
		p.require(p.at(".") || p.atAbilityEnd() || p.peek().opensLine, notUnderstood)
	})
	p.referents, p.it, p.definingX = referents, it, false

	if countsOffStage(x) {
		p.require(p.lastX.definition != at || p.lastX.steps == p.steps, "X may change between its uses")
		p.lastX = useOfX{definition: at, steps: p.steps}
	}
	return x
}

// A useOfX says which X was used, and after how many steps.
type useOfX struct{ definition, steps int }

// countsOffStage reports whether an amount depends on a zone that most effects change.
func countsOffStage(amount effect.Amount) bool {
	switch amount := amount.(type) {
	case effect.Count:
		in, ok := amount.Cards.(*effect.In)
		return ok && in.Zone != words.Stage
	case effect.Sum:
		return countsOffStage(amount[0])
	case effect.Product:
		return countsOffStage(amount[0])
	}
	return false
}

// amount = [ N "multiplied by" ] term [ "×" N ] [ ( "+" | "-" ) N ] .
func (p *parser) amount() effect.Amount {
	factor := 1
	if p.at("N multiplied|time|×") {
		factor = p.number(maxNumber)
		p.expect("multiplied by", "time|×")
	}
	amount := p.term()
	if factor == 1 && p.accept("×|x|*|time", "multiplied by") {
		factor = p.number(maxNumber)
	}
	amount = times(amount, factor)
	switch {
	case p.accept("+|plus"):
		return effect.Sum{amount, effect.Number(p.number(maxNumber))}
	case p.accept("-|minus"):
		return effect.Sum{amount, effect.Number(-p.number(maxNumber))}
	}
	return amount
}

func times(amount effect.Amount, factor int) effect.Amount {
	if n, ok := amount.(effect.Number); ok {
		return n * effect.Number(factor)
	}
	if factor == 1 {
		return amount
	}
	if product, ok := amount.(effect.Product); ok {
		return times(product[0], factor*int(product[1].(effect.Number)))
	}
	return effect.Product{amount, effect.Number(factor)}
}

// term = "number of" tally | [ "total" ] stat "of" nounPhrase | nounPhrase "'s" stat | owner "level" | declared .
func (p *parser) term() effect.Amount {
	switch {
	case p.accept("x"):
		return p.x()
	case p.accept("number that? you declared", "number that? your opponent declared|chose", "declared number"):
		return p.declared()
	case p.accept("total? number of"):
		return p.tally()
	case p.at("total? level|cost|power|soul of"), p.at("sum of"):
		total := p.accept("total", "sum of")
		aspect := p.stat()
		p.expect("of")
		n := p.nounPhrase(false)
		p.require(total || n.definite, notUnderstood)
		return &effect.Total{Aspect: aspect, Cards: p.selector(n)}
	case p.at("your|their opponent? 's? level"), p.at("his or her level"):
		side, zone := p.ownedZone()
		return effect.Count{Cards: &effect.In{Side: side, Zone: zone}}
	case p.at("this card 's level|cost|power|soul"):
		p.expect("this card 's")
		return &effect.Total{Aspect: p.stat(), Cards: effect.This{}}
	}
	n := p.nounPhrase(false)
	p.require(n.definite, notUnderstood)
	p.expect("'s")
	return &effect.Total{Aspect: p.stat(), Cards: p.selector(n)}
}

// tally = "color of" nounPhrase | [ icon "in" ] "trigger icon of" nounPhrase | nounPhrase .
func (p *parser) tally() effect.Amount {
	switch {
	case p.accept("different? color revealed? of|among"):
		return words.Colours{Cards: p.selector(p.nounPhrase(false))}
	case p.at("color your") && p.accept("color"):
		colours := words.Colours{Cards: p.selector(p.nounPhrase(false))}
		p.expect("have")
		return colours
	case p.at("color put"):
		var n noun
		p.expect("color")
		p.movedBy(&n)
		return words.Colours{Cards: p.selector(n)}
	case p.at("soul that|this card|character has"):
		p.expect("soul")
		n := p.nounPhrase(false)
		p.expect("has")
		return &effect.Total{Aspect: words.Soul, Cards: p.selector(n)}
	case p.at("your|their opponent? 's? stock|hand"):
		side, zone := p.ownedZone()
		return effect.Count{Cards: &effect.In{Side: side, Zone: zone}}
	case p.accept("trigger icon revealed? of|among|on|in", "icon in trigger icon of"):
		return words.Icons{All: true, Cards: p.selector(p.nounPhrase(false))}
	case p.ahead("in trigger icon of|among|on"):
		icon := p.icon()
		p.expect("in trigger icon of|among|on")
		return words.Icons{Icon: icon, Cards: p.selector(p.nounPhrase(false))}
	}
	n := p.nounPhrase(false)
	p.require(!n.picked(), notUnderstood)
	return p.size(n)
}

// size returns how many cards a noun means.
func (p *parser) size(n noun) effect.Amount {
	if n.distinct {
		n.distinct = false
		return words.Names{Cards: p.selector(n)}
	}
	return effect.Count{Cards: p.selector(n)}
}

func (p *parser) stat() effect.Aspect {
	for aspect := words.Power; aspect <= words.Cost; aspect++ {
		if p.accept(statName(aspect)) {
			return aspect
		}
	}
	p.fail(notUnderstood)
	return 0
}

func statName(aspect effect.Aspect) string {
	return [...]string{words.Power: "power", words.Soul: "soul", words.CardLevel: "level", words.Cost: "cost"}[aspect]
}

// comparison = value [ bound ] | relation ( value | amount ) .
func (p *parser) comparison() (effect.Relation, effect.Amount) {
	if p.at("N|x") {
		n := p.value(maxNumber)
		return p.bound(), n
	}
	is := effect.Exactly
	switch {
	case p.accept("equal to? or lower|less than", "lower|less than or equal to"):
		is = effect.AtMost
	case p.accept("equal to? or higher|more|greater than", "higher|more|greater than or equal to"):
		is = effect.AtLeast
	case p.accept("lower|less than"):
		is = effect.Below
	case p.accept("higher|more|greater than"):
		is = effect.Above
	case p.at("number you|your|that"):
	default:
		p.expect("equal to", "same as")
	}
	if p.at(numberToken) {
		n := p.value(maxNumber)
		if is == effect.Exactly {
			is = p.bound()
		}
		return is, n
	}
	return is, p.amount()
}

// bound = [ "or" ( "lower" | "higher" | "less" | "more" ) ] .
func (p *parser) bound() effect.Relation {
	switch {
	case p.accept("or lower|less|fewer|below"):
		return effect.AtMost
	case p.accept("or higher|more|greater|above"):
		return effect.AtLeast
	}
	return effect.Exactly
}

// declared returns the number that a player has last declared.
func (p *parser) declared() effect.Amount {
	p.require(p.registers > 0, "no number has been declared")
	return effect.Stored{Register: effect.FirstRegister + p.registers - 1}
}
