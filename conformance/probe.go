package conformance

import (
	"math"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/rng"
)

// nearlyLegal returns actions that are near to legal ones: each is a present or past
// action with up to two fields changed.
func nearlyLegal(src *rng.Source, now Observation, past []souls.Action) []souls.Action {
	const count, mostChanges = 24, 2
	bases := append(slices.Clip(now.Legal), souls.Action{Seat: 1, Verb: souls.Pass}, souls.Action{Seat: 1, Verb: souls.Concede})
	table, prompted := now.View, now.Prompted
	probes := []souls.Action{{}, {Seat: prompted, Verb: souls.Pass}, {Seat: prompted, Verb: souls.Concede, N: 1}}
	for range count {
		probe := pick(src, bases)
		if len(past) > 0 && src.Roll(3) == 1 {
			probe = pick(src, past)
			probe.Seat = prompted
		}
		for range rng.Between(src, 0, mostChanges) {
			mutate(src, &probe, table, pick(src, bases))
		}
		probes = append(probes, probe)
	}
	return probes
}

func mutate(src *rng.Source, probe *souls.Action, table souls.View, other souls.Action) {
	at := anyPlace(src, table)
	switch src.Roll(8) {
	case 1:
		probe.Seat = souls.Seat(rng.Between(src, 0, len(table.Seats)+1))
	case 2:
		probe.Verb = pick(src, []souls.Verb{other.Verb, other.Verb, "", "no-such-verb"})
	case 3:
		probe.Card = pick(src, []souls.CardID{other.Card, at.Card, "", "no-such-card"})
	case 4:
		probe.From = at.Place
	case 5:
		probe.To = at.Place
	case 6:
		probe.N = pick(src, []int32{probe.N + 1, probe.N - 1, math.MaxInt32, math.MinInt32})
	case 7:
		probe.To.Slot = pick(src, []uint16{probe.To.Slot + 1, probe.To.Slot - 1})
	default: // another card of the same zone
		if cards := table.Cards(probe.From.Seat, probe.From.Zone); len(cards) > 0 {
			card := pick(src, cards)
			probe.Card, probe.From.Slot = card.Card, min(probe.From.Slot, 1)*card.Place.Slot
		}
	}
}

// anyPlace returns a card on the table, a zone, a seat, or a place that there is not.
func anyPlace(src *rng.Source, table souls.View) souls.Pick {
	places := []souls.Place{{}, {Seat: 1}, {Seat: 2}, {Seat: math.MaxUint8, Zone: "no-such-zone"}}
	if len(table.Zones) > 0 {
		zone := pick(src, table.Zones)
		if len(zone.Cards) > 0 && src.Roll(2) == 1 {
			card := pick(src, zone.Cards)
			return souls.Pick{Card: card.Card, Place: card.Place}
		}
		places = append(places, souls.Place{Seat: math.MaxUint8, Zone: zone.Zone, Slot: 1})
		for _, slot := range []uint16{0, 1, 2, math.MaxUint16} {
			places = append(places, souls.Place{Seat: zone.Seat, Zone: zone.Zone, Slot: slot})
		}
	}
	return souls.Pick{Place: pick(src, places)}
}
