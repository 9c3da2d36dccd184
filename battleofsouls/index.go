package battleofsouls

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A trait is something that the rules look for among the cards on a field.
type trait uint8

const (
	isSet trait = iota // a face-down card has no other trait, since they are secret
	responds
	boosts
	firstRank
	firstTrigger = firstRank + trait(legendary) + 1
	traitCount   = firstTrigger + trait(onEnd) + 1
)

// ofRank is the trait of a fighter of a rank. Every fighter is also of anyRank.
func ofRank(r rank) trait { return firstRank + trait(r) }

// waitsFor is the trait of a card that has an ability with a trigger.
func waitsFor(when trigger) trait { return firstTrigger + trait(when) }

// A fieldSlot numbers the slots of one seat's field, in order of zone and then slot.
type fieldSlot uint8

// slotsAZone is more than any zone's last slot.
const slotsAZone = 8

func fieldSlotOf(at table.Spot) fieldSlot {
	return fieldSlot(at.Zone-fighters)*slotsAZone + fieldSlot(at.Slot)
}

func (s fieldSlot) of(seat souls.Seat) table.Spot {
	return table.Spot{Seat: seat, Zone: fighters + table.Zone(s/slotsAZone), Slot: uint16(s % slotsAZone)}
}

// A fieldIndex says which cards on a seat's field have each trait, so that a response window
// need not look at them all. It holds only public facts. enterField, flip and leaveField keep
// it up to date, and an invariant checks it against the table.
type fieldIndex [traitCount]table.Set[fieldSlot]

func (g *Game) having(seat souls.Seat, t trait) table.Set[fieldSlot] { return g.player(seat).index[t] }

func (g *Game) traitsAt(at table.Spot) table.Set[trait] {
	held := g.table.At(at)
	if held.Pose == table.FaceDown {
		return 1 << isSet
	}
	return g.rules.cards[held.Card].traits
}

func (x *fieldIndex) add(at table.Spot, traits table.Set[trait]) {
	for t := range traits.All {
		x[t].Add(fieldSlotOf(at))
	}
}

func (x *fieldIndex) remove(at table.Spot, traits table.Set[trait]) {
	for t := range traits.All {
		x[t].Remove(fieldSlotOf(at))
	}
}

// indexFromTable works out a seat's index afresh.
func (g *Game) indexFromTable(seat souls.Seat) (x fieldIndex) {
	for z := fighters; z <= battlefield; z++ {
		for i := range g.table.Len(seat, z) {
			at := spot(seat, z, i)
			x.add(at, g.traitsAt(at))
		}
	}
	return x
}
