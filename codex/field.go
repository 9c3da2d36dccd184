package codex

import (
	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// With these limits, every post of both sides fits in a [table.Set].
const (
	maxSoulSlots  = 10
	maxRealmSlots = 4
	postLimit     = table.SetSize
)

// A post is where a Soul or a Realm can stand: an altar, a soul slot or a realm
// slot, of either side. They count from 1: seat 1's altar, Souls and Realms, then seat 2's.
type post uint8

const nowhere post = 0

// posts is a set of posts. Those that a game keeps never hold nowhere.
type posts = table.Set[post]

const everywhere = ^posts(0)

// set returns the set of just this post, which for nowhere is empty.
func (p post) set() posts { return 1 << p &^ (1 << nowhere) }

// firstPost returns the first of some posts, or nowhere if there are none.
func firstPost(s posts) post {
	if s == 0 {
		return nowhere
	}
	return s.First()
}

// A field is the posts that a ruleset's options lay out.
type field struct {
	// These are by post. A Soul's Armament and Ambush lie in its besideSlots.
	spots       [postLimit]table.Spot
	ranks       [postLimit]int
	besideSlots [postLimit]uint16

	sides     [seats + 1]posts
	altars    posts
	soulSlots posts
	// byZone has, for each of a seat's boards, the post that goes with each slot.
	byZone [seats + 1][realmSlots + 1][maxSoulSlots + 2]post
}

// newField lays out the two sides, as RuleField has them.
func newField(o *Options) field {
	var f field
	var last post
	for seat := souls.Seat(1); seat <= seats; seat++ {
		add := func(zone table.Zone, ranks ...int) {
			for i, rank := range ranks {
				last++
				f.spots[last], f.ranks[last] = table.Spot{Seat: seat, Zone: zone, Slot: uint16(i + 1)}, rank
				f.sides[seat].Add(last)
				f.soulSlots.AddIf(last, zone == soulSlots)
				f.byZone[seat][zone][i+1] = last
			}
		}
		add(altar, o.AltarRank)
		f.altars.Add(last)
		add(soulSlots, o.SoulSlots...)
		add(realmSlots, o.RealmSlots...)

		own := &f.byZone[seat]
		own[armaments] = own[soulSlots]
		own[armaments][len(o.SoulSlots)+1] = own[altar][1]
		own[ambushes] = own[armaments]
		for slot, p := range own[armaments] {
			if p != nowhere {
				f.besideSlots[p] = uint16(slot)
			}
		}
	}
	return f
}

func (f *field) all() posts { return f.sides[1] | f.sides[2] }

func (f *field) owner(p post) souls.Seat { return f.spots[p].Seat }

// beside returns the spot of a post's Armament or Ambush.
func (f *field) beside(p post, zone table.Zone) table.Spot {
	return table.Spot{Seat: f.owner(p), Zone: zone, Slot: f.besideSlots[p]}
}

// postOf returns the post that a spot is, or lies beside, or else nowhere.
func (f *field) postOf(at table.Spot) post {
	if at.Seat > seats || at.Zone > realmSlots || at.Slot > maxSoulSlots+1 {
		return nowhere
	}
	return f.byZone[at.Seat][at.Zone][at.Slot]
}

// postAt returns the post that a user's place names, or nowhere.
func (r *Ruleset) postAt(p souls.Place) post {
	if at := r.catalog.SpotOf(p); holdsUnits(at.Zone) {
		return r.postOf(at)
	}
	return nowhere
}

func holdsUnits(z table.Zone) bool { return z == altar || z == soulSlots || z == realmSlots }

// postsFor returns the posts of the kind that a card goes to, and those of them that
// its rank allows by RuleSlotRank.
func (r *Ruleset) postsFor(c *Card) (slots, fits posts) {
	for p := range r.all().All {
		slots.AddIf(p, c.Type.goesTo(r.catalog.Place(r.spots[p]).Zone))
		fits.AddIf(p, admits(r.ranks[p], c.Rank))
	}
	return slots, slots & fits
}

func opponent(seat souls.Seat) souls.Seat { return seats + 1 - seat }
