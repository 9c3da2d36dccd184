// Package action keeps the moves that a prompt offers. A ruleset lists them once, in small
// integers, and each way of reading them rests on that list: as a [souls.Action], or as a
// [souls.ActionID].
package action

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// A Move is a [souls.Action] of the prompted seat, in small integers.
type Move struct {
	From, To table.Spot
	Card     table.Card
	N        int16
	Kind     Kind
}

// A Kind is an index into a ruleset's shapes.
type Kind uint8

// A Shape is a verb, and the values that the places and the number of its actions can have. The
// fewer those are, the fewer numbers it takes. A verb may have several shapes, as long as
// no action fits two of them.
type Shape struct {
	Verb       souls.Verb
	From, To   Places
	MinN, MaxN int16
}

// Places are those that one field of an action can name. The zero value has only no place.
type Places struct {
	// Piles are named whole, and Slots by slot. [table.NoZone], as a pile, is the seat itself.
	Piles, Slots table.Set[table.Zone]
	// AnySeat is set if they may be any seat's. Otherwise a From is the acting seat's, and a
	// To is of the same seat as any From.
	AnySeat bool
	// Optional is set if the field may also be left empty.
	Optional bool
}

// Piles returns the places that are some of the acting seat's piles.
func Piles(zones ...table.Zone) Places { return Places{Piles: table.SetOf(zones...)} }

// Slots returns the places that are the slots of some of the acting seat's zones.
func Slots(zones ...table.Zone) Places { return Places{Slots: table.SetOf(zones...)} }

// And returns the places of both.
func (p Places) And(other Places) Places {
	return Places{p.Piles | other.Piles, p.Slots | other.Slots, p.AnySeat || other.AnySeat, p.Optional || other.Optional}
}

// OfAnySeat returns the same places, of every seat.
func (p Places) OfAnySeat() Places { return p.And(Places{AnySeat: true}) }

// OrNone returns the same places, and no place.
func (p Places) OrNone() Places { return p.And(Places{Optional: true}) }

// spots lists the places in order, given the seat that goes without saying.
func (p Places) spots(t *table.Table, implied souls.Seat) (all []table.Spot) {
	if p.Optional || p.Piles|p.Slots == 0 {
		all = append(all, table.Spot{})
	}
	for seat := souls.Seat(1); seat <= t.Seats(); seat++ {
		if !p.AnySeat && seat != implied {
			continue
		}
		for z := range (p.Piles | p.Slots).All {
			if p.Piles.Has(z) {
				all = append(all, table.Spot{Seat: seat, Zone: z})
			}
			for slot := 1; p.Slots.Has(z) && slot <= mostRoom(t, z); slot++ {
				all = append(all, table.Spot{Seat: seat, Zone: z, Slot: uint16(slot)})
			}
		}
	}
	return all
}

func mostRoom(t *table.Table, z table.Zone) (most int) {
	for seat := range t.Seats() {
		most = max(most, t.Room(seat+1, z))
	}
	return most
}
