// Package table is the card table under every ruleset: where each card lies, who
// knows it, whose turn it is, and the random stream. Each change to it logs its
// own event with the right secrets, so a ruleset that moves cards only through a
// Table has its views, events and resampling agree. It knows no game's rules.
//
// A card stays with its owner: it moves only among that seat's zones.
package table

import (
	"iter"
	"maps"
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

// A Layout is what all tables of one ruleset share. It is immutable.
type Layout struct {
	zones   []zone
	manners [16]manner     // the zones' own again, where a move finds them quickest
	ids     []souls.CardID // by Card
	index   map[souls.CardID]Card

	// Catalogue, if set, has every card there is, of which the layout numbers some.
	Catalogue Names
}

type zone struct {
	souls.ZoneInfo
	manner
}

// A manner is how cards lie in a zone.
type manner struct {
	board, public, private bool
	seenBy                 knowledge // who can see a face-up card in it
}

func (l *Layout) manner(z Zone) *manner { return &l.manners[z%Zone(len(l.manners))] }

// NewLayout returns the layout for up to nine zones, and for cards 1, 2, … with the given IDs.
func NewLayout(zones []souls.ZoneInfo, ids []souls.CardID) *Layout {
	l := &Layout{ids: append([]souls.CardID{""}, ids...), index: make(map[souls.CardID]Card, len(ids))}
	for z, info := range zones {
		l.manners[z] = manner{
			board:   info.Shape == souls.Board,
			public:  info.Visibility == souls.Public,
			private: info.Visibility == souls.Private,
			seenBy:  map[souls.Visibility]knowledge{souls.Private: knownToOwner, souls.Public: knownToAll}[info.Visibility],
		}
		l.zones = append(l.zones, zone{info, l.manners[z]})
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
func (l *Layout) Place(s Spot) souls.Place {
	if s.Seat == 0 {
		return souls.Place{}
	}
	return souls.Place{Zone: l.zones[s.Zone].Zone, Seat: s.Seat, Slot: s.Slot}
}
