package conformance

import (
	"iter"
	"slices"

	"github.com/soulrules/souls"
)

// highestN is the last value that is tried for an n that a refuse line leaves out.
const highestN = 9

// fillings yields some forms of the pattern with each value of the fields that it
// leaves open. Those that add the least come first.
func (p *pattern) fillings(forms []souls.Action, table souls.View, words *vocabulary) iter.Seq[souls.Action] {
	first, last := p.N, p.N
	if !p.hasN {
		last = highestN
	}
	forms = slices.Concat(forms, p.withAnyCard(table, words))
	return func(yield func(souls.Action) bool) {
		for _, to := range p.targets(table, words) {
			for _, a := range forms {
				for n := range last - first + 1 {
					a.To, a.N = to, first+n
					if !yield(a) {
						return
					}
				}
			}
		}
	}
}

// withAnyCard returns the pattern with each card that it may mean, if it names neither
// a card nor a slot. With no from at all, those are the seat's own that are not hidden.
func (p *pattern) withAnyCard(table souls.View, words *vocabulary) (forms []souls.Action) {
	if p.Card != "" || p.From.Slot != 0 {
		return nil
	}
	for _, card := range inSight(table) {
		a := p.Action
		a.Card, a.From = card.Card, card.Place
		if words.zones[a.From.Zone].Shape == souls.Pile {
			a.From.Slot = 0
		}
		implied := p.From == souls.Place{} && a.From.Seat == p.Seat && !words.hidden(a.From.Zone)
		if (implied || within(a.From, p.From)) && !slices.Contains(forms, a) {
			forms = append(forms, a)
		}
	}
	return forms
}

// targets lists the places that the pattern's to may mean, the seat's own before others'.
func (p *pattern) targets(table souls.View, words *vocabulary) []souls.Place {
	var all []souls.Place
	for _, zone := range table.Zones {
		slots := words.zones[zone.Zone].Slots
		if zone.Shape == souls.Board && slots == 0 { // it grows, so one more than the last is open
			slots = 1
			if len(zone.Cards) > 0 {
				slots += int(zone.Cards[len(zone.Cards)-1].Place.Slot)
			}
		}
		for slot := range slots + 1 {
			all = append(all, souls.Place{Seat: zone.Seat, Zone: zone.Zone, Slot: uint16(slot)})
		}
	}
	for _, seat := range table.Seats {
		all = append(all, souls.Place{Seat: seat.Seat})
	}
	all = filter(all, func(to souls.Place) bool { return to != p.To && (p.To == souls.Place{} || within(to, p.To)) })
	own := filter(all, func(to souls.Place) bool { return to.Seat == p.Seat })
	others := filter(all, func(to souls.Place) bool { return to.Seat != p.Seat })
	return slices.Concat([]souls.Place{p.To}, own, others)
}
