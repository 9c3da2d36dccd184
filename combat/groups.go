package combat

import (
	"slices"

	"github.com/soulrules/souls"
	"github.com/soulrules/souls/internal/table"
)

// The groups that a seat's unseen cards are in. It knows which cards make up each; see [table.Copy].
const (
	restGroup    = 0
	refreshGroup = 1                           // the deck as the latest refresh made it
	maxGroup     = refreshGroup + maxOwned + 1 // so that one is always free
)

// unseenSpots yields the spots of the cards that their owner cannot name.
func (g *Game) unseenSpots(seat souls.Seat) func(func(table.Spot, uint8) bool) {
	return func(yield func(table.Spot, uint8) bool) {
		for _, z := range [...]table.Zone{deck, stock, markers} {
			for i, c := range g.table.Cards(seat, z) {
				if at := (table.Spot{Seat: seat, Zone: z, Slot: uint16(i + 1)}); !g.table.Knows(seat, at) && !yield(at, c.Group) {
					return
				}
			}
		}
	}
}

func (g *Game) setGroup(seat souls.Seat, z table.Zone, group uint8) {
	for i := range g.table.Len(seat, z) {
		g.table.SetGroup(table.Spot{Seat: seat, Zone: z, Slot: uint16(i + 1)}, group)
	}
}

// freeGroup returns a group that none of a seat's unseen cards outside a zone is in.
func (g *Game) freeGroup(seat souls.Seat, outside table.Zone) uint8 {
	var taken [maxGroup + 1]bool
	for at, group := range g.unseenSpots(seat) {
		taken[group] = taken[group] || at.Zone != outside
	}
	return uint8(refreshGroup + 1 + slices.Index(taken[refreshGroup+1:], false))
}

func (g *Game) groupRefreshed(seat souls.Seat) {
	for at, group := range g.unseenSpots(seat) {
		if at.Zone != deck && group == refreshGroup {
			g.table.SetGroup(at, restGroup)
		}
	}
	g.setGroup(seat, deck, refreshGroup)
}

// mergeGroups makes one of all the groups that have a card in a pile that is about to be
// shuffled, and returns it.
func (g *Game) mergeGroups(seat souls.Seat, z table.Zone) uint8 {
	var mixed [maxGroup + 1]bool
	for at, group := range g.unseenSpots(seat) {
		mixed[group] = mixed[group] || at.Zone == z
	}
	merged := slices.Index(mixed[:], true)
	if merged < 0 {
		return g.freeGroup(seat, z)
	}
	for at, group := range g.unseenSpots(seat) {
		if mixed[group] {
			g.table.SetGroup(at, uint8(merged))
		}
	}
	return uint8(merged)
}

// impliedGroup returns the group of a card whose owner has learned only what its refresh told.
func (g *Game) impliedGroup(at table.Spot) uint8 {
	if m := g.recall(at.Seat); m.refreshed && isDeckOrStock(at.Zone) && !m.isOld(at) {
		return refreshGroup
	}
	return restGroup
}
