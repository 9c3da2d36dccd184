// Package table is the card table under every ruleset: where each card lies, who
// knows it, whose turn it is, and the random stream. Each change to it logs its
// own event with the right secrets, so a ruleset that moves cards only through a
// Table has its views, events and resampling agree. It knows no game's rules.
//
// A card moves among its owner's zones, unless [Table.Carry] takes it to another seat's board.
package table

import (
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/text"
)

// A Card is a printed card's index in its ruleset, from 1. Card 0 is no card.
type Card uint16

// A Zone is an index into a [Layout]'s zones.
type Zone uint8

// A Spot is a [souls.Place] in small integers. The zero Spot is nowhere.
type Spot struct {
	Seat souls.Seat
	Zone Zone
	// Slot counts from 1. In a pile, 0 is the top. As a destination on a board, 0
	// is the first empty slot.
	Slot uint16
}

// TopOf returns the spot of the top card of a pile, as [Table.Move] takes it.
func TopOf(seat souls.Seat, z Zone) Spot { return Spot{Seat: seat, Zone: z} }

// Pile returns the spot of the whole zone.
func (s Spot) Pile() Spot { return Spot{Seat: s.Seat, Zone: s.Zone} }

// Swapped returns where the card at s is once those at a and b have changed places.
func (s Spot) Swapped(a, b Spot) Spot {
	switch s {
	case a:
		return b
	case b:
		return a
	}
	return s
}

// Displaced returns where the card at s is once another has gone from one spot to
// another, since piles close up and open up.
func (l *Layout) Displaced(s, from, to Spot) Spot {
	if s.Slot == 0 || l.traits[s.Zone].board {
		return s
	}
	if s.Pile() == from.Pile() && s.Slot > from.Slot {
		s.Slot--
	}
	if s.Pile() == to.Pile() && s.Slot >= to.Slot {
		s.Slot++
	}
	return s
}

// A Layout is what all tables of one ruleset share. It is immutable.
type Layout struct {
	zones  []zone
	traits [maxZones]zoneTraits // the zones' own again, where a move finds them quickest
	names  [NoZone + 1]souls.Zone
	ids    []souls.CardID // by Card
	index  map[souls.CardID]Card

	// Catalogue, if set, has every card there is, of which the layout numbers some.
	Catalogue map[souls.CardID]string
}

type zone struct {
	souls.ZoneInfo
	zoneTraits
}

// zoneTraits say how cards lie in a zone.
type zoneTraits struct {
	board, public, private bool
	seenBy                 knowledge // who can see a face-up card in it
}

func (l *Layout) traitsOf(z Zone) *zoneTraits { return &l.traits[z] }

// IsBoard reports whether a zone's cards lie in slots.
func (l *Layout) IsBoard(z Zone) bool { return l.traits[z].board }

// IsPublic reports whether all can see the face-up cards in a zone.
func (l *Layout) IsPublic(z Zone) bool { return l.traitsOf(z).public }

// NewLayout returns the layout for some zones, and for cards 1, 2, … with the given IDs.
// A ruleset with more zones or cards than a table has room for is a fault in the program, so it panics.
func NewLayout(zones []souls.ZoneInfo, ids []souls.CardID) *Layout {
	if len(zones) > maxZones {
		panic(fmt.Sprintf("table: a layout has at most %d zones, not %d", maxZones, len(zones)))
	}
	if len(ids) > math.MaxUint16 {
		panic(fmt.Sprintf("table: a layout has at most %d cards, not %d", math.MaxUint16, len(ids)))
	}
	l := &Layout{ids: append([]souls.CardID{""}, ids...), index: make(map[souls.CardID]Card, len(ids))}
	for z, info := range zones {
		l.traits[z] = zoneTraits{
			board:   info.Shape == souls.Board,
			public:  info.Visibility == souls.Public,
			private: info.Visibility == souls.Private,
			seenBy:  map[souls.Visibility]knowledge{souls.Private: knownToOwner, souls.Public: knownToAll}[info.Visibility],
		}
		l.zones, l.names[z] = append(l.zones, zone{info, l.traits[z]}), info.Zone
	}
	for i, id := range ids {
		l.index[id] = Card(i + 1)
	}
	return l
}

// Zones returns a copy of the zones' descriptions.
func (l *Layout) Zones() []souls.ZoneInfo {
	zones := make([]souls.ZoneInfo, len(l.zones))
	for i, z := range l.zones {
		zones[i] = z.ZoneInfo
		zones[i].Labels = slices.Clone(z.Labels)
	}
	return zones
}

// Size returns how many cards there are.
func (l *Layout) Size() int { return len(l.ids) - 1 }

// ID returns a card's ID, which is empty for card 0.
func (l *Layout) ID(c Card) souls.CardID { return l.ids[c] }

// Index returns the card with an ID, or 0.
func (l *Layout) Index(id souls.CardID) Card { return l.index[id] }

// Lookup is Index for a user's input: its error suggests the nearest ID.
func (l *Layout) Lookup(id souls.CardID) (Card, error) {
	if c := l.index[id]; c != 0 {
		return c, nil
	}
	if l.Catalogue != nil {
		return 0, text.Unknown("card", id, maps.Keys(l.Catalogue))
	}
	return 0, text.Unknown("card", id, l.IDs())
}

// IDs yields every card's ID, in no order.
func (l *Layout) IDs() iter.Seq[souls.CardID] { return maps.Keys(l.index) }

// Place spells out a spot. The zero Spot gives the zero Place.
func (l *Layout) Place(s Spot) (p souls.Place) {
	l.Spell(&p, s)
	return p
}

// Spell is Place, into memory that the caller has.
func (l *Layout) Spell(p *souls.Place, s Spot) {
	if s.Seat == 0 {
		s.Zone, s.Slot = NoZone, 0
	}
	p.Zone, p.Seat, p.Slot = l.names[s.Zone], s.Seat, s.Slot
}

// SpotOf is the inverse of [Layout.Place]. For a zone that the layout lacks it returns the zero Spot.
func (l *Layout) SpotOf(p souls.Place) Spot {
	switch z := slices.Index(l.names[:len(l.zones)], p.Zone); {
	case p.Seat == 0 || z < 0 && p.Zone != "":
		return Spot{}
	case z < 0:
		return Spot{p.Seat, NoZone, p.Slot}
	default:
		return Spot{p.Seat, Zone(z), p.Slot}
	}
}
