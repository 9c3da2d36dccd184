package codex

import (
	"math/bits"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// With these limits, every post of both sides has a bit in a uint32.
const (
	maxSoulSlots  = 10
	maxRealmSlots = 4
	postLimit     = 32
)

// A post is where a Soul or a Realm can stand: an altar, a soul slot or a realm
// slot, of either side. They count from 1.
type post uint8

const nowhere post = 0

// posts is a set of posts. It never holds nowhere.
type posts uint32

const everywhere = ^posts(0)

func (p post) set() posts { return 1 << (p % postLimit) &^ 1 }

func (s posts) has(p post) bool { return s&p.set() != 0 }

func (s posts) count() int { return bits.OnesCount32(uint32(s)) }

func (s posts) first() post { return post(bits.TrailingZeros32(uint32(s))) % postLimit }

// rest returns all but the first.
func (s posts) rest() posts { return s & (s - 1) }

// all yields the posts in order: seat 1's altar, Souls and Realms, then seat 2's.
func (s posts) all(yield func(post) bool) {
	for ; s != 0; s = s.rest() {
		if !yield(s.first()) {
			return
		}
	}
}

// A field is the posts that a ruleset's options lay out.
type field struct {
	sites  [postLimit]site
	last   post
	sides  [4]posts // by seat
	altars posts
	// byZone has, for each of a seat's boards, the post that goes with each slot.
	byZone [seats + 1][realmSlots + 1][maxSoulSlots + 2]post
}

// A site describes a post.
type site struct {
	spot  table.Spot
	place souls.Place
	rank  int
	// beside is the slot of its Armament and its Ambush.
	beside uint16
}

func newField(o *Options, layout *table.Layout) field {
	var f field
	for seat := souls.Seat(1); seat <= seats; seat++ {
		add := func(zone table.Zone, ranks ...int) {
			for i, rank := range ranks {
				spot := table.Spot{Seat: seat, Zone: zone, Slot: uint16(i + 1)}
				f.last++
				f.sites[f.last] = site{spot: spot, place: layout.Place(spot), rank: rank}
				f.sides[seat] |= f.last.set()
				f.byZone[seat][zone][spot.Slot] = f.last
			}
		}
		add(altar, o.AltarRank)
		f.altars |= f.last.set()
		add(soulSlots, o.SoulSlots...)
		add(realmSlots, o.RealmSlots...)

		own := &f.byZone[seat]
		own[armaments] = own[soulSlots]
		own[armaments][len(o.SoulSlots)+1] = own[altar][1]
		own[ambushes] = own[armaments]
		for slot, p := range own[armaments] {
			if p != nowhere {
				f.sites[p].beside = uint16(slot)
			}
		}
	}
	return f
}

func (f *field) site(p post) *site { return &f.sites[p%postLimit] }

func (f *field) side(seat souls.Seat) posts { return f.sides[seat%4] }

func (f *field) owner(p post) souls.Seat { return f.site(p).spot.Seat }

// beside returns the spot of a post's Armament or Ambush.
func (f *field) beside(p post, zone table.Zone) table.Spot {
	return table.Spot{Seat: f.owner(p), Zone: zone, Slot: f.site(p).beside}
}

// postOf returns the post that a spot is, or lies beside.
func (f *field) postOf(at table.Spot) post {
	if at.Seat > seats || at.Zone > realmSlots || at.Slot > maxSoulSlots+1 {
		return nowhere
	}
	return f.byZone[at.Seat][at.Zone][at.Slot]
}

// postAt returns the post that a user's place names, or nowhere.
func (f *field) postAt(p souls.Place) post {
	at := table.Spot{Seat: p.Seat, Slot: p.Slot}
	switch p.Zone {
	case ZoneAltar:
		at.Zone = altar
	case ZoneSouls:
		at.Zone = soulSlots
	case ZoneRealms:
		at.Zone = realmSlots
	}
	return f.postOf(at)
}

// homes returns the posts of the kind that a card goes to, and those of them that
// its rank allows (2.2.2).
func (f *field) homes(c *Card) (slots, fits posts) {
	for p := post(1); p <= f.last; p++ {
		if site := f.site(p); c.Type.goesTo(site.place.Zone) {
			slots |= p.set()
			if admits(site.rank, c.Rank) {
				fits |= p.set()
			}
		}
	}
	return slots, fits
}

func opponent(seat souls.Seat) souls.Seat { return seats + 1 - seat }
