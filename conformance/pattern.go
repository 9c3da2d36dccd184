package conformance

import (
	"math"
	"slices"

	"github.com/soulrules/souls"
)

// A pattern is an action as a line writes it, with some fields left open.
type pattern struct {
	souls.Action
	hasN bool
}

func readPattern(a *args) *pattern {
	p := &pattern{}
	p.Seat = souls.Seat(a.number("a seat", 0, math.MaxUint8))
	a.names.places = append(a.names.places, souls.Place{Seat: p.Seat})
	p.Verb = souls.Verb(a.word("a verb"))
	if len(a.rest)%2 == 1 { // all that follows the card comes in pairs
		p.Card = a.card()
	}
	for a.more() {
		switch {
		case p.From == souls.Place{} && a.accept("from"):
			p.From = a.place()
		case p.To == souls.Place{} && a.accept("to"):
			p.To = a.place()
		case !p.hasN && a.accept("n"):
			p.N, p.hasN = a.int32("n"), true
		default:
			a.failf("an action is SEAT VERB [CARD] [from PLACE] [to PLACE] [n N]")
		}
	}
	return p
}

// within reports whether p is the place written, or a slot of the zone written.
func within(p, written souls.Place) bool {
	if written.Slot == 0 {
		p.Slot = 0
	}
	return p == written
}

func (p *pattern) matches(a souls.Action) bool {
	var open souls.Place
	return a.Seat == p.Seat && a.Verb == p.Verb &&
		(p.Card == "" || a.Card == p.Card) &&
		(p.From == open || within(a.From, p.From)) &&
		(p.To == open || within(a.To, p.To)) &&
		(!p.hasN || a.N == p.N)
}

// among returns the legal actions that the pattern may mean. Those that add the
// least to it come before all others, so a line can always name a single one.
func (p *pattern) among(legal []souls.Action) []souls.Action {
	if slices.Contains(legal, p.Action) {
		return []souls.Action{p.Action}
	}
	found := filter(legal, p.matches)
	if plain := filter(found, func(a souls.Action) bool { return a.To == p.To && a.N == p.N }); len(plain) > 0 {
		return plain
	}
	return found
}

// completions returns the whole actions that a refused pattern may mean, with its
// card or its from taken from the table. The seat's own cards in sight come before
// other seats', and those before cards in hidden piles.
func (p *pattern) completions(table souls.View, hidden func(souls.Zone) bool) []souls.Action {
	a := p.Action
	if card := table.At(a.From); card != nil && a.Card == "" {
		a.Card = card.Card
		return []souls.Action{a}
	}
	if p.Card == "" || p.From.Slot != 0 {
		return nil
	}
	var tiers [4][]souls.Action
	for _, zone := range table.Zones {
		tier := 0
		if zone.Seat != p.Seat {
			tier++
		}
		if hidden(zone.Zone) {
			tier += 2
		}
		for _, card := range zone.Cards {
			a.From = card.Place
			if zone.Shape == souls.Pile {
				a.From.Slot = 0
			}
			if card.Card == p.Card && p.matches(a) && !slices.Contains(tiers[tier], a) {
				tiers[tier] = append(tiers[tier], a)
			}
		}
	}
	for _, tier := range tiers {
		if len(tier) > 0 {
			return tier
		}
	}
	return nil
}

func filter[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
