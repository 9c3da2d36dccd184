package conformance

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// A command reads one kind of line into the scenario being compiled.
type command struct {
	read func(*parser, *args)
	// setsUp is set if the line makes no sense once play has begun.
	setsUp bool
}

// commands has every line but "scenario", and the actions, which start with a seat.
var commands = map[string]command{
	"ruleset":  {(*parser).ruleset, true},
	"rules":    {(*parser).rules, false},
	"seats":    {(*parser).seats, true},
	"option":   {(*parser).option, true},
	"card":     {(*parser).card, true},
	"card-set": {(*parser).cardSet, true},
	"deck":     {(*parser).deck, true},
	"new":      {(*parser).newGame, true},
	"seed":     {(*parser).seed, true},
	"set":      {(*parser).set, true},
	"seat":     {(*parser).seat, true},
	"position": {(*parser).position, true},
	"dice":     {(*parser).dice, false},
	"shuffle":  {(*parser).shuffle, false},
	"refuse":   {(*parser).refuse, false},
	"expect":   {(*parser).expect, false},
}

func (p *parser) ruleset(a *args) { p.scenario.Ruleset = a.word("a ruleset") }

func (p *parser) rules(a *args) {
	for ok := true; ok; ok = a.more() {
		p.scenario.Rules = append(p.scenario.Rules, a.rule())
	}
}

// seats allows more than any game has, so that a scenario can show the refusal.
func (p *parser) seats(a *args) {
	p.scenario.opening.seats = a.number("the number of seats", 1, math.MaxUint8)
}

func (p *parser) option(a *args) {
	name := a.word("an option's name")
	p.scenario.opening.options[name] = a.value("the option's value").json
}

func (p *parser) card(a *args) {
	ids, err := p.expand(value{word: a.word("a card's ID")})
	if err != nil {
		a.failf("%w", err)
	}
	card := decode[fields](a, "the card")
	if _, named := card["id"]; named {
		a.failf("the card's ID goes before the braces")
	}
	for _, id := range ids {
		if a.err != nil {
			return
		}
		card["id"] = encode(id.word)
		encoded := encode(card)
		p.scenario.opening.cards[souls.CardID(id.word)] = encoded
		a.err = p.spend(len(encoded))
	}
}

func (p *parser) cardSet(a *args) {
	name := a.word("a field's name")
	if name == "cards" {
		a.failf(`give each card a "card" line`)
	}
	if name == "decks" {
		p.scenario.opening.namedDecks = decode[[]souls.Deck](a, "the decks")
		return
	}
	p.scenario.opening.cardSet[name] = a.value("the field's value").json
}

func (p *parser) deck(a *args) {
	seat := a.player()
	p.scenario.opening.decks[seat] = decode[map[souls.CardID]int](a, "the deck")
}

func (p *parser) newGame(*args) { p.scenario.opening.isNew = true }

func (p *parser) seed(a *args) {
	word := a.word("a seed")
	n, err := strconv.ParseUint(text.Digits(word), 10, 64)
	if err != nil {
		a.failf("a seed is a whole number, not %s", text.Quote(word))
	}
	p.scenario.opening.seed = n
}

func (p *parser) set(a *args) {
	name := a.word("a field's name")
	p.setFields(a, fields{name: a.value("the field's value").json})
}

func (p *parser) position(a *args) { p.setFields(a, decode[fields](a, "the position")) }

func (p *parser) setFields(a *args, position fields) {
	o := &p.scenario.opening
	for _, name := range slices.Sorted(maps.Keys(position)) {
		switch data := position[name]; name {
		case "seats":
			for i, seat := range decodeJSON[[]fields](a, name, data) {
				o.addToSeat(i, seat)
			}
		case "dice":
			o.dice = append(o.dice, decodeJSON[[]int](a, name, data)...)
		case "shuffles":
			o.shuffles = append(o.shuffles, decodeJSON[[][]int](a, name, data)...)
		default:
			o.position[name] = data
		}
	}
}

func (p *parser) seat(a *args) {
	seat := a.player()
	p.scenario.opening.addToSeat(int(seat)-1, decode[fields](a, "the seat"))
}

func (p *parser) dice(a *args) {
	for ok := true; ok; ok = a.more() {
		p.scenario.opening.dice = append(p.scenario.opening.dice, a.number("a face", 1, math.MaxInt16))
	}
}

func (p *parser) shuffle(a *args) {
	depths := []int{}
	if a.opens('[') {
		depths = decode[[]int](a, "the depths")
	}
	for a.more() {
		depths = append(depths, a.number("a depth", 1, math.MaxInt16))
	}
	p.scenario.opening.shuffles = append(p.scenario.opening.shuffles, depths)
}

func (p *parser) action(a *args) {
	p.scenario.steps = append(p.scenario.steps, step{line: p.at.line, source: p.at.source, action: readPattern(a)})
}

func (p *parser) refuse(a *args) {
	rule := a.rule()
	if a.accept("setup") {
		p.scenario.opening.refusedBy, p.scenario.opening.refusedAt = rule, p.at.line
		return
	}
	p.scenario.steps = append(p.scenario.steps, step{line: p.at.line, source: p.at.source, action: readPattern(a), refusedBy: rule})
	if rule == souls.RuleUnknownAction || rule == souls.RuleOutOfTurn {
		// These are the rules that refuse what does not exist.
		a.names = names{rules: a.names.rules}
	}
	for i := range a.names.places {
		a.names.places[i].Slot = 0 // a rule may be what says that there is no such slot
	}
}

func (p *parser) expect(a *args) {
	p.scenario.steps = append(p.scenario.steps, step{line: p.at.line, source: p.at.source, expect: readExpectation(a)})
}
